"""One viewer's views of many earlier entries, each of which starts where the others left off."""

from collections.abc import Collection, Mapping
from typing import cast

from campaign_ledger.projections.source import CachePlace, Caches, Snapshot, Source
from campaign_ledger.projections.view import View


class PastViews:
    """They are quickest when asked for in the order of history."""

    def __init__(self, view: View) -> None:
        self._view = view
        self._caches = _CachesInMemory(view.source.caches)

    def upto(self, size: int) -> View:
        """As things stood, and were believed, after the entry that ends a move."""
        source = _EndingAt(self._view.source, size, cast("Caches", self._caches))
        return View(cast("Source", source), self._view.viewer, size)


class _EndingAt:
    """A view saves its states only if it reaches its source's end."""

    def __init__(self, source: Source, size: int, caches: Caches) -> None:
        self._source, self.size, self.caches = source, size, caches

    def __getattr__(self, name: str) -> object:
        return getattr(self._source, name)


class _CachesInMemory:
    """One viewer's states, beside the stored ones, which stay as they are."""

    def __init__(self, stored: Caches) -> None:
        self._stored = stored
        self._states: dict[CachePlace, Snapshot] = {}

    def places(self, viewer: str) -> list[CachePlace]:
        return sorted({*self._stored.places(viewer), *self._states})

    def get(self, viewer: str, place: CachePlace) -> Snapshot | None:
        return self._states.get(place) or self._stored.get(viewer, place)

    def replace(
        self, viewer: str, kept: Collection[int], new: Mapping[CachePlace, Snapshot]
    ) -> None:
        old = {place: state for place, state in self._states.items() if place.seq in kept}
        self._states = {**old, **new}
