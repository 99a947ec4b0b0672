"""Where a ledger is: a file, or a campaign in a PostgreSQL database."""

import os
import re
from os import PathLike
from pathlib import Path
from typing import NamedTuple
from urllib.parse import unquote

from sqlalchemy import URL, make_url
from sqlalchemy.exc import ArgumentError

from campaign_ledger.domain.errors import BadInput
from campaign_ledger.storage.paths import user_path

Location = str | PathLike[str]
DEFAULT_NAME = "campaign"

_LONGEST_NAME = 200
# A mistyped URL must not be taken for a file's name, which messages repeat.
_MEANT_AS_URL = re.compile(
    r"\w\w://|^\W*postgres[\w+]*:|password\s*=|[^:/\\]{2}:[^/\\]*@", re.IGNORECASE
)
_SHOWN_OPTIONS = r"(host|port)=.*|options=-c ?search_path=[\w,]+"


class Server(NamedTuple):
    url: URL
    name: str | None

    def __str__(self) -> str:
        """Without the password, which a query string can hold too."""
        query = {
            key: value
            for key, value in self.url.query.items()
            if re.fullmatch(_SHOWN_OPTIONS, f"{key}={value}")
        }
        url = self.url.set(drivername="postgresql", query=query)._replace(password=None)
        return f"{url}#{self.name}" if self.name else str(url)

    def __repr__(self) -> str:
        return str(self)

    def without_secrets(self, text: str) -> str:
        """For the driver's own words."""
        options = self.url.normalized_query
        secrets = [each for key in options if "password" in key.lower() for each in options[key]]
        for secret in filter(None, [self.url.password, *secrets]):
            text = text.replace(secret, "***")
        return text


def read_location(location: Location) -> Path | Server:
    text = os.fspath(location)
    if "\0" in text or not text.strip():
        raise bad_url()
    if not _MEANT_AS_URL.search(text):
        return user_path(text)
    address, _, name = text.strip().partition("#")
    # Each of these is a password with a bare @, # or ?, whose rest would pass for something else.
    if "@" in name or address.count("@") > 1 or "?" in address.rpartition("@")[0]:
        raise bad_url()
    try:
        address.encode()
        url = make_url(address)
    except (ArgumentError, ValueError):
        raise bad_url() from None
    shown = "".join(part or "" for part in (url.username, url.host, url.database))
    if url.get_backend_name().lower() not in ("postgres", "postgresql") or re.search(
        r"[=\0]", shown
    ):
        raise bad_url()
    name = unquote(name)
    if not name.isprintable() or len(name) > _LONGEST_NAME or "=" in name:
        raise BadInput(
            "The name after # comes last, and has up to 200 printable characters and no =."
        )
    return Server(url.set(drivername="postgresql+psycopg"), name or None)


def bad_url() -> BadInput:
    return BadInput(
        "A ledger is a file, or a URL like postgresql://user@host/database#name. In a "
        "password, write @ as %40, # as %23, ? as %3F and & as %26."
    )
