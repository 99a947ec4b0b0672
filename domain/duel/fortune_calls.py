"""The move by which a holder uses Fortune, or declines to."""

from typing import Annotated, Literal

from campaign_ledger.domain.duel import exchange_events as shooting
from campaign_ledger.domain.duel import late_fortune, state
from campaign_ledger.domain.duel.exchange import play_out
from campaign_ledger.domain.duel.fortune import reroll, who_knows_holder
from campaign_ledger.domain.duel.state import SEASON, SECOND_RULES, Die, PendingDice
from campaign_ledger.domain.engine.decision import Decision
from campaign_ledger.domain.engine.descriptions import About, Actor, Own
from campaign_ledger.domain.engine.events import Audience
from campaign_ledger.domain.engine.fields import Number
from campaign_ledger.domain.engine.rerolls import LateRoll, Rerolling
from campaign_ledger.domain.engine.secrets import known
from campaign_ledger.domain.engine.state import Campaign
from campaign_ledger.domain.errors import BadInput, Refused
from campaign_ledger.domain.messages import Filled


class Fortune(Rerolling):
    """The answer of a holder whose order was `ask`, or a reroll asked for after the result."""

    kind = "duel.fortune"
    about = About(
        "Fortune",
        "Reroll one die of the last exchange, or answer in one that has halted for Fortune.",
        "Tatiana reroll --roll 42",
        "Tatiana reroll own",
        "Tatiana keep",
        by="actor",
        rolls=True,
    )

    who: Actor
    reroll: Annotated[bool, Own("reroll|keep", "Reroll", "The holder's answer.")]
    die: Annotated[
        Literal["own", "other"] | None, Own("own|other", "Which die", "Which of two order dice.")
    ] = None
    roll: Annotated[
        Number | None,
        Own("--roll N", "Roll", "After the result: the number that stands beside the roll."),
    ] = None

    def named_roll(self) -> int | None:
        return self.roll

    def require_in_time(self, late: LateRoll) -> None:
        late_fortune.require_in_time(self.who, late)

    def outdated(self, late: LateRoll) -> tuple[int, ...]:
        """Later answers in the exchange were given to other dice. The opponent is asked anew."""
        parties = (late.roll.who, late.roll.against)
        return tuple(
            each.number
            for each in late.since
            if isinstance(move := each.move, Fortune) and move.roll is None and move.who in parties
        )

    def seen_by(self, campaign: Campaign) -> Audience | None:
        """Only a reroll betrays the holder."""
        if self.reroll:
            return None
        return who_knows_holder(campaign, self.who, self.rules or SECOND_RULES)

    def decide(self, decision: Decision) -> None:
        if self.roll is None:
            self._answer(decision)
        else:
            self._call_late(decision, self.roll)

    def _call_late(self, decision: Decision, roll: int) -> None:
        campaign = decision.campaign
        if not self.reroll or self.die:
            raise BadInput(
                "{field[duel.fortune.roll]} names the die, and goes only with a plain reroll."
            )
        duel = state.open_duel(campaign, self.who)
        if "fortune" not in state.duellist(campaign, self.who).perks:
            raise Refused(
                "duel.fortune", "{name} lacks the perk fortune.", name=campaign.name(self.who)
            )
        if duel.side(self.who).fortune_spent:
            raise late_fortune.already_used(campaign, self.who)
        decision.record(shooting.FortuneCalled(who=self.who, roll=roll))
        self.ask_again(decision)

    def _answer(self, decision: Decision) -> None:
        state.duellist(decision.campaign, self.who)
        duel = SEASON.of(decision.campaign).next_duel(self.who)
        exchange = duel.exchange if duel else None
        if not duel or not exchange or not exchange.pending:
            raise Refused(
                "duel.fortune",
                "No exchange is halted for Fortune. One halts only under `{order}`. To reroll a "
                "die after the result, give its number in {field[duel.fortune.roll]}.",
                order=Filled("duel.aim.fortune", ["ask"]),
            )
        if (asking := known(exchange.asking)) != self.who:
            raise Refused(
                "duel.fortune",
                "The exchange is waiting for {name}.",
                name=decision.campaign.name(asking),
            )
        pending = exchange.pending
        decision.held.update(exchange.held)
        die = self._chosen_die(pending) if self.reroll else None
        intents = (duel.challenger.intent, duel.challenged.intent)
        decision.record(
            shooting.ExchangeResumed(declarations=tuple(each.move for each in intents if each))
        )
        if die:
            pending = reroll(decision, self.who, die, pending)
        else:
            decision.record(shooting.FortuneKept(who=self.who), self.seen_by(decision.campaign))
            pending = pending.model_copy(update={"kept_by": (*pending.kept_by, self.who)})
        play_out(decision, self.who, pending)

    def _chosen_die(self, pending: PendingDice) -> Die:
        choices = {
            "own" if die.owner == self.who else "other": die
            for die in pending.dice
            if not die.rerolled
        }
        choice: str | None = self.die or (next(iter(choices)) if len(choices) == 1 else None)
        if choice is None or choice not in choices:
            raise Refused(
                "duel.fortune",
                "Say which die to reroll. Now it can be: {choices}.",
                choices=sorted(choices, reverse=True),
            )
        return choices[choice]
