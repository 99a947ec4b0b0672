"""The fourteen perks."""

from collections.abc import Mapping
from typing import NamedTuple

PERK_POINTS = 3

Perks = Mapping[str, int]
"""Id to level."""


class Perk(NamedTuple):
    """Amounts are for each level. For a perk with no amount, its rule looks for its id."""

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


def _spelled(key: str, level: int) -> str:
    return f"{key}:{level}" if level > 1 else key


def spelled_perks(perks: Perks) -> tuple[str, ...]:
    return tuple(_spelled(key, level) for key, level in perks.items())


PERK_CHOICES = tuple(
    _spelled(key, level) for key, perk in PERKS.items() for level in range(1, perk.levels + 1)
)
