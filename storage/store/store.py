"""One campaign's rows, read up to a head that stays fixed while others write."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from contextlib import suppress
from functools import cache
from hashlib import sha256
from itertools import chain
from typing import TypeVar, cast

from eventsourcing.persistence import EventStore
from sqlalchemy import Column, bindparam, exists, select

from campaign_ledger.domain.campaign.course import Started
from campaign_ledger.domain.engine.entries import Entry, EventReader, missing_entry, missing_opening
from campaign_ledger.domain.engine.events import read_event
from campaign_ledger.domain.engine.ledger_state import DiceTable
from campaign_ledger.domain.engine.names import GM
from campaign_ledger.domain.errors import Damaged, LedgerError
from campaign_ledger.domain.messages import Message, msg
from campaign_ledger.domain.proofs.checkpoints import Checkpoint, sign, verifier_key
from campaign_ledger.domain.proofs.merkle import Node, node_hash, range_root
from campaign_ledger.domain.proofs.seeds import seed_of, table_nodes
from campaign_ledger.projections.source import Sight, Snapshot
from campaign_ledger.storage.databases import schema
from campaign_ledger.storage.portraits import Portrait
from campaign_ledger.storage.store.caches import StoredCaches
from campaign_ledger.storage.store.head import Extent, Head, damaged_keys, read_extent
from campaign_ledger.storage.store.mapper import EntryMapper, StrictMapper
from campaign_ledger.storage.store.recorder import Connect, EntryRecorder, Query, StreamRecorder
from campaign_ledger.storage.store.snapshots import OnDemandMapper, SnapshotMapper, StreamSnapshot
from campaign_ledger.storage.store.stored_tree import StoredTree

# Readers take closed pages, as an open cursor would shut SQLite's writers out.
_FIRST_PAGE = 64
_LARGEST_PAGE = 1000
_LONGEST_KEY = 200

T = TypeVar("T")


class Store:
    """The `Source` that projections read."""

    is_export = False
    flaw: LedgerError | None = None

    def __init__(
        self,
        connect: Connect,
        head: Head,
        write: Connect | None = None,
        extent: Extent | None = None,
    ) -> None:
        """Without `write`, viewers' caches are read, and none is saved."""
        self.connect = connect
        self.head = head
        self._extent = extent
        """Where it was read with the head."""
        recorder = StreamRecorder(connect, schema.snapshots)
        self._snapshot_mapper = SnapshotMapper(recorder)
        self.snapshots = EventStore(self._snapshot_mapper, recorder)
        self._tree = StoredTree(connect, head.id)
        self.caches = StoredCaches(connect, head, write)
        self.bad_snapshots: set[int] = set()
        """Those that have been passed over."""

    @property
    def size(self) -> int:
        return self.head.size

    def entries(
        self,
        after: int,
        upto: int,
        sight: Sight,
        kinds: Collection[str] | None = None,
        read: EventReader = read_event,
    ) -> Iterator[Entry]:
        mapper = EntryMapper(sight, read, all_openings=not self.is_export)
        entries = chain.from_iterable(self._pages(mapper, after, upto, kinds))
        try:
            if kinds is not None:
                yield from (entry for entry in entries if entry.event)
                return
            for entry in entries:
                after += 1
                if entry.seq != after:
                    raise missing_entry(after)
                yield entry
            if after < upto:
                raise missing_entry(after + 1)
        except Damaged as fault:
            raise self.reported(fault) from None

    def checked_entries(self, sight: Sight, after: int = 0) -> Iterator[Entry]:
        pages = self._pages(StrictMapper(sight), after, self.size, None)
        for seq, entry in enumerate(chain.from_iterable(pages), after + 1):
            if entry.seq != seq:
                entry.fault = missing_entry(seq)
            yield entry

    def sound_entries(self) -> Iterator[Entry]:
        """Every entry with its opening, as it was written; `Damaged` at the first that is not."""
        seq = 0
        for seq, entry in enumerate(self.checked_entries(Sight(GM, self.size)), 1):
            if entry.fault:
                raise entry.fault
            if entry.event is None:
                raise missing_opening(seq)
            yield entry
        if seq < self.size:
            raise missing_entry(seq + 1)

    def last_good_entry(self) -> int:
        """The last before which, and in which, no damage is found. This reads them all."""
        good = 0
        with suppress(Damaged):
            for entry in self.sound_entries():
                good = entry.seq
        return good

    def reported(self, fault: Damaged) -> Damaged:
        """With the last good entry, and the way out."""
        if self.is_export or isinstance(fault, _Reported):
            return fault
        return damage_report(fault.message, self.last_good_entry(), fault.seq)

    def require_complete(self) -> bytes:
        """The head counts exactly the entries that are there. Returns its stored checksum."""
        if (extent := self._extent) is None:
            with self.connect() as connection:
                extent = read_extent(connection, self.head.id)
        size, last, checksum = extent
        if last < size:
            raise self.reported(missing_entry(last + 1))
        if last > size or size < 1:
            raise Store(self.connect, self.head._replace(size=last)).wrong_head(size + 1)
        return checksum

    def require_sound(self, at: int | None = None) -> None:
        """What must hold before anything is added or signed. It costs the same at any size.

        With `at`, the nodes that give the root of that many entries must lead to the head too.
        """
        if self.require_complete() != self.head.checksum():
            raise damaged_keys()
        self._require_root(at or self.size)

    def _require_root(self, at: int) -> None:
        """The last entry is readable, and the stored hashes lead to the head's root."""

        def node(level: int, position: int) -> bytes:
            if position << level < at < position + 1 << level:
                return node_hash(node(level - 1, 2 * position), node(level - 1, 2 * position + 1))
            return self.subtree(level, position)

        next(self.entries(self.size - 1, self.size, Sight(GM, self.size)))
        whole = len(self.head.frontier) == 32 * self.size.bit_count()
        if not whole or self._tree.peaks(self.size) != self.head.tree().peaks:
            raise self.wrong_head()
        if at < self.size and range_root(node, 0, self.size) != self.head.tree().root():
            raise self.wrong_head()

    def wrong_head(self, seq: int | None = None) -> Damaged:
        why = msg(
            "The ledger's saved size or hashes disagree with its entries. If `campaign rebuild` "
            "cannot mend that, the ledger is damaged."
        )
        return self.reported(Damaged(seq or self.size, why))

    def _pages(
        self, mapper: EntryMapper, after: int, upto: int, kinds: Collection[str] | None
    ) -> Iterator[Iterator[Entry]]:
        """Each entry of a page is parsed only when it is reached."""
        recorder = self._recorder(kinds)
        page = upto - after if upto - after <= 4 * _FIRST_PAGE else _FIRST_PAGE
        while after < upto:
            stored = recorder.select_events(self.head.id, gt=after, lte=upto, limit=page)
            yield map(mapper.to_domain_event, stored)
            if len(stored) < page:
                return
            after = stored[-1].originator_version
            page = min(page * 4, _LARGEST_PAGE)

    def _recorder(self, kinds: Collection[str] | None) -> EntryRecorder:
        return EntryRecorder(self.connect, kinds)

    def unrevealed(self, upto: int, limit: int) -> list[int]:
        sealed, mark = schema.openings.c, schema.reveals.c
        shown = exists().where(mark.campaign == sealed.campaign, mark.seq == sealed.seq)
        query = select(sealed.seq).where(
            sealed.campaign == self.head.id, sealed.seq <= upto, ~shown.where(mark.since <= upto)
        )
        with self.connect() as connection:
            return list(connection.scalars(query.order_by(sealed.seq.desc()).limit(limit)).all())

    def move_with_key(self, key: str) -> int | None:
        return self._value_under(schema.move_keys.c.key, storable_key(key), schema.move_keys.c.move)

    def moves_by_key(self) -> dict[str, int]:
        column = schema.move_keys.c
        query = select(column.key, column.move).where(column.campaign == self.head.id)
        with self.connect() as connection:
            return {row.key: row.move for row in connection.execute(query)}

    def snapshot(self, upto: int, *, on_demand: bool = False) -> Snapshot | None:
        recorder = self.snapshots.recorder
        snapshots = EventStore(OnDemandMapper(recorder), recorder) if on_demand else self.snapshots
        while stored := list(snapshots.get(self.head.id, lte=upto, desc=True, limit=1)):
            _, seq, snapshot = cast("StreamSnapshot", stored[0])
            if snapshot:
                return snapshot
            self.bad_snapshots.add(seq)
            upto = min(upto, seq) - 1
        return None

    def has_snapshot(self, snapshot: Snapshot) -> bool:
        recorder = self.snapshots.recorder
        found = recorder.select_events(self.head.id, gt=snapshot.seq - 1, lte=snapshot.seq)
        return any(self._snapshot_mapper.holds(each, snapshot) for each in found)

    def snapshot_places(self) -> Collection[int]:
        column = schema.snapshots.c
        with self.connect() as connection:
            query = select(column.seq).where(column.campaign == self.head.id)
            return connection.scalars(query.where(column.seq <= self.size)).all()

    def saved_root(self) -> bytes | None:
        return self.head.tree().root()

    def checkpoint(self) -> Checkpoint | None:
        self.require_complete()
        self._require_root(self.size)
        origin, key = self.head.origin, self.head.signing_key
        start = next(self.entries(0, 1, Sight(GM, 1))).event
        if not isinstance(start, Started) or start.key != verifier_key(origin, key):
            raise damaged_keys()
        return sign(origin, self.size, self.head.tree().root(), key)

    def subtree(self, level: int, position: int) -> bytes:
        return self._tree.subtree(level, position)

    def stored_nodes(self, level: int, positions: range) -> Mapping[int, bytes]:
        return self._tree.nodes(level, positions)

    def table_nodes(self, table: DiceTable, shown: Collection[int]) -> Sequence[Node] | None:
        return table_nodes(self.head.master, table.first_slot, table.size, shown)

    def seed_is_true(self, slot: int, seed: bytes) -> bool | None:
        return seed == seed_of(self.head.master, slot)

    def portrait(self, digest: str) -> bytes | None:
        stored = self._value_under(schema.portraits.c.digest, digest, schema.portraits.c.picture)
        portrait = Portrait.from_stored(digest, stored)
        return portrait.picture if portrait else None

    def portrait_to_show(self, digest: str) -> bytes | None:
        picture = self.portrait(digest)
        return picture and Portrait(digest, picture).shown()

    def _value_under(self, key: Column[str], wanted: str, value: Column[T]) -> T | None:
        with self.connect() as connection:
            values = {"campaign": self.head.id, "wanted": wanted}
            return cast("T | None", connection.scalar(_lookup(key, value), values))


@cache
def _lookup(key: Column[str], value: Column[T]) -> Query:
    mine = key.table.c.campaign == bindparam("campaign")
    return select(value).where(mine, key == bindparam("wanted"))


class _Reported(Damaged):
    """Its message already has the last good entry."""


def damage_report(why: Message, last_good: int, seq: int | None = None) -> Damaged:
    if last_good:
        text = msg(
            "{why} The last good entry is #{last}. Restore the ledger from a copy, or save what "
            "is whole with `campaign salvage --to FILE`.",
            why=why,
            last=last_good,
        )
    else:
        text = msg("{why} No good entry is left. Restore the ledger from a copy.", why=why)
    return _Reported(seq or last_good + 1, text)


def storable_key(key: str) -> str:
    """PostgreSQL holds no NUL in text, and indexes no long text."""
    if key.isascii() and key.isprintable() and len(key) <= _LONGEST_KEY:
        return key
    return f"hashed:{sha256(key.encode(errors='surrogatepass')).hexdigest()}"
