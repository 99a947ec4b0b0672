"""Whole ledgers in brief: a copy that was made, and the campaigns that a store holds."""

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
    """A campaign, as the server lists it."""

    id: str
    title: str | None
    """None where its first entry cannot be read."""
    entries: int


class Pulse(NamedTuple):
    """What the server polls, to learn that a campaign's pages may have changed."""

    size: int
    changes: int
    """It goes up with any change of requests, invitations or settings."""


class Listed(NamedTuple):
    """A campaign in a database, as `campaigns` lists it."""

    name: str
    """What follows `#` in its URL."""
    title: str | None
    """None where its first entry cannot be read."""
    entries: int
