"""Adding rows, many to a statement. A statement costs far more than a row of it does."""

from collections.abc import Mapping, Sequence
from functools import lru_cache

from sqlalchemy import Connection, Table

_MOST_VALUES = 999
"""In one statement, for the oldest SQLite."""


def insert(
    connection: Connection, table: Table, rows: Sequence[Sequence[object]], clause: str = ""
) -> None:
    """Each row has the table's columns in order."""
    mark = "?" if connection.dialect.paramstyle == "qmark" else "%s"
    at_once = _MOST_VALUES // len(table.c)
    for start in range(0, len(rows), at_once):
        some = rows[start : start + at_once]
        values = tuple(value for row in some for value in row)
        connection.exec_driver_sql(_statement(table, mark, len(some)) + clause, values)


def insert_new(connection: Connection, table: Table, rows: Sequence[Mapping[str, object]]) -> None:
    """Those whose key is taken are passed over."""
    names = table.c.keys()
    ordered = [[row[name] for name in names] for row in rows]
    insert(connection, table, ordered, " ON CONFLICT DO NOTHING")


@lru_cache(maxsize=256)
def _statement(table: Table, mark: str, count: int) -> str:
    names, row = ", ".join(table.c.keys()), f"({', '.join([mark] * len(table.c))})"
    return f"INSERT INTO {table} ({names}) VALUES {', '.join([row] * count)}"
