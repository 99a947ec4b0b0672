"""An exchange: order, first shot and wound, second shot and wound."""

from typing import Annotated, Literal

from campaign_ledger.domain.duel import exchange_events as shooting
from campaign_ledger.domain.duel import state
from campaign_ledger.domain.duel.endings import end_in_death, follow_plan
from campaign_ledger.domain.duel.events import StanceTaken, WoundsChanged
from campaign_ledger.domain.duel.fortune import after_fortune
from campaign_ledger.domain.duel.honor import deed_of_aim, judge
from campaign_ledger.domain.duel.rolls import FATAL, roll_die, sum_for, wound_from
from campaign_ledger.domain.duel.rulings import TIE
from campaign_ledger.domain.duel.state import SEASON, Duel, PendingDice, Step
from campaign_ledger.domain.engine.decision import Decision
from campaign_ledger.domain.engine.descriptions import About, Input
from campaign_ledger.domain.engine.fields import Who
from campaign_ledger.domain.engine.moves import Move
from campaign_ledger.domain.errors import Refused


class Fire(Move):
    """Until both have declared, the exchange cannot be fired. Firing reveals what they declared."""

    kind = "duel.fire"
    about = About(
        "Fire",
        "Fire the exchange that both have declared for.\n\nFaces go: challenger's order, "
        "challenged's order, first shot, its wound, second shot, its wound.",
        "Lensky",
        "Lensky --dice 6,4,3,7,5",
        rolls=True,
    )

    who: Annotated[Who, Input("NAME", "Duellist", "Either party.", actor=True)]

    def decide(self, decision: Decision) -> None:
        duel = state.open_duel(decision.campaign, self.who)
        state.require_declaring(decision.campaign, duel)
        sides = (duel.challenger, duel.challenged)
        first, second = intents = [SEASON.of(decision.campaign).intent_of(side) for side in sides]
        if not first or not second:
            silent = [side.who for side, intent in zip(sides, intents, strict=True) if not intent]
            raise Refused(
                "duel.declarations",
                "Both must declare before an exchange. Record {action[duel.aim]} for {names}.",
                names=[decision.campaign.name(who) for who in silent],
            )
        decision.record(
            shooting.ExchangeBegan(
                challenger=duel.challenger.who,
                challenged=duel.challenged.who,
                number=duel.exchanges + 1,
                declarations=(first.move, second.move),
            )
        )
        decision.reveal(first.move, StanceTaken)
        decision.reveal(second.move, StanceTaken)
        play_out(decision, self.who, None)


def play_out(decision: Decision, party: str, pending: PendingDice | None) -> None:
    """Go on until the exchange is over or halts. Each step is read off the state."""
    while True:
        duel = SEASON.of(decision.campaign).duel_of(party)
        pending = pending or _next_roll(decision, duel)
        if pending is None:
            decision.record(shooting.ExchangeEnded(who=duel.challenger.who))
            follow_plan(decision, duel.challenger.who)
            return
        settled, pending = after_fortune(decision, pending), None
        if settled is None or _settle(decision, duel, settled) == "death":
            return


def _next_roll(decision: Decision, duel: Duel) -> PendingDice | None:
    exchange = duel.exchange
    assert exchange
    if exchange.first is None:
        return _rolled(decision, "order", *duel.parties)
    if exchange.hit:
        return _rolled(decision, "wound", exchange.fired[-1])
    for who in (exchange.first, duel.opponent(exchange.first).who)[len(exchange.fired) :]:
        intent = duel.side(who).intent
        assert intent
        aim, delay, spare = intent.stance
        if spare and who != exchange.first:
            aim = "air"
        decision.record(
            shooting.ShotFired(who=who, target=duel.opponent(who).who, aim=aim, delay=delay)
        )
        if deed := deed_of_aim(decision.campaign, aim):
            judge(decision, who, deed)
        if aim != "air":
            return _rolled(decision, "shot", who)
    return None


def _rolled(decision: Decision, step: Step, *owners: str) -> PendingDice:
    return PendingDice(step=step, dice=tuple(roll_die(decision, step, who) for who in owners))


def _settle(decision: Decision, duel: Duel, pending: PendingDice) -> Literal["death"] | None:
    sums = [sum_for(decision.campaign, pending.step, die) for die in pending.dice]
    who = pending.dice[0].owner
    opponent = duel.opponent(who).who
    if pending.step == "order":
        lead = sums[0].total - sums[1].total
        if lead:
            decision.record(shooting.OrderWon(who=who if lead > 0 else opponent))
        elif TIE.of(decision.campaign) == "challenger-first":
            decision.record(shooting.OrderWon(who=who, by_ruling=True))
        else:
            decision.record(shooting.OrderTied(who=who))
    elif pending.step == "shot":
        decision.record(shooting.ShotLanded(who=who, hit=sums[0].success))
    else:
        wound = wound_from(decision.campaign, sums[0].total)
        decision.record(shooting.Wounded(who=opponent, shooter=who, amount=wound))
        WoundsChanged.add(decision, opponent, wound, "shot-wound")
        if SEASON.of(decision.campaign).duellists[opponent].wounds >= FATAL:
            end_in_death(decision, killer=who)
            return "death"
    return None
