"""The Python API: a campaign's record, with each move tied to a transaction."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import ExitStack, closing, contextmanager
from secrets import token_bytes, token_hex
from typing import Self

from campaign_ledger.domain.campaign import Language, Rule, Started
from campaign_ledger.domain.dice.events import Committed
from campaign_ledger.domain.entries import Record
from campaign_ledger.domain.errors import BadInput, LedgerError
from campaign_ledger.domain.events import Move
from campaign_ledger.domain.messages import msg
from campaign_ledger.domain.names import GM, PUBLIC, fold
from campaign_ledger.domain.proofs.checkpoints import find_checkpoints, verifier_key
from campaign_ledger.domain.proofs.seeds import DEFAULT_TABLE_SIZE, LARGEST_TABLE_SIZE, table_root
from campaign_ledger.projections.source import Sight
from campaign_ledger.projections.verification.findings import Findings
from campaign_ledger.projections.verification.verify import Progress, verify
from campaign_ledger.projections.view import View
from campaign_ledger.storage.appender import Appender
from campaign_ledger.storage.batch import Batch, Recorded
from campaign_ledger.storage.database import Database
from campaign_ledger.storage.export_reading import Export
from campaign_ledger.storage.export_writing import checkpoint_of, export_lines
from campaign_ledger.storage.location import Location, Server, read_location
from campaign_ledger.storage.opening import find_campaign, is_database, new_campaign
from campaign_ledger.storage.store import Store, read_head
from campaign_ledger.storage.writer import Writer


class Ledger:
    """Use `create` or `open`. A location is a path, or `postgresql://…#name`."""

    def __init__(self, database: Database, campaign: str, export: Export | None = None) -> None:
        self._database = database
        self._campaign = campaign
        self._export = export

    @classmethod
    def create(
        cls,
        location: Location,
        title: str,
        *,
        rulings: Mapping[str, str] | None = None,
        lang: Language = "en",
        table_size: int = DEFAULT_TABLE_SIZE,
    ) -> Self:
        """Start a campaign. This never overwrites one."""
        with starting(location, title, lang, table_size) as batch:
            for name, value in (rulings or {}).items():
                batch.record(Rule(ruling=name, value=value))
        return cls.open(location)

    @classmethod
    def open(cls, location: Location) -> Self:
        """An existing ledger, or an export, which can only be read."""
        place = read_location(location)
        with ExitStack() as on_error:
            if isinstance(place, Server):
                database = on_error.enter_context(closing(Database.on_server(place)))
                ledger = cls(database, find_campaign(database, place.name))
            elif is_database(place):
                database = on_error.enter_context(closing(Database.in_file(place)))
                ledger = cls(database, find_campaign(database, None))
            else:
                database = on_error.enter_context(closing(Database.scratch(str(place))))
                ledger = cls(database, "", Export(database, place))
            on_error.pop_all()
        return ledger

    def close(self) -> None:
        self._database.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    @contextmanager
    def batch(self, *, dry_run: bool = False) -> Iterator[Batch]:
        """Hold the write lock, and commit the block's moves together if it ends well.

        Show no committed die before the block has ended. A dry run records nothing, and rolls
        throwaway dice.
        """
        with self.appending() as appender:
            yield Batch(Writer(appender), dry_run=dry_run)
            appender.flush()
            if dry_run:
                appender.connection.rollback()

    def record(
        self, move: Move, *, dice: Sequence[int] | None = None, key: str | None = None
    ) -> Recorded:
        with self.batch() as batch:
            return batch.record(move, dice=dice, key=key)

    def view(self, viewer: str | None = None, at: int | None = None) -> View:
        """What `gm`, `public` or a character may know, now or after the move that holds `at`.

        The default is the GM, or an export's own viewer.
        """
        if self._export:
            self._export.require_whole()
        return self.unchecked_view(viewer, at)

    def verify(
        self,
        checkpoints: Iterable[str] = (),
        *,
        viewer: str | None = None,
        progress: Progress | None = None,
    ) -> Findings:
        """Each of `checkpoints` is pasted text with at least one checkpoint in it."""
        kept = []
        for text in checkpoints:
            if not (found := find_checkpoints(text)):
                raise BadInput(
                    msg(
                        "No checkpoint was found. Paste all five lines, from "
                        "`campaign-ledger/…` to the signature."
                    )
                )
            kept += found
        store = self.store()
        return verify(store, self._viewer(store, viewer), kept, progress)

    def checkpoint(self, at: int | None = None) -> str:
        """A signed note that pins history as it now stands, for players to keep."""
        return checkpoint_of(self.view(at=at)).note()

    def export(
        self, viewer: str = PUBLIC, at: int | None = None, *, progress: Progress | None = None
    ) -> Iterator[bytes]:
        """The lines of an export."""
        view = self.view(viewer, at)
        name = view.viewer
        if name not in (GM, PUBLIC):
            name = self.view().campaign.name(name)
        return export_lines(view, name, progress)

    # What follows serves the command line, and is no part of the public API.

    @property
    def name(self) -> str:
        """Its location, without any password."""
        return self._database.name

    def store(self) -> Store:
        if self._export:
            return self._export
        with self._database.reading() as connection:
            return Store(self._database.reading, read_head(connection, self._campaign))

    @contextmanager
    def appending(self) -> Iterator[Appender]:
        if self._export:
            raise LedgerError(
                msg("An export can only be read. Moves are recorded in the GM's own ledger.")
            )
        with self._database.writing() as connection:
            yield Appender(connection, read_head(connection, self._campaign, lock=True))

    def unchecked_view(self, viewer: str | None = None, at: int | None = None) -> View:
        """Also of an export that is not what the GM signed."""
        store = self.store()
        view = View(store, self._viewer(store, viewer), store.size)
        return view if at is None else view.at(at)

    def language(self) -> str:
        """The campaign's own, or English where even its first entry cannot be read."""
        try:
            start = next(self.store().entries(0, 1, Sight(PUBLIC, 1))).event
        except LedgerError:
            return "en"
        return start.lang or "en" if isinstance(start, Started) else "en"

    def _viewer(self, store: Store, typed: str | None) -> str:
        own = self._export.viewer if self._export else GM
        if typed is None or fold(typed) == fold(own):
            return own
        if fold(typed) == PUBLIC:
            return PUBLIC
        if fold(typed) != GM:
            campaign = View(store, own, store.size).campaign
            who = campaign.find(typed)
            if not self._export:
                return who
            if campaign.name(who) == own:
                return own
        raise BadInput(
            msg(
                "This export was made for {viewer}, and can be read only so, or as public.",
                viewer=own,
            )
        )


@contextmanager
def starting(
    location: Location, title: str, lang: Language, table_size: int = DEFAULT_TABLE_SIZE
) -> Iterator[Batch]:
    """A new campaign, which exists only if the block ends well."""
    if not 1 <= table_size <= LARGEST_TABLE_SIZE or table_size & table_size - 1:
        raise BadInput(msg("A dice table's size is a power of two, up to 2^20."))
    origin, master, key = f"campaign-ledger/{token_hex(16)}", token_bytes(32), token_bytes(32)
    started = Started(origin=origin, key=verifier_key(origin, key), title=title, lang=lang)
    table = Committed(table=0, size=table_size, root=table_root(master, 0, table_size).hex())
    with new_campaign(read_location(location), origin, master, key) as appender:
        writer = Writer(appender)
        writer.append([Record(started), Record(table)], started.apply(writer.campaign, 1))
        yield Batch(writer)
