"""A ledger's copy: the same entries, openings and keys, with all that is derived made anew."""

from base64 import b64encode
from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from sqlalchemy import Column, Row, select

from campaign_ledger.domain.engine.entries import Entry
from campaign_ledger.domain.errors import Damaged
from campaign_ledger.domain.messages import msg
from campaign_ledger.projections.ledgers import Copied
from campaign_ledger.projections.source import Progress
from campaign_ledger.storage.campaigns import named, new_campaign
from campaign_ledger.storage.databases import schema
from campaign_ledger.storage.databases.location import Server
from campaign_ledger.storage.portraits import Portrait
from campaign_ledger.storage.recovery import rebuild
from campaign_ledger.storage.recovery.desk_copies import copy_desk
from campaign_ledger.storage.store.appender import Appender
from campaign_ledger.storage.store.head import damaged_keys
from campaign_ledger.storage.store.store import Store

_KEYS_AT_ONCE = 1000
_PORTRAITS_AT_ONCE = 4


def copy(source: Store, place: Path | Server, progress: Progress | None) -> Copied:
    if source.require_complete() != source.head.checksum():
        raise damaged_keys()
    with new_copy(source, place, progress) as target:
        rebuild.require_same_root(source, target.head.frontier)
        if not copy_portraits(source, target):
            why = msg("A portrait has been changed since it was stored.")
            raise source.reported(Damaged(source.size, why))
        if not copy_desk(source, target):
            why = msg("The invitations, requests or settings cannot be read.")
            raise source.reported(Damaged(source.size, why))
    return summary(target, place)


@contextmanager
def new_copy(source: Store, place: Path | Server, progress: Progress | None) -> Iterator[Appender]:
    """A new ledger with the source's entries and move keys, which exists if the block ends well."""
    head = source.head
    with new_campaign(place, head.origin, head.master, head.signing_key) as target:

        def added(entry: Entry) -> Entry:
            target.add(entry)
            return entry

        entries = map(added, rebuild.checked_history(source, progress))
        for snapshot in rebuild.due_snapshots(entries, target.store):
            target.save_snapshot(snapshot)
        for rows in _pages(source, schema.move_keys.c.key, _KEYS_AT_ONCE):
            # The key of a later move would make a bot's retry of that move record nothing.
            target.save_keys(
                {key: move for _, key, move in rows if type(move) is int and move <= source.size}
            )
        target.flush()
        yield target


def copy_portraits(source: Store, target: Appender) -> bool:
    """False if a damaged one was left out."""
    whole = True
    for rows in _pages(source, schema.portraits.c.digest, _PORTRAITS_AT_ONCE):
        for _, digest, stored in rows:
            if portrait := Portrait.from_stored(digest, stored):
                target.save_portrait(portrait)
            else:
                whole = False
    return whole


def read_side_tables(source: Store) -> None:
    """`Damaged` if SQLite cannot read the move keys or the portraits."""
    deque(_pages(source, schema.move_keys.c.key, _KEYS_AT_ONCE), 0)
    deque(_pages(source, schema.portraits.c.digest, _PORTRAITS_AT_ONCE), 0)


def summary(target: Appender, place: Path | Server) -> Copied:
    return Copied(str(named(place)), target.size, b64encode(target.head.tree().root()).decode())


def _pages(source: Store, key: Column[str], size: int) -> Iterator[list[Row[*tuple[Any, ...]]]]:
    """Closed pages, so that writers are not shut out."""
    query = select(key.table).where(key.table.c.campaign == source.head.id).order_by(key)
    page = query
    while True:
        with source.connect() as connection:
            rows = connection.execute(page.limit(size)).all()
        yield [row for row in rows if type(row[1]) is str]
        if len(rows) < size or type(rows[-1][1]) is not str:
            return
        page = query.where(key > rows[-1][1])
