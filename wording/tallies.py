"""The names of the tallies."""

from campaign_ledger.domain.messages import term
from campaign_ledger.wording.language import say

GROUPS = (
    {
        "fights-won": term("tally", "Fights won"),
        "foes-downed": term("tally", "Foes downed"),
        "damage-dealt": term("tally", "Damage dealt"),
        "damage-taken": term("tally", "Damage taken"),
    },
    {
        "casts": term("tally", "Spells cast"),
        "casts-succeeded": term("tally", "Spells that worked"),
        "power-spent": term("tally", "Power spent"),
    },
    {"checks": term("tally", "Checks made"), "checks-succeeded": term("tally", "Checks passed")},
)
"""Each makes a table, with few enough columns for a phone and for a forum."""
LABELS = {tally: label for group in GROUPS for tally, label in group.items()}


def value_label(key: str) -> str:
    """Of a tally, or of a game's own value, whose key is `<game>.<name>`."""
    return say(LABELS[key]) if key in LABELS else key.partition(".")[2]
