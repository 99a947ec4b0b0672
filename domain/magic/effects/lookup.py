"""Finding a running effect: by what a user has typed, or by its elemental."""

from collections.abc import Iterable

from campaign_ledger.domain.engine.state import Campaign
from campaign_ledger.domain.errors import Refused
from campaign_ledger.domain.magic.world.choices import PreparedSpell
from campaign_ledger.domain.magic.world.spells import SPELL_WORDS
from campaign_ledger.domain.magic.world.state import WORLD, Effect, same_thing


def effects_named(campaign: Campaign, typed: str, among: Iterable[Effect]) -> list[Effect]:
    """What one cast began, by its number, its spell, or the object or creature that it is on."""
    number, spell = typed.strip().removeprefix("#"), SPELL_WORDS.find(typed)
    found = [
        each
        for each in among
        if not typed
        or number == str(each.begun)
        or spell == each.spell
        or same_thing(each.thing, typed)
        or (each.on and same_thing(campaign.name(each.on), typed))
    ]
    if not found:
        raise Refused(
            "magic.effect",
            "No such effect is running, or it does not fit here. {action[status]} lists them.",
        )
    if len({each.begun for each in found}) > 1:
        raise which_of(found)
    return found


def which_of(found: Iterable[Effect | PreparedSpell]) -> Refused:
    listed = dict.fromkeys(f"#{each.begun} {each.spell} E{each.grade}" for each in found)
    return Refused(
        "magic.effect",
        "That could be any of: {effects}. Give its number, as the effect or with "
        "{field[magic.cast.effect]}.",
        effects=list(listed),
    )


def summons_of(campaign: Campaign, who: str) -> Effect | None:
    """The effect that keeps an elemental in the world."""
    effects = WORLD.of(campaign).effects
    return next((each for each in effects if each.is_elemental and each.on == who), None)
