"""How each of the duel game's events is told."""

from collections.abc import Iterable, Mapping

from campaign_ledger.domain.duel import events
from campaign_ledger.domain.duel import exchange_events as shooting
from campaign_ledger.domain.duel.perks import PERKS
from campaign_ledger.domain.duel.rolls import FATAL, SEVERE
from campaign_ledger.domain.messages import msg
from campaign_ledger.wording.games import Names, Narrators, Told, Verdict, word
from campaign_ledger.wording.language import _, _p
from campaign_ledger.wording.narration import change_line
from campaign_ledger.wording.page import Line

narrate = Narrators()
narrate.sentence(events.MedicineLent, msg("{name} lends medicine to {other}."), other="patient")
narrate.sentence(
    events.Challenged, msg("{name} challenges {other}."), name="challenger", other="challenged"
)
narrate.sentence(
    events.Accepted,
    msg("{name} accepts the challenge from {other}."),
    name="challenged",
    other="challenger",
)
narrate.sentence(
    shooting.ExchangeBegan,
    msg("Exchange {number}: {name} against {other}."),
    "strong",
    name="challenger",
    other="challenged",
)
narrate.sentence(shooting.OrderTied, msg("A tie: both roll again."))
narrate.sentence(shooting.Halted, msg("The exchange halts: one of the two may use Fortune."))
narrate.sentence(shooting.FortuneKept, msg("The dice stand."))
narrate.sentence(
    events.Withdrawn, msg("{name} withdraws the challenge to {other}."), other="challenged"
)
narrate.sentence(events.Vanished, msg("{name} forfeits the duel: {note}"))
narrate.sentence(shooting.FortuneCalled, msg("{name} uses Fortune on roll #{roll}."), "strong")
narrate.sentence(shooting.FortuneAsked, msg("It waits for {name}."))
narrate.silent(shooting.ConductCounted, shooting.ExchangeEnded, shooting.ExchangeResumed)


def perk_list(perks: Mapping[str, int]) -> str:
    listed = (
        f"{word(f'duel.{key}')} {level}"
        if key in PERKS and PERKS[key].levels > 1
        else word(f"duel.{key}")
        for key, level in perks.items()
    )
    return ", ".join(listed) or _("none")


def order_list(orders: Iterable[str]) -> str:
    return ", ".join(word(f"duel.fortune-{each}") for each in orders)


def stance_text(aim: str, delay: int, spare: bool = False) -> str:
    text = word(f"duel.at-{aim}")
    if delay:
        text = _("{aim}, delay {delay}", aim=text, delay=delay)
    return _("{aim}, but in the air if second", aim=text) if spare else text


@narrate.of(events.Joined)
def _joined(event: events.Joined, name: Names) -> Told:
    if event.commoner:
        return _("{name} joins as a commoner.", name=name(event.who))
    return _("{name} joins the duellists.", name=name(event.who))


@narrate.of(events.CarriedOver)
def _carried_over(event: events.CarriedOver, name: Names) -> Told:
    lines = [Line(_("{name} comes with the season's results so far.", name=name(event.who)))]
    if event.victories:
        lines.append(Line(_("Victories: {number}.", number=event.victories), indent=1))
    if event.lent:
        lines.append(Line(_("The loan of medicine is used up."), indent=1))
    return lines


@narrate.of(events.PerksChosen)
def _perks(event: events.PerksChosen, name: Names) -> Told:
    return Line(_("Perks: {perks}.", perks=perk_list(event.perks)), indent=1)


@narrate.of(events.PerksLearned)
def _learned(event: events.PerksLearned, name: Names) -> Told:
    if event.perks is None:
        return None
    return _(
        "{name}, a socialite, learns the perks of {other}: {perks}.",
        name=name(event.learner),
        other=name(event.who),
        perks=perk_list(event.perks),
    )


@narrate.of(events.Ended)
def _ended(event: events.Ended, name: Names) -> Told:
    challenger, challenged = name(event.challenger), name(event.challenged)
    if event.outcome == "refused":
        return _("{name} refuses the challenge from {other}.", name=challenged, other=challenger)
    if event.outcome == "lapsed":
        text = _("The affair of {name} and {other} lapses.", name=challenger, other=challenged)
        return f"{text} {event.note}" if event.note else text
    if event.outcome == "no-show":
        text = _(
            "The duel of {name} and {other} does not take place.", name=challenger, other=challenged
        )
    else:
        text = _("The duel of {name} and {other} is over.", name=challenger, other=challenged)
    nobody = _p("no-show", "Nobody wins.") if event.outcome == "no-show" else _("Nobody wins.")
    result = _("{name} wins.", name=name(event.winner)) if event.winner else nobody
    return Line(f"{text} {result}", "strong")


@narrate.of(events.Declared)
def _declared(event: events.Declared, name: Names) -> Told:
    if event.standing:
        return _("{name} makes a plan for the duel.", name=name(event.who))
    return _("{name} declares.", name=name(event.who))


@narrate.of(events.StanceTaken)
def _stance(event: events.StanceTaken, name: Names) -> Told:
    return Line(_("Aim: {aim}.", aim=stance_text(event.aim, event.delay, event.spare)), indent=1)


@narrate.of(events.OrdersGiven)
def _orders(event: events.OrdersGiven, name: Names) -> Told:
    lines = []
    if event.fortune:
        lines.append(Line(_("Fortune: {orders}.", orders=order_list(event.fortune)), indent=1))
    if event.then:
        decision = word(f"duel.then-{event.then}")
        lines.append(Line(_("After each exchange: {decision}.", decision=decision), indent=1))
    return lines


@narrate.of(shooting.OrderWon)
def _first(event: shooting.OrderWon, name: Names) -> Told:
    if event.by_ruling:
        return _("A tie: {name}, the challenger, is first.", name=name(event.who))
    return _("{name} is first.", name=name(event.who))


@narrate.of(shooting.ShotFired)
def _fired(event: shooting.ShotFired, name: Names) -> Told:
    return _("{name} fires {aim}.", name=name(event.who), aim=stance_text(event.aim, event.delay))


@narrate.of(shooting.ShotLanded)
def _landed(event: shooting.ShotLanded, name: Names) -> Told:
    if event.hit:
        return Verdict(_("hit"), _("{name} hits.", name=name(event.who)), "good")
    return Verdict(_("miss"), _("{name} misses.", name=name(event.who)))


@narrate.of(shooting.Wounded)
def _wounded(event: shooting.Wounded, name: Names) -> Told:
    """Any other wound is told by the change that follows, which has the total."""
    if event.amount:
        return None
    text = _("{name} takes a mere graze", name=name(event.who))
    return Verdict(text, text)


@narrate.of(events.WoundsChanged)
def _wounds(event: events.WoundsChanged, name: Names) -> Told:
    if event.reason != "shot-wound":
        return change_line(event, name)
    text = _(
        "{name} takes a wound of {amount}, {total} in all",
        name=name(event.who),
        amount=event.change,
        total=event.total,
    )
    if event.total >= FATAL:
        text = _("{wound} (fatal)", wound=text)
    elif event.total >= SEVERE:
        text = _("{wound} (severe)", wound=text)
    return Verdict(text, text, "bad")


@narrate.of(shooting.FortuneUsed)
def _rerolls(event: shooting.FortuneUsed, name: Names) -> Told:
    if event.owner == event.who:
        return _("{name} uses Fortune on their own die.", name=name(event.who))
    return _("{name} uses Fortune on the opponent's die.", name=name(event.who))


@narrate.of(shooting.Decided)
def _decided(event: shooting.Decided, name: Names) -> Told:
    if event.continues:
        return _("{name} continues the duel.", name=name(event.who))
    return _("{name} stops the duel.", name=name(event.who))
