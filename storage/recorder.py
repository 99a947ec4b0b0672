"""eventsourcing's recorders, written with SQLAlchemy Core."""

import json
from collections.abc import Callable, Collection, Sequence
from contextlib import AbstractContextManager
from dataclasses import dataclass
from functools import lru_cache
from typing import Any
from uuid import UUID

from eventsourcing.persistence import AggregateRecorder, IntegrityError, StoredEvent
from sqlalchemy import Connection, Row, Select, Table, and_, exc, select

from campaign_ledger.domain.entries import Opening
from campaign_ledger.storage.schema import entries, openings, reveals

Connect = Callable[[], AbstractContextManager[Connection]]


class StreamRecorder(AggregateRecorder):
    """Streams of stored events in one table. `connect` decides whose transaction they join."""

    def __init__(self, connect: Connect, table: Table) -> None:
        self._connect = connect
        self._table = table

    def insert_events(self, stored_events: Sequence[StoredEvent], **kwargs: Any) -> None:
        if stored_events:
            with self._connect() as connection:
                try:
                    self._insert(connection, stored_events)
                except exc.IntegrityError as error:
                    raise IntegrityError(str(error.orig)) from error

    def select_events(
        self,
        originator_id: UUID | str,
        *,
        gt: int | None = None,
        lte: int | None = None,
        desc: bool = False,
        limit: int | None = None,
    ) -> Sequence[StoredEvent]:
        column = self._table.c
        query = self._query().where(column.campaign == str(originator_id))
        if gt is not None:
            query = query.where(column.seq > gt)
        if lte is not None:
            query = query.where(column.seq <= lte)
        query = query.order_by(column.seq.desc() if desc else column.seq).limit(limit)
        with self._connect() as connection:
            rows = connection.execute(query).all()
        return [self._stored(originator_id, row) for row in rows if type(row[0]) is int]

    def _insert(self, connection: Connection, events: Sequence[StoredEvent]) -> None:
        connection.execute(self._table.insert(), [self._row(each) for each in events])

    def _row(self, event: StoredEvent) -> dict[str, object]:
        return _place(event) | {"topic": event.topic, "state": event.state}

    def _query(self) -> Select[*tuple[Any, ...]]:
        return select(self._table.c.seq, self._table.c.topic, self._table.c.state)

    def _stored(self, campaign: UUID | str, row: Row[*tuple[Any, ...]]) -> StoredEvent:
        return StoredEvent(campaign, row[0], row[1], _bytes(row[2]))


@dataclass(frozen=True)
class StoredEntry(StoredEvent):
    leaf: bytes
    opening: Opening | None


class EntryRecorder(StreamRecorder):
    """Entries with their openings. With `kinds`, it selects only those of some types."""

    def __init__(self, connect: Connect, kinds: Collection[str] | None = None) -> None:
        super().__init__(connect, entries)
        self._kinds = kinds

    def _insert(self, connection: Connection, events: Sequence[StoredEvent]) -> None:
        super()._insert(connection, events)
        rows = [
            _place(each)
            | {
                "salt": each.opening.salt,
                "state": each.opening.data,
                "seen_by": json.dumps(each.opening.seen_by),
            }
            for each in events
            if isinstance(each, StoredEntry) and each.opening
        ]
        if rows:
            connection.execute(openings.insert(), rows)

    def _row(self, event: StoredEvent) -> dict[str, object]:
        return super()._row(event) | {
            "leaf": event.leaf if isinstance(event, StoredEntry) else None
        }

    def _query(self) -> Select[*tuple[Any, ...]]:
        return _ENTRIES if self._kinds is None else _ENTRIES.where(entries.c.topic.in_(self._kinds))

    def _stored(self, campaign: UUID | str, row: Row[*tuple[Any, ...]]) -> StoredEvent:
        seq, topic, state, leaf, salt, secret, seen_by, since = row
        if leaf is None:
            return super()._stored(campaign, row)
        opening = None
        if secret is not None and (audience := _audience(seen_by)) is not None:
            since = since if type(since) is int else None
            opening = Opening(_bytes(salt), _bytes(secret), audience, since)
        return StoredEntry(campaign, seq, topic, _bytes(state), leaf, opening)


def _beside(table: Table) -> Any:
    return and_(table.c.campaign == entries.c.campaign, table.c.seq == entries.c.seq)


_ENTRIES = select(
    entries.c.seq,
    entries.c.topic,
    entries.c.state,
    entries.c.leaf,
    openings.c.salt,
    openings.c.state,
    openings.c.seen_by,
    reveals.c.since,
).select_from(entries.outerjoin(openings, _beside(openings)).outerjoin(reveals, _beside(reveals)))


def _place(event: StoredEvent) -> dict[str, object]:
    return {"campaign": str(event.originator_id), "seq": event.originator_version}


def _bytes(value: object) -> bytes:
    """SQLite keeps whatever it is given, so a file edited by hand can hold text here."""
    return value if type(value) is bytes else str(value).encode()


@lru_cache(maxsize=1024)
def _audience(stored: str) -> tuple[str, ...] | None:
    try:
        return tuple(map(str, json.loads(stored)))
    except (ValueError, TypeError, RecursionError):
        return None
