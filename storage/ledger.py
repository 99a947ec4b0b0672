"""The Python API: a campaign's record, with each move tied to a transaction."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import ExitStack, closing, contextmanager
from functools import partial
from pathlib import Path
from secrets import token_bytes, token_hex
from typing import TYPE_CHECKING, Self

from campaign_ledger.domain.campaign.course import Language, Rule, Started
from campaign_ledger.domain.engine.entries import PendingEvent
from campaign_ledger.domain.engine.fields import LARGEST_TABLE_SIZE
from campaign_ledger.domain.engine.moves import Move
from campaign_ledger.domain.engine.names import GM, PUBLIC
from campaign_ledger.domain.engine.reuse import NEWEST_REUSE
from campaign_ledger.domain.engine.rolls import Committed
from campaign_ledger.domain.errors import BadInput, Damaged, LedgerError
from campaign_ledger.domain.proofs.checkpoints import verifier_key
from campaign_ledger.domain.proofs.seeds import DEFAULT_TABLE_SIZE, table_root
from campaign_ledger.projections.ledgers import Copied, Listed
from campaign_ledger.projections.source import Progress
from campaign_ledger.projections.view import View
from campaign_ledger.storage import campaigns
from campaign_ledger.storage.databases.database import Database
from campaign_ledger.storage.databases.location import Location, Server, read_location
from campaign_ledger.storage.internals import LedgerInternals, open_database
from campaign_ledger.storage.store.store import Store

if TYPE_CHECKING:
    from campaign_ledger.projections.recorded import Recorded
    from campaign_ledger.projections.verification.findings import Findings
    from campaign_ledger.storage.batch import Batch


class Ledger(LedgerInternals):
    """Use `create` or `open`. A location is a path, or `postgresql://…#name`.

    The methods defined here are the public API. Threads may share one ledger, but not one batch.
    """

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
        place = campaigns.named(read_location(location))
        try:
            return cls._open(place)
        except LedgerError as error:
            raise campaigns.started_but_out_of_reach(place) from error

    @classmethod
    def open(cls, location: Location, *, progress: Progress | None = None) -> Self:
        """An existing ledger, or an export, which is loaded whole and can only be read."""
        return cls._open(read_location(location), progress)

    @classmethod
    def _open(cls, place: Path | Server, progress: Progress | None = None) -> Self:
        with ExitStack() as on_error:
            if isinstance(place, Server) or campaigns.is_database(place):
                database = on_error.enter_context(closing(open_database(place)))
                name = place.name if isinstance(place, Server) else None
                ledger = cls(database, campaigns.find_campaign(database, name))
                ledger._place = place
            else:
                from campaign_ledger.storage.exports.reader import Export

                database = on_error.enter_context(closing(Database.scratch(str(place))))
                ledger = cls(database, "", Export(database, place, progress))
            on_error.pop_all()
        return ledger

    def close(self) -> None:
        self._database.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    @contextmanager
    def batch(self, *, dry_run: bool = False) -> Iterator["Batch"]:
        """Hold the write lock, and commit the block's moves together if it ends well.

        Show no committed die before the block has ended. A dry run takes no lock, records
        nothing, and rolls throwaway dice.
        """
        from campaign_ledger.storage.batch import Batch
        from campaign_ledger.storage.writer import Writer

        if dry_run:
            with self.rehearsal() as batch:
                yield batch
        else:
            with self.appending() as appender:
                yield Batch(writer := Writer(appender, self._memory, brief=self.brief))
                writer.finish()

    def record(
        self, move: Move, *, dice: Sequence[int] | None = None, key: str | None = None
    ) -> "Recorded":
        with self.batch() as batch:
            return batch.record(move, dice=dice, key=key)

    def view(self, viewer: str | None = None, at: int | None = None) -> View:
        """What `gm`, `public` or a character may know, now or after the move that holds `at`.

        The default is the GM, or an export's own viewer.
        """
        store = self.store()
        if self._export:
            self._export.require_whole()
        else:
            store.require_complete()
        return self._view_of(store, viewer, at)

    def verify(
        self,
        checkpoints: Iterable[str] = (),
        *,
        viewer: str | None = None,
        at: int | None = None,
        progress: Progress | None = None,
        workers: int = 1,
    ) -> "Findings":
        """Each of `checkpoints` is pasted text with at least one checkpoint in it.

        A long ledger is shared among `workers` processes, each of which imports `__main__`.
        """
        from campaign_ledger.domain.proofs.pasted_notes import kept_checkpoints
        from campaign_ledger.projections.verification.verify import verify

        store, kept = self.store(), kept_checkpoints(checkpoints)
        viewer = self._viewer(store, viewer)
        if workers > 1 and self._place and viewer == GM and at is None:
            from campaign_ledger.storage.shared_verification import verified_by

            if found := verified_by(
                workers, partial(self._open, self._place), store, kept, progress
            ):
                return found
        return verify(store, viewer, kept, progress, at=at)

    def checkpoint(self, at: int | None = None) -> str:
        """A signed note that pins history as it now stands, for players to keep."""
        from campaign_ledger.storage.exports.writer import checkpoint_of

        return checkpoint_of(self._view_to_sign(None, at)).note()

    def export(
        self, viewer: str = PUBLIC, at: int | None = None, *, progress: Progress | None = None
    ) -> Iterator[bytes]:
        """The lines of an export."""
        from campaign_ledger.storage.exports.writer import export_lines

        view = self._view_to_sign(viewer, at)
        name = view.viewer
        if name not in (GM, PUBLIC):
            name = self.view().campaign.name(name)
        return export_lines(view, name, progress)

    def receipt(self, entry: int, viewer: str = PUBLIC, at: int | None = None) -> str:
        """The proof of one roll, short enough to paste."""
        from campaign_ledger.storage.exports.receipts import receipt_of

        return receipt_of(self._view_to_sign(viewer, at), entry).text()

    def copy(self, to: Location, *, progress: Progress | None = None) -> Copied:
        """A backup that can be played on. It appears whole or not at all, and replaces nothing."""
        from campaign_ledger.storage.recovery.copies import copy

        return copy(self._store_with_keys(), read_location(to), progress)

    def rebuild(self, *, progress: Progress | None = None) -> int:
        """Redo all that is derived from the entries. Returns the number of snapshots."""
        from campaign_ledger.storage.recovery.rebuild import rebuild

        return rebuild(self._store_with_keys(), self._locked, progress)

    @classmethod
    def salvage(
        cls, location: Location, to: Location, *, progress: Progress | None = None
    ) -> Copied:
        """Save the whole moves before the first damage as a new ledger.

        It has the same dice, so the rolls of any moves that were lost come again.
        """
        from campaign_ledger.storage.recovery.copies import read_side_tables
        from campaign_ledger.storage.recovery.salvage import carved, salvage

        place, target = read_location(location), read_location(to)
        with ExitStack() as opened:
            store = None
            try:
                store = opened.enter_context(cls.open(location))._store_with_keys()
                if isinstance(place, Server) or store.last_good_entry() == store.size:
                    read_side_tables(store)
                    return salvage(store, target, progress, store)
            except Damaged:
                if isinstance(place, Server):
                    raise
            assert isinstance(place, Path)
            with carved(place, str(place)) as found:
                return salvage(found, target, progress, store)

    @staticmethod
    def campaigns(location: Location) -> list[Listed]:
        """Those in a PostgreSQL database, by name. A file holds one."""
        place = read_location(location)
        if not isinstance(place, Server) and not campaigns.is_database(place):
            raise LedgerError("{ledger} is not a ledger's database.", ledger=str(place))
        with closing(open_database(place)) as database:
            return campaigns.list_campaigns(database)

    def _view_to_sign(self, viewer: str | None, at: int | None) -> View:
        view = self.view(viewer, at)
        if not self._export:
            assert isinstance(view.source, Store)
            view.source.require_sound(view.size)
        return view


@contextmanager
def starting(
    location: Location, title: str, lang: Language, table_size: int = DEFAULT_TABLE_SIZE
) -> Iterator["Batch"]:
    """A new campaign, which exists only if the block ends well."""
    from campaign_ledger.storage.batch import Batch
    from campaign_ledger.storage.writer import Writer

    if not 1 <= table_size <= LARGEST_TABLE_SIZE or table_size & table_size - 1:
        raise BadInput("A dice table's size is a power of two, up to 2^20.")
    origin, master, key = f"campaign-ledger/{token_hex(16)}", token_bytes(32), token_bytes(32)
    started = Started(
        origin=origin, key=verifier_key(origin, key), title=title, lang=lang, reuse=NEWEST_REUSE
    )
    table = Committed(table=0, size=table_size, root=table_root(master, 0, table_size).hex())
    with campaigns.new_campaign(read_location(location), origin, master, key) as appender:
        writer = Writer(appender)
        writer.append(
            [PendingEvent(started), PendingEvent(table)], started.apply(writer.campaign, 1)
        )
        yield Batch(writer)
