"""What a form offers for the fields of a move, from one viewer's state."""

from collections.abc import Iterable

from campaign_ledger.domain.engine.descriptions import Draft
from campaign_ledger.domain.magic.spells import SPELL_WORDS, SPELLS
from campaign_ledger.domain.magic.state import WORLD, Creature, Effect, is_active


def creatures(draft: Draft) -> dict[str, Creature]:
    sheets = WORLD.of(draft.campaign).creatures
    return {who: each for who, each in sheets.items() if is_active(draft.campaign, who)}


def others(draft: Draft) -> dict[str, Creature]:
    return {who: each for who, each in creatures(draft).items() if who != draft.who}


def spells_of(sheet: Creature | None, least: int = 0) -> list[str]:
    """Those with this skill or more. A sealed book may hold any."""
    if sheet is None:
        return []
    if sheet.seen_skills is None:
        return list(SPELLS)
    return [name for name, skill in sheet.spells.items() if skill.value >= least]


def own_spells(draft: Draft) -> list[str]:
    return spells_of(creatures(draft).get(draft.who))


def chosen_spell(draft: Draft) -> str | None:
    return SPELL_WORDS.find(draft.values.get("spell") or "")


def holders(draft: Draft, least: int = 0) -> list[str]:
    """The others who have the chosen spell, or any until one is chosen."""
    spell = chosen_spell(draft)
    books = {who: spells_of(each, least) for who, each in others(draft).items()}
    return [who for who, book in books.items() if (spell in book if spell else book)]


def effect_names(effects: Iterable[Effect]) -> list[str]:
    """Each cast by its spell, or by its number where the spell would not tell it apart."""
    casts = {each.begun: each.spell for each in effects}
    spells = list(casts.values())
    return [spell if spells.count(spell) == 1 else f"#{begun}" for begun, spell in casts.items()]
