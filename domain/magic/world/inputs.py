"""The inputs that several moves share, and the choices that one viewer's state gives them."""

import re
from typing import Annotated

from campaign_ledger.domain.engine.descriptions import Draft, Input, Own
from campaign_ledger.domain.engine.fields import Reason
from campaign_ledger.domain.errors import BadInput
from campaign_ledger.domain.magic.rulings import UNKNOWN_SPELL
from campaign_ledger.domain.magic.world.spells import SPELL_WORDS, SPELLS
from campaign_ledger.domain.magic.world.state import WORLD, Creature, is_active
from campaign_ledger.domain.messages import Filled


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


def castable(draft: Draft) -> list[str]:
    """One's own spells, and under `magic.unknown-spell` those that others' books may hold."""
    own = own_spells(draft)
    if not own or UNKNOWN_SPELL.of(draft.campaign) == "refused":
        return own
    theirs = (spell for each in others(draft).values() for spell in spells_of(each))
    return list(dict.fromkeys((*own, *theirs)))


def chosen_spell(draft: Draft) -> str | None:
    return SPELL_WORDS.find(draft.values.get("spell") or "")


def holders(draft: Draft, least: int = 0) -> list[str]:
    """The others who have the chosen spell, or any until one is chosen."""
    spell = chosen_spell(draft)
    books = {who: spells_of(each, least) for who, each in others(draft).items()}
    return [who for who, book in books.items() if (spell in book if spell else book)]


SPELL = Own("SPELL", "Spell", "Its Danish or English name.", choices=own_spells, completes=SPELLS)
TARGETS = Own("--target NAME", "Targets", "Once for each target.", choices=creatures)
THING = Own("--object TEXT", "Object", "A thing or a place that has no sheet.")
SIZE = Input("--size N", "Size", "The STØ of the object or the image.")
CHOICE = Own(
    "--choice TEXT",
    "Choice",
    "The characteristic, the new form, the thing sought, the elemental's name, or the "
    "spell to dispel.",
)


GmsWord = Annotated[
    Reason | None,
    Input(
        "--reason TEXT",
        "Reason",
        "Why the GM allows it outside the rules.",
        tries=True,
        gms_word=True,
    ),
]


def parts_of(typed: str, pattern: str, field: str, example: str) -> tuple[str, ...]:
    """The groups of a field's typed value. In `pattern`, `#` stands for a whole number."""
    found = re.fullmatch(pattern.replace("#", r"\s*([0-9]{1,9})\s*"), typed, re.DOTALL)
    if found is None:
        like = Filled(field, [example])
        raise BadInput("Cannot read “{typed}”. Write it like {example}.", typed=typed, example=like)
    return tuple(part.strip() for part in found.groups())
