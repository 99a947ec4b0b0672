"""An exchange: order, first shot and wound, second shot and wound."""

from typing import Literal

from campaign_ledger.domain.duel.endings import change_wounds, end_in_death, follow_plan
from campaign_ledger.domain.duel.events import StanceTaken
from campaign_ledger.domain.duel.exchange_events import (
    ExchangeBegan,
    ExchangeEnded,
    ExchangeResumed,
    FortuneKept,
    OrderTied,
    OrderWon,
    ShotFired,
    ShotLanded,
    Wounded,
)
from campaign_ledger.domain.duel.fortune import after_fortune, reroll
from campaign_ledger.domain.duel.honor import deed_of_aim, judge
from campaign_ledger.domain.duel.modifiers import FATAL
from campaign_ledger.domain.duel.rolls import roll_die, sum_for, wound_from
from campaign_ledger.domain.duel.rulings import TIE
from campaign_ledger.domain.duel.stages import require_declaring
from campaign_ledger.domain.duel.state import SEASON, Duel, Pending, Step, open_duel
from campaign_ledger.domain.errors import Refused
from campaign_ledger.domain.events import Move
from campaign_ledger.domain.fields import Who
from campaign_ledger.domain.messages import msg
from campaign_ledger.domain.play import Play


class Fire(Move):
    """Until both have declared, the exchange cannot be fired. Firing reveals what they declared."""

    kind = "duel.fire"
    who: Who

    def decide(self, play: Play) -> None:
        duel = open_duel(play.campaign, self.who)
        require_declaring(play.campaign, duel)
        sides = (duel.challenger, duel.challenged)
        first, second = intents = [SEASON.of(play.campaign).intent_of(side) for side in sides]
        if not first or not second:
            silent = [side.who for side, intent in zip(sides, intents, strict=True) if not intent]
            raise Refused(
                "duel.declarations",
                msg(
                    "Both must declare before an exchange. Record `duel aim` for {names}.",
                    names=[play.campaign.name(who) for who in silent],
                ),
            )
        play.record(
            ExchangeBegan(
                challenger=duel.challenger.who,
                challenged=duel.challenged.who,
                number=duel.exchanges + 1,
                declarations=(first.move, second.move),
            )
        )
        play.reveal(first.move, StanceTaken)
        play.reveal(second.move, StanceTaken)
        _play_out(play, self.who, None)


class Fortune(Move):
    """The answer of a holder whose order was `ask`."""

    kind = "duel.fortune"
    who: Who
    reroll: bool
    die: Literal["own", "other"] | None = None

    def decide(self, play: Play) -> None:
        duel = open_duel(play.campaign, self.who)
        exchange = duel.exchange
        if not exchange or not exchange.pending or not exchange.asking:
            raise Refused(
                "duel.fortune",
                msg("No exchange is halted for Fortune. One halts only under `--fortune ask`."),
            )
        if exchange.asking != self.who:
            raise Refused(
                "duel.fortune",
                msg(
                    "The exchange is waiting for {name}.", name=play.campaign.name(exchange.asking)
                ),
            )
        intents = (duel.challenger.intent, duel.challenged.intent)
        play.record(ExchangeResumed(declarations=tuple(each.move for each in intents if each)))
        pending = exchange.pending
        if self.reroll:
            pending = self._rerolled(play, pending)
        else:
            play.record(FortuneKept(who=self.who))
            pending = pending.model_copy(update={"kept_by": (*pending.kept_by, self.who)})
        _play_out(play, self.who, pending)

    def _rerolled(self, play: Play, pending: Pending) -> Pending:
        choices = {
            "own" if die.owner == self.who else "other": die
            for die in pending.dice
            if not die.rerolled
        }
        choice: str | None = self.die or (next(iter(choices)) if len(choices) == 1 else None)
        if choice is None or choice not in choices:
            raise Refused(
                "duel.fortune",
                msg(
                    "Say which die to reroll. Now it can be: {choices}.",
                    choices=sorted(choices, reverse=True),
                ),
            )
        return reroll(play, self.who, choices[choice], pending)


def _play_out(play: Play, party: str, pending: Pending | None) -> None:
    """Go on until the exchange is over or halts. Each step is read off the state."""
    while True:
        duel = SEASON.of(play.campaign).duel_of(party)
        pending = pending or _next_roll(play, duel)
        if pending is None:
            play.record(ExchangeEnded(who=duel.challenger.who))
            follow_plan(play, duel.challenger.who)
            return
        settled, pending = after_fortune(play, pending), None
        if settled is None or _settle(play, duel, settled) == "death":
            return


def _next_roll(play: Play, duel: Duel) -> Pending | None:
    exchange = duel.exchange
    assert exchange
    if exchange.first is None:
        return _rolled(play, "order", *duel.parties)
    if exchange.hit:
        return _rolled(play, "wound", exchange.fired[-1])
    for who in (exchange.first, duel.opponent(exchange.first).who)[len(exchange.fired) :]:
        intent = duel.side(who).intent
        assert intent
        aim, delay, spare = intent.stance
        if spare and who != exchange.first:
            aim = "air"
        play.record(ShotFired(who=who, target=duel.opponent(who).who, aim=aim, delay=delay))
        if deed := deed_of_aim(play.campaign, aim):
            judge(play, who, deed)
        if aim != "air":
            return _rolled(play, "shot", who)
    return None


def _rolled(play: Play, step: Step, *owners: str) -> Pending:
    return Pending(step=step, dice=tuple(roll_die(play, step, who) for who in owners))


def _settle(play: Play, duel: Duel, pending: Pending) -> Literal["death"] | None:
    sums = [sum_for(play.campaign, pending.step, die) for die in pending.dice]
    who = pending.dice[0].owner
    opponent = duel.opponent(who).who
    if pending.step == "order":
        lead = sums[0].total - sums[1].total
        if lead:
            play.record(OrderWon(who=who if lead > 0 else opponent))
        elif TIE.of(play.campaign) == "challenger-first":
            play.record(OrderWon(who=who, by_ruling=True))
        else:
            play.record(OrderTied(who=who))
    elif pending.step == "shot":
        play.record(ShotLanded(who=who, hit=sums[0].success))
    else:
        wound = wound_from(play.campaign, sums[0].total)
        play.record(Wounded(who=opponent, shooter=who, amount=wound))
        change_wounds(play, opponent, wound, "shot-wound")
        if SEASON.of(play.campaign).duellists[opponent].wounds >= FATAL:
            end_in_death(play, killer=who)
            return "death"
    return None
