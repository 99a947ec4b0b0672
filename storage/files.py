"""Files that appear whole or not at all."""

import errno
import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from secrets import token_hex
from typing import BinaryIO

from campaign_ledger.domain.errors import BadInput, LedgerError
from campaign_ledger.domain.messages import Message, msg
from campaign_ledger.storage.databases.sqlite import journal_of, looks_like_database

_MISNAMED = (errno.ENOENT, errno.ENOTDIR, errno.ENAMETOOLONG, errno.EINVAL)


@contextmanager
def new_private_file(path: Path) -> Iterator[Path]:
    """An empty draft that only its owner can read, which becomes `path` unless that exists.

    Close it before the block ends: Windows renames no open file.
    """
    if os.path.lexists(path):
        raise already_exists(str(path))
    if os.path.lexists(journal_of(path)):
        # SQLite would roll that older ledger's pages into the new one.
        raise LedgerError(
            "{file} is left from an earlier ledger of that name. Choose another name.",
            file=str(journal_of(path)),
        )
    try:
        with _draft(path, 0o600) as draft:
            yield draft
            try:
                os.link(draft, path)
            except OSError:
                # Some file systems have no links.
                if os.path.lexists(path):
                    raise already_exists(str(path)) from None
                draft.rename(path)
    except OSError as error:
        raise LedgerError(_cannot_write(path, error)) from None


@contextmanager
def output_file(path: Path) -> Iterator[BinaryIO]:
    """It replaces an earlier output, but never a ledger."""
    try:
        _require_replaceable(path)
        with _draft(path, 0o666) as draft:
            with draft.open("wb") as file:
                yield file
                file.flush()
                os.fsync(file.fileno())
            _require_replaceable(path)
            draft.replace(path)
    except OSError as error:
        kind = BadInput if error.errno in _MISNAMED else LedgerError
        raise kind(_cannot_write(path, error)) from None


def already_exists(name: str) -> LedgerError:
    return LedgerError(
        "{file} already exists, and is never overwritten. Choose another name.", file=name
    )


def never_replaced(path: Path) -> BadInput:
    return BadInput(
        "{file} is a ledger, and is never replaced. Choose another name.", file=str(path)
    )


def _require_replaceable(path: Path) -> None:
    if not path.exists():
        return
    if not path.is_file():
        raise BadInput("{file} is a folder or a device. Name a file.", file=str(path))
    if looks_like_database(path):
        raise never_replaced(path)


@contextmanager
def _draft(path: Path, mode: int) -> Iterator[Path]:
    draft = path.parent / f".{token_hex(6)}.draft"
    os.close(os.open(draft, os.O_CREAT | os.O_EXCL | os.O_WRONLY, mode))
    try:
        yield draft
    finally:
        draft.unlink(missing_ok=True)
        journal_of(draft).unlink(missing_ok=True)
    _sync_folder(path.parent)


def _sync_folder(folder: Path) -> None:
    """So that the new name outlasts a power cut. Windows and some file systems cannot do it."""
    with suppress(OSError):
        handle = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(handle)
        finally:
            os.close(handle)


def _cannot_write(path: Path, error: OSError) -> Message:
    return msg("Cannot write {file}: {why}.", file=str(path), why=error)
