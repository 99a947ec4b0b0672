"""The setting by which a server finds, without opening them, the campaigns that it may draw for."""

from campaign_ledger.storage.databases.migrations import known_version
from campaign_ledger.storage.databases.schema import DESK_FROM
from campaign_ledger.storage.store.appender import Appender

BEACON = "beacon"


def note_beacon(appender: Appender) -> None:
    """A ledger without settings has never been served. It gets this one when it first is."""
    from campaign_ledger.storage.desk_rows import DeskRows

    if known_version(appender.connection, appender.head.name) >= DESK_FROM:
        DeskRows(appender.connection, appender.head.id).set(BEACON, "on")
