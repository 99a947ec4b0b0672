"""Part of check 4: what readers have saved for each viewer equals a replay."""

from collections.abc import Collection, Iterator, Sequence
from heapq import merge

from campaign_ledger.domain.engine.entries import Entry, EventReader
from campaign_ledger.domain.engine.events import read_event
from campaign_ledger.domain.engine.names import GM
from campaign_ledger.domain.messages import msg
from campaign_ledger.projections.counting import saved_tallies_are_true
from campaign_ledger.projections.given_points import saved_points_are_true
from campaign_ledger.projections.kept_pages import KeptPages
from campaign_ledger.projections.source import Progress, Sight, Source
from campaign_ledger.projections.verification.findings import Failure
from campaign_ledger.projections.view import View, read_if_it_counts

_PAGE = 256


def check_caches(
    source: Source, viewers: Sequence[str], size: int, progress: Progress | None = None
) -> None:
    """The viewers' replays keep in step, so that they can share one reading of the entries."""
    shared = _SharedReading(source, size).as_source() if len(viewers) > 1 else source
    for seq in merge(*(_check_states(shared, viewer, size) for viewer in viewers)):
        if progress:
            progress(seq, size)
    for viewer in viewers:
        view = View(source, viewer, size)
        if not (saved_tallies_are_true(view) and saved_points_are_true(view)):
            raise false_snapshot(size)


def false_snapshot(seq: int) -> Failure:
    text = msg("The snapshot after #{seq} differs from a replay. `rebuild` mends that.", seq=seq)
    return Failure(None, text)


def _check_states(source: Source, viewer: str, size: int) -> Iterator[int]:
    """In order, each from those that have been checked. It pauses as it reaches each page."""
    page = 0
    for place in source.caches.places(viewer):
        if cached := place.as_of <= size and source.caches.get(viewer, place):
            state = None
            for state in View(source, viewer, place.as_of).states_towards(place.seq):
                if state.seq >= place.seq:
                    break
                if state.seq // _PAGE != page:
                    page = state.seq // _PAGE
                    yield state.seq
            if state != cached:
                raise false_snapshot(place.seq)


class _SharedReading(KeptPages):
    """A source that reads a replay's entries once, as the GM, and seals them for each viewer."""

    def __init__(self, source: Source, size: int) -> None:
        super().__init__(source, Sight(GM, size), page=_PAGE, pages=16, read=read_if_it_counts)

    def entries(
        self,
        after: int,
        upto: int,
        sight: Sight,
        kinds: Collection[str] | None = None,
        read: EventReader = read_event,
    ) -> Iterator[Entry]:
        if kinds is not None or read is not read_if_it_counts:
            yield from self._source.entries(after, upto, sight, kinds, read)
            return
        for each in super().entries(after, upto, self._sight, None, read):
            if each.opening and not each.opening.shown_to(*sight):
                yield Entry(each.seq, each.move, each.at, each.data, None, each.slot, each.sealed)
            else:
                yield each
