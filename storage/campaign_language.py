"""A campaign's language, for help and usage errors, which load no database library."""

import json
import sqlite3
from contextlib import closing, suppress
from pathlib import Path
from typing import Any

from campaign_ledger.storage.databases.sqlite import SQLITE_MAGIC, file_uri
from campaign_ledger.storage.paths import user_path

_ENOUGH = 2**16


def language_of(location: str) -> str | None:
    """What the first entry of a ledger file or an export says; None if it cannot be read now.

    Call it with no ledger open: closing a file drops this process's locks on it.
    """
    with suppress(OSError, ValueError, LookupError, TypeError, RecursionError, sqlite3.Error):
        if (path := user_path(location)).is_file():
            return str(_first_entry(path)["event"]["lang"])
    return None


def _first_entry(path: Path) -> Any:
    with path.open("rb") as file:
        start = file.read(_ENOUGH)
    if not start.startswith(SQLITE_MAGIC):
        return json.loads(start.splitlines()[1])["entry"]
    address = f"{file_uri(path.resolve())}?mode=ro"
    with closing(sqlite3.connect(address, uri=True, timeout=0)) as connection:
        connection.execute("PRAGMA trusted_schema = OFF")
        query = "SELECT state FROM entries WHERE campaign IN (SELECT id FROM campaigns) AND seq = 1"
        return json.loads(connection.execute(query).fetchone()[0])
