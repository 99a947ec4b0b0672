"""Connections and transactions, the same for a file and a server."""

import sqlite3
import threading
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, ExitStack, contextmanager, nullcontext
from pathlib import Path
from typing import Any

from sqlalchemy import Connection, Engine, QueuePool, StaticPool, create_engine
from sqlalchemy.exc import DBAPIError, PendingRollbackError

from campaign_ledger.domain.errors import Damaged, LedgerError
from campaign_ledger.storage.databases import failures, postgres, sqlite
from campaign_ledger.storage.databases.location import Server

LOCK_WAIT: float = 30


class _ThreadState(threading.local):
    now = False


class Database:
    """Any number of threads may use one."""

    def __init__(self, engine: Engine, name: str, server: Server | None = None) -> None:
        self._engine = engine
        self.name = name
        """For messages. It never holds a password."""
        self.damage: Callable[[], LedgerError] = lambda: Damaged(
            1, "{ledger} is damaged. Restore it from a copy.", ledger=name
        )
        """The error for a file that SQLite cannot read."""
        self._server = server
        self._turns = sqlite.WriteTurns()
        self._writing = _ThreadState()
        self._sharing: AbstractContextManager[object] = nullcontext()
        self._closed = False

    @classmethod
    def in_file(cls, path: Path, name: str | None = None) -> "Database":
        whole_path = path.resolve()
        engine = create_engine(
            "sqlite://",
            creator=lambda: sqlite.connect_to_ledger(whole_path, LOCK_WAIT),
            poolclass=QueuePool,
            max_overflow=-1,
            hide_parameters=True,
        )
        return cls(engine, name or str(path))

    @classmethod
    def scratch(cls, name: str) -> "Database":
        """One that SQLite keeps out of memory when it grows, and deletes when it is closed."""
        engine = create_engine(
            "sqlite://", creator=lambda: sqlite.connect(None, LOCK_WAIT), poolclass=StaticPool
        )
        database = cls(engine, name)
        database._sharing = threading.RLock()
        return database

    @classmethod
    def on_server(cls, server: Server) -> "Database":
        return cls(postgres.borrow_engine(server.url), str(server), server)

    @contextmanager
    def reading(self) -> Iterator[Connection]:
        try:
            with self._sharing, self._connect() as connection:
                yield connection
        except DBAPIError as error:
            if self._server and failures.shows_lost_connection(error):
                raise LedgerError(failures.lost_before_commit(self.name)) from None
            raise self._failure(error.orig or error) from None
        except PendingRollbackError:
            raise broken_off() from None

    @contextmanager
    def writing(self, *, patient: bool = True) -> Iterator[Connection]:
        """One transaction, committed if nothing is raised. Only a `patient` one waits its turn."""
        if self._writing.now:
            raise LedgerError("A batch is open on this ledger. Record through it, or end it first.")
        self._writing.now = True
        try:
            with self.reading() as connection, ExitStack() as afterwards:
                if not (patient or self._server):
                    # SQLite's wait is the connection's, which the next reader must not inherit.
                    afterwards.callback(connection.invalidate)
                self._begin(connection, LOCK_WAIT if patient else 0)
                yield connection
                self._commit(connection)
        finally:
            self._writing.now = False
            self._turns.release()

    def close(self) -> None:
        if self._server is None:
            self._engine.dispose()
        elif not self._closed:
            postgres.return_engine(self._engine)
        self._closed = True

    def _connect(self) -> Connection:
        try:
            return self._engine.connect()
        except (DBAPIError, TypeError, ValueError) as error:
            cause = getattr(error, "orig", error)
            if self._server:
                raise LedgerError(failures.explain_connecting(cause, self._server)) from None
            raise self._failure(cause) from None

    def _begin(self, connection: Connection, wait: float) -> None:
        connection.begin()
        if self._server:
            postgres.begin(connection, wait)
            return
        try:
            self._turns.take(_driver(connection), wait)
        except sqlite3.Error as error:
            raise self._failure(error) from None

    def _commit(self, connection: Connection) -> None:
        require_transaction(connection)
        try:
            connection.commit()
        except DBAPIError as error:
            # A commit that found readers in its way leaves SQLite's transaction open.
            connection.invalidate()
            if self._server and failures.shows_lost_connection(error):
                raise LedgerError(failures.lost_in_commit(self.name)) from None
            why = failures.explain_commit(error.orig or error, self.name, self._server)
            raise LedgerError(why) from None

    def _failure(self, error: BaseException) -> LedgerError:
        if self._server is None and failures.shows_damaged_file(error):
            return self.damage()
        return LedgerError(failures.explain(error, self.name, self._server))


def require_transaction(connection: Connection) -> None:
    """After an error, SQLite may commit each row alone, and PostgreSQL's COMMIT saves nothing."""
    driver = _driver(connection)
    if isinstance(driver, sqlite3.Connection):
        alive = driver.in_transaction
    else:
        alive = driver.info.transaction_status.name == "INTRANS"
    if not alive:
        raise broken_off()


def broken_off() -> LedgerError:
    return LedgerError("An earlier error broke off this batch. Nothing was recorded.")


def not_a_ledger(name: str) -> LedgerError:
    return LedgerError("{ledger} is not a campaign ledger, nor an export of one.", ledger=name)


def _driver(connection: Connection) -> Any:
    return connection.connection.driver_connection
