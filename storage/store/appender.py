"""Adding rows to one campaign, inside a transaction that holds its write lock."""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from contextlib import AbstractContextManager, contextmanager, nullcontext

from sqlalchemy import ColumnElement, Connection, Table, bindparam, true

from campaign_ledger.domain.engine.entries import Entry, EventReader
from campaign_ledger.domain.engine.events import Revealed, read_event
from campaign_ledger.domain.errors import LedgerError
from campaign_ledger.domain.proofs.merkle import Node
from campaign_ledger.projections.source import LOWEST_STORED_LEVEL, Sight, Snapshot
from campaign_ledger.storage.databases import schema
from campaign_ledger.storage.databases.database import broken_off, require_transaction
from campaign_ledger.storage.databases.inserts import insert_new
from campaign_ledger.storage.portraits import Portrait
from campaign_ledger.storage.store.head import Extent, Head
from campaign_ledger.storage.store.mapper import EntryMapper, stored_entry
from campaign_ledger.storage.store.recorder import EntryRecorder, StoredEntry
from campaign_ledger.storage.store.snapshots import StreamSnapshot
from campaign_ledger.storage.store.store import Store, storable_key

_BUFFER = 2000
_UPDATE_HEAD = schema.campaigns.update().where(schema.campaigns.c.id == bindparam("this"))


class Appender:
    """Rows wait in memory until enough have gathered, or something must read them."""

    def __init__(self, connection: Connection, head: Head, extent: Extent | None = None) -> None:
        self.connection = connection
        self.head = head
        self._tree = head.tree()
        self._entries: list[StoredEntry] = []
        self._nodes: list[dict[str, object]] = []
        self._reveals: list[dict[str, object]] = []
        self._keys: dict[str, int] = {}
        self._just_written: Sequence[StoredEntry] = ()
        self._extent = extent
        self._unused_key: str | None = None
        """The last that was looked for in vain. A move asks for its own several times."""
        self._torn = False

    @property
    def size(self) -> int:
        return self._tree.size

    @contextmanager
    def together(self) -> Iterator[None]:
        """If this is cut short, nothing is committed, even when a caller swallows the error."""
        self._require_open()
        if self._torn:
            raise broken_off()
        try:
            yield
        except BaseException:
            self._torn = True
            raise

    def add(self, entry: Entry) -> None:
        self.add_stored(stored_entry(self.head.id, entry))
        if isinstance(entry.event, Revealed):
            self.mark_revealed(entry.event.entries, entry.seq)

    def add_stored(self, stored: StoredEntry) -> None:
        self._entries.append(stored)
        if completed := self._tree.add(stored.leaf, LOWEST_STORED_LEVEL):
            self.add_nodes(completed)
        if len(self._entries) >= _BUFFER:
            self.flush()

    def add_nodes(self, nodes: Iterable[Node]) -> None:
        self._nodes += (node._asdict() for node in nodes)

    def mark_revealed(self, entries: Iterable[int], since: int) -> None:
        """The first mark on an entry is the one that stays."""
        self._reveals += ({"seq": seq, "since": since} for seq in entries)

    def save_snapshot(self, snapshot: Snapshot) -> None:
        self.drop_snapshots(snapshot.seq - 1, snapshot.seq)
        self.store().snapshots.put([StreamSnapshot(self.head.id, snapshot.seq, snapshot)])

    def drop_snapshots(self, after: int, upto: int | None = None) -> None:
        seq = schema.snapshots.c.seq
        self._delete(schema.snapshots, seq > after, true() if upto is None else seq <= upto)

    def drop_derived(self) -> None:
        """The tree's nodes, the reveal marks and the viewers' caches."""
        self.connection.execute(schema.snapshots.delete().where(self.store().caches.rows()))
        self._delete(schema.nodes)
        self._delete(schema.reveals)

    def save_portrait(self, portrait: Portrait) -> None:
        self._insert(schema.portraits, [{"digest": portrait.digest, "picture": portrait.stored()}])

    def save_key(self, key: str, move: int) -> None:
        self.save_keys({key: move})

    def save_keys(self, moves: Mapping[str, int]) -> None:
        """The first move under a key is the one that stays."""
        self._require_open()
        for key, move in moves.items():
            self._keys.setdefault(key, move)
        self._unused_key = None
        if len(self._keys) >= _BUFFER:
            self.flush()

    def move_with_key(self, key: str) -> int | None:
        self._require_open()
        if key != self._unused_key and (move := Store(self._connect, self.head).move_with_key(key)):
            return move
        self._unused_key = key
        return self._keys.get(key)

    def store(self) -> Store:
        """Everything so far, for reading."""
        self.flush()
        store = _WritersStore(self._connect, self.head, self._join, self._extent)
        store.just_written = self._just_written
        return store

    def flush(self) -> None:
        with self._join():
            if not (self._entries or self._nodes or self._reveals or self._keys):
                return
            EntryRecorder(self._connect).insert_events(self._entries)
            self._insert(schema.nodes, self._nodes)
            self._insert(schema.reveals, self._reveals)
            keys = [{"key": storable_key(key), "move": move} for key, move in self._keys.items()]
            self._insert(schema.move_keys, keys)
            # Only the rows have the marks of reveals.
            self._just_written = () if self._reveals else self._entries
            self._entries, self._nodes, self._reveals, self._keys = [], [], [], {}
            if self.size != self.head.size:
                self.head = self.head._replace(size=self.size, frontier=b"".join(self._tree.peaks))
                self._extent = None
                values = {"this": self.head.id, "size": self.size, "frontier": self.head.frontier}
                self.connection.execute(_UPDATE_HEAD, values)

    def _connect(self) -> AbstractContextManager[Connection]:
        self._require_open()
        return nullcontext(self.connection)

    @contextmanager
    def _join(self) -> Iterator[Connection]:
        with self.together():
            require_transaction(self.connection)
            yield self.connection

    def _require_open(self) -> None:
        if self.connection.closed:
            raise batch_ended()

    def _delete(self, table: Table, *conditions: ColumnElement[bool]) -> None:
        require_transaction(self.connection)
        self.connection.execute(table.delete().where(table.c.campaign == self.head.id, *conditions))

    def _insert(self, table: Table, rows: Sequence[Mapping[str, object]]) -> None:
        if rows:
            with self._join():
                insert_new(
                    self.connection, table, [{"campaign": self.head.id, **row} for row in rows]
                )


class _WritersStore(Store):
    """A player's answer is made from the entries just written, so they are not fetched back."""

    just_written: Sequence[StoredEntry] = ()
    """The last ones up to the head."""

    def entries(
        self,
        after: int,
        upto: int,
        sight: Sight,
        kinds: Collection[str] | None = None,
        read: EventReader = read_event,
    ) -> Iterator[Entry]:
        before = self.size - len(self.just_written)
        if kinds is not None or not before <= after < upto <= self.size:
            return super().entries(after, upto, sight, kinds, read)
        mapper = EntryMapper(sight, read)
        wanted = self.just_written[after - before : upto - before]
        return (mapper.to_domain_event(each) for each in wanted)


def batch_ended() -> LedgerError:
    return LedgerError("This batch has ended. Start another, or use the ledger itself.")
