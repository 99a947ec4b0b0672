"""A copy's invitations, requests and settings."""

from collections.abc import Iterator
from typing import Any

from sqlalchemy import Table, inspect, select

from campaign_ledger.domain.errors import Damaged
from campaign_ledger.storage.databases import schema
from campaign_ledger.storage.databases.inserts import insert_new
from campaign_ledger.storage.store.appender import Appender
from campaign_ledger.storage.store.store import Store

_AT_ONCE = 100


def copy_desk(source: Store, target: Appender) -> bool:
    """False if something that cannot be read was left out."""
    whole = True
    for table in schema.DESK_TABLES:
        try:
            for row in _rows(source, table):
                if not _is_sound(table, row):
                    whole = False
                    continue
                if (row.get("recorded") or 0) > source.size:
                    # Its move is not in the copy, so it is for the GM to answer again.
                    row |= {"status": "waiting", "recorded": None, "tried": "refused"}
                insert_new(target.connection, table, [row | {"campaign": target.head.id}])
        except Damaged:
            whole = False
    return whole


def _rows(source: Store, table: Table) -> Iterator[dict[str, Any]]:
    """In closed pages, so that writers are not shut out."""
    key = next((each for each in table.primary_key if each.name != "campaign"), table.c.campaign)
    page = query = select(table).where(table.c.campaign == source.head.id).order_by(key)
    while True:
        with source.connect() as connection:
            if page is query and not inspect(connection).has_table(table.name):
                return
            rows = connection.execute(page.limit(_AT_ONCE)).mappings().all()
        yield from map(dict, rows)
        if len(rows) < _AT_ONCE:
            return
        page = query.where(key > rows[-1][key.name])


def _is_sound(table: Table, row: dict[str, Any]) -> bool:
    """SQLite keeps whatever it is given."""
    return all(
        each.nullable if row[each.name] is None else type(row[each.name]) is each.type.python_type
        for each in table.c
    )
