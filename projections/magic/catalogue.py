"""The spells, as the rules hold them."""

from typing import TypedDict

from campaign_ledger.domain.engine.descriptions import slots_of
from campaign_ledger.domain.magic.casting.incantation import Incantation
from campaign_ledger.domain.magic.world.spells import SPELL_WORDS, SPELLS


class SpellRow(TypedDict):
    spell: str
    english: str
    difficulty: int
    physical: bool
    range: int
    """In squares; 0 is touch."""
    seconds: int | None
    """0 is an instant; None is for good."""
    options: list[str]


def spells(name: str | None = None) -> list[SpellRow]:
    """All of them, or the one with this name."""
    wanted = None if name is None else SPELL_WORDS.read(name)
    flags = {each.field: str(each.flag) for each in slots_of(Incantation)}
    return [
        SpellRow(
            spell=spell,
            english=row.english,
            difficulty=row.difficulty,
            physical=row.physical,
            range=row.range,
            seconds=row.lasts,
            options=[flags[each] for each in row.takes],
        )
        for spell, row in SPELLS.items()
        if wanted in (None, spell)
    ]
