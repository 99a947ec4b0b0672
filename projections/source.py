"""What projections need from wherever the entries are kept."""

from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from typing import NamedTuple, Protocol

from campaign_ledger.domain.engine.entries import Entry, EventReader
from campaign_ledger.domain.engine.events import read_event
from campaign_ledger.domain.engine.ledger_state import DiceTable, LedgerState
from campaign_ledger.domain.engine.state import Campaign
from campaign_ledger.domain.errors import LedgerError
from campaign_ledger.domain.proofs.checkpoints import Checkpoint
from campaign_ledger.domain.proofs.merkle import Node

LOWEST_STORED_LEVEL = 8
"""Lower nodes of the entries' tree are worked out from their 128 leaves or fewer."""

Progress = Callable[[int, int], None]
"""Called now and then with how much is done, and how much there is."""
REPORT_EVERY = 1000
"""Entries between two such calls. An everyday command reads fewer, and makes none."""


class Snapshot(NamedTuple):
    """The state as it stood after entry `seq`, which ends a move."""

    seq: int
    campaign: Campaign
    ledger_state: LedgerState


class Sight(NamedTuple):
    """Whose secrets are open, and as of which entry."""

    viewer: str
    as_of: int


class CachePlace(NamedTuple):
    """The state after entry `seq`, with what had been revealed of it up to entry `as_of`."""

    seq: int
    as_of: int


class Caches(Protocol):
    """Saved states of the viewers other than the GM."""

    def viewers(self) -> list[str]: ...

    def places(self, viewer: str) -> list[CachePlace]:
        """In order."""

    def get(self, viewer: str, place: CachePlace) -> Snapshot | None:
        """None if it cannot be read."""

    def replace(
        self, viewer: str, kept: Collection[int], new: Mapping[CachePlace, Snapshot]
    ) -> None:
        """Drop all but those at `kept`, and add `new`; or do nothing, if it cannot be done now."""

    def note(self, viewer: str, name: str) -> bytes | None:
        """What a projection has saved for any viewer, the GM too. None if it cannot be read."""

    def keep_note(self, viewer: str, name: str, note: bytes) -> None:
        """In place of the last; or do nothing, if it cannot be done now."""


class Source(Protocol):
    """A campaign's entries, up to a head that stays fixed."""

    @property
    def size(self) -> int: ...

    @property
    def caches(self) -> Caches: ...

    @property
    def is_export(self) -> bool:
        """An export does not say who else may see an opening, and has no snapshots."""

    @property
    def flaw(self) -> LedgerError | None:
        """What was wrong with an export's own lines."""

    def entries(
        self,
        after: int,
        upto: int,
        sight: Sight,
        kinds: Collection[str] | None = None,
        read: EventReader = read_event,
    ) -> Iterator[Entry]:
        """In order. With `kinds`, only those of these types that the viewer sees."""

    def checked_entries(self, sight: Sight, after: int = 0) -> Iterator[Entry]:
        """Every entry, with its form and seal checked. A bad one has its `fault` set."""

    def unrevealed(self, upto: int, limit: int) -> list[int]:
        """Some of the entries that were still sealed as of an entry. None of them is read."""

    def move_with_key(self, key: str) -> int | None:
        """An export has no keys."""

    def moves_by_key(self) -> Mapping[str, int]:
        """All at once, for work that would ask about every move. A long or odd key is hashed."""

    def snapshot(self, upto: int) -> Snapshot | None:
        """The GM's latest usable one at or before an entry."""

    def has_snapshot(self, snapshot: Snapshot) -> bool:
        """Whether this very state is stored. It is quicker than reading it."""

    def snapshot_places(self) -> Collection[int]: ...

    def saved_root(self) -> bytes | None:
        """The root saved with the last move."""

    def checkpoint(self) -> Checkpoint | None:
        """For all entries: signed now by a ledger, or as an export gives it."""

    def subtree(self, level: int, position: int) -> bytes:
        """The root of a perfect subtree of the entries."""

    def stored_nodes(self, level: int, positions: range) -> Mapping[int, bytes]:
        """Those of a row of `subtree`'s roots that are stored, by position."""

    def table_nodes(self, table: DiceTable, shown: Collection[int]) -> Sequence[Node] | None:
        """What leads from the seeds at these places in the table to its root."""

    def seed_is_true(self, slot: int, seed: bytes) -> bool | None:
        """None where only the table's root can tell."""
