"""A ruling's values in plain words."""

from campaign_ledger.domain.messages import term
from campaign_ledger.wording.language import say

_VALUES = {
    "fewer-wounds": term("ruling", "The less wounded"),
    "death-only": term("ruling", "Nobody"),
    "once-per-reason": term("ruling", "Once for each reason"),
    "every-time": term("ruling", "Every time"),
    "one-noble-point": term("ruling", "One point for all noble conduct"),
    "honorable": term("ruling", "No, it is honorable"),
    "dishonorable": term("ruling", "Yes, it is dishonorable"),
    "reroll": term("ruling", "Roll again"),
    "challenger-first": term("ruling", "The challenger"),
    "before-cost": term("ruling", "Before"),
    "after-cost": term("ruling", "After"),
    "pays-all": term("ruling", "The whole price"),
    "pays-one": term("ruling", "One point"),
    "twentieth": term("ruling", "The best and worst twentieth of rolls"),
    "gm": term("ruling", "The GM decides"),
    "down": term("ruling", "Down"),
    "nearest": term("ruling", "To the nearest"),
    "up": term("ruling", "Up"),
    "nothing": term("ruling", "Nothing"),
    "attacker": term("ruling", "The attacker wins"),
    "death": term("ruling", "Death"),
    "group": term("ruling", "Death, once the whole side is down"),
    "perception": term("ruling", "Perception"),
    "agility": term("ruling", "Agility"),
    "agility-and-skill": term("ruling", "Agility and skill"),
    **dict.fromkeys(
        ("forfeit", "subtracts", "kept", "open", "on", "4d6-2", "allowed", "psy", "first-of-four"),
        term("ruling", "Yes"),
    ),
    **dict.fromkeys(
        ("no-victory", "ignored", "forfeited", "secret", "off", "d24", "refused", "own"),
        term("ruling", "No"),
    ),
}
"""Each answers its ruling's question."""


def value_label(value: str) -> str:
    return say(_VALUES[value]) if value in _VALUES else value
