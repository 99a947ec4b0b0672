"""The schema's version: a newer one is refused untouched, and an older one is migrated at need."""

from sqlalchemy import Connection, func, inspect, select

from campaign_ledger.domain.errors import NewerVersion
from campaign_ledger.storage.databases import schema
from campaign_ledger.storage.databases.database import Database, not_a_ledger

_SCHEMA_LOCK = int.from_bytes(b"ledger")
_VERSION = select(func.max(schema.version.c.version))
VERSION = _VERSION.scalar_subquery()


def has_schema(connection: Connection) -> bool:
    return inspect(connection).has_table(schema.version.name)


def known_version(connection: Connection, name: str) -> int:
    return require_known(connection.scalar(_VERSION), name)


def require_known(found: object, name: str) -> int:
    """Writers ask again under their lock, as a newer program may have migrated since."""
    if not isinstance(found, int):
        raise not_a_ledger(name)
    if found > schema.SCHEMA_VERSION:
        raise too_new(name)
    if found < schema.SCHEMA_VERSION and found not in schema.MIGRATIONS:
        raise not_a_ledger(name)
    return found


def too_new(name: str) -> NewerVersion:
    return NewerVersion(
        "{ledger} is from a newer Campaign Ledger. Upgrade, and try again.", ledger=name
    )


def bring_up_to_date(database: Database, needed: int | None = None) -> bool:
    """Unless it has the `needed` version, or can be played. False where a server has no tables.

    All steps are one transaction, so a ledger is never left between two versions.
    """
    with database.reading() as connection:
        if not has_schema(connection):
            if connection.dialect.name == "sqlite" or inspect(connection).get_table_names():
                raise not_a_ledger(database.name)
            return False
        if known_version(connection, database.name) >= (needed or schema.PLAYABLE_FROM):
            return True
    with database.writing() as connection:
        if connection.dialect.name == "postgresql":
            connection.exec_driver_sql(f"LOCK TABLE {schema.campaigns} IN EXCLUSIVE MODE")
        for version in range(known_version(connection, database.name), schema.SCHEMA_VERSION):
            schema.MIGRATIONS[version](connection)
        connection.execute(schema.version.update().values(version=schema.SCHEMA_VERSION))
    return True


def prepare_server(database: Database) -> None:
    """Make the tables, unless they are there. Of several who race, one makes them."""
    with database.writing() as connection:
        connection.execute(select(func.pg_advisory_xact_lock(_SCHEMA_LOCK)))
        if not has_schema(connection):
            schema.create_schema(connection)
    bring_up_to_date(database, schema.SCHEMA_VERSION)
