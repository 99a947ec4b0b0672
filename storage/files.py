"""Files that appear whole or not at all."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from secrets import token_hex
from typing import BinaryIO

from campaign_ledger.domain.errors import BadInput, LedgerError
from campaign_ledger.domain.messages import msg

SQLITE_MAGIC = b"SQLite format 3\0"


@contextmanager
def new_private_file(path: Path) -> Iterator[Path]:
    """An empty draft that only its owner can read, which becomes `path` unless that exists."""
    if os.path.lexists(path):
        raise _exists(path)
    try:
        with _draft(path, 0o600) as draft:
            yield draft
            try:
                os.link(draft, path)
            except OSError:
                # Some file systems have no links.
                if os.path.lexists(path):
                    raise _exists(path) from None
                draft.rename(path)
    except OSError as error:
        raise LedgerError(
            msg("Cannot write {file}: {why}.", file=str(path), why=error.strerror)
        ) from None


@contextmanager
def output_file(path: Path) -> Iterator[BinaryIO]:
    """It replaces an earlier output, but never a ledger."""
    try:
        if path.is_file():
            with path.open("rb") as existing:
                if existing.read(len(SQLITE_MAGIC)) == SQLITE_MAGIC:
                    raise BadInput(
                        msg(
                            "{file} is a ledger, and is never replaced. Choose another name.",
                            file=str(path),
                        )
                    )
        with _draft(path, 0o666) as draft:
            with draft.open("wb") as file:
                yield file
                file.flush()
                os.fsync(file.fileno())
            draft.replace(path)
    except OSError as error:
        raise BadInput(
            msg("Cannot write {file}: {why}.", file=str(path), why=error.strerror)
        ) from None


@contextmanager
def _draft(path: Path, mode: int) -> Iterator[Path]:
    draft = path.parent / f".{token_hex(6)}.draft"
    os.close(os.open(draft, os.O_CREAT | os.O_EXCL | os.O_WRONLY, mode))
    try:
        yield draft
    finally:
        draft.unlink(missing_ok=True)


def _exists(path: Path) -> LedgerError:
    return LedgerError(
        msg("{file} already exists, and is never overwritten. Choose another name.", file=str(path))
    )
