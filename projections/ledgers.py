"""Whole ledgers in brief: a copy that was made, and a campaign in a database."""

from typing import NamedTuple


class Copied(NamedTuple):
    ledger: str
    """Where the new ledger is, without any password."""
    entries: int
    root: str
    """In base64, as a checkpoint has it."""
    lost: int | None = 0
    """The entries that `salvage` had to leave out; None where that cannot be told."""


class Hosted(NamedTuple):
    id: str
    title: str | None
    """None where its first entry cannot be read."""
    entries: int


class Pulse(NamedTuple):
    size: int
    changes: int
    """It goes up with any change of requests, invitations or settings."""


class Listed(NamedTuple):
    name: str
    """What follows `#` in its URL."""
    title: str | None
    """None where its first entry cannot be read."""
    entries: int
