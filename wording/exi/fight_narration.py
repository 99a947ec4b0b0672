"""How the events of a fight are told."""

from collections.abc import Sequence

from campaign_ledger.domain.engine.sums import Modifier
from campaign_ledger.domain.exi.events import fights as events
from campaign_ledger.domain.exi.stats.health import SCALE
from campaign_ledger.domain.messages import msg
from campaign_ledger.wording import fight_changes
from campaign_ledger.wording.exi.effects import listed
from campaign_ledger.wording.exi.narration import detail
from campaign_ledger.wording.exi.terms import called, weapon_text
from campaign_ledger.wording.games import Names, Narrators, Verdict
from campaign_ledger.wording.language import _, _p
from campaign_ledger.wording.page import Line, number
from campaign_ledger.wording.sums import reason

narrate = Narrators()
narrate.sentence(events.RoundLost, msg("{name} is stunned, and loses the round."))
narrate.sentence(events.Passed, msg("{name} passes the round."))
narrate.of(events.Entered)(fight_changes.entered)
narrate.of(events.Left)(fight_changes.left)


@narrate.of(events.FightBegan)
def _began(event: events.FightBegan, name: Names) -> str:
    first, second = (list(map(name, side)) for side in event.sides)
    return _(
        "A fight begins. Aggressors: {first}. Defenders: {second}.", first=first, second=second
    )


@narrate.of(events.RoundBegan)
def _round_began(event: events.RoundBegan, name: Names) -> Line | None:
    return Line(_("Circle {circle} begins.", circle=event.circle), "quiet") if event.first else None


@narrate.of(events.FightEnded)
def _ended(event: events.FightEnded, name: Names) -> Line:
    if event.ended_by:
        text = _("{name} ends the fight.", name=name(event.ended_by))
    elif event.winners:
        text = _(
            "The fight is over. Still standing: {names}.", names=list(map(name, event.winners))
        )
    else:
        text = _("The fight is over, and nobody is standing.")
    return Line(text, "strong")


@narrate.of(events.Attacked)
def _attacked(event: events.Attacked, name: Names) -> str:
    who, target = name(event.who), name(event.target)
    how = listed(
        event.using and called(event.using),
        weapon_text(event.weapon),
        event.manner and called(event.manner),
        event.close and _("at close quarters"),
    )
    if event.using is None:
        return _("{name} ambushes {target} ({how}).", name=who, target=target, how=how)
    return _("{name} attacks {target} ({how}).", name=who, target=target, how=how)


@narrate.of(events.Compared)
def _compared(event: events.Compared, name: Names) -> Line:
    text = _(
        "Attack {attack} ({using}) against defence {answer} ({defence})",
        attack=number(event.attack_total),
        using=_parts_text(event.attack_parts) or called(event.using),
        answer=number(event.defence_total),
        defence=_parts_text(event.defence_parts) or called(event.defence),
    )
    if event.out_of_reach:
        text = _("{comparison}: too far for a counterattack", comparison=text)
    return Line(text)


def _parts_text(parts: Sequence[Modifier] | None) -> str:
    return ", ".join(f"{number(each.amount)} {reason(each)}" for each in parts or ())


@narrate.of(events.DieShared)
def _die_shared(event: events.DieShared, name: Names) -> Line:
    return detail(_("The first die, {face}, is the damage die too.", face=event.face))


@narrate.of(events.Clashed)
def _clashed(event: events.Clashed, name: Names) -> Verdict:
    who, target = name(event.who), name(event.target)
    match event.result:
        case "hit":
            return Verdict(_p("exi", "the attack hits"), _("{name} lands a blow.", name=who))
        case "counterattack":
            return Verdict(_p("exi", "counterattack"), _("{name} counterattacks.", name=target))
        case "parried":
            return Verdict(_p("exi", "parried"), _("{name} parries.", name=target))
    return Verdict(_p("exi", "a tie"), _("It is a tie, and nothing happens."))


@narrate.of(events.Struck)
def _struck(event: events.Struck, name: Names) -> str:
    times = _("×10, critical") if event.times == SCALE[-1] else f"×{event.times}"
    return _(
        "{name} strikes {target}: {weapon} {times}",
        name=name(event.who),
        target=name(event.target),
        weapon=weapon_text(event.weapon),
        times=times,
    )


@narrate.of(events.Weighed)
def _weighed(event: events.Weighed, name: Names) -> Line:
    parts = _parts_text(event.parts)
    damage = f"{event.damage} ({parts})" if len(event.parts) > 1 else str(event.damage)
    scaled = damage if event.times == 1 else f"{damage} × {event.times}"
    return detail(
        _(
            "damage {damage} − armour {armour} = {dealt}",
            damage=scaled,
            armour=event.armour,
            dealt=event.dealt,
        )
    )
