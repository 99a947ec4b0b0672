"""How events about one character are told."""

from campaign_ledger.domain.exi.events import characters as events
from campaign_ledger.domain.exi.events import sheets as sheet_events
from campaign_ledger.domain.exi.stats.profile import DISCOMFORTS
from campaign_ledger.domain.messages import msg
from campaign_ledger.wording.exi.effects import bonus_text, duration_text, listed
from campaign_ledger.wording.exi.terms import called
from campaign_ledger.wording.games import Names, Narrators, Verdict
from campaign_ledger.wording.language import _, _n, _p, say
from campaign_ledger.wording.page import Line, number, signed

narrate = Narrators()
narrate.sentence(events.Disarmed, msg("{name} is disarmed."))
narrate.sentence(events.Rearmed, msg("{name} has weapons again."))
narrate.sentence(events.EffectEnded, msg("{name}: the effect “{effect}” ends."), effect="name")
narrate.sentence(events.DayBegan, msg("Day {day} begins."))
narrate.sentence(sheet_events.GearLost, msg("{name} no longer has “{thing}”."))
narrate.sentence(sheet_events.Reloaded, msg("{name} reloads “{weapon}”."))
narrate.sentence(sheet_events.Crafted, msg("{name} makes “{item}” by the craft “{craft}”."))
narrate.sentence(
    events.Drained, msg("{name}: the effect “{effect}” takes its toll."), effect="name"
)
narrate.sentence(events.Favoured, msg("A god favours {name}: {reason}"), "strong")
narrate.silent(events.Veiled, events.SheetStated, events.HealthKept)


def detail(text: str) -> Line:
    return Line(text, indent=1)


@narrate.of(events.Joined)
def _joined(event: events.Joined, name: Names) -> str:
    if event.npc:
        return _("{name} enters Exi as an NPC.", name=name(event.who))
    return _("{name} enters Exi as a player character.", name=name(event.who))


@narrate.of(events.Waived)
def _waived(event: events.Waived, name: Names) -> list[Line]:
    title = _("The GM waives these breaches: {reason}", reason=event.reason)
    return [Line(title), *(detail(say(each.message())) for each in event.breaches)]


@narrate.of(events.Felt)
def _felt(event: events.Felt, name: Names) -> str:
    levels = ", ".join(f"{called(each)} {getattr(event, each)}" for each in DISCOMFORTS)
    return f"{name(event.who)}: {levels}"


@narrate.of(events.Fell)
def _fell(event: events.Fell, name: Names) -> Line:
    return Line(_("{name} is down.", name=name(event.who)), "bad")


@narrate.of(events.Rose)
def _rose(event: events.Rose, name: Names) -> Line:
    return Line(_("{name} gets up.", name=name(event.who)), "good")


@narrate.of(events.Stunned)
def _stunned(event: events.Stunned, name: Names) -> str:
    return _n(
        "{name} is stunned for {n} round.",
        "{name} is stunned for {n} rounds.",
        event.rounds,
        name=name(event.who),
    )


@narrate.of(events.EffectBegan)
def _effect_began(event: events.EffectBegan, name: Names) -> str:
    text = _(
        "{name} comes under the effect “{effect}” {duration}.",
        name=name(event.who),
        effect=event.name,
        duration=duration_text(event.rounds, event.days, event.for_fight),
    )
    if event.drains == "round":
        return _("{what} It drains health each round.", what=text)
    return _("{what} It drains health each day.", what=text) if event.drains else text


@narrate.of(events.EffectStated)
def _effect_stated(event: events.EffectStated, name: Names) -> Line:
    drain = event.drain and _("health {change} each time", change=signed(-event.drain))
    return detail(listed(bonus_text(event.bonus), drain))


@narrate.of(events.Rested)
def _rested(event: events.Rested, name: Names) -> str:
    if len(event.members) == 1:
        return _("{name} rests.", name=name(event.members[0]))
    return _("These rest: {names}.", names=list(map(name, event.members)))


@narrate.of(events.FormChanged)
def _form_changed(event: events.FormChanged, name: Names) -> str:
    if event.form:
        return _("{name} takes the form “{form}”.", name=name(event.who), form=event.form)
    return _("{name} changes back.", name=name(event.who))


@narrate.of(events.Grouped)
def _grouped(event: events.Grouped, name: Names) -> str:
    if len(event.members) == 1:
        return _("{name} travels alone.", name=name(event.members[0]))
    return _("These travel as a group: {names}.", names=list(map(name, event.members)))


@narrate.of(events.Tried)
def _tried(event: events.Tried, name: Names) -> str:
    who, what = name(event.who), event.name
    match event.what:
        case "check":
            text = _("{name} makes a check: {what}.", name=who, what=called(event.attribute or ""))
        case "ability":
            text = _("{name} tries the ability “{what}”.", name=who, what=what)
        case "technique":
            text = _("{name} tries the technique “{what}”.", name=who, what=what)
        case "spell":
            text = _("{name} tries the spell “{what}”.", name=who, what=what)
    return _at_targets(text, list(map(name, event.targets)))


def _at_targets(text: str, targets: list[str]) -> str:
    if len(targets) > 1:
        return _("{what} Targets: {names}.", what=text, names=targets)
    return _("{what} Target: {names}.", what=text, names=targets) if targets else text


@narrate.of(events.Judged)
def _judged(event: events.Judged, name: Names) -> Verdict:
    who = name(event.who)
    if event.result == "success":
        return Verdict(_p("exi", "success"), _("{name} succeeds.", name=who), "good")
    if event.result == "partial":
        return Verdict(_p("exi", "partial success"), _("{name} partly succeeds.", name=who))
    return Verdict(_p("exi", "failure"), _("{name} fails.", name=who), "bad")


@narrate.of(events.Modified)
def _modified(event: events.Modified, name: Names) -> Line:
    text = _(
        "The GM's modifier: {name} {amount}", name=name(event.who), amount=signed(event.amount)
    )
    return detail(f"{text} ({event.why})" if event.why else text)


@narrate.of(events.FootholdGained)
def _foothold(event: events.FootholdGained, name: Names) -> Line:
    text = _(
        "The GM may give the next try at this task an opposition of {opposition}.",
        opposition=number(event.opposition),
    )
    return Line(text, "quiet", indent=1)


@narrate.of(events.Challenged)
def _challenged(event: events.Challenged, name: Names) -> str:
    return _(
        "{name} and {other} hold a contest: {what}.",
        name=name(event.who),
        other=name(event.other),
        what=called(event.attribute),
    )


@narrate.of(events.Contested)
def _contested(event: events.Contested, name: Names) -> Line:
    if event.result == "tie":
        return Line(_("The contest is a tie."), "strong")
    winner = event.who if event.result == "success" else event.other
    return Line(_("{name} wins the contest.", name=name(winner)), "strong")


@narrate.of(sheet_events.Handed)
def _handed(event: sheet_events.Handed, name: Names) -> str:
    thing = event.thing
    if event.shots:
        thing = _n(
            "{n} shot for “{weapon}”", "{n} shots for “{weapon}”", event.count or 0, weapon=thing
        )
    elif event.count and event.count > 1:
        thing = f"{thing} ×{event.count}"
    what = listed(thing, event.money and f"{called('money')} {event.money}")
    who, to = name(event.who), name(event.to)
    if event.looted:
        return _("{other} loots {name}: {things}.", name=who, other=to, things=what)
    return _("{name} hands over to {other}: {things}.", name=who, other=to, things=what)


@narrate.of(sheet_events.ArmourWorn)
def _worn(event: sheet_events.ArmourWorn, name: Names) -> str:
    return _(
        "{name}: “{thing}” wears out, armour {change} → {total}",
        name=name(event.who),
        thing=event.thing,
        change=signed(event.change),
        total=event.total,
    )


@narrate.of(sheet_events.AbilityLearned)
def _ability_learned(event: sheet_events.AbilityLearned, name: Names) -> str:
    return _(
        "{name} learns the ability “{ability}” ({attribute}): {reason}",
        name=name(event.who),
        ability=event.ability.name,
        attribute=called(event.ability.attribute),
        reason=event.reason,
    )


def _gained(event: sheet_events.GearGained | sheet_events.Received, name: Names) -> str:
    things = []
    for thing in event.gear.things():
        count = getattr(thing, "count", 1)
        text = thing.name if count == 1 else f"{thing.name} ×{count}"
        things.append(_("{thing} (stowed)", thing=text) if thing.stowed else text)
    return _("{name} gains: {things}.", name=name(event.who), things=things)


narrate.of(sheet_events.GearGained)(_gained)
narrate.of(sheet_events.Received)(_gained)


@narrate.of(sheet_events.GearMoved)
def _moved(event: sheet_events.GearMoved, name: Names) -> str:
    if event.stowed:
        return _("{name} stows “{thing}”.", name=name(event.who), thing=event.thing)
    return _("{name} takes up “{thing}”.", name=name(event.who), thing=event.thing)


@narrate.of(sheet_events.Counted)
def _counted(event: sheet_events.Counted, name: Names) -> str:
    return f"{name(event.who)}: {event.thing} {signed(event.change)} → {event.total}"


@narrate.of(sheet_events.Shot)
def _shot(event: sheet_events.Shot, name: Names) -> Line | None:
    left = event.left is not None and _n("{n} shot left", "{n} shots left", event.left)
    state = listed(left, event.unloaded and _("needs reloading"))
    return detail(f"{event.weapon}: {state}") if state else None


@narrate.of(sheet_events.ItemUsed)
def _used(event: sheet_events.ItemUsed, name: Names) -> str:
    who, targets = name(event.who), () if event.targets == (event.who,) else event.targets
    if event.left is None:
        text = _("{name} uses “{item}”.", name=who, item=event.item)
    else:
        text = _("{name} uses “{item}” ({left} left).", name=who, item=event.item, left=event.left)
    return _at_targets(text, list(map(name, targets)))


@narrate.of(sheet_events.Learned)
def _learned(event: sheet_events.Learned, name: Names) -> str:
    lore = event.lore
    names = [each.name for kind in (lore.techniques, lore.spells, lore.forms) for each in kind]
    things = listed(*names, *lore.languages, lore.craft)
    return _("{name} learns: {things}.", name=name(event.who), things=things)


@narrate.of(sheet_events.Improved)
def _improved(event: sheet_events.Improved, name: Names) -> str:
    return _(
        "{name} improves the ability “{ability}” by {change}, to {total} in all: {reason}",
        name=name(event.who),
        ability=event.ability,
        change=event.change,
        total=signed(event.total),
        reason=event.reason,
    )


@narrate.of(sheet_events.StatusChanged)
def _status_changed(event: sheet_events.StatusChanged, name: Names) -> str:
    if event.held:
        return _("{name} gains the status “{status}”.", name=name(event.who), status=event.status)
    return _("{name} loses the status “{status}”.", name=name(event.who), status=event.status)
