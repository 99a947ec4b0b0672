"""How a server was started, and its limits."""

from dataclasses import dataclass, field

LARGEST_BODY = 2**20
LARGEST_UPLOAD = 26 * 2**20
MOST_STREAMS = 256
"""For one seat, in one worker."""
THREADS = 16
"""In one worker. More would only contend for Python's lock, each with a connection of its own."""
AT_ONCE = 4
"""A seat's further requests wait their turn, so that one seat cannot take every thread."""


@dataclass(frozen=True)
class Settings:
    location: str = field(repr=False)
    host_token: str = field(repr=False)
    """It is in the link that `serve` prints, and lets its holder make campaigns."""
    host: str = "127.0.0.1"
    port: int = 0
    url: str | None = None
    """The address by which others reach the server."""
    workers: int = 1
    lang: str | None = None
    burst: int = 600
    per_second: int = 50
    """A seat may send `burst` requests at once, and this many from then on."""

    @property
    def local_url(self) -> str:
        return f"http://127.0.0.1:{self.port}"
