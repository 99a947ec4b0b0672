"""Perks as players write them, and how three points may be spent on them."""

import re
from collections.abc import Iterable
from typing import TYPE_CHECKING

from campaign_ledger.domain.duel.perks import PERK_POINTS, PERKS, Perk
from campaign_ledger.domain.engine.message_values import TermFor
from campaign_ledger.domain.engine.names import name_key
from campaign_ledger.domain.engine.vocabulary import Vocabulary
from campaign_ledger.domain.errors import Refused
from campaign_ledger.domain.messages import Message, msg

if TYPE_CHECKING:
    from campaign_ledger.domain.duel.perk_lists import Listed

_OTHER_NAMES = {
    "quickness": "hurtighed",
    "accuracy": "præcision",
    "endurance": "выносливый, выносливая, udholdenhed",
    "angel-of-death": "dødsengel",
    "medicine": "медик, lægekunst",
    "spotless-honor": "spotless honour, uplettet ære",
    "mark-of-vice": "lastens mærke",
    "fortune": "fortuna",
    "hot-temper": "hot-tempered, вспыльчивый, вспыльчивая, вспыльчив, hidsighed",
    "socialite": "светский лев (львица), selskabsløve",
    "observant": "наблюдательный, наблюдательная, årvågenhed",
    "sarcasm": "язвительный, язвительная, spydighed",
    "iron-will": "jernvilje",
    "cold-blood": "cold-blooded, хладнокровный, хладнокровная, хладнокровность, koldblodighed",
}
_LOOSE_NAMES = {
    "меткость": "accuracy",
    "реакция": "quickness",
    "скорость": "quickness",
    "reaction": "quickness",
    "удача": "fortune",
    "железная воля": "iron-will",
}
"""What players write for a perk that is called otherwise. They are told how it was read."""

PERK_WORDS = Vocabulary(
    "duel.perks",
    msg("Perk"),
    {
        key: (
            *perk.source_names,
            *_OTHER_NAMES[key].split(", "),
            *(word for word, meant in _LOOSE_NAMES.items() if meant == key),
        )
        for key, perk in PERKS.items()
    },
)
_WITH_LEVEL = re.compile(r"(.*?)[\s:]*\(?([0-9]{1,9})\)?\s*", re.DOTALL)


def read_perks(typed: Iterable[str]) -> dict[str, int]:
    """A level left out is 1, a level costs a point, and no perk is named twice."""
    perks: dict[str, int] = {}
    for key, level in (each for text in typed for each in _levels(text)):
        if key in perks:
            raise Refused("duel.perks", "The perk {perk} is named twice.", perk=_perk(key))
        if not 1 <= level <= PERKS[key].levels:
            raise Refused(
                "duel.perks",
                "The perk {perk} has no level {level}. Choose from: {choices}.",
                perk=_perk(key),
                level=level,
                choices=list(range(1, PERKS[key].levels + 1)),
            )
        perks[key] = level
    for key in perks:
        if (excluded := PERKS[key].excludes) and excluded in perks:
            raise Refused(
                "duel.perks",
                "{perk} excludes {other}. Take one.",
                perk=_perk(key),
                other=_perk(excluded),
            )
    if sum(perks.values()) > PERK_POINTS:
        raise Refused(
            "duel.perks",
            "These perks cost {cost} points, and a duellist has {points}.",
            cost=sum(perks.values()),
            points=PERK_POINTS,
        )
    return dict(sorted(perks.items()))


def loose_readings(typed: Iterable[str]) -> list[Message]:
    return [
        msg("“{typed}” is read as the perk {perk}.", typed=each.typed, perk=_perk(each.perk))
        for text in typed
        for each in _listed(text)
        if each.typed in _LOOSE_NAMES
    ]


def _listed(text: str) -> list["Listed"]:
    """One perk with its level, or else a whole list. Stored moves hold the words as typed, so the
    order of these two tries must not change.
    """
    # Its patterns take long to compile, and every duel command loads this module.
    from campaign_ledger.domain.duel.perk_lists import Listed, listed_perks

    match = _WITH_LEVEL.fullmatch(text)
    name = match[1] if match else text
    if key := PERK_WORDS.find(name):
        return [Listed(key, name_key(name), int(match[2]) if match else None, None)]
    if found := list(listed_perks(text, PERK_WORDS)):
        return found
    raise PERK_WORDS.unknown(text)


def _levels(text: str) -> list[tuple[str, int]]:
    """Within one text, «Точность, Точность» and «Точность 1, Точность 2» are its second level."""
    levels: list[tuple[str, int]] = []
    for key, _, level, amount in _listed(text):
        perk = PERKS[key]
        if perk.levels > 1:
            level = amount if level is None else level
            if (key, 1) in levels and level in (None, 2):
                levels.remove((key, 1))
                level = 2
        elif level and f"+{level}" in text and level in _bonuses(perk):
            level = 1
        levels.append((key, 1 if level is None else level))
    return levels


def _bonuses(perk: Perk) -> tuple[int, ...]:
    """«Печать Порока +3» gives the effect, and no level."""
    return perk.honor, perk.vice, perk.reaction_at_first, perk.reaction_later


def _perk(key: str) -> TermFor:
    return TermFor(f"duel.{key}")
