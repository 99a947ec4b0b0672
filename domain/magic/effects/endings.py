"""How effects end, and what breaks concentration, invisibility and the week of rest."""

from campaign_ledger.domain.campaign.characters import Retired, leave
from campaign_ledger.domain.engine.decision import Decision
from campaign_ledger.domain.engine.game import require_up
from campaign_ledger.domain.magic.world.choices import Aim
from campaign_ledger.domain.magic.world.events import EffectChanged, EffectEnded, Ending
from campaign_ledger.domain.magic.world.measures import WEEK
from campaign_ledger.domain.magic.world.sheet_events import RestCounted, Slept
from campaign_ledger.domain.magic.world.state import (
    SECOND_RULES,
    WORLD,
    Effect,
    Figure,
    creature,
    is_active,
)


def figures(**amounts: int) -> tuple[Figure, ...]:
    return tuple(Figure(what=what.replace("_", "-"), amount=n) for what, n in amounts.items())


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
    """Refuse someone who is down in another game. The engine checks only a move's own actor."""
    if decision.revision >= SECOND_RULES:
        require_up(decision.campaign, who, but=WORLD.game)


def break_rest(decision: Decision, who: str) -> None:
    """Anything but rest starts the week of rest anew, unless it is complete."""
    if 0 < (creature(decision.campaign, who).rested or 0) < WEEK:
        decision.record(RestCounted(who=who, seconds=0, cause="broken"))
