"""A dry run's rows: held in memory, after a head that stays fixed while others write."""

from collections.abc import Collection, Sequence
from contextlib import AbstractContextManager, nullcontext
from itertools import chain, islice
from typing import Any
from uuid import UUID

from eventsourcing.persistence import StoredEvent
from sqlalchemy import Connection

from campaign_ledger.domain.engine.entries import Entry
from campaign_ledger.domain.engine.events import Revealed
from campaign_ledger.projections.source import Snapshot
from campaign_ledger.storage.portraits import Portrait
from campaign_ledger.storage.store.appender import batch_ended
from campaign_ledger.storage.store.mapper import stored_entry
from campaign_ledger.storage.store.recorder import EntryRecorder, StoredEntry
from campaign_ledger.storage.store.store import Store


class DryRunStore(Store):
    """It stands in for an `Appender`, and is its own store. It takes no lock and writes nothing.

    Its entries are in no tree, so nothing can sign them.
    """

    def __init__(self, base: Store) -> None:
        super().__init__(self._connect, base.head)
        self.base = base
        self.tail: list[StoredEntry] = []
        self.revealed: dict[int, int] = {}
        self._states: list[Snapshot] = []
        self._keys: dict[str, int] = {}
        self._portraits: dict[str, bytes] = {}
        self._closed = False

    def close(self) -> None:
        self._closed = True

    def store(self) -> Store:
        return self

    def together(self) -> AbstractContextManager[None]:
        if self._closed:
            raise batch_ended()
        return nullcontext()

    def add(self, entry: Entry) -> None:
        self.tail.append(stored_entry(self.head.id, entry))
        self.head = self.head._replace(size=entry.seq)
        if isinstance(entry.event, Revealed):
            for seq in entry.event.entries:
                self.revealed.setdefault(seq, entry.seq)

    def save_snapshot(self, snapshot: Snapshot) -> None:
        self._states.append(snapshot)

    def drop_snapshots(self, after: int, upto: int) -> None:
        """The stored ones are not a dry run's to drop."""

    def save_portrait(self, portrait: Portrait) -> None:
        self._portraits[portrait.digest] = portrait.picture

    def save_key(self, key: str, move: int) -> None:
        self._keys.setdefault(key, move)

    def move_with_key(self, key: str) -> int | None:
        move = self.base.move_with_key(key)
        return move if move and move <= self.base.size else self._keys.get(key)

    def moves_by_key(self) -> dict[str, int]:
        stored = self.base.moves_by_key().items()
        return self._keys | {key: move for key, move in stored if move <= self.base.size}

    def snapshot(self, upto: int, *, on_demand: bool = False) -> Snapshot | None:
        own = next((each for each in reversed(self._states) if each.seq <= upto), None)
        return own or self.base.snapshot(min(upto, self.base.size), on_demand=on_demand)

    def portrait(self, digest: str) -> bytes | None:
        return self._portraits.get(digest) or self.base.portrait(digest)

    def unrevealed(self, upto: int, limit: int) -> list[int]:
        stored = self.base.unrevealed(min(upto, self.base.size), limit + len(self.revealed))
        own = (each.originator_version for each in self.tail if each.opening)
        left = (seq for seq in (*stored, *own) if seq <= upto < self.revealed.get(seq, upto + 1))
        return list(islice(left, limit))

    def _recorder(self, kinds: Collection[str] | None) -> EntryRecorder:
        return _DryRunRecorder(self, kinds)

    def _connect(self) -> AbstractContextManager[Connection]:
        with self.together():
            return self.base.connect()


class _DryRunRecorder(EntryRecorder):
    def __init__(self, store: DryRunStore, kinds: Collection[str] | None) -> None:
        super().__init__(store.connect, kinds)
        self._store = store
        self._kinds = kinds

    def select_events(self, originator_id: UUID | str, **span: Any) -> Sequence[StoredEvent]:
        after, upto, size = span["gt"], span["lte"], self._store.base.size
        stored = super().select_events(
            originator_id, gt=after, lte=min(upto, size), limit=span["limit"]
        )
        tail = map(self._store.tail.__getitem__, range(max(after - size, 0), upto - size))
        own = (each for each in tail if self._kinds is None or each.topic in self._kinds)
        return list(map(self._marked, islice(chain(stored, own), span["limit"])))

    def _marked(self, row: StoredEvent) -> StoredEvent:
        """With the dry run's own reveals, and none that another writer has made since."""
        if not isinstance(row, StoredEntry) or not row.opening:
            return row
        if row.opening.public_at(self._store.base.size):
            return row
        seq = row.originator_version
        opening = row.opening._replace(revealed=self._store.revealed.get(seq))
        return StoredEntry(row.originator_id, seq, row.topic, row.state, row.leaf, opening)
