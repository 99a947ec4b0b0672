"""Standard output and error, whose failures are told apart from those of files and ledgers."""

import errno
import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, redirect_stderr, redirect_stdout
from typing import IO, Any, TextIO, cast

# Windows reports a closed pipe as EINVAL, and some shells' pipes are sockets.
_CLOSED = (errno.EPIPE, errno.EINVAL, errno.ECONNRESET)


class OutputLost(Exception):
    """No `OSError`, since Typer answers a closed pipe with a silent exit 1."""

    def __init__(self, cause: OSError) -> None:
        self.cause = cause
        self.reader_left = cause.errno in _CLOSED


class _Stream:
    def __init__(self, stream: IO[Any], *, needed: bool) -> None:
        self._stream, self._needed = stream, needed

    def __getattr__(self, name: str) -> object:
        return getattr(self._stream, name)

    @property
    def buffer(self) -> "_Stream":
        return _Stream(cast("TextIO", self._stream).buffer, needed=self._needed)

    def write(self, piece: str | bytes) -> int:
        try:
            return self._stream.write(piece)
        except OSError as error:
            self._failed(error)
            return len(piece)

    def writelines(self, pieces: Iterable[str | bytes]) -> None:
        for piece in pieces:
            self.write(piece)

    def flush(self) -> None:
        try:
            self._stream.flush()
        except OSError as error:
            self._failed(error)

    def _failed(self, error: OSError) -> None:
        if self._needed:
            raise OutputLost(error) from None


@contextmanager
def guarded_streams() -> Iterator[None]:
    """Standard output fails with `OutputLost`. A failing standard error changes no outcome."""
    with (
        redirect_stdout(cast("TextIO", _Stream(sys.stdout, needed=True))),
        redirect_stderr(cast("TextIO", _Stream(sys.stderr, needed=False))),
    ):
        yield
