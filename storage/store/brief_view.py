"""The head as one command sees it: a game's saved state is read only if something asks for it."""

from campaign_ledger.domain.engine.names import GM
from campaign_ledger.projections.source import CachePlace, Snapshot
from campaign_ledger.projections.view import View
from campaign_ledger.storage.store.store import Store


class BriefView(View):
    """An earlier state is read whole, since many moves may be decided from it."""

    def __init__(self, store: Store, viewer: str) -> None:
        snapshots = self._snapshot if viewer == GM else None
        super().__init__(store, viewer, store.size, snapshots=snapshots)
        self._store = store

    def _snapshot(self, upto: int) -> Snapshot | None:
        return self._store.snapshot(upto, on_demand=upto == self.size)

    def _cached(self, place: CachePlace, upto: int) -> Snapshot | None:
        return self._store.caches.get(self.viewer, place, on_demand=upto == self.size)
