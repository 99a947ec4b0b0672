"""Finding a campaign at a location, or making room for a new one."""

from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from secrets import token_hex

from sqlalchemy import Connection, func, inspect, select

from campaign_ledger.domain.errors import LedgerError
from campaign_ledger.domain.messages import msg
from campaign_ledger.storage import schema
from campaign_ledger.storage.appender import Appender
from campaign_ledger.storage.database import Database
from campaign_ledger.storage.files import SQLITE_MAGIC, new_private_file
from campaign_ledger.storage.location import DEFAULT_NAME, Server
from campaign_ledger.storage.store import Head

_CREATION_LOCK = 0x6C6564676572


def is_database(path: Path) -> bool:
    """False for any other file that can be read, which may be an export."""
    try:
        with path.open("rb") as file:
            return file.read(len(SQLITE_MAGIC)) == SQLITE_MAGIC
    except FileNotFoundError:
        text = msg(
            "There is no ledger at {ledger}. Start one with `campaign init TITLE`, or point to "
            "yours with --ledger.",
            ledger=str(path),
        )
    except OSError as error:
        text = msg("Cannot use {ledger}: {why}", ledger=str(path), why=error.strerror)
    raise LedgerError(text)


def find_campaign(database: Database, name: str | None) -> str:
    """The id of the campaign with that name, or of the only one."""
    database.check_schema()
    column = schema.campaigns.c
    query = select(column.id).limit(2)
    with database.reading() as connection:
        found = connection.scalars(query.where(column.name == name) if name else query).all()
    if len(found) > 1:
        text = msg("{ledger} holds several campaigns. Add #name to it.", ledger=database.name)
        raise LedgerError(text)
    if not found:
        raise LedgerError(msg("There is no campaign at {ledger}.", ledger=database.name))
    return str(found[0])


@contextmanager
def new_campaign(
    place: Path | Server, origin: str, master: bytes, signing_key: bytes
) -> Iterator[Appender]:
    """An empty campaign, which exists only if the block ends well. Nothing is overwritten."""
    name = (place.name if isinstance(place, Server) else None) or DEFAULT_NAME
    head = Head(token_hex(8), name, origin, master, signing_key, 0, b"")
    with _new_file(place) if isinstance(place, Path) else _on_server(place, name) as connection:
        appender = add_campaign(connection, head)
        yield appender
        appender.flush()


def add_campaign(connection: Connection, head: Head) -> Appender:
    connection.execute(schema.campaigns.insert().values(head._asdict()))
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
def _on_server(server: Server, name: str) -> Iterator[Connection]:
    with closing(Database.on_server(server)) as database:
        with database.writing() as connection:
            connection.execute(select(func.pg_advisory_xact_lock(_CREATION_LOCK)))
            if not inspect(connection).has_table(schema.version.name):
                schema.create_schema(connection)
        database.check_schema()
        with database.writing() as connection:
            column = schema.campaigns.c
            if connection.scalar(select(column.id).where(column.name == name)):
                raise LedgerError(
                    msg(
                        "{file} already exists, and is never overwritten. Choose another name.",
                        file=database.name,
                    )
                )
            yield connection
