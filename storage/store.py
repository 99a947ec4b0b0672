"""One campaign's rows, read up to a head that stays fixed while others write."""

from collections.abc import Collection, Iterator, Sequence
from typing import NamedTuple, cast

from eventsourcing.persistence import EventStore
from sqlalchemy import Connection, select

from campaign_ledger.domain.books import DiceTable
from campaign_ledger.domain.entries import Entry
from campaign_ledger.domain.errors import Damaged, LedgerError
from campaign_ledger.domain.messages import msg
from campaign_ledger.domain.proofs.checkpoints import Checkpoint, sign
from campaign_ledger.domain.proofs.merkle import Frontier, Node, root_of
from campaign_ledger.domain.proofs.seeds import seed_of, table_nodes
from campaign_ledger.projections.source import LOWEST_STORED_LEVEL, Sight, Snapshot
from campaign_ledger.storage import schema
from campaign_ledger.storage.mapper import CheckingMapper, EntryMapper, StreamEntry
from campaign_ledger.storage.recorder import Connect, EntryRecorder, StreamRecorder
from campaign_ledger.storage.snapshots import SnapshotMapper, StreamSnapshot

# Readers take closed pages, as an open cursor would shut SQLite's writers out.
_FIRST_PAGE = 64
_LARGEST_PAGE = 1000


class Head(NamedTuple):
    """A campaign's row. It holds the secrets, which must never reach any output."""

    id: str
    name: str
    origin: str
    master: bytes
    signing_key: bytes
    size: int
    frontier: bytes

    def __repr__(self) -> str:
        return f"Head({self.name!r}, {self.size})"

    def tree(self) -> Frontier:
        peaks = [self.frontier[i : i + 32] for i in range(0, len(self.frontier), 32)]
        return Frontier(self.size, peaks)


def read_head(connection: Connection, campaign: str, *, lock: bool = False) -> Head:
    query = select(schema.campaigns).where(schema.campaigns.c.id == campaign)
    head = Head(*connection.execute(query.with_for_update() if lock else query).one())
    secrets = (head.master, head.signing_key)
    if (
        not all(type(each) is bytes for each in (*secrets, head.frontier))
        or any(len(each) != 32 for each in secrets)
        or type(head.size) is not int
    ):
        raise LedgerError(msg("The ledger's keys are damaged. Restore it from a copy."))
    return head


class Store:
    """The `Source` that projections read."""

    is_export = False
    flaw: LedgerError | None = None

    def __init__(self, connect: Connect, head: Head) -> None:
        self.connect = connect
        self.head = head
        self.snapshots = EventStore(SnapshotMapper(), StreamRecorder(connect, schema.snapshots))

    @property
    def size(self) -> int:
        return self.head.size

    def entries(
        self, after: int, upto: int, sight: Sight, kinds: Collection[str] | None = None
    ) -> Iterator[Entry]:
        entries = self._pages(EntryMapper(sight), after, upto, kinds)
        if kinds is not None:
            yield from (entry for entry in entries if entry.event)
            return
        for entry in entries:
            after += 1
            if entry.seq != after:
                raise _missing(after)
            yield entry
        if after < upto:
            raise _missing(after + 1)

    def checked_entries(self, sight: Sight) -> Iterator[Entry]:
        for seq, entry in enumerate(self._pages(CheckingMapper(sight), 0, self.size, None), 1):
            if entry.seq != seq:
                entry.fault = _missing(seq)
            yield entry

    def _pages(
        self, mapper: EntryMapper, after: int, upto: int, kinds: Collection[str] | None
    ) -> Iterator[Entry]:
        events = EventStore(mapper, EntryRecorder(self.connect, kinds))
        page = _FIRST_PAGE
        while after < upto:
            count = 0
            for each in events.get(self.head.id, gt=after, lte=upto, limit=page):
                _, after, entry = cast("StreamEntry", each)
                count += 1
                yield entry
            if count < page:
                return
            page = min(page * 4, _LARGEST_PAGE)

    def snapshot(self, upto: int) -> Snapshot | None:
        while stored := list(self.snapshots.get(self.head.id, lte=upto, desc=True, limit=1)):
            _, seq, snapshot = cast("StreamSnapshot", stored[0])
            if snapshot:
                return snapshot
            upto = seq - 1
        return None

    def snapshot_places(self) -> Collection[int]:
        column = schema.snapshots.c
        with self.connect() as connection:
            query = select(column.seq).where(column.campaign == self.head.id)
            return connection.scalars(query.where(column.seq <= self.size)).all()

    def saved_root(self) -> bytes | None:
        return self.head.tree().root()

    def checkpoint(self) -> Checkpoint | None:
        return sign(self.head.origin, self.size, self.head.tree().root(), self.head.signing_key)

    def subtree(self, level: int, position: int) -> bytes:
        node, entry = schema.nodes.c, schema.entries.c
        if level >= LOWEST_STORED_LEVEL:
            query = select(node.hash).where(
                node.campaign == self.head.id, node.level == level, node.position == position
            )
        else:
            span = entry.seq.between((position << level) + 1, position + 1 << level)
            query = (
                select(entry.leaf).where(entry.campaign == self.head.id, span).order_by(entry.seq)
            )
        with self.connect() as connection:
            return root_of([each for each in connection.scalars(query) if type(each) is bytes])

    def table_nodes(self, table: DiceTable, shown: Collection[int]) -> Sequence[Node] | None:
        return table_nodes(self.head.master, table.first_slot, table.size, shown)

    def seed_is_true(self, slot: int, seed: bytes) -> bool | None:
        return seed == seed_of(self.head.master, slot)

    def portrait(self, digest: str) -> bytes | None:
        column = schema.portraits.c
        with self.connect() as connection:
            picture: bytes | None = connection.scalar(
                select(column.picture).where(
                    column.campaign == self.head.id, column.digest == digest
                )
            )
        return picture


def _missing(seq: int) -> Damaged:
    return Damaged(seq, msg("Entry #{seq} is missing.", seq=seq))
