"""The tables. Entries and openings are the record; the rest is keys, indexes and caches."""

from collections.abc import Callable, Iterator

from sqlalchemy import (
    BigInteger,
    Column,
    Connection,
    Index,
    Integer,
    LargeBinary,
    MetaData,
    Table,
    Text,
)

SCHEMA_VERSION = 2
PLAYABLE_FROM = 1
"""A ledger of this version or later is read and played as it is."""
DESK_FROM = 2

metadata = MetaData()


def _place() -> tuple[Column[str], Column[int]]:
    return (
        Column("campaign", Text, primary_key=True),
        Column("seq", BigInteger, primary_key=True, autoincrement=False),
    )


version = Table("ledger_version", metadata, Column("version", Integer, nullable=False))

campaigns = Table(
    "campaigns",
    metadata,
    Column("id", Text, primary_key=True),
    Column("name", Text, nullable=False, unique=True),
    Column("origin", Text, nullable=False),
    Column("master", LargeBinary, nullable=False),
    Column("signing_key", LargeBinary, nullable=False),
    Column("size", BigInteger, nullable=False),
    Column("frontier", LargeBinary, nullable=False),
    # Of the origin and the keys: nothing else shows a changed master before it has rolled a die.
    Column("checksum", LargeBinary, nullable=False),
)

entries = Table(
    "entries",
    metadata,
    *_place(),
    Column("topic", Text, nullable=False),
    Column("state", LargeBinary, nullable=False),
    # The hash as first written, which tells a changed entry from its neighbours.
    Column("leaf", LargeBinary),
    Index("entries_by_topic", "campaign", "topic", "seq"),
)

openings = Table(
    "openings",
    metadata,
    *_place(),
    Column("salt", LargeBinary, nullable=False),
    Column("state", LargeBinary, nullable=False),
    Column("seen_by", Text, nullable=False),
)

reveals = Table("reveals", metadata, *_place(), Column("since", BigInteger, nullable=False))

nodes = Table(
    "tree_nodes",
    metadata,
    Column("campaign", Text, primary_key=True),
    Column("level", Integer, primary_key=True, autoincrement=False),
    Column("position", BigInteger, primary_key=True, autoincrement=False),
    Column("hash", LargeBinary, nullable=False),
)

snapshots = Table(
    "snapshots",
    metadata,
    *_place(),
    Column("topic", Text, nullable=False),
    Column("state", LargeBinary, nullable=False),
)

move_keys = Table(
    "move_keys",
    metadata,
    Column("campaign", Text, primary_key=True),
    Column("key", Text, primary_key=True),
    Column("move", BigInteger, nullable=False),
)

portraits = Table(
    "portraits",
    metadata,
    Column("campaign", Text, primary_key=True),
    Column("digest", Text, primary_key=True),
    Column("picture", LargeBinary, nullable=False),
)

invitations = Table(
    "invitations",
    metadata,
    Column("digest", Text, primary_key=True),
    Column("campaign", Text, primary_key=True),
    Column("seat", Text, nullable=False),
    Index("invitations_by_seat", "campaign", "seat"),
)

requests = Table(
    "requests",
    metadata,
    Column("campaign", Text, primary_key=True),
    Column("id", BigInteger, primary_key=True, autoincrement=False),
    Column("sender", Text, nullable=False),
    Column("key", Text),
    Column("move", Text, nullable=False),
    Column("at", Text, nullable=False),
    Column("claim", Text),
    Column("status", Text, nullable=False),
    Column("tried", Text),
    Column("word", Text),
    Column("recorded", BigInteger),
    Column("turn", BigInteger, nullable=False),
    Column("picture", LargeBinary),
    Index("requests_by_status", "campaign", "status", "turn"),
    Index("requests_by_sender", "campaign", "sender", "status", "turn"),
    Index("requests_by_key", "campaign", "sender", "key", unique=True),
)

settings = Table(
    "settings",
    metadata,
    Column("campaign", Text, primary_key=True),
    Column("name", Text, primary_key=True),
    Column("value", Text, nullable=False),
)

desks = Table(
    "desks",
    metadata,
    Column("campaign", Text, primary_key=True),
    # Of the three tables above, so that one poll notices any.
    Column("changes", BigInteger, nullable=False),
)

DESK_TABLES = (invitations, requests, settings, desks)

MIGRATIONS: dict[int, Callable[[Connection], None]] = {
    1: lambda connection: metadata.create_all(connection, DESK_TABLES, checkfirst=False)
}
"""For each older version, what turns it into the next. No step may change an entry's bytes."""

_APPEND_ONLY = (entries, openings)
_REFUSAL = "the ledger is append-only"


def create_schema(connection: Connection) -> None:
    metadata.create_all(connection, checkfirst=False)
    guards = _sqlite_guards if connection.dialect.name == "sqlite" else _postgres_guards
    for statement in guards():
        connection.exec_driver_sql(statement)
    connection.execute(version.insert().values(version=SCHEMA_VERSION))


def _sqlite_guards() -> Iterator[str]:
    refuse = f"BEGIN SELECT RAISE(ABORT, '{_REFUSAL}'); END"
    for table in _APPEND_ONLY:
        yield f"CREATE TRIGGER {table}_no_update BEFORE UPDATE ON {table} {refuse}"
        yield f"CREATE TRIGGER {table}_no_delete BEFORE DELETE ON {table} {refuse}"
        # INSERT OR REPLACE deletes a row without firing the trigger above.
        yield (
            f"CREATE TRIGGER {table}_no_replace BEFORE INSERT ON {table} WHEN EXISTS "
            f"(SELECT 1 FROM {table} WHERE campaign = NEW.campaign AND seq = NEW.seq) {refuse}"
        )


def _postgres_guards() -> Iterator[str]:
    yield (
        "CREATE OR REPLACE FUNCTION ledger_refuse() RETURNS trigger LANGUAGE plpgsql AS "
        f"$$ BEGIN RAISE EXCEPTION '{_REFUSAL}'; END $$"
    )
    for table in _APPEND_ONLY:
        yield (
            f"CREATE TRIGGER {table}_append_only BEFORE UPDATE OR DELETE OR TRUNCATE ON {table} "
            "FOR EACH STATEMENT EXECUTE FUNCTION ledger_refuse()"
        )
