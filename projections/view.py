"""A campaign as one viewer may know it at one entry. Every projection reads through this."""

from bisect import bisect_right
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from functools import cache
from heapq import merge
from itertools import chain, dropwhile, groupby, takewhile
from operator import attrgetter
from typing import Any, NamedTuple

from campaign_ledger.domain.engine.corrections import Correction, MoveEntries, Revised, revisions_in
from campaign_ledger.domain.engine.entries import Entry, EventReader, require_entry
from campaign_ledger.domain.engine.events import Event, Revealed, event_class, read_event
from campaign_ledger.domain.engine.lazy import cached_property
from campaign_ledger.domain.engine.ledger_state import LedgerState
from campaign_ledger.domain.engine.move_order import MoveOrder
from campaign_ledger.domain.engine.names import GM
from campaign_ledger.domain.engine.registry import game_of
from campaign_ledger.domain.engine.rolls import Rolled
from campaign_ledger.domain.engine.state import Campaign
from campaign_ledger.domain.errors import Damaged
from campaign_ledger.projections.source import (
    REPORT_EVERY,
    CachePlace,
    Progress,
    Sight,
    Snapshot,
    Source,
)
from campaign_ledger.projections.thinning import worth_keeping

Snapshots = Callable[[int], Snapshot | None]
_START = Snapshot(0, Campaign(), LedgerState())

CACHE_EVERY = 100
"""Entries between a viewer's latest caches."""
_WORTH_A_LEAP = 100
"""Entries. Reading through so many takes about as long as starting anew after them."""


class Revisions(dict[int, Entry]):
    """The latest of some markers for each move, and the order that they give."""

    def __init__(self, markers: Sequence[Entry]) -> None:
        super().__init__()
        self.order = MoveOrder()
        self.last_in: dict[int, int] = {}
        """The last marker of each correction."""
        self.add(markers)

    def add(self, entries: Iterable[Entry]) -> None:
        for entry in entries:
            if isinstance(marker := entry.event, Revised):
                self[marker.target], self.last_in[entry.move] = entry, entry.seq
                if marker.before is not None:
                    self.order.insert(marker.target, marker.before)


class _Markers(NamedTuple):
    """All that were written after an entry."""

    after: int
    entries: list[Entry]
    revisions: Revisions


class View:
    """Events that the viewer may not see are dropped before any projection runs."""

    def __init__(
        self, source: Source, viewer: str, size: int, *, snapshots: Snapshots | None = None
    ) -> None:
        self.source = source
        self.viewer = viewer
        """`gm`, `public`, or a character's id."""
        self.size = size
        """The last entry, which ends a move."""
        self.sight = Sight(viewer, size)
        self.replayed = 0
        """How many entries `state` had to fold after its snapshot."""
        self.progress: Progress | None = None
        """Told how far each long reading of entries has come."""
        self.all_revisions: Revisions | None = None
        """Where the caller has them at hand, so that they need not be read."""
        self._snapshots = snapshots or (source.snapshot if viewer == GM else None)
        self._markers = _Markers(size, [], Revisions([]))

    def at(self, seq: int) -> "View":
        """As things stood, and were believed, after the move that holds an entry."""
        view = View(self.source, self.viewer, self.written_at(seq).entries[-1].seq)
        view.progress = self.progress
        return view

    @property
    def campaign(self) -> Campaign:
        return self.state.campaign

    @property
    def ledger_state(self) -> LedgerState:
        return self.state.ledger_state

    @cached_property
    def state(self) -> Snapshot:
        return self._folded()

    def _folded(self) -> Snapshot:
        start, revisions = self._start(self.size)
        state, self.replayed = start, self.size - start.seq
        passed: dict[int, Snapshot] = {}
        saves = self._snapshots is None and self.size == self.source.size
        for state in self._states(start, revisions):
            step = state.seq // CACHE_EVERY
            if saves and step > start.seq // CACHE_EVERY and self._worth_keeping(state.seq):
                passed.setdefault(step, state)
        if passed:
            self._save(start.seq, passed.values())
        return state

    def states_towards(self, seq: int) -> Iterator[Snapshot]:
        """After each move, from the latest cache before an entry. No cache there is used."""
        return self._states(*self._start(seq - 1))

    def has_secrets(self) -> bool:
        """Whether anything is left to reveal. Everyone can tell that."""
        return bool(self.source.unrevealed(self.size, 1))

    def campaign_before(self, move: int) -> Campaign:
        """The state in which a move is decided, in the history that stands."""
        start, _ = self._start(self.order.place(move) - 1)
        return applied_before(move, self._standing_in_outline(start.seq), start.campaign)

    def entries(self, after: int = 0, kinds: Collection[str] | None = None) -> Iterator[Entry]:
        """As written, whether or not they still stand."""
        return self._entries(after, kinds, read_event)

    def entry(self, seq: int) -> Entry:
        require_entry(seq, self.size)
        return self._between(seq - 1, seq)[0]

    def written(self, after: int = 0) -> Iterator[MoveEntries]:
        """Moves as first written. A correction comes whole, with its revisions inside."""
        return by_move(self.entries(after))

    def written_at(self, seq: int) -> MoveEntries:
        return next(self.written(self.entry(seq).move - 1))

    @cached_property
    def order(self) -> MoveOrder:
        return self._covering(0).order

    def standing(self, after: int = 0, upto: int | None = None) -> Iterator[MoveEntries]:
        """The history that stands: each move's latest revision, in the move's own place.

        `after` and `upto` bound the moves as written. Inserted ones come with those they precede.
        """
        revisions, last = self._covering(after), upto or self.size
        moves = takewhile(lambda each: each.number <= last, self.written(after))
        return (each for written in moves for each in self._standing(written, revisions))

    def standing_from(self, move: int) -> Iterator[MoveEntries]:
        """What `standing` gives from a move on, but a correction comes as its first entry alone."""
        standing = self._standing_in_outline(self.order.place(move) - 1)
        return dropwhile(lambda each: each.number != move, standing)

    def version(self, move: int) -> MoveEntries:
        """What stands of one move."""
        # An inserted move's marker is the entry before it.
        marker = self._covering(max(move - 2, 0)).get(move)
        return self._revision(marker) if marker else _own(next(self.written(move - 1)))

    def version_at(self, seq: int) -> MoveEntries:
        """The version of a move that holds an entry, whether or not it still stands."""
        written = self.written_at(seq)
        if not isinstance(written.move, Correction):
            return written
        own, revisions = revisions_in(written.entries)
        for revision in revisions:
            if revision.revised_at == seq or any(entry.seq == seq for entry in revision.entries):
                return revision
        return MoveEntries(written.number, own)

    def standing_entries(
        self, kinds: Collection[str], after: int = 0
    ) -> Iterator[tuple[int, Entry]]:
        """The entries of some types in the history that stands, each with its move's number."""
        revisions = self.revisions(after)
        first_written = (
            (entry.move, entry)
            for entry in self.entries(after, kinds)
            if entry.move not in revisions and entry.move not in revisions.last_in
        )
        revised = (
            (number, entry)
            for number in sorted(revisions, key=revisions.order.key)
            if revisions.order.place(number) > after
            for entry in self._revision(revisions[number]).entries
            if entry.event and entry.event.kind in kinds
        )
        return merge(first_written, revised, key=lambda pair: revisions.order.key(pair[0]))

    def revisions(self, after: int = 0) -> Revisions:
        """Those written after an entry."""
        markers = self._markers_after(after).entries
        return Revisions(markers[bisect_right(markers, after, key=attrgetter("seq")) :])

    def _covering(self, after: int) -> Revisions:
        """At least those written after an entry."""
        given = self.all_revisions
        return self._markers_after(after).revisions if given is None else given

    def _markers_after(self, after: int) -> _Markers:
        """Each is read once, however often it is asked for."""
        known = self._markers
        if after < known.after:
            earlier = list(self.source.entries(after, known.after, self.sight, [Revised.kind]))
            markers = earlier + known.entries if earlier else known.entries
            revisions = Revisions(markers) if earlier else known.revisions
            known = self._markers = _Markers(after, markers, revisions)
        return known

    def _standing_in_outline(self, after: int) -> Iterator[MoveEntries]:
        """A correction comes as its first entry alone. Of a long one, only the ends are read."""
        revisions, moves = self._covering(after), groupby(self.entries(after), attrgetter("move"))
        while found := next(moves, None):
            number, rest = found
            entries = [next(rest)]
            if not isinstance(entries[0].event, Correction):
                entries += rest
            elif (last := revisions.last_in.get(number, number)) - number > _WORTH_A_LEAP:
                moves = groupby(self.entries(last - 1), attrgetter("move"))
                next(moves)
            yield from self._standing(MoveEntries(number, entries), revisions)

    def _start(self, upto: int) -> tuple[Snapshot, Revisions]:
        """The latest snapshot before which nothing has been revised since."""
        while True:
            snapshot = (self._snapshots or self._cache)(upto) or _START
            revisions = self.revisions(snapshot.seq)
            upto = min(chain(revisions, revisions.order.before.values(), [self.size + 1])) - 1
            if upto >= snapshot.seq or snapshot is _START:
                return snapshot, revisions

    def _states(self, start: Snapshot, revisions: Revisions) -> Iterator[Snapshot]:
        """After each move, but for those between a revised move and its correction."""
        _, campaign, ledger_state = start
        corrected_at = 0
        for written in by_move(self._entries(start.seq, None, read_if_it_counts)):
            for entry in written.entries:
                ledger_state = entry.entered_in(ledger_state)
            for version in self._standing(written, revisions):
                campaign = applied(version, campaign)
                corrected_at = max(corrected_at, version.revised_at or 0)
            if corrected_at <= entry.seq:
                yield Snapshot(entry.seq, campaign, ledger_state)

    def _cache(self, upto: int) -> Snapshot | None:
        """The viewer's latest that holds what they now know of the entries before it."""
        caches = self.source.caches
        for place in reversed(caches.places(self.viewer)):
            fits = place.seq <= upto and place.as_of <= self.size
            current = fits and place == self._place(place.seq)
            if current and (state := self._cached(place, upto)):
                return state
        return None

    def _cached(self, place: CachePlace, upto: int) -> Snapshot | None:
        return self.source.caches.get(self.viewer, place)

    def _place(self, seq: int) -> CachePlace:
        """With the last reveal since an entry that showed the viewer anything up to it."""
        for reveal in reversed(list(self.entries(seq, [Revealed.kind]))):
            listed = reveal.event.entries if isinstance(reveal.event, Revealed) else ()
            for opening in (self.entry(each).opening for each in listed if 0 < each <= seq):
                if opening and not opening.shown_to(self.viewer, reveal.seq - 1):
                    return CachePlace(seq, reveal.seq)
        return CachePlace(seq, seq)

    def _worth_keeping(self, seq: int) -> bool:
        return worth_keeping(seq, self.size, CACHE_EVERY)

    def _save(self, start: int, states: Iterable[Snapshot]) -> None:
        caches = self.source.caches
        earlier = [seq for seq, _ in caches.places(self.viewer) if seq <= start]
        kept = [seq for seq in earlier if seq == start or self._worth_keeping(seq)]
        caches.replace(self.viewer, kept, {self._place(each.seq): each for each in states})

    def _standing(self, written: MoveEntries, revisions: Revisions) -> Iterator[MoveEntries]:
        """What stands in a move's place."""
        if revisions.order.before:
            for number in revisions.order.inserted_before(written.number):
                yield self._revision(revisions[number])
        marker = revisions.get(written.number)
        yield self._revision(marker) if marker else _own(written)

    def _revision(self, marker: Entry) -> MoveEntries:
        assert isinstance(marker.event, Revised)
        entries = self._between(marker.seq, min(marker.seq + marker.event.entries, self.size))
        return MoveEntries(marker.event.target, entries, marker.seq)

    def _entries(
        self, after: int, kinds: Collection[str] | None, read: EventReader
    ) -> Iterator[Entry]:
        entries = self.source.entries(after, self.size, self.sight, kinds, read)
        return _reported(entries, self.progress, self.size) if self.progress else entries

    def _between(self, after: int, upto: int) -> list[Entry]:
        return list(self.source.entries(after, upto, self.sight))


def by_move(entries: Iterable[Entry]) -> Iterator[MoveEntries]:
    return (MoveEntries(move, list(its)) for move, its in groupby(entries, attrgetter("move")))


def _own(written: MoveEntries) -> MoveEntries:
    """A correction without its revisions, or any other move."""
    if isinstance(written.entries[0].event, Correction):
        return MoveEntries(written.number, revisions_in(written.entries)[0])
    return written


def read_if_it_counts(fields: dict[str, Any], first: bool) -> Event | None:
    """Most events change no state, and building their validators would slow every command."""
    kind = fields["type"]
    if _is_inert(kind, fields["v"], first) and not ("replaces" in fields and kind == Rolled.kind):
        return None
    return read_event(fields)


@cache
def _is_inert(kind: str, version: int, first: bool) -> bool:
    """A game's move is. So is a roll, unless it replaces another."""
    if first and game_of(kind):
        return True
    cls = event_class(kind)
    plain = cls is Rolled or (cls.apply, cls.enter) == (Event.apply, Event.enter)
    return plain and cls.version == version and not issubclass(cls, Correction | Revised)


def _reported(entries: Iterator[Entry], progress: Progress, size: int) -> Iterator[Entry]:
    for count, entry in enumerate(entries, 1):
        if count % REPORT_EVERY == 0:
            progress(entry.seq, size)
        yield entry


def applied_before(move: int, versions: Iterable[MoveEntries], campaign: Campaign) -> Campaign:
    for version in takewhile(lambda each: each.number != move, versions):
        campaign = applied(version, campaign)
    return campaign


def applied(version: MoveEntries, campaign: Campaign) -> Campaign:
    try:
        return version.applied_to(campaign)
    except (LookupError, AssertionError, ValueError) as error:
        raise Damaged(
            version.number, "Move #{move} does not fit the history before it.", move=version.number
        ) from error
