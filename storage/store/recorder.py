"""eventsourcing's recorders, written with SQLAlchemy Core."""

import json
from collections.abc import Callable, Collection, Sequence
from contextlib import AbstractContextManager
from functools import cache, lru_cache
from typing import Any
from uuid import UUID

from eventsourcing.persistence import AggregateRecorder, IntegrityError, StoredEvent
from sqlalchemy import (
    ColumnElement,
    Connection,
    Integer,
    Row,
    Select,
    Table,
    and_,
    bindparam,
    exc,
    select,
)

from campaign_ledger.domain.engine.entries import Opening
from campaign_ledger.storage.databases.inserts import insert
from campaign_ledger.storage.databases.schema import entries, openings, reveals

Connect = Callable[[], AbstractContextManager[Connection]]
Query = Select[*tuple[Any, ...]]
Rows = Sequence[Row[*tuple[Any, ...]]]


class StreamRecorder(AggregateRecorder):
    """Streams of stored events in one table. `connect` decides whose transaction they join."""

    def __init__(self, connect: Connect, table: Table) -> None:
        self._connect = connect
        self._table = table
        self._query = _events_in(table)
        self._filter: dict[str, Any] = {}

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
        values = {"campaign": str(originator_id), "gt": gt, "lte": lte, "limit": limit}
        query = _span(self._query, gt is not None, lte is not None, desc, limit is not None)
        with self._connect() as connection:
            rows = connection.execute(query, values | self._filter).all()
        return self._stored(originator_id, rows)

    def _insert(self, connection: Connection, events: Sequence[StoredEvent]) -> None:
        rows = [(*_place(each), each.topic, each.state) for each in events]
        insert(connection, self._table, rows)

    def _stored(self, campaign: UUID | str, rows: Rows) -> list[StoredEvent]:
        return [
            StoredEvent(campaign, seq, topic, _bytes(state))
            for seq, topic, state in rows
            if type(seq) is int
        ]


@cache
def _events_in(table: Table) -> Query:
    return select(table.c.seq, table.c.topic, table.c.state)


@cache
def _span(query: Query, gt: bool, lte: bool, desc: bool, limit: bool) -> Query:
    """Building a statement takes longer than running it, so each shape is built once."""
    seq = query.selected_columns.seq
    query = query.where(seq.table.c.campaign == bindparam("campaign"))
    if gt:
        query = query.where(seq > bindparam("gt"))
    if lte:
        query = query.where(seq <= bindparam("lte"))
    query = query.order_by(seq.desc() if desc else seq)
    return query.limit(bindparam("limit", type_=Integer)) if limit else query


class StoredEntry(StoredEvent):
    """It is not frozen as its base is, since setting frozen fields would slow every replay."""

    __slots__ = ("leaf", "opening", "originator_id", "originator_version", "state", "topic")
    __setattr__ = object.__setattr__
    __delattr__ = object.__delattr__

    def __init__(
        self,
        campaign: UUID | str,
        seq: int,
        topic: str,
        state: bytes,
        leaf: bytes,
        opening: Opening | None,
    ) -> None:
        self.originator_id, self.originator_version = campaign, seq  # type: ignore[misc]
        self.topic, self.state = topic, state  # type: ignore[misc]
        self.leaf, self.opening = leaf, opening


class EntryRecorder(StreamRecorder):
    """Entries with their openings. With `kinds`, it selects only those of some types."""

    def __init__(self, connect: Connect, kinds: Collection[str] | None = None) -> None:
        super().__init__(connect, entries)
        self._query = _ENTRIES if kinds is None else _ENTRIES_OF_KINDS
        if kinds is not None:
            self._filter = {"kinds": list(kinds)}

    def _insert(self, connection: Connection, events: Sequence[StoredEvent]) -> None:
        rows: list[tuple[object, ...]] = []
        sealed: list[tuple[object, ...]] = []
        for each in events:
            place, whole = _place(each), each if isinstance(each, StoredEntry) else None
            rows.append((*place, each.topic, each.state, whole and whole.leaf))
            if whole and (opening := whole.opening):
                sealed.append((*place, opening.salt, opening.data, json.dumps(opening.seen_by)))
        insert(connection, entries, rows)
        insert(connection, openings, sealed)

    def _stored(self, campaign: UUID | str, rows: Rows) -> list[StoredEvent]:
        found: list[StoredEvent] = []
        for seq, topic, state, leaf, salt, secret, seen_by, since in rows:
            if type(seq) is not int:
                continue
            if type(state) is not bytes:
                state = _bytes(state)
            opening = None
            if secret is not None and (audience := _audience(seen_by)) is not None:
                since = since if type(since) is int else None
                opening = Opening(_bytes(salt), _bytes(secret), audience, since)
            if leaf is None:
                found.append(StoredEvent(campaign, seq, topic, state))
            else:
                found.append(StoredEntry(campaign, seq, topic, state, leaf, opening))
        return found


def _same_entry(one: Table, other: Table) -> ColumnElement[bool]:
    return and_(one.c.campaign == other.c.campaign, one.c.seq == other.c.seq)


_ENTRIES = select(
    entries.c.seq,
    entries.c.topic,
    entries.c.state,
    entries.c.leaf,
    openings.c.salt,
    openings.c.state,
    openings.c.seen_by,
    reveals.c.since,
).select_from(
    entries.outerjoin(openings, _same_entry(openings, entries)).outerjoin(
        reveals, _same_entry(reveals, openings)
    )
)
_ENTRIES_OF_KINDS = _ENTRIES.where(entries.c.topic.in_(bindparam("kinds", expanding=True)))


def _place(event: StoredEvent) -> tuple[str, int]:
    return str(event.originator_id), event.originator_version


def _bytes(value: object) -> bytes:
    """SQLite keeps whatever it is given, so a file edited by hand can hold text here."""
    return value if type(value) is bytes else str(value).encode()


@lru_cache(maxsize=1024)
def _audience(stored: str) -> tuple[str, ...] | None:
    try:
        return tuple(map(str, json.loads(stored)))
    except (ValueError, TypeError, RecursionError):
        return None
