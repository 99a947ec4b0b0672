"""Finding a campaign at a location, or making room for a new one."""

import stat
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from secrets import token_hex

from sqlalchemy import Connection, and_, select
from sqlalchemy.exc import IntegrityError

from campaign_ledger.domain.campaign.course import Started
from campaign_ledger.domain.engine.entries import read_entry
from campaign_ledger.domain.errors import LedgerError
from campaign_ledger.projections.ledgers import Hosted, Listed
from campaign_ledger.storage.databases import schema
from campaign_ledger.storage.databases.database import Database
from campaign_ledger.storage.databases.location import DEFAULT_NAME, Server
from campaign_ledger.storage.databases.migrations import bring_up_to_date, prepare_server
from campaign_ledger.storage.databases.sqlite import looks_like_database
from campaign_ledger.storage.files import already_exists, new_private_file
from campaign_ledger.storage.store.appender import Appender
from campaign_ledger.storage.store.head import Head


def is_database(path: Path) -> bool:
    """False for any other file that can be read, which may be an export."""
    try:
        if stat.S_ISREG(path.stat().st_mode):
            return looks_like_database(path)
    except FileNotFoundError:
        raise _no_ledger(str(path)) from None
    except OSError as error:
        raise LedgerError("Cannot use {ledger}: {why}", ledger=str(path), why=error) from None
    raise LedgerError("{file} is a folder or a device. Name a file.", file=str(path))


def _no_ledger(name: str) -> LedgerError:
    return LedgerError(
        "There is no ledger at {ledger}. Start one with `campaign init TITLE`, or point to "
        "yours with --ledger.",
        ledger=name,
    )


def find_campaign(database: Database, name: str | None) -> str:
    """The id of the campaign with that name, or of the only one."""
    if not bring_up_to_date(database):
        raise _no_ledger(database.name)
    column = schema.campaigns.c
    query = select(column.id).limit(2)
    with database.reading() as connection:
        found = connection.scalars(query.where(column.name == name) if name else query).all()
    if len(found) > 1:
        raise LedgerError(
            "{ledger} holds several campaigns. Add #name to it; `campaign campaigns` lists them.",
            ledger=database.name,
        )
    if not found:
        raise LedgerError(
            "There is no campaign at {ledger}. `campaign campaigns` lists those that there are.",
            ledger=database.name,
        )
    return str(found[0])


def list_campaigns(database: Database) -> list[Listed]:
    return sorted(
        Listed(name, each.title, each.entries) for name, each in hosted_by_name(database).items()
    )


def hosted_by_name(database: Database) -> dict[str, Hosted]:
    if not bring_up_to_date(database):
        return {}
    head, entry = schema.campaigns.c, schema.entries.c
    query = select(head.name, head.id, entry.state, head.size).outerjoin_from(
        schema.campaigns, schema.entries, and_(entry.campaign == head.id, entry.seq == 1)
    )
    with database.reading() as connection:
        rows = connection.execute(query).all()
    return {name: Hosted(id, _title(first), size) for name, id, first, size in rows}


def _title(first_entry: bytes) -> str | None:
    try:
        start = read_entry(1, first_entry, None).event
    except LedgerError:
        return None
    return start.title if isinstance(start, Started) else None


def named(place: Path | Server) -> Path | Server:
    """Where `new_campaign` puts a campaign."""
    return place if isinstance(place, Path) else place._replace(name=place.name or DEFAULT_NAME)


def started_but_out_of_reach(place: Path | Server) -> LedgerError:
    return LedgerError(
        "The campaign is started in {ledger}, but cannot be opened just now. Do not start it "
        "again; try `campaign checkpoint` in a while.",
        ledger=str(place),
    )


@contextmanager
def new_campaign(
    place: Path | Server, origin: str, master: bytes, signing_key: bytes
) -> Iterator[Appender]:
    """An empty campaign, which exists only if the block ends well. Nothing is overwritten."""
    name = (place.name if isinstance(place, Server) else None) or DEFAULT_NAME
    head = Head(token_hex(8), name, origin, master, signing_key, 0, b"")
    with _new_file(place) if isinstance(place, Path) else _on_server(place) as connection:
        try:
            appender = add_campaign(connection, head)
        except IntegrityError:
            raise already_exists(str(named(place))) from None
        yield appender
        appender.flush()


def add_campaign(connection: Connection, head: Head) -> Appender:
    connection.execute(schema.campaigns.insert().values(checksum=head.checksum(), **head._asdict()))
    return Appender(connection, head)


@contextmanager
def _new_file(path: Path) -> Iterator[Connection]:
    with (
        new_private_file(path) as draft,
        closing(Database.in_file(draft, str(path))) as database,
        database.writing() as connection,
    ):
        schema.create_schema(connection)
        yield connection


@contextmanager
def _on_server(server: Server) -> Iterator[Connection]:
    with closing(Database.on_server(server)) as database:
        prepare_server(database)
        with database.writing() as connection:
            if server.name is None and connection.scalar(select(schema.campaigns.c.id).limit(1)):
                raise LedgerError(
                    "{ledger} already holds a campaign. Add #name to it for a new one.",
                    ledger=database.name,
                )
            yield connection
