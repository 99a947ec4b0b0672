"""How a fight and its rounds are told."""

from campaign_ledger.domain.messages import msg
from campaign_ledger.domain.three_by_three import fight_events as events
from campaign_ledger.wording.games import Names, Narrators, Told
from campaign_ledger.wording.language import _
from campaign_ledger.wording.page import Line
from campaign_ledger.wording.three_by_three.phrases import action_text, hits_text

narrate = Narrators()
narrate.sentence(events.Declared, msg("{name} declares an action."))
narrate.sentence(events.Moved, msg("{name} moves {metres} m."))
narrate.sentence(events.Acted, msg("{name} acts: {text}"))
narrate.sentence(events.Waited, msg("{name} waits."))
narrate.sentence(events.TurnLost, msg("{name} is out of the fight, and does not act."))
narrate.sentence(
    events.AttackDropped,
    msg("{name} makes no attack: {other} is already out of the fight."),
    other="target",
)


@narrate.of(events.FightBegan)
def _began(event: events.FightBegan, name: Names) -> Told:
    return Line(_("A fight begins: {names}.", names=list(map(name, event.fighters))), "strong")


@narrate.of(events.FightEnded)
def _ended(event: events.FightEnded, name: Names) -> Told:
    return Line(_("The fight is over: {names}.", names=list(map(name, event.fighters))), "strong")


@narrate.of(events.ActionChosen)
def _chosen(event: events.ActionChosen, name: Names) -> Told:
    return Line(_("Action: {action}.", action=action_text(event.action, name)), indent=1)


@narrate.of(events.RoundBegan)
def _round(event: events.RoundBegan, name: Names) -> Told:
    return Line(_("Round {number} begins.", number=event.number), "strong")


@narrate.of(events.RoundResumed)
def _resumed(event: events.RoundResumed, name: Names) -> Told:
    return Line(_("Round {number} goes on.", number=event.number), "strong")


@narrate.of(events.OrderSet)
def _order(event: events.OrderSet, name: Names) -> Told:
    return _("Order of action: {names}.", names=list(map(name, event.order)))


@narrate.of(events.Halted)
def _halted(event: events.Halted, name: Names) -> Told:
    names = list(map(name, (event.who, *event.later)))
    return Line(_("The round halts. Still to act: {names}.", names=names), "quiet")


@narrate.of(events.RoundEnded)
def _summary(event: events.RoundEnded, name: Names) -> Told:
    return [
        Line(_("After round {number}:", number=event.number), "strong"),
        *(Line(f"{name(each.who)}: {hits_text(each.hits)}", indent=1) for each in event.summary),
    ]
