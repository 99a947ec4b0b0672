"""What is peculiar to PostgreSQL: one pool for all the campaigns that a process has open."""

import os
import selectors
import threading
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from sqlalchemy import URL, Connection, Engine, create_engine, event
from sqlalchemy.exc import ArgumentError, DisconnectionError

from campaign_ledger.domain.errors import LedgerError
from campaign_ledger.storage.databases.location import bad_url

# Without these, a server that vanishes without a word is waited for for hours.
_PATIENCE = {
    "connect_timeout": 15,
    "keepalives_idle": 15,
    "keepalives_interval": 5,
    "keepalives_count": 3,
    "tcp_user_timeout": 30_000,
}

_KEPT = 20
"""Idle connections. A new one costs the server more than several moves do."""

_PREPARED_AFTER = 5
"""Runs of a statement, within `kept_plans`."""

_guard = threading.Lock()
_engines: dict[tuple[int, URL], Engine] = {}
_users: Counter[Engine] = Counter()


def borrow_engine(url: URL) -> Engine:
    """A bot with hundreds of games would otherwise use up the server's connections."""
    key = (os.getpid(), url)
    with _guard:
        if key not in _engines:
            _engines[key] = _new_engine(url)
        _users[_engines[key]] += 1
        return _engines[key]


def return_engine(engine: Engine) -> None:
    with _guard:
        _users[engine] -= 1
        if not _users[engine]:
            del _users[engine]
            key = next(key for key, each in _engines.items() if each is engine)
            # A forked child must not end its parent's sessions.
            _engines.pop(key).dispose(close=key[0] == os.getpid())


def begin(connection: Connection, wait: float) -> None:
    """A commit waits for the disk, even where the server's default is not to."""
    connection.exec_driver_sql(
        # Under a stricter default, a writer that had waited its turn would fail.
        "BEGIN ISOLATION LEVEL READ COMMITTED; "
        f"SELECT set_config('lock_timeout', '{max(int(wait * 1000), 1)}', true), "
        "CASE current_setting('synchronous_commit') "
        "WHEN 'off' THEN set_config('synchronous_commit', 'on', true) END"
    )


@contextmanager
def kept_plans(connection: Connection) -> Iterator[None]:
    """For the lookups that every move makes, which take longer to plan than to run.

    All else is planned each time, as a plan made for a small table would outlast a large import.
    """
    connection.execution_options(kept_plans=True)
    try:
        yield
    finally:
        connection.execution_options(kept_plans=False)


def _new_engine(url: URL) -> Engine:
    settings = {name: value for name, value in _PATIENCE.items() if name not in url.query}
    try:
        engine = create_engine(
            url,
            connect_args={**settings, "client_encoding": "utf8", "prepare_threshold": None},
            # A reader needs no transaction, and so saves two round trips. `begin` opens a writer's.
            isolation_level="AUTOCOMMIT",
            pool_size=_KEPT,
            max_overflow=-1,
            hide_parameters=True,
        )
    except ImportError:
        raise LedgerError(
            "PostgreSQL needs its driver. Install Campaign Ledger with the postgres extra."
        ) from None
    except (ArgumentError, ValueError, TypeError):
        raise bad_url() from None
    event.listen(engine, "connect", _allow_plans)
    event.listen(engine, "checkout", _require_alive)
    event.listen(engine, "do_execute", _execute)
    return engine


def _allow_plans(driver: Any, _: object) -> None:
    """Not behind a pooler, where the next transaction may get a session that has prepared nothing.

    A pooler greets its client with a process id of its own making.
    """
    if driver.execute("SELECT pg_backend_pid()").fetchone() == (driver.info.backend_pid,):
        driver.prepare_threshold = _PREPARED_AFTER


def _execute(cursor: Any, statement: str, values: object, context: Any) -> bool:
    kept = context is not None and context.execution_options.get("kept_plans")
    cursor.execute(statement, values, prepare=None if kept else False)
    return True


def _require_alive(driver: Any, *_: object) -> None:
    """An idle session has something to read only once it has ended. This costs no round trip."""
    if driver.closed:
        raise DisconnectionError
    with selectors.DefaultSelector() as news:
        news.register(driver.fileno(), selectors.EVENT_READ)
        if news.select(0):
            raise DisconnectionError
