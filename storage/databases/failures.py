"""A database's errors in the ledger's words."""

import sqlite3

from sqlalchemy.exc import DBAPIError

from campaign_ledger.domain.messages import Message, msg
from campaign_ledger.storage.databases.location import Server

_LOCKED = ("SQLITE_BUSY", "SQLITE_LOCKED", "55P03", "40P01")
_FULL = ("SQLITE_FULL", "53100")
_DAMAGED = ("SQLITE_CORRUPT", "SQLITE_NOTADB", "SQLITE_ERROR", "SQLITE_CONSTRAINT", "SQLITE_TOOBIG")
# A pooler, or a server that is stopping, says one of these before it hangs up.
_HANGING_UP = ("08", "57P")
# After these, SQLite has certainly not committed.
_NOT_COMMITTED = ("SQLITE_BUSY", "SQLITE_FULL", "SQLITE_READONLY", "SQLITE_IOERR_WRITE")


def _code(error: BaseException) -> str:
    return getattr(error, "sqlite_errorname", None) or getattr(error, "sqlstate", None) or ""


def shows_damaged_file(error: BaseException) -> bool:
    """A missing table counts, and so does text that is not UTF-8, which comes with no code."""
    if code := _code(error):
        return code.startswith(_DAMAGED)
    return isinstance(error, sqlite3.OperationalError | UnicodeDecodeError)


def shows_lost_connection(error: DBAPIError) -> bool:
    return error.connection_invalidated or _code(error.orig or error).startswith(_HANGING_UP)


def lost_before_commit(ledger: str) -> Message:
    return msg(
        "The connection to {ledger} was lost. Nothing was recorded; try again.", ledger=ledger
    )


def lost_in_commit(ledger: str) -> Message:
    return msg(
        "The connection to {ledger} was lost while saving, so it is not known whether anything "
        "was recorded: it is either wholly recorded or absent. Look at `campaign log` before you "
        "repeat the command. If it had a --key, a repeat is safe.",
        ledger=ledger,
    )


def explain(error: BaseException, ledger: str, server: Server | None) -> Message:
    """For an error before any commit."""
    code = _code(error)
    if code.startswith(_LOCKED):
        return msg(
            "{ledger} is locked by another writer. Nothing was recorded; try again.", ledger=ledger
        )
    if code.startswith(_FULL):
        return msg("The disk of {ledger} is full. Nothing was recorded.", ledger=ledger)
    if code == "SQLITE_IOERR_WRITE":
        return msg(
            "The disk of {ledger} takes no more; it may be full. Nothing was recorded.",
            ledger=ledger,
        )
    if code.startswith("SQLITE_READONLY"):
        return msg("{ledger} or its folder is read-only. Nothing was recorded.", ledger=ledger)
    if code in ("25006", "42501"):
        return msg("{ledger} is read-only, or closed to this user.", ledger=ledger)
    if code == "42P07":
        return msg(
            "{ledger} has other tables with the names that a ledger needs. Give the ledger a "
            "database or a schema of its own.",
            ledger=ledger,
        )
    return msg("Cannot use {ledger}: {why}", ledger=ledger, why=_why(error, server))


def explain_connecting(error: BaseException, server: Server) -> Message:
    """A password with a bare & or # spills into the options or the name, so neither is shown."""
    ledger = str(server._replace(name=None))
    from psycopg import OperationalError

    if not isinstance(error, OperationalError):
        return msg("An option in the URL of {ledger} is not one of PostgreSQL's.", ledger=ledger)
    # A refused login comes with no code, so the server's own words must say why.
    return msg(
        "Cannot reach {ledger}. Nothing was recorded. Details: {why}",
        ledger=ledger,
        why=_why(error, server),
    )


def explain_commit(error: BaseException, ledger: str, server: Server | None) -> Message:
    if _code(error).startswith(_NOT_COMMITTED):
        return explain(error, ledger, server)
    return msg(
        "{ledger} failed while saving ({why}). The move is either wholly recorded or absent. "
        "Look at `campaign log` before you repeat it; with the same --key, a repeat is safe.",
        ledger=ledger,
        why=_why(error, server),
    )


def _why(error: BaseException, server: Server | None) -> str:
    """Only the first line: the rest can quote a row, with its secrets."""
    text = server.without_secrets(str(error)) if server else str(error)
    return text.strip().partition("\n")[0]
