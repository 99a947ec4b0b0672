"""The fourteen perks, and how three points may be spent on them."""

import re
from collections.abc import Iterable, Mapping
from typing import NamedTuple

from campaign_ledger.domain.engine.message_values import TermFor
from campaign_ledger.domain.engine.names import Vocabulary
from campaign_ledger.domain.errors import Refused
from campaign_ledger.domain.messages import msg

PERK_POINTS = 3

Perks = Mapping[str, int]
"""Id to level."""


class Perk(NamedTuple):
    """Amounts are for each level. A perk with none is asked for by name where it applies."""

    source_names: tuple[str, ...]
    levels: int = 1
    excludes: str | None = None
    reaction: int = 0
    reaction_at_first: int = 0
    reaction_later: int = 0
    accuracy: int = 0
    opponents_accuracy: int = 0
    wound_dealt: int = 0
    wound_taken: int = 0
    honor: int = 0
    vice: int = 0


PERKS = {
    "quickness": Perk(("Быстрота",), levels=2, reaction=1),
    "accuracy": Perk(("Точность",), levels=2, accuracy=1),
    "endurance": Perk(("Выносливость",), levels=2, wound_taken=-1),
    "angel-of-death": Perk(("Ангел Смерти",), wound_dealt=1),
    "medicine": Perk(("Медицина",)),
    "spotless-honor": Perk(("Незапятнанная Честь",), honor=3, excludes="mark-of-vice"),
    "mark-of-vice": Perk(("Печать Порока",), vice=3),
    "fortune": Perk(("Фортуна",)),
    "hot-temper": Perk(("Вспыльчивость",), reaction_at_first=2, excludes="cold-blood"),
    "socialite": Perk(
        ("Светский Лев", "Светская Львица", "Светский Лев\\Львица", "Светский Лев/Львица")
    ),
    "observant": Perk(("Наблюдательность",), reaction_later=2),
    "sarcasm": Perk(("Язвительность",), opponents_accuracy=-1),
    "iron-will": Perk(("Твердая Воля",)),
    "cold-blood": Perk(("Хладнокровие",)),
}

PERK_WORDS = Vocabulary(
    "duel.perks", msg("Perk"), {key: perk.source_names for key, perk in PERKS.items()}
)
PERK_CHOICES = tuple(
    f"{key}:{level}" if level > 1 else key
    for key, perk in PERKS.items()
    for level in range(1, perk.levels + 1)
)
_WITH_LEVEL = re.compile(r"(.*?)[\s:]*\(?([0-9]{1,9})\)?\s*", re.DOTALL)


def read_perks(typed: Iterable[str]) -> dict[str, int]:
    """A level left out is 1, a level costs a point, and no perk is named twice."""
    perks: dict[str, int] = {}
    for words in typed:
        match = _WITH_LEVEL.fullmatch(words)
        key = PERK_WORDS.read(match[1] if match else words)
        level = int(match[2]) if match else 1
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


def _perk(key: str) -> TermFor:
    return TermFor(f"duel.{key}")
