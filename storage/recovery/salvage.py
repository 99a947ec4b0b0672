"""Saving the whole moves of a damaged ledger."""

from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from sqlalchemy import Connection

from campaign_ledger.domain.campaign.course import Reveal, Started
from campaign_ledger.domain.engine.events import Revealed
from campaign_ledger.domain.engine.names import GM
from campaign_ledger.domain.errors import Damaged, LedgerError
from campaign_ledger.domain.messages import msg
from campaign_ledger.domain.proofs.merkle import leaf_hash
from campaign_ledger.projections.ledgers import Copied
from campaign_ledger.projections.source import Progress
from campaign_ledger.projections.verification.verify import verify
from campaign_ledger.projections.view import View
from campaign_ledger.storage.databases import schema
from campaign_ledger.storage.databases.database import Database
from campaign_ledger.storage.databases.location import Server
from campaign_ledger.storage.databases.migrations import too_new
from campaign_ledger.storage.recovery.copies import copy_portraits, new_copy, summary
from campaign_ledger.storage.recovery.desk_copies import copy_desk
from campaign_ledger.storage.recovery.sqlite_pages import Value, carved_rows
from campaign_ledger.storage.store.head import Head, damaged_keys, read_extent
from campaign_ledger.storage.store.store import Store, damage_report

_ID = "carved"
_TABLES = {
    tuple(column.type.python_type for column in table.c): table
    for table in (schema.entries, schema.openings, schema.move_keys, schema.portraits)
}


@contextmanager
def carved(path: Path, name: str) -> Iterator[Store]:
    """What can still be read of a file. Its size is the one that the file's head claims."""
    with closing(Database.scratch(name)) as database:
        try:
            with path.open("rb") as file, database.writing() as connection:
                head = _load(carved_rows(file), connection, name)
        except OSError as error:
            raise LedgerError("Cannot use {ledger}: {why}", ledger=name, why=error) from None
        yield Store(database.reading, head)


def file_damage(path: Path, name: str) -> LedgerError:
    """The report on a file that SQLite cannot read."""
    try:
        with carved(path, name) as store:
            good = _to_last_entry(store).last_good_entry()
    except LedgerError as error:
        return error
    return damage_report(msg("{ledger} is cut short or partly overwritten.", ledger=name), good)


def salvage(
    source: Store, place: Path | Server, progress: Progress | None, desk: Store | None
) -> Copied:
    """The new ledger is verified before it appears: only the rules tell that a move is whole.

    Invitations come only from a `desk` that can be queried: a file's free pages hold revoked ones.
    """
    claimed, source = source.size, _to_last_entry(source)
    size = source.last_good_entry()
    while size:
        view = View(source, GM, size)
        start, last = view.entry(1).event, view.written_at(size)
        if not isinstance(start, Started):
            break
        part = Store(source.connect, source.head._replace(size=size, origin=start.origin))
        try:
            if isinstance(last.move, Reveal) and not isinstance(last.entries[-1].event, Revealed):
                raise Damaged(size, msg("Entry #{seq} is missing.", seq=size + 1))
            saved = _save(part, place, progress, desk)
        except Damaged as fault:
            size = view.entry(min(fault.seq, size)).move - 1
        else:
            most = max(claimed, source.size)
            return saved._replace(lost=most - size if claimed > 0 else None)
    raise LedgerError(
        "Nothing can be saved: the keys or the first entries are damaged. Restore a copy."
    )


def _save(
    source: Store, place: Path | Server, progress: Progress | None, desk: Store | None
) -> Copied:
    with new_copy(source, place, progress) as target:
        copy_portraits(source, target)
        if desk:
            copy_desk(Store(desk.connect, desk.head._replace(size=source.size)), target)
        findings = verify(target.store(), GM, (), progress)
        if findings.problems:
            raise Damaged(findings.first_bad or 1, findings.problems[0].message)
    return summary(target, place)


def _to_last_entry(store: Store) -> Store:
    """Whatever size the head claims."""
    with store.connect() as connection:
        _, last, _ = read_extent(connection, store.head.id)
    return Store(store.connect, store.head._replace(size=last))


def _load(rows: Iterator[list[Value]], connection: Connection, name: str) -> Head:
    # Without the triggers, so that a row which is found twice can be passed over.
    schema.metadata.create_all(connection)
    inserts = {
        shape: f"INSERT OR IGNORE INTO {table} VALUES ({', '.join('?' * len(shape))})"
        for shape, table in _TABLES.items()
    }
    head = None
    for row in rows:
        match row:
            case [int(version)] if version > schema.SCHEMA_VERSION:
                raise too_new(name)
            case [_, _, _, bytes(master), bytes(key), size, _, _] if len(master) == len(key) == 32:
                head = Head(_ID, _ID, "", master, key, size if type(size) is int else 0, b"")
            case [_, _, str(), bytes(data), bytes(leaf)] if leaf != leaf_hash(data):
                pass
            case [_, *rest] if insert := inserts.get((str, *map(type, rest))):
                connection.exec_driver_sql(insert, (_ID, *rest))
    if head is None:
        raise damaged_keys()
    connection.execute(schema.campaigns.insert().values(checksum=b"", **head._asdict()))
    return head
