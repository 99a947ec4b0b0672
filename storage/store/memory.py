"""Each viewer's latest state, kept by a process that lives long.

One is used only under the root that it was made for, or under a root that the entries since
lead to. So a batch that failed, or a backup put in the ledger's place, leaves none that misleads.
"""

import threading
from collections.abc import Collection, Iterator
from typing import NamedTuple

from campaign_ledger.domain.engine.corrections import Correction
from campaign_ledger.domain.engine.entries import Entry, EventReader
from campaign_ledger.domain.engine.events import Revealed
from campaign_ledger.domain.engine.lazy import cached_property
from campaign_ledger.domain.engine.names import GM
from campaign_ledger.domain.proofs.merkle import Frontier, leaf_hash
from campaign_ledger.projections.source import Snapshot
from campaign_ledger.projections.view import Revisions, View
from campaign_ledger.storage.store.brief_view import BriefView
from campaign_ledger.storage.store.store import Store

_MOST_VIEWERS = 64
_MOST_ENTRIES = 200
_LONGEST_CATCH_UP = 500


class Remembered(NamedTuple):
    state: Snapshot
    peaks: tuple[bytes, ...]
    replayed: int
    """The entries since a stored snapshot."""
    entries: dict[int, Entry]
    """Those that were asked for singly, as `status` does with whatever is waited for."""
    written_here: bool = False
    """This program wrote the last move, and so left the ledger under its own rule of reuse."""


class Memory:
    """Threads may share one."""

    def __init__(self) -> None:
        self._guard = threading.Lock()
        self._viewers: dict[str, Remembered] = {}

    def get(self, viewer: str) -> Remembered | None:
        with self._guard:
            return self._viewers.get(viewer)

    def put(self, viewer: str, latest: Remembered) -> None:
        with self._guard:
            self._viewers.pop(viewer, None)
            self._viewers[viewer] = latest
            if len(self._viewers) > _MOST_VIEWERS:
                del self._viewers[next(iter(self._viewers))]


class RememberingView(View):
    """Of a store's head."""

    written_here = False

    def __init__(self, store: Store, viewer: str, memory: Memory) -> None:
        super().__init__(store, viewer, store.size)
        self._memory = memory
        self._peaks = tuple(store.head.tree().peaks)
        self._earlier: Remembered | None = None
        self._since: list[Entry] = []
        self._single: dict[int, Entry] = {}

    @cached_property
    def state(self) -> Snapshot:
        earlier = self._memory.get(self.viewer)
        if earlier and (earlier.state.seq, earlier.peaks) == (self.size, self._peaks):
            self.replayed, self._single = earlier.replayed, earlier.entries
            self.written_here = earlier.written_here
            return earlier.state
        if earlier and 0 < self.size - earlier.state.seq <= _LONGEST_CATCH_UP:
            self._catch_up(earlier)
        state = self._folded()
        self.replayed += self._earlier.replayed if self._earlier else 0
        self._memory.put(self.viewer, Remembered(state, self._peaks, self.replayed, self._single))
        return state

    def entry(self, seq: int) -> Entry:
        entry = self._single.get(seq) or super().entry(seq)
        if len(self._single) < _MOST_ENTRIES:
            self._single[seq] = entry
        return entry

    def _catch_up(self, earlier: Remembered) -> None:
        seq = earlier.state.seq
        since, tree = list(self.entries(seq)), Frontier(seq, list(earlier.peaks))
        for entry in since:
            tree.add(leaf_hash(entry.data))
        events = [entry.event for entry in since]
        if tuple(tree.peaks) != self._peaks or any(isinstance(e, Correction) for e in events):
            return
        revealed = [each for e in events if isinstance(e, Revealed) for each in e.entries]
        if self.viewer == GM or all(each > seq for each in revealed):
            self._earlier, self._since = earlier, since
            if not revealed and len(earlier.entries) < _MOST_ENTRIES:
                self._single = earlier.entries.copy()

    def _start(self, upto: int) -> tuple[Snapshot, Revisions]:
        if self._earlier and upto >= self._earlier.state.seq:
            return self._earlier.state, Revisions([])
        return super()._start(upto)

    def _entries(
        self, after: int, kinds: Collection[str] | None, read: EventReader
    ) -> Iterator[Entry]:
        if self._since and kinds is None and after >= self._since[0].seq - 1:
            return (entry for entry in self._since if entry.seq > after)
        return super()._entries(after, kinds, read)


def head_view(store: Store, viewer: str, memory: Memory | None, *, brief: bool = False) -> View:
    if memory:
        return RememberingView(store, viewer, memory)
    return BriefView(store, viewer) if brief else View(store, viewer, store.size)
