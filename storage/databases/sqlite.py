"""What is peculiar to a SQLite file: its address, its settings, and taking turns to write."""

import os
import sqlite3
import threading
import time
from contextlib import closing
from pathlib import Path, PurePath
from random import SystemRandom
from urllib.parse import quote

SQLITE_MAGIC = b"SQLite format 3\0"
# The schema's own text, which is still there when a ledger's header has been overwritten.
_OURS = (b"CREATE TRIGGER entries_no_", b"campaigncampaign-ledger/")
"""A part of the schema, and the campaign's name beside its origin. They are on different pages."""
_FIRST_PAGES = 2**17

_LONGEST_POLL = 0.004
_TURN = 0.1
_RANDOM = SystemRandom()


def file_uri(path: PurePath) -> str:
    """Of an absolute path. `as_uri` would put a network share's server where SQLite refuses it."""
    text = path.as_posix()
    if path.drive:
        text = text.replace("//?/UNC/", "//", 1).removeprefix("//?/")
    return "file://" + quote(os.fsencode(text if text.startswith("/") else f"/{text}"), safe="/:")


def journal_of(path: Path) -> Path:
    return path.with_name(f"{path.name}-journal")


def connect(path: Path | None, wait: float) -> sqlite3.Connection:
    """To a file that exists, so that a mistyped path creates nothing; or to a temporary one."""
    return sqlite3.connect(
        f"{file_uri(path)}?mode=rw" if path else "",
        uri=True,
        timeout=wait,
        isolation_level=None,
        check_same_thread=False,
    )


def connect_to_ledger(path: Path, wait: float) -> sqlite3.Connection:
    """The rollback journal stays on, as it keeps a campaign in one file between commands."""
    connection = connect(path, wait)
    try:
        connection.execute("PRAGMA trusted_schema = OFF")
        connection.execute("PRAGMA cell_size_check = ON")
        connection.execute("PRAGMA fullfsync = ON")
        connection.execute("PRAGMA synchronous = EXTRA")
    except BaseException:
        connection.close()
        raise
    return connection


def looks_like_database(path: Path) -> bool:
    """SQLite is asked first: closing a handle of our own would drop this process's locks on it."""
    try:
        with closing(connect(path.resolve(), 0)) as connection:
            if connection.execute("PRAGMA page_count").fetchone()[0]:
                return True
    except (sqlite3.Error, UnicodeDecodeError) as error:
        if is_busy(error):
            return True
    with path.open("rb") as file:
        start = file.read(_FIRST_PAGES)
    # No text has a NUL, so an export that quotes the schema is not taken for a ledger.
    return start.startswith(SQLITE_MAGIC) or (
        b"\0" in start and any(each in start for each in _OURS)
    )


def is_busy(error: BaseException) -> bool:
    return str(getattr(error, "sqlite_errorname", "")).startswith(("SQLITE_BUSY", "SQLITE_LOCKED"))


class WriteTurns(threading.local):
    """SQLite's own wait sleeps longer the longer it has waited, so a busy writer starves the rest.

    Here all who wait try equally often, and whoever has had the lock for a turn stands back for
    longer than they sleep.
    """

    _began = 0.0
    _released = 0.0

    def take(self, connection: sqlite3.Connection, wait: float) -> None:
        now = time.monotonic()
        if now - self._released > 2 * _LONGEST_POLL:
            self._began = now
        elif now - self._began > _TURN:
            time.sleep(2 * _LONGEST_POLL)
            self._began = time.monotonic()
        connection.execute("PRAGMA busy_timeout = 0")
        try:
            while not self._try(connection, last=time.monotonic() - now >= wait):
                time.sleep(_RANDOM.uniform(_LONGEST_POLL / 2, _LONGEST_POLL))
                self._began = time.monotonic()
        finally:
            connection.execute(f"PRAGMA busy_timeout = {int(wait * 1000)}")

    def release(self) -> None:
        self._released = time.monotonic()

    def _try(self, connection: sqlite3.Connection, *, last: bool) -> bool:
        try:
            connection.execute("BEGIN IMMEDIATE")
        except sqlite3.OperationalError as error:
            if last or not is_busy(error):
                raise
            return False
        return True
