"""The inside of a `Ledger`, which the command line uses too. None of it is public API."""

from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

from sqlalchemy import Connection

from campaign_ledger.domain.campaign.course import Started
from campaign_ledger.domain.engine.names import GM, PUBLIC, ViewerId, name_key
from campaign_ledger.domain.errors import BadInput, LedgerError
from campaign_ledger.projections.source import Sight
from campaign_ledger.projections.view import View
from campaign_ledger.storage.databases.database import Database
from campaign_ledger.storage.databases.location import Server
from campaign_ledger.storage.databases.migrations import (
    VERSION,
    bring_up_to_date,
    known_version,
    require_known,
)
from campaign_ledger.storage.databases.postgres import kept_plans
from campaign_ledger.storage.databases.schema import DESK_FROM
from campaign_ledger.storage.store.appender import Appender
from campaign_ledger.storage.store.head import HeadRow, read_head
from campaign_ledger.storage.store.memory import Memory, head_view
from campaign_ledger.storage.store.store import Store

if TYPE_CHECKING:
    from campaign_ledger.storage.batch import Batch
    from campaign_ledger.storage.desk_rows import DeskRows
    from campaign_ledger.storage.exports.reader import Export


class LedgerInternals:
    def __init__(self, database: Database, campaign: str, export: "Export | None" = None) -> None:
        self._database = database
        self._campaign = campaign
        self._export = export
        self._has_desk = False
        self._place: Path | Server | None = None
        """Where another process can open it."""
        self._memory: Memory | None = None
        self.brief = False
        """It is open for one command, which should load no game that it does not need."""

    def remember(self) -> None:
        """From now on, keep each viewer's latest state."""
        self._require_ledger()
        self._memory = self._memory or Memory()

    @property
    def id(self) -> str:
        """Of its row in the store. A copy has another."""
        return self._campaign

    @property
    def name(self) -> str:
        """Its location, without any password."""
        return self._database.name

    def store(self) -> Store:
        if self._export:
            return self._export
        with self._database.reading() as connection:
            return self._store_at(read_head(connection, self._campaign))

    def _store_at(self, row: HeadRow) -> Store:
        return Store(self._database.reading, row.head, self._writing_if_free, row.extent)

    def seat_with(self, digest: str) -> tuple[str | None, View]:
        """An invitation's seat, and the GM's view."""
        from campaign_ledger.storage.desk_rows import SEAT

        with self._database.reading() as connection, kept_plans(connection):
            question = SEAT if self._finds_desk(connection) else None
            row = read_head(connection, self._campaign, question, digest=digest)
        return row.answer, head_view(self._store_at(row), GM, self._memory)

    @contextmanager
    def appending(self) -> Iterator[Appender]:
        """The write lock, on a head that is sound."""
        with self._locked() as appender:
            with kept_plans(appender.connection):
                appender.store().require_sound()
            yield appender

    @contextmanager
    def desk_rows(self) -> Iterator["DeskRows"]:
        """For reading. A ledger from before the desk's tables has no rows, and stays as it is."""
        from campaign_ledger.storage.desk_rows import DeskRows

        with self._database.reading() as connection:
            yield DeskRows(connection if self._finds_desk(connection) else None, self._campaign)

    def _finds_desk(self, connection: Connection) -> bool:
        self._has_desk = self._has_desk or known_version(connection, self.name) >= DESK_FROM
        return self._has_desk

    @contextmanager
    def desk_batch(self) -> Iterator[tuple["Batch", "DeskRows"]]:
        """Moves and the desk's rows, in one transaction."""
        from campaign_ledger.storage.batch import Batch
        from campaign_ledger.storage.desk_rows import DeskRows
        from campaign_ledger.storage.writer import Writer

        self._has_desk = self._has_desk or bring_up_to_date(self._database, DESK_FROM)
        with self.appending() as appender:
            writer = Writer(appender, self._memory)
            yield Batch(writer), DeskRows(appender.connection, self._campaign)
            writer.finish()

    @contextmanager
    def rehearsal(self) -> Iterator["Batch"]:
        """A dry run, on the head as it is now. Its views read caches, and save none."""
        from campaign_ledger.storage.batch import Batch
        from campaign_ledger.storage.store.dry_run import DryRunStore
        from campaign_ledger.storage.throwaway import THROWAWAY
        from campaign_ledger.storage.writer import Writer

        self._require_ledger()
        with self._database.reading() as connection:
            known_version(connection, self.name)
        store = self.store()
        store.require_sound()
        with closing(DryRunStore(store)) as dry_run:
            yield Batch(Writer(dry_run, self._memory, brief=self.brief), THROWAWAY)

    def unchecked_view(self, viewer: str | None = None, at: int | None = None) -> View:
        """Also of an export that is not what the GM signed."""
        return self._view_of(self.store(), viewer, at)

    def _view_of(self, store: Store, viewer: str | None, at: int | None) -> View:
        view = head_view(store, self._viewer(store, viewer), self._memory, brief=self.brief)
        return view if at is None else view.at(at)

    def language(self) -> str:
        """The campaign's own, or English where even its first entry cannot be read."""
        try:
            start = next(self.store().entries(0, 1, Sight(PUBLIC, 1))).event
        except LedgerError:
            return "en"
        return start.lang or "en" if isinstance(start, Started) else "en"

    def _viewer(self, store: Store, typed: str | None) -> str:
        if isinstance(typed, ViewerId):
            return str(typed)
        own = self._export.viewer if self._export else GM
        if typed is None or name_key(typed) == name_key(own):
            return own
        if name_key(typed) == PUBLIC:
            return PUBLIC
        if name_key(typed) != GM:
            campaign = head_view(store, own, self._memory, brief=self.brief).campaign
            who = campaign.find(typed)
            if not self._export:
                return who
            if campaign.name(who) == own:
                return own
        raise BadInput(
            "This export was made for {viewer}, and can be read only so, or as public.", viewer=own
        )

    @contextmanager
    def _writing_if_free(self) -> Iterator[Connection]:
        with self._database.writing(patient=False) as connection:
            known_version(connection, self.name)
            yield connection

    def _store_with_keys(self) -> Store:
        if self._export:
            raise LedgerError(
                "An export has no keys, so it cannot be played on. Use the GM's own ledger."
            )
        return self.store()

    def _require_ledger(self) -> None:
        if self._export:
            raise LedgerError(
                "An export can only be read. Moves are recorded in the GM's own ledger."
            )

    @contextmanager
    def _locked(self) -> Iterator[Appender]:
        self._require_ledger()
        with self._database.writing() as connection:
            with kept_plans(connection):
                head, extent, version = read_head(connection, self._campaign, VERSION, lock=True)
            require_known(version, self.name)
            yield Appender(connection, head, extent)


def open_database(place: Path | Server) -> Database:
    """Of a server, or of a file that `is_database`."""
    if isinstance(place, Server):
        return Database.on_server(place)
    database, path = Database.in_file(place), place.resolve()

    def damage() -> LedgerError:
        from campaign_ledger.storage.recovery.salvage import file_damage

        return file_damage(path, database.name)

    database.damage = damage
    with ExitStack() as on_error:
        on_error.callback(database.close)
        with database.reading() as connection:
            page = connection.exec_driver_sql("PRAGMA page_size").scalar_one()
        # SQLite notices a missing page, but fills the lost end of the last one with zeros.
        if path.stat().st_size % page:
            raise damage()
        on_error.pop_all()
    return database
