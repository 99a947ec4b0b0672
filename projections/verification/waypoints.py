"""States along the history that stands.

A correction's check starts from the one before its target, and leaps from one to another over the
moves that it cannot have changed.
"""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from campaign_ledger.domain.engine.move_order import MoveOrder
from campaign_ledger.domain.engine.state import Campaign
from campaign_ledger.projections.verification.records import Records, changed_records, with_records

_LATEST = 32
_MOST = 512


class Waypoint(NamedTuple):
    move: int
    campaign: Campaign
    """Before the move."""


class Waypoints:
    """One before each of the latest moves, and before evenly spaced earlier ones."""

    def __init__(self) -> None:
        self._before: dict[int, Campaign] = {}
        self._moves: list[int] = []
        """Every move so far, in the order written."""
        self._spacing = 1

    def add(self, move: int, before: Campaign) -> None:
        self._before[move] = before
        self._moves.append(move)
        passed = len(self._moves) - _LATEST - 1
        if passed >= 0 and passed % self._spacing:
            del self._before[self._moves[passed]]
        if len(self._before) > _MOST:
            self._forget(self._moves[self._spacing : passed + 1 : 2 * self._spacing])
            self._spacing *= 2

    def nearest(self, move: int, order: MoveOrder) -> Waypoint | None:
        """The last waypoint at or before a move."""
        # One that is inserted before a move comes before that move's waypoint.
        place = bisect_right(self._moves, order.place(move) - (move in order.before)) - 1
        if place < 0:
            return None
        if self._moves[place] not in self._before:
            place -= place % self._spacing
        return Waypoint(self._moves[place], self._before[self._moves[place]])

    def between(self, move: int, others: Iterable[int], order: MoveOrder) -> Waypoint | None:
        """The last waypoint after `move` that skips none of the `others`."""
        found = self.nearest(min(others, key=order.key), order)
        return found if found and order.key(found.move) > order.key(move) else None

    def correct(self, move: int, campaign: Campaign) -> Records | None:
        """Put the corrected state before a move in the old one's place, and say how they differ.

        None if the move has no waypoint, or if they differ in more than records.
        """
        if move not in self._before:
            return None
        old, self._before[move] = self._before[move], campaign
        return changed_records(old, campaign)

    def carry(self, changed: Records, after: int, before: int) -> None:
        """Into the waypoints between two moves."""
        for move in self.moves_from(after + 1) if changed else ():
            if move >= before:
                break
            if move in self._before:
                self._before[move] = with_records(self._before[move], changed)

    def moves_from(self, move: int) -> Iterator[int]:
        return map(self._moves.__getitem__, range(bisect_left(self._moves, move), len(self._moves)))

    def _forget(self, moves: Iterable[int]) -> None:
        for move in moves:
            del self._before[move]
