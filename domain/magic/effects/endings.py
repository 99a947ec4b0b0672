"""How effects end, and what breaks concentration, invisibility and the week of rest."""

from collections.abc import Iterable

from campaign_ledger.domain.campaign.characters import Retired, leave
from campaign_ledger.domain.engine.decision import Decision
from campaign_ledger.domain.engine.game import require_up
from campaign_ledger.domain.engine.state import Campaign
from campaign_ledger.domain.errors import Refused
from campaign_ledger.domain.magic.world.choices import Aim, PreparedSpell
from campaign_ledger.domain.magic.world.events import EffectChanged, EffectEnded, Ending
from campaign_ledger.domain.magic.world.measures import WEEK
from campaign_ledger.domain.magic.world.sheet_events import RestCounted, Slept
from campaign_ledger.domain.magic.world.spells import SPELL_WORDS
from campaign_ledger.domain.magic.world.state import (
    SECOND_RULES,
    WORLD,
    Effect,
    Figure,
    creature,
    is_active,
    same_thing,
)


def figures(**amounts: int) -> tuple[Figure, ...]:
    return tuple(Figure(what=what.replace("_", "-"), amount=n) for what, n in amounts.items())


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


def end_effect(decision: Decision, effect: Effect, cause: Ending, note: str | None = None) -> None:
    """An elemental retires when its spell ends."""
    if WORLD.of(decision.campaign).current(effect) is None:
        return
    decision.record(
        EffectEnded(
            begun=effect.begun,
            spell=effect.spell,
            grade=effect.grade,
            aim=effect.aim,
            cause=cause,
            note=note,
        )
    )
    if effect.is_elemental and effect.on and is_active(decision.campaign, effect.on):
        leave(decision, Retired(who=effect.on))


def hold(decision: Decision, effect: Effect, held: bool) -> None:
    decision.record(EffectChanged(effect=effect.model_copy(update={"held": held}), what="held"))


def break_concentration(decision: Decision, who: str) -> None:
    """The controlled fall asleep, an image stands still, and an elemental idles."""
    world = WORLD.of(decision.campaign)
    for effect in [each for each in world.effects if each.caster == who and each.held]:
        if effect.spell == "KONTROLLERE" and effect.on:
            end_effect(decision, effect, "disturbed")
            if is_active(decision.campaign, effect.on):
                decision.record(Slept(who=effect.on, clock=world.clock, still=False))
                break_concentration(decision, effect.on)
        elif WORLD.of(decision.campaign).current(effect) == effect:
            hold(decision, effect, False)


def disturb(decision: Decision, who: str) -> None:
    """Whoever fights, runs, casts or is hurt loses concentration, invisibility and rest."""
    break_concentration(decision, who)
    for effect in list(WORLD.of(decision.campaign).running("USYNLIGHED", Aim(who=who))):
        end_effect(decision, effect, "disturbed")
    if decision.revision >= SECOND_RULES:
        break_rest(decision, who)


def require_up_elsewhere(decision: Decision, who: str) -> None:
    """For someone who acts in a move that is not their own."""
    if decision.revision >= SECOND_RULES:
        require_up(decision.campaign, who, but=WORLD.game)


def break_rest(decision: Decision, who: str) -> None:
    """Anything but rest starts the week of rest anew, unless it is complete."""
    if 0 < (creature(decision.campaign, who).rested or 0) < WEEK:
        decision.record(RestCounted(who=who, seconds=0, cause="broken"))
