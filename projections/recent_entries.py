"""For work that goes through all history, and keeps looking at the entries near its place."""

from collections.abc import Collection, Iterator
from functools import lru_cache
from typing import cast

from campaign_ledger.domain.engine.entries import Entry, EventReader
from campaign_ledger.domain.engine.events import read_event
from campaign_ledger.projections.source import Sight, Source
from campaign_ledger.projections.view import View

_PAGE = 128
_PAGES_KEPT = 48


def no_event(fields: object, first: bool) -> None:
    """The reader for whoever needs only the entries' numbers."""


def remembering(view: View) -> View:
    """The same view, which reads an entry again only if it has not lately done so."""
    same = View(cast("Source", _Remembering(view.source, view.sight)), view.viewer, view.size)
    same.progress, same.all_revisions = view.progress, view.revisions()
    return same


class _Remembering:
    """All but keys, and the entries of one sight, comes straight from the source."""

    def __init__(self, source: Source, sight: Sight) -> None:
        self._source, self._sight = source, sight
        self._page = lru_cache(_PAGES_KEPT)(self._read_page)
        self.move_with_key = lru_cache(16)(source.move_with_key)

    def __getattr__(self, name: str) -> object:
        return getattr(self._source, name)

    def entries(
        self,
        after: int,
        upto: int,
        sight: Sight,
        kinds: Collection[str] | None = None,
        read: EventReader = read_event,
    ) -> Iterator[Entry]:
        plain = kinds is None and read in (read_event, no_event)
        if not plain or sight != self._sight or upto > sight.as_of:
            yield from self._source.entries(after, upto, sight, kinds, read)
            return
        for start in range(after - after % _PAGE, upto, _PAGE):
            yield from self._page(start)[max(after - start, 0) : upto - start]

    def _read_page(self, after: int) -> list[Entry]:
        upto = min(after + _PAGE, self._sight.as_of)
        return list(self._source.entries(after, upto, self._sight))
