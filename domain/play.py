"""Deciding a move: the state goes in, and its rolls and consequences come out."""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from campaign_ledger.domain.books import Books
from campaign_ledger.domain.dice.events import Purpose
from campaign_ledger.domain.dice.reckoning import Modifier, Reckoned, reckon
from campaign_ledger.domain.dice.sources import Dice, Wanted
from campaign_ledger.domain.entries import Record
from campaign_ledger.domain.errors import NewerVersion, Refused, SecretNeeded
from campaign_ledger.domain.events import Audience, Event, Move
from campaign_ledger.domain.fields import characters_in, with_characters
from campaign_ledger.domain.game import load_game
from campaign_ledger.domain.messages import Message, msg
from campaign_ledger.domain.registry import game_of
from campaign_ledger.domain.state import Campaign

_CORE_REVISION = 1


class Disclosure(NamedTuple):
    """The sealed entries of a move that are to become public: one type of event, or all."""

    move: int
    kind: str | None


class Play:
    """One move being decided. `campaign` is always up to date with what has been recorded."""

    def __init__(self, campaign: Campaign, books: Books, number: int, dice: Dice) -> None:
        self.campaign = campaign
        self.books = books
        self.number = number
        self.revision = _CORE_REVISION
        """The revision of the move's rules."""
        self.records: list[Record] = []
        self.disclosures: list[Disclosure] = []
        self.warnings: list[Message] = []
        self._dice = dice

    def decide(self, move: Move) -> None:
        """Record the move itself, then whatever its rules say."""
        newest = _revision_for(move)
        self.revision = newest if move.rules is None else move.rules
        if self.revision > newest:
            raise NewerVersion(
                msg(
                    "Move #{move} was decided by newer rules. Upgrade Campaign Ledger.",
                    move=self.number,
                )
            )
        if self.campaign.finished and not move.after_finish:
            raise Refused(
                "finished",
                msg(
                    "The campaign is finished. Only notes, disputes, corrections and `reveal` "
                    "can be recorded."
                ),
            )
        for who in characters_in(move):
            if who not in self.campaign.roster:
                raise Refused("name", msg("{name} is not on the roster.", name=who))
        self.records.append(Record(move, move.seen_by(self.campaign)))
        move.decide(self)

    def record(self, event: Event, seen_by: Audience | None = None) -> None:
        """Add a fact: public, or sealed for the GM and `seen_by`.

        How many sealed events a move has must not depend on a secret.
        """
        self.records.append(Record(event, seen_by))
        self.campaign = event.apply(self.campaign, self.number)

    def record_secret(self, build: Callable[[], Event], seen_by: Audience) -> None:
        """Add a sealed fact that nothing public in this move depends on.

        Someone who lacks the secrets that `build` needs can then still check the rest.
        """
        try:
            self.record(build(), seen_by)
        except SecretNeeded:
            self.records.append(Record(None, seen_by))

    def roll(
        self, purpose: Purpose, sides: Sequence[int], seen_by: Audience | None = None
    ) -> tuple[int, ...]:
        faces, records = self._dice.roll(Wanted(purpose, tuple(sides), seen_by))
        self.records += records
        return faces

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


def prepared(move: Move, campaign: Campaign) -> Move:
    """The move as it is stored: with ids for typed names, and today's revision of its rules."""
    return with_characters(move, campaign.find, rules=_revision_for(move))


def _revision_for(move: Move) -> int:
    game = game_of(move.kind)
    return load_game(game).revision if game else _CORE_REVISION
