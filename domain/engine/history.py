"""What a decision may read of the past, and what it gives to be appended."""

from collections.abc import Collection, Iterator, Sequence
from typing import NamedTuple, Protocol

from campaign_ledger.domain.engine.corrections import Correction, Insert, MoveEntries
from campaign_ledger.domain.engine.entries import Entry, PendingEvent
from campaign_ledger.domain.engine.ledger_state import LedgerState
from campaign_ledger.domain.engine.move_order import MoveOrder
from campaign_ledger.domain.engine.state import Campaign
from campaign_ledger.domain.engine.turns import Turn
from campaign_ledger.domain.messages import Message


class History(Protocol):
    """A `View` is one, and says what each of these gives."""

    size: int

    @property
    def campaign(self) -> Campaign: ...
    @property
    def ledger_state(self) -> LedgerState: ...
    @property
    def order(self) -> MoveOrder: ...
    def campaign_before(self, move: int) -> Campaign: ...
    def entries(self) -> Iterator[Entry]: ...
    def entry(self, seq: int) -> Entry: ...
    def written_at(self, seq: int) -> MoveEntries: ...
    def standing(self, after: int) -> Iterator[MoveEntries]: ...
    def standing_from(self, move: int) -> Iterator[MoveEntries]: ...
    def version(self, move: int) -> MoveEntries: ...
    def version_at(self, seq: int) -> MoveEntries: ...


class Outcome(NamedTuple):
    """One whole move to append, and the state after it."""

    records: Sequence[PendingEvent]
    campaign: Campaign
    revealed: Collection[int] = ()
    warnings: Sequence[Message] = ()
    replaced: Sequence[MoveEntries] = ()
    """For a correction: what stood before of each move that it revises."""
    opened: Sequence[Entry] = ()
    """For a `Reveal` of one move: that move's entries, as they were before it."""


def reached_by(history: History, correction: Correction, number: int) -> Iterator[MoveEntries]:
    """The moves that correction `number` goes over. One that it inserts was void before."""
    if isinstance(correction, Insert):
        yield MoveEntries(correction.corrected(number), ())
    yield from history.standing_from(correction.target)


def sealed_in_move(history: History, seq: int) -> list[Entry]:
    return [entry for entry in entries_of_move(history, seq) if entry.sealed]


def entries_of_move(history: History, seq: int) -> list[Entry]:
    """What `reveal N` means: the version that holds an entry, and what now stands of that move.

    A correction's own entry names the whole correction, with its revisions. A drawn move comes
    with its call.
    """
    named = history.version_at(seq)
    if isinstance(named.move, Correction):
        versions = [history.written_at(seq)]
    else:
        versions = [named, history.version(named.number)]
    marks = (each for each in history.written_at(seq).events() if isinstance(each, Turn))
    versions += (history.written_at(each.call) for each in marks)
    return list({entry.seq: entry for version in versions for entry in version.entries}.values())
