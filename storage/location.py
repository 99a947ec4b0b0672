"""Where a ledger is: a file, or a campaign in a PostgreSQL database."""

from os import PathLike
from pathlib import Path
from typing import NamedTuple

from sqlalchemy import URL, make_url
from sqlalchemy.exc import ArgumentError

from campaign_ledger.domain.errors import BadInput
from campaign_ledger.domain.messages import msg

Location = str | PathLike[str]
DEFAULT_NAME = "campaign"


class Server(NamedTuple):
    url: URL
    name: str | None

    def __str__(self) -> str:
        """Without the password, which a query string can hold too."""
        url = self.url.set(drivername="postgresql", query={})._replace(password=None)
        return f"{url}#{self.name}" if self.name else str(url)


def read_location(location: Location) -> Path | Server:
    if not isinstance(location, str) or "://" not in location:
        return Path(location)
    address, _, name = location.partition("#")
    try:
        url = make_url(address)
    except (ArgumentError, ValueError):
        url = None
    if url is None or url.get_backend_name() not in ("postgres", "postgresql"):
        raise BadInput(
            msg("A ledger is a file, or a URL like postgresql://user@host/database#name.")
        )
    return Server(url.set(drivername="postgresql+psycopg"), name or None)
