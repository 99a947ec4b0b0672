"""What audits look up, by type of entry. Each part is read once for a view, when first needed."""

from bisect import bisect_left, bisect_right
from collections import defaultdict
from functools import lru_cache
from typing import NamedTuple, TypeVar
from weakref import WeakKeyDictionary

from campaign_ledger.domain.campaign.characters import Created, Edited
from campaign_ledger.domain.campaign.course import Ruled
from campaign_ledger.domain.campaign.disputes import Disputed, Settled
from campaign_ledger.domain.campaign.editing import Called
from campaign_ledger.domain.engine.corrections import MoveEntries, Revised
from campaign_ledger.domain.engine.entries import Entry
from campaign_ledger.domain.engine.events import Event
from campaign_ledger.domain.engine.lazy import cached_property
from campaign_ledger.domain.engine.rolls import Freed, Reused
from campaign_ledger.domain.engine.state import Campaign, Setting
from campaign_ledger.projections.auditing.proof import Prover, of_kind
from campaign_ledger.projections.known_sums import KnownSums
from campaign_ledger.projections.recent_entries import no_event
from campaign_ledger.projections.view import View

E = TypeVar("E", bound=Event)

_PAGE = 128


class Marker(NamedTuple):
    """Entries `seq + 1` to `last` are a revision of move `target`."""

    seq: int
    last: int
    target: int
    correction: int


class Objection(NamedTuple):
    move: int
    entry: int
    by: str
    claim: str
    settled_at: int | None = None
    ruling: str | None = None


class Index:
    def __init__(self, view: View) -> None:
        # A view of its own, or the index would keep alive the one that it is filed under.
        self.view = View(view.source, view.viewer, view.size)
        self.prover = Prover(self.view)
        self._written = lru_cache(maxsize=512)(self.view.version_at)
        self._revision = lru_cache(maxsize=512)(self._read_revision)
        self._known_sums = KnownSums(self.view)
        self._last_known = MoveEntries(0, ())
        self._moves_on = lru_cache(maxsize=512)(self._read_moves)

    def holding(self, entry: Entry) -> MoveEntries:
        """The version of a move that an entry is part of."""
        marker = self._marker_over(entry.seq)
        return self._revision(marker) if marker else self._written(entry.move)

    def versions(self, move: int) -> list[MoveEntries]:
        """As first written, and then each revision."""
        return [self._written(move), *map(self._revision, self.markers_of(move))]

    def version_as_of(self, move: int, seq: int) -> MoveEntries:
        marker = self._latest_marker(move, seq)
        if marker is None and move in self.view.order.before:
            return MoveEntries(move, ())
        return self._revision(marker) if marker else self._written(move)

    def known(self, standing: MoveEntries, before: Campaign | None = None) -> MoveEntries:
        """With its sealed sums worked out as far as the viewer can, once for all its rolls."""
        if self._last_known.number != standing.number:
            self._last_known = self._known_sums(standing, before)
        return self._last_known

    def markers_of(self, move: int) -> list[Marker]:
        return self._markers_by_move.get(move, [])

    @property
    def has_corrections(self) -> bool:
        return bool(self._markers)

    def is_corrected_at(self, move: int) -> bool:
        """Whether a move as written is a correction, is revised, or has one put in before it."""
        return move in self._corrected_places

    def revised_by(self, correction: int) -> list[int]:
        """The moves that a correction revises, starting with the one that it names."""
        start, end = (
            bisect(self._markers, correction, key=lambda each: each.correction)
            for bisect in (bisect_left, bisect_right)
        )
        return [each.target for each in self._markers[start:end]]

    def move_at(self, seq: int) -> int:
        """The move that an entry is part of, in whichever version."""
        marker = self._marker_over(seq)
        if marker:
            return marker.target
        return next(move for move in reversed(self.moves_around(seq, 1)) if move <= seq)

    def moves_around(self, move: int, reach: int) -> list[int]:
        """A move, with so many on each side of it, in the order written."""
        move = self.view.order.place(move)
        low = high = (move - 1) // _PAGE
        moves = self._moves_on(low)
        while low and bisect_left(moves, move) < reach:
            low -= 1
            moves = self._moves_on(low) + moves
        last_page = (self.view.size - 1) // _PAGE
        while high < last_page and len(moves) - bisect_right(moves, move) < reach:
            high += 1
            moves = moves + self._moves_on(high)
        place = bisect_left(moves, move)
        return moves[max(place - reach, 0) : place + reach + 1]

    def name(self, who: str) -> str:
        return self._names.get(who, who)

    def settings(self, before_move: int, as_of: int) -> dict[str, Setting]:
        """The rulings under which a move is decided, in the history that stood at an entry."""
        key = self.view.order.key
        return {
            event.ruling: Setting(event.value, move)
            for move, event in self._standing(self._rulings, as_of)
            if key(move) < key(before_move)
        }

    @cached_property
    def objections(self) -> dict[int, list[Objection]]:
        """By the entry disputed. A settlement answers all that were open."""
        found: dict[int, list[Objection]] = defaultdict(list)
        for entry, dispute in of_kind(self.view, Disputed):
            objection = Objection(entry.move, dispute.entry, dispute.by, dispute.claim)
            found[dispute.entry].append(objection)
        for entry, settled in of_kind(self.view, Settled):
            found[settled.entry] = [
                each._replace(settled_at=entry.move, ruling=settled.ruling)
                if each.settled_at is None and each.move < entry.move
                else each
                for each in found[settled.entry]
            ]
        return dict(found)

    @cached_property
    def later_uses(self) -> dict[int, list[Entry]]:
        """For a roll, each entry that frees it or takes it up again."""
        found: dict[int, list[Entry]] = defaultdict(list)
        for entry, freed in of_kind(self.view, Freed):
            found[freed.roll].append(entry)
        for entry, reused in of_kind(self.view, Reused):
            found[reused.roll].append(entry)
        return {roll: sorted(uses, key=lambda each: each.seq) for roll, uses in found.items()}

    @cached_property
    def _markers(self) -> list[Marker]:
        size = self.view.size
        return [
            Marker(entry.seq, min(entry.seq + event.entries, size), event.target, entry.move)
            for entry, event in of_kind(self.view, Revised)
        ]

    @cached_property
    def _markers_by_move(self) -> dict[int, list[Marker]]:
        found: dict[int, list[Marker]] = {}
        for marker in self._markers:
            found.setdefault(marker.target, []).append(marker)
        return found

    @cached_property
    def _corrected_places(self) -> set[int]:
        place = self.view.order.place
        return {n for each in self._markers for n in (each.correction, place(each.target))}

    @cached_property
    def _rulings(self) -> list[tuple[Entry, Ruled]]:
        return list(of_kind(self.view, Ruled))

    @cached_property
    def _names(self) -> dict[str, str]:
        """As `Campaign.name` gives them, with what the GM has said of their grammar."""
        described: list[tuple[Entry, Created | Edited | Called]] = [
            *of_kind(self.view, Created),
            *of_kind(self.view, Edited),
            *of_kind(self.view, Called),
        ]
        alone: dict[str, Campaign] = {}
        for move, event in self._standing(described, self.view.size):
            if event.who in alone or not isinstance(event, Called):
                alone[event.who] = event.apply(alone.get(event.who, Campaign()), move)
        return {who: campaign.name(who) for who, campaign in alone.items()}

    def _standing(self, found: list[tuple[Entry, E]], as_of: int) -> list[tuple[int, E]]:
        """Those that no revision had replaced by an entry, with their moves, in history's order."""
        kept = []
        for entry, event in found:
            own = self._marker_over(entry.seq)
            move = own.target if own else entry.move
            if entry.seq <= as_of and own == self._latest_marker(move, as_of):
                kept.append((move, event))
        return sorted(kept, key=lambda pair: self.view.order.key(pair[0]))

    def _latest_marker(self, move: int, as_of: int) -> Marker | None:
        return next((each for each in reversed(self.markers_of(move)) if each.seq <= as_of), None)

    def _marker_over(self, seq: int) -> Marker | None:
        place = bisect_right(self._markers, seq, key=lambda each: each.seq)
        return self._markers[place - 1] if place and seq <= self._markers[place - 1].last else None

    def _read_moves(self, page: int) -> list[int]:
        """The moves that begin on a page of entries. No event is parsed."""
        view, after = self.view, page * _PAGE
        upto = min(after + _PAGE, view.size)
        entries = view.source.entries(after, upto, view.sight, None, no_event)
        return [entry.seq for entry in entries if entry.seq == entry.move]

    def _read_revision(self, marker: Marker) -> MoveEntries:
        entries = self.view.source.entries(marker.seq, marker.last, self.view.sight)
        return MoveEntries(marker.target, list(entries), marker.seq)


_INDEXES: WeakKeyDictionary[View, Index] = WeakKeyDictionary()


def index_of(view: View) -> Index:
    if view not in _INDEXES:
        _INDEXES[view] = Index(view)
    return _INDEXES[view]
