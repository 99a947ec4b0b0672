"""Deciding a move: the state goes in, and its rolls and consequences come out."""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from campaign_ledger.domain.engine.dice_supply import Dice, WantedRoll
from campaign_ledger.domain.engine.entries import PendingEvent
from campaign_ledger.domain.engine.events import Audience, Event
from campaign_ledger.domain.engine.ledger_state import LedgerState
from campaign_ledger.domain.engine.reroll_events import SetAside, Spent, purpose_again
from campaign_ledger.domain.engine.rolls import Purpose, Reused
from campaign_ledger.domain.engine.state import Campaign
from campaign_ledger.domain.engine.sums import Modifier, Reckoned, reckon
from campaign_ledger.domain.errors import SecretNeeded
from campaign_ledger.domain.messages import Message


class Disclosure(NamedTuple):
    """The sealed entries of a move that are to become public: one type of event, or all."""

    move: int
    kind: str | None


class Decision:
    """One move being decided. `campaign` is always up to date with what has been recorded."""

    def __init__(
        self, campaign: Campaign, ledger_state: LedgerState, number: int, dice: Dice
    ) -> None:
        self.campaign = campaign
        self.ledger_state = ledger_state
        self.number = number
        self.revision = 1
        """The revision of the move's rules."""
        self.records: list[PendingEvent] = []
        self.disclosures: list[Disclosure] = []
        self.warnings: list[Message] = []
        self.rolled_again = False
        """Whether the last roll was a late reroll."""
        self.held: set[int] = set()
        """The rolls that it spends, after a late reroll, if it is offered them and needs none."""
        self._dice = dice

    def record(self, event: Event, seen_by: Audience | None = None) -> None:
        """Add a fact: public, or sealed for the GM and `seen_by`.

        How many sealed events a move has must not depend on a secret.
        """
        self.records.append(PendingEvent(event, seen_by))
        self.campaign = event.apply(self.campaign, self.number)

    def record_secret(self, build: Callable[[], Event], seen_by: Audience) -> None:
        """Add a sealed fact that nothing public in this move depends on.

        Someone who lacks the secrets that `build` needs can then still check the rest.
        """
        try:
            self.record(build(), seen_by)
        except SecretNeeded:
            self.records.append(PendingEvent(None, seen_by))

    def roll(
        self,
        purpose: Purpose,
        sides: Sequence[int],
        seen_by: Audience | None = None,
        terms: tuple[str, ...] | None = None,
    ) -> tuple[int, ...]:
        faces, records = self._dice.roll(WantedRoll(purpose, tuple(sides), seen_by, terms))
        self.records += records
        first, asked = records[-1].event, self.campaign.rerolls
        again = bool(asked) and isinstance(first, Reused) and first.roll in asked
        if again:
            assert isinstance(first, Reused)
            self.held.update(asked[first.roll])
            self.record(SetAside(roll=first.roll))
            faces = self.roll(purpose_again(purpose, first.roll), sides, seen_by, terms)
        self.rolled_again = again
        return faces

    def spend_held(self) -> None:
        """After a late reroll, the dice that it left unneeded stay with the move."""
        for spare in [each for each in self._dice.spares if each.entry in self.held]:
            self._dice.spares.remove(spare)
            self.record(Spent(roll=spare.entry, dice=spare.roll))

    def check(
        self,
        purpose: Purpose,
        sides: Sequence[int],
        modifiers: Iterable[Modifier] = (),
        *,
        at_least: int | None = None,
        at_most: Sequence[Modifier] | None = None,
        opposed: bool = False,
        rulings: Sequence[str] = (),
        sum_seen_by: Audience | None = None,
        dice_seen_by: Audience | None = None,
    ) -> Reckoned:
        """Roll, and record the sum with each of its parts."""
        reckoned = reckon(
            purpose,
            sides,
            self.roll(purpose, sides, dice_seen_by),
            modifiers,
            at_least=at_least,
            at_most=at_most,
            opposed=opposed,
            rulings=rulings,
        )
        self.record(reckoned, dice_seen_by if sum_seen_by is None else sum_seen_by)
        return reckoned

    def reveal(self, move: int, event: type[Event] | None = None) -> None:
        """Make an earlier move's sealed events public, or only those of one type."""
        self.disclosures.append(Disclosure(move, event.kind if event else None))

    def warn(self, message: Message) -> None:
        """Tell the GM something that is not stored."""
        self.warnings.append(message)
