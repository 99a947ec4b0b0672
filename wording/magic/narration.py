"""The magic game's events, told."""

from campaign_ledger.domain.engine.sums import Modifier, sum_of
from campaign_ledger.domain.magic.effects.clock import Rest
from campaign_ledger.domain.magic.sheets.study import Amnesia, Learn, Memorize
from campaign_ledger.domain.magic.world import events, sheet_events
from campaign_ledger.domain.magic.world.measures import HOUR, ROUND, WEEK
from campaign_ledger.domain.magic.world.sheet_values import CHARACTERISTICS
from campaign_ledger.domain.messages import msg
from campaign_ledger.wording.capitals import capitalised
from campaign_ledger.wording.games import Names, Narrators, Told, Verdict, word
from campaign_ledger.wording.language import _, _p
from campaign_ledger.wording.magic.phrases import (
    aim_text,
    clock_text,
    details_text,
    effect_text,
    figure_text,
    figures_text,
    lasting_text,
    span_text,
    title,
    towards,
    weapon_text,
)
from campaign_ledger.wording.page import Line, Tone, number, signed
from campaign_ledger.wording.sums import reason

narrate = Narrators()
narrate.sentence(Amnesia, msg("{name} forgets every spell. The book remains."))
narrate.sentence(Memorize, msg("{name} learns a spell by heart."))
narrate.sentence(Learn, msg("{name} studies a new spell, and {teacher} teaches."))
narrate.sentence(events.AdventureEnded, msg("The adventure is over."))
narrate.sentence(
    events.Backfired,
    msg("{name}: the fumble of #{move} turns around. {how}"),
    move="fumbled",
    how="note",
)
narrate.sentence(events.SkillTried, msg("{name} tries a skill: {skill}."))
narrate.sentence(events.SilverHanded, msg("Silver changes hands: {name} → {taker}."))
narrate.sentence(
    events.SpellUnused,
    msg("{spell} did not count: it is on {weapon}, which this blow does not name."),
    "quiet",
)
narrate.silent(sheet_events.Concealed, sheet_events.ValueStated)

_TONES: dict[str, Tone] = {"perfect": "good", "success": "good", "fumble": "bad"}


def _sub(text: str, tone: Tone = "plain") -> Line:
    return Line(text, tone, indent=1)


def _sum(first: int, more: tuple[Modifier, ...]) -> str:
    parts = (f"{signed(each.amount)[0]} {abs(each.amount)} {reason(each)}" for each in more)
    return " ".join((number(first), *parts))


def _outcome(who: str, rule: str, success: bool, against: str = "") -> Verdict:
    short = word("magic.success" if success else "magic.failure")
    alone = f"{towards(who, against)}, {word(rule)}: {short}"
    return Verdict(towards(short, against), alone, "good" if success else "plain")


@narrate.of(sheet_events.Joined)
def _joined(event: sheet_events.Joined, name: Names) -> Told:
    kind = word(f"magic.{event.nature}")
    if event.grade:
        return _("{name} appears: {kind}.", name=name(event.who), kind=title(kind, event.grade))
    kind = _("{kind}, NPC", kind=kind) if event.npc else kind
    return _("{name} gets a sheet in the magic game ({kind}).", name=name(event.who), kind=kind)


@narrate.of(sheet_events.Described)
def _described(event: sheet_events.Described, name: Names) -> Told:
    traits = event.traits
    given = [(label, getattr(traits, field)) for label, field in CHARACTERISTICS.items()]
    given += [(_p("magic", "full body points"), traits.full_body)]
    given += [(word("magic.armour"), traits.armour)]
    return _sub(f"{name(event.who)}: " + ", ".join(f"{label} {n}" for label, n in given if n))


@narrate.of(sheet_events.SkillsSet)
def _skills(event: sheet_events.SkillsSet, name: Names) -> Told:
    skills = [f"{each.name} {each.value}" for each in event.skills if each.name in event.changed]
    if not skills:
        return None
    text = _("{name}, skills: {skills}", name=name(event.who), skills=skills)
    return _sub(f"{text} ({event.note})" if event.note else text)


@narrate.of(sheet_events.Remembered)
def _remembered(event: sheet_events.Remembered, name: Names) -> Told:
    if not event.spells:
        return None
    return _sub(_("{name} knows by heart: {spells}", name=name(event.who), spells=event.spells))


@narrate.of(Rest)
def _rest(event: Rest, name: Names) -> Told:
    ways: dict[str, list[str]] = {}
    for who, at_ease in event.ease().items():
        ways.setdefault(word("magic.at-ease" if at_ease else "magic.rested"), []).append(name(who))
    return [Line(f"{', '.join(names)}: {how}.") for how, names in ways.items()]


@narrate.of(sheet_events.WeaponsSet)
def _armed(event: sheet_events.WeaponsSet, name: Names) -> Told:
    weapon = event.weapons[-1]
    return _(
        "{name} takes a weapon: {weapon} ({details}).",
        name=name(event.who),
        weapon=weapon.name,
        details=weapon_text(weapon),
    )


@narrate.of(events.AttackRolled)
def _attack_rolled(event: events.AttackRolled, name: Names) -> Told:
    return _outcome(name(event.who), "magic.attack", event.hit)


@narrate.of(events.Checked)
def _checked(event: events.Checked, name: Names) -> Told:
    short = word(f"magic.{event.result}")
    return Verdict(short, f"{name(event.who)}: {short}", _TONES.get(event.result, "plain"))


@narrate.of(sheet_events.Downed)
def _downed(event: sheet_events.Downed, name: Names) -> Told:
    if event.down:
        return Line(_("{name} goes down.", name=name(event.who)), "bad")
    return Line(_("{name} gets up again.", name=name(event.who)), "good")


@narrate.of(sheet_events.IronTouched)
def _iron(event: sheet_events.IronTouched, name: Names) -> Told:
    if event.touching:
        return _("{name} touches iron, and cannot cast.", name=name(event.who))
    return _("{name} no longer touches iron.", name=name(event.who))


@narrate.of(sheet_events.Marked)
def _marked(event: sheet_events.Marked, name: Names) -> Told:
    return _sub(_("{name} earns a mark towards higher PSY.", name=name(event.who)), "quiet")


@narrate.of(sheet_events.RestCounted)
def _rest_counted(event: sheet_events.RestCounted, name: Names) -> Told:
    if event.cause == "broken":
        return _sub(
            _("{name}: the rest is broken, and the week starts anew.", name=name(event.who))
        )
    text = _(
        "{name} has had {hours} of the {week} hours of unbroken rest.",
        name=name(event.who),
        hours=min(event.seconds, WEEK) // HOUR,
        week=WEEK // HOUR,
    )
    return _sub(text, "quiet")


@narrate.of(sheet_events.GrowthTried)
def _growth(event: sheet_events.GrowthTried, name: Names) -> Told:
    return _outcome(name(event.who), "magic.grow", event.success)


@narrate.of(sheet_events.Slept)
def _slept(event: sheet_events.Slept, name: Names) -> Told:
    if event.still:
        return _outcome(name(event.who), "magic.wake", success=False)
    return _("{name} falls into a deep sleep.", name=name(event.who))


@narrate.of(sheet_events.Woke)
def _woke(event: sheet_events.Woke, name: Names) -> Told:
    text = _("{name} wakes.", name=name(event.who))
    if event.note:
        return Line(f"{text} ({event.note})", "good")
    return Verdict(_p("magic", "wakes"), text, "good")


@narrate.of(events.TimePassed)
def _time_passed(event: events.TimePassed, name: Names) -> Told:
    span, clock = span_text(event.seconds), clock_text(event.clock)
    return Line(_("Time passes: {span}. It is {clock}.", span=span, clock=clock), "quiet")


@narrate.of(events.Prepared)
def _prepared(event: events.Prepared, name: Names) -> Told:
    casting = event.casting
    aims = ", ".join(filter(None, (aim_text(aim, name) for aim in casting.aims)))
    notes = [casting.choice if all(casting.choice != aim.thing for aim in casting.aims) else None]
    if casting.seconds > ROUND:
        notes.append(_("book: {name}", name=name(casting.book_of or casting.who)))
    if casting.mod:
        notes.append(" ".join(filter(None, (signed(casting.mod), casting.why))))
    if casting.sacrifice:
        notes.append(word("magic.sacrificed"))
    spell = title(casting.spell, casting.grade)
    if any(notes):
        spell += f" ({'; '.join(filter(None, notes))})"
    return _("{name} prepares {spell}.", name=name(casting.who), spell=towards(spell, aims))


@narrate.of(events.Resolved)
def _resolved(event: events.Resolved, name: Names) -> Told:
    short = word(f"magic.doubled.{event.doubled}" if event.doubled else f"magic.{event.result}")
    spell, tone = title(event.spell, event.grade), _TONES.get(event.result, "plain")
    alone = f"{name(event.who)}, {spell}: {short}"
    if event.result in ("misread", "broken", "lost"):
        return Line(alone)
    return Verdict(f"{short} ({spell})" if event.prepared else short, alone, tone)


@narrate.of(events.Certain)
def _certain(event: events.Certain, name: Names) -> Told:
    total = f"{_sum(event.basis[0].amount, event.basis[1:])} = {number(sum_of(event.basis))}"
    return Line(_("No die is needed at {sum}.", sum=total), "quiet")


@narrate.of(events.Judged)
def _judged(event: events.Judged, name: Names) -> Told:
    against = name(event.against) if event.against else ""
    return _outcome(name(event.who), event.rule, event.success, against)


@narrate.of(events.ThrownBack)
def _thrown_back(event: events.ThrownBack, name: Names) -> Told:
    text = _(
        "{spell} is thrown back at its caster, {name}.", spell=event.spell, name=name(event.who)
    )
    return Line(text, "bad")


@narrate.of(events.Unaffected)
def _unaffected(event: events.Unaffected, name: Names) -> Told:
    what = towards(_p("magic", "No effect"), aim_text(event.aim, name))
    return f"{what}: {word(f'magic.idle.{event.cause}')}."


@narrate.of(events.EffectBegan)
def _began(event: events.EffectBegan, name: Names) -> Told:
    effect, what = event.effect, effect_text(event.effect, name)
    details = "; ".join(filter(None, (details_text(effect), lasting_text(event.seconds))))
    return _("Begins: {effect} ({details}).", effect=what, details=details)


@narrate.of(events.EffectChanged)
def _changed(event: events.EffectChanged, name: Names) -> Told:
    effect, what = event.effect, effect_text(event.effect, name)
    if event.what == "inside":
        names = list(map(name, effect.inside or ())) or ["—"]
        return _("Within {spell}: {names}.", spell=title(effect.spell, effect.grade), names=names)
    if event.what == "body":
        return f"{what}: {figure_text('body', effect.figure('body'))}."
    if effect.held:
        return _("{name} concentrates: {effect}.", name=name(effect.caster), effect=what)
    return _("{name} loses concentration: {effect}.", name=name(effect.caster), effect=what)


@narrate.of(events.EffectEnded)
def _ended(event: events.EffectEnded, name: Names) -> Told:
    what = towards(title(event.spell, event.grade), aim_text(event.aim, name))
    cause = ": ".join(filter(None, (word(f"magic.ending.{event.cause}"), event.note)))
    return _("Ends: {effect} ({cause}).", effect=what, cause=cause)


@narrate.of(events.DeedDone)
def _worked(event: events.DeedDone, name: Names) -> Told:
    deed, aim = word(f"magic.deed.{event.deed}"), aim_text(event.aim, name)
    if event.who:
        text = f"{name(event.who)}: {towards(deed, aim)}"
    elif aim and event.deed != "attacked":
        text = f"{aim}: {deed}"
    else:
        text = towards(capitalised(deed), aim)
    details = event.weapon or figures_text(event.figures)
    return f"{text} ({details})." if details else f"{text}."


@narrate.of(events.Struck)
def _struck(event: events.Struck, name: Names) -> Told:
    if not event.modifiers and event.total:
        return None
    total = f"{_sum(event.damage, event.modifiers)} → {event.total}"
    return _sub(f"{name(event.who)}: {word('magic.damage')} {total}")
