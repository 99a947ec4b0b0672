"""Adding rows to one campaign, inside a transaction that holds its write lock."""

from collections.abc import Iterable
from contextlib import nullcontext
from hashlib import sha256
from importlib import import_module

from sqlalchemy import Connection, Table, select

from campaign_ledger.domain.entries import Entry
from campaign_ledger.domain.names import GM
from campaign_ledger.projections.source import LOWEST_STORED_LEVEL, Sight, Snapshot
from campaign_ledger.storage import schema
from campaign_ledger.storage.mapper import EntryMapper, StreamEntry
from campaign_ledger.storage.recorder import EntryRecorder, StoredEntry
from campaign_ledger.storage.snapshots import StreamSnapshot
from campaign_ledger.storage.store import Head, Store

_BUFFER = 2000
_MAPPER = EntryMapper(Sight(GM, 0))


class Appender:
    """Rows wait in memory until enough have gathered, or something must read them."""

    def __init__(self, connection: Connection, head: Head) -> None:
        self.connection = connection
        self.head = head
        self._tree = head.tree()
        self._entries: list[StoredEntry] = []
        self._nodes: list[dict[str, object]] = []
        self._reveals: list[dict[str, object]] = []

    @property
    def size(self) -> int:
        return self._tree.size

    def add(self, entry: Entry) -> None:
        self.add_stored(_MAPPER.to_stored_event(StreamEntry(self.head.id, entry.seq, entry)))

    def add_stored(self, stored: StoredEntry) -> None:
        self._entries.append(stored)
        for level, position, node in self._tree.add(stored.leaf):
            if level >= LOWEST_STORED_LEVEL:
                self._nodes.append({"level": level, "position": position, "hash": node})
        if len(self._entries) >= _BUFFER:
            self.flush()

    def mark_revealed(self, entries: Iterable[int], since: int) -> None:
        """The first mark on an entry is the one that stays."""
        self._reveals += ({"seq": seq, "since": since} for seq in entries)

    def save_snapshot(self, snapshot: Snapshot) -> None:
        self.store().snapshots.put([StreamSnapshot(self.head.id, snapshot.seq, snapshot)])

    def save_portrait(self, picture: bytes) -> None:
        self._insert(
            schema.portraits, [{"digest": sha256(picture).hexdigest(), "picture": picture}]
        )

    def save_key(self, key: str, move: int) -> None:
        self._insert(schema.move_keys, [{"key": key, "move": move}])

    def move_with_key(self, key: str) -> int | None:
        column = schema.move_keys.c
        query = select(column.move).where(column.campaign == self.head.id, column.key == key)
        move: int | None = self.connection.scalar(query)
        return move

    def store(self) -> Store:
        """Everything so far, for reading."""
        self.flush()
        return Store(lambda: nullcontext(self.connection), self.head)

    def flush(self) -> None:
        EntryRecorder(lambda: nullcontext(self.connection)).insert_events(self._entries)
        self._insert(schema.nodes, self._nodes)
        self._insert(schema.reveals, self._reveals)
        self._entries, self._nodes, self._reveals = [], [], []
        if self.size != self.head.size:
            self.head = self.head._replace(size=self.size, frontier=b"".join(self._tree.peaks))
            update = schema.campaigns.update().where(schema.campaigns.c.id == self.head.id)
            self.connection.execute(update.values(size=self.size, frontier=self.head.frontier))

    def _insert(self, table: Table, rows: list[dict[str, object]]) -> None:
        if rows:
            dialect = import_module(f"sqlalchemy.dialects.{self.connection.dialect.name}")
            statement = dialect.insert(table).on_conflict_do_nothing()
            self.connection.execute(statement, [{"campaign": self.head.id, **row} for row in rows])
