"""For work that goes through all history, and keeps looking at the entries near its place."""

from collections.abc import Collection, Iterator

from campaign_ledger.domain.engine.entries import Entry, EventReader
from campaign_ledger.domain.engine.events import read_event
from campaign_ledger.projections.kept_pages import KeptPages
from campaign_ledger.projections.source import Sight, Source
from campaign_ledger.projections.view import View


def no_event(fields: object, first: bool) -> None:
    """The reader for whoever needs only the entries' numbers."""


def remembering(view: View) -> View:
    """The same view, which reads an entry again only if it has not lately done so."""
    same = View(_Remembering(view.source, view.sight).as_source(), view.viewer, view.size)
    same.progress, same.all_revisions = view.progress, view.revisions()
    return same


class _Remembering(KeptPages):
    def __init__(self, source: Source, sight: Sight) -> None:
        super().__init__(source, sight, page=128, pages=16)
        # Every roll's audit asks who sent its move.
        self.move_with_key = source.moves_by_key().get

    def entries(
        self,
        after: int,
        upto: int,
        sight: Sight,
        kinds: Collection[str] | None = None,
        read: EventReader = read_event,
    ) -> Iterator[Entry]:
        kept = read is no_event and kinds is None and sight == self._sight
        return super().entries(after, upto, sight, kinds, read_event if kept else read)
