"""What spells, techniques and items do to their targets, and for how long."""

from collections.abc import Callable, Iterable, Sequence

from campaign_ledger.domain.engine.decision import Decision
from campaign_ledger.domain.engine.lookup import pick
from campaign_ledger.domain.errors import Refused
from campaign_ledger.domain.exi.events import characters as events
from campaign_ledger.domain.exi.sheets.gear import Bonus, Effect, Item, Period
from campaign_ledger.domain.exi.sheets.sheet import Spell
from campaign_ledger.domain.exi.state import WORLD, RunningEffect, audience, figure, stands
from campaign_ledger.domain.exi.stats.health import change_health, follow_full_health, weigh
from campaign_ledger.domain.exi.stats.profile import Profile, living, part
from campaign_ledger.domain.messages import msg

FORMS_A_DAY = 2


def require_reach(me: Profile, other: Profile) -> None:
    """A fighter can be reached only from within their fight."""
    if (fight := WORLD.of(me.campaign).fight_of(other.who)) and me.who not in fight.fighters:
        raise Refused(
            "exi.targets",
            "{target} is in a fight, and {name} is no part of it.",
            target=other.name,
            name=me.name,
        )


def require_targets(me: Profile, source: Spell | Item, targets: Sequence[str], most: int) -> None:
    if len(targets) > most:
        raise Refused("exi.targets", "“{what}” cannot reach so many targets.", what=source.name)
    if len(set(targets)) < len(targets):
        raise Refused("exi.targets", "Name each target once.")
    for target in targets:
        require_reach(me, living(me.campaign, target))
    if source.effect and source.effect.form:
        for target in targets:
            form_open_to(Profile(me.campaign, target), source.effect.form, extra=False)


def take_effect(
    decision: Decision, who: str, target: str, name: str, effect: Effect, *, for_fight: bool = False
) -> None:
    """With `for_fight`, an effect that gives no duration ends with the fight."""
    if effect.damage:
        dealt = weigh(decision, who, target, [part(effect.damage, "effect", name)])
        change_health(decision, target, -dealt, "harmed", name)
    if effect.heal:
        change_health(decision, target, effect.heal, "healed", name)
    if effect.form:
        form = form_open_to(Profile(decision.campaign, target), effect.form, extra=True)
        change_form(decision, target, form)
    if effect.stun and figure(decision.campaign, target).health.now:
        rounds = max(effect.stun, figure(decision.campaign, target).stunned)
        decision.record(events.Stunned(who=target, rounds=rounds))
    if effect.disarm:
        decision.record(events.Disarmed(who=target))
    if effect.lasts:
        unsaid = for_fight and not (effect.days or effect.until)
        began = events.EffectBegan(
            who=target,
            name=name,
            rounds=effect.rounds,
            days=effect.days,
            for_fight=bool(effect.rounds) or effect.until == "fight-ends" or unsaid,
            drains=effect.period,
        )
        decision.record(began)
        stated = events.EffectStated(who=target, bonus=effect.bonus or Bonus(), drain=effect.drain)
        decision.record(stated, audience(decision.campaign, target))
    if effect.lasts or effect.disarm:
        follow_full_health(decision, target, name)


def drain(decision: Decision, whose: Iterable[str], period: Period) -> list[str]:
    """Apply the drains of this period, as it begins. Returns those who have lost health."""
    touched = []
    for who in whose:
        for effect in figure(decision.campaign, who).effects:
            if effect.drains == period and stands(decision.campaign, who):
                decision.record(events.Drained(who=who, name=effect.name, since=effect.move))
                change_health(decision, who, -effect.drain, "drained", effect.name)
                touched.append(who)
    return touched


def end_effects(
    decision: Decision, whose: Iterable[str], over: Callable[[RunningEffect], bool]
) -> list[str]:
    """Returns those whose health may have changed."""
    touched = []
    for who in whose:
        ended = list(filter(over, figure(decision.campaign, who).effects))
        for effect in ended:
            decision.record(events.EffectEnded(who=who, name=effect.name, since=effect.move))
        if ended and decision.campaign.roster[who].status == "active":
            follow_full_health(decision, who, ", ".join(dict.fromkeys(each.name for each in ended)))
            touched.append(who)
    return touched


def form_open_to(me: Profile, typed: str, *, extra: bool) -> str:
    """A form is taken twice a day, or more often if the GM allows it."""
    missing = msg("{name} has no form “{typed}”.", name=me.name, typed=typed)
    form = pick(typed, me.sheet.forms, "exi.form", missing).name
    if me.figure.form == form:
        raise Refused("exi.form", "{name} is already in that form.", name=me.name)
    if me.figure.changes_today >= FORMS_A_DAY and not extra:
        raise Refused(
            "exi.form",
            "{name} has changed form twice today. Wait for {action[exi.new-day]}, or allow one "
            "more with {action[exi.form]} and {field[exi.form.extra]}.",
            name=me.name,
        )
    return form


def change_form(decision: Decision, who: str, form: str | None) -> None:
    """Health becomes health × new full ÷ old full, rounded up. Changing back is free."""
    changes = figure(decision.campaign, who).changes_today + (form is not None)
    decision.record(events.FormChanged(who=who, form=form, changes_today=changes))
    me = Profile(decision.campaign, who)
    health, full = me.figure.health, me.full_health()
    now = -(-health.now * full // health.full)
    change_health(decision, who, now - health.now, "form-changed", form, full)


def require_own_form(me: Profile) -> None:
    if me.figure.form:
        raise Refused(
            "exi.form",
            "{name} is in an altered form, which has no techniques, spells or gear. "
            "Change back with {action[exi.form]} and “off”.",
            name=me.name,
        )
