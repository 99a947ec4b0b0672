"""Connections and transactions, with the database's errors put into the ledger's words."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from sqlalchemy import Connection, Engine, QueuePool, StaticPool, create_engine, inspect, select
from sqlalchemy.exc import DBAPIError

from campaign_ledger.domain.errors import LedgerError, NewerVersion
from campaign_ledger.domain.messages import Message, msg
from campaign_ledger.storage import schema
from campaign_ledger.storage.location import Server

LOCK_WAIT = 30


class Database:
    def __init__(self, engine: Engine, name: str) -> None:
        self._engine = engine
        self.name = name
        """For messages. It never holds a password."""

    @classmethod
    def in_file(cls, path: Path, name: str | None = None) -> "Database":
        """The file must exist, so that a mistyped path creates nothing."""

        def connect() -> sqlite3.Connection:
            # A rollback journal keeps the whole campaign in one file between commands.
            connection = _sqlite(f"{path.resolve().as_uri()}?mode=rw")
            connection.execute("PRAGMA synchronous = EXTRA")
            connection.execute("PRAGMA trusted_schema = OFF")
            return connection

        engine = create_engine("sqlite://", creator=connect, poolclass=QueuePool, max_overflow=-1)
        return cls(engine, name or str(path))

    @classmethod
    def scratch(cls, name: str) -> "Database":
        """One that SQLite keeps out of memory when it grows, and deletes when it is closed."""
        engine = create_engine("sqlite://", creator=lambda: _sqlite(""), poolclass=StaticPool)
        return cls(engine, name)

    @classmethod
    def on_server(cls, server: Server) -> "Database":
        try:
            engine = create_engine(server.url, connect_args={"connect_timeout": LOCK_WAIT})
        except ImportError:
            raise LedgerError(
                msg("PostgreSQL needs its driver. Install Campaign Ledger with the postgres extra.")
            ) from None
        return cls(engine, str(server))

    @contextmanager
    def reading(self) -> Iterator[Connection]:
        try:
            with self._engine.connect() as connection:
                yield connection
        except DBAPIError as error:
            raise LedgerError(self._explain(error)) from None

    @contextmanager
    def writing(self) -> Iterator[Connection]:
        """One transaction, committed if nothing is raised."""
        with self.reading() as connection:
            if connection.dialect.name == "sqlite":
                connection.exec_driver_sql("BEGIN IMMEDIATE")
            else:
                connection.exec_driver_sql(f"SET LOCAL lock_timeout = '{LOCK_WAIT}s'")
            yield connection
            connection.commit()

    def check_schema(self) -> None:
        with self.reading() as connection:
            found = None
            if inspect(connection).has_table(schema.version.name):
                found = connection.scalar(select(schema.version.c.version))
        if not isinstance(found, int):
            raise not_a_ledger(self.name)
        if found > schema.SCHEMA_VERSION:
            raise NewerVersion(
                msg(
                    "{ledger} is from a newer Campaign Ledger. Upgrade, and try again.",
                    ledger=self.name,
                )
            )

    def close(self) -> None:
        self._engine.dispose()

    def _explain(self, error: DBAPIError) -> Message:
        code = getattr(error.orig, "sqlite_errorname", None) or getattr(error.orig, "sqlstate", "")
        code = code or ""
        if code.startswith(("SQLITE_BUSY", "SQLITE_LOCKED", "55P03")):
            return msg(
                "{ledger} is locked by another writer. Nothing was recorded; try again.",
                ledger=self.name,
            )
        if code.startswith(("SQLITE_FULL", "53100")):
            return msg("The disk of {ledger} is full. Nothing was recorded.", ledger=self.name)
        if code.startswith("SQLITE_READONLY"):
            return msg(
                "{ledger} or its folder is read-only. Nothing was recorded.", ledger=self.name
            )
        if code.startswith(("SQLITE_CORRUPT", "SQLITE_NOTADB")):
            return msg("{ledger} is damaged. Restore it from a copy.", ledger=self.name)
        return msg("Cannot use {ledger}: {why}", ledger=self.name, why=str(error.orig).strip())


def not_a_ledger(name: str) -> LedgerError:
    return LedgerError(msg("{ledger} is not a campaign ledger, nor an export of one.", ledger=name))


def _sqlite(uri: str) -> sqlite3.Connection:
    return sqlite3.connect(
        uri, uri=True, timeout=LOCK_WAIT, isolation_level=None, check_same_thread=False
    )
