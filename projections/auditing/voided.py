"""The rolls that corrections took from their moves, and the other rolls that they bear on.

No rule can bar every second chance, such as rolling twice and undoing one. So each is named.
"""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple
from weakref import WeakKeyDictionary

from campaign_ledger.domain.engine.corrections import MoveEntries
from campaign_ledger.domain.engine.entries import Entry
from campaign_ledger.domain.engine.events import Revealed
from campaign_ledger.domain.engine.rolls import Reused, Roll
from campaign_ledger.projections.auditing.index import Index, index_of
from campaign_ledger.projections.auditing.rolls import Throw, throws_in
from campaign_ledger.projections.view import View

REACH = 10
"""In moves as written, either way."""


class VoidedRoll(NamedTuple):
    move: int
    """The move that had it."""
    throw: Throw
    certain: bool
    """False where a sealed part of that move may have kept it."""
    used_again: int | None

    def bears_on(self, throw: Throw) -> bool:
        """A roll that the viewer cannot open may be anybody's, with any dice."""
        own, other = self.throw.roll, throw.roll
        if own is None or other is None:
            return True
        same_character = own.who is not None and own.who == other.who
        return same_character or sorted(own.sides) == sorted(other.sides)


def voided_near(index: Index, version: MoveEntries, throws: Sequence[Throw]) -> list[VoidedRoll]:
    """For some rolls of a version: the move's own voided rolls, and others' that bear on them.

    A roll made in a correction is near both its move's place and that correction.
    """
    if not throws or not index.has_corrections:
        return []
    thrown_in = {each.entry.move for each in throws if rolled_at(each.entry) == each.entry.seq}
    held = {rolled_at(each.entry) for each in throws_in(version)}
    found = {
        rolled_at(voided.throw.entry): voided
        for place in (version.number, *thrown_in - {version.number})
        for written in index.moves_around(place, REACH)
        if index.is_corrected_at(written)
        for move in (*index.view.order.inserted_before(written), written)
        for voided in _voided_at(index, move)
        if voided.move == version.number or any(map(voided.bears_on, throws))
    }
    return [found[seq] for seq in sorted(found.keys() - held)]


class _Home(NamedTuple):
    """A move after which a voided roll could be named."""

    rank: int
    distance: int
    move: int
    voided: VoidedRoll

    def preference(self) -> tuple[int, ...]:
        return self.rank, self.distance, self.move, self.voided.throw.entry.seq


def voided_among(view: View, versions: Iterable[MoveEntries]) -> dict[int, list[VoidedRoll]]:
    """For moves that are told together, the voided rolls to name after each.

    One goes to the nearest roll that it bears on; or else to its own move; or else to the move
    that reveals it. One that a told move has taken up is in sight already.
    """
    index = index_of(view)
    homes: list[_Home] = []
    held: set[int] = set()
    for version in versions:
        number, throws = version.number, throws_in(version)
        held.update(rolled_at(each.entry) for each in throws)
        near = voided_near(index, version, throws)
        own = (each for each in _voided_at(index, number) if each.move == number)
        homes += [_Home(0, abs(number - each.move), number, each) for each in near]
        homes += [_Home(1, 0, number, each) for each in own]
        homes += [_Home(2, 0, number, each) for each in _revealed_by(index, version)]
    named: dict[int, list[VoidedRoll]] = {}
    for home in sorted(homes, key=_Home.preference):
        if (seq := rolled_at(home.voided.throw.entry)) not in held:
            held.add(seq)
            named.setdefault(home.move, []).append(home.voided)
    return named


def _revealed_by(index: Index, version: MoveEntries) -> Iterator[VoidedRoll]:
    opened = {seq for e in version.events() if isinstance(e, Revealed) for seq in e.entries}
    for move in sorted({index.move_at(seq) for seq in sorted(opened)}):
        yield from (each for each in _voided_in(index, move) if each.throw.entry.seq in opened)


_FOUND: WeakKeyDictionary[Index, dict[int, list[VoidedRoll]]] = WeakKeyDictionary()


def _voided_at(index: Index, move: int) -> list[VoidedRoll]:
    """A move's own; or for a correction, those that it rolled and a later one voided."""
    found = _FOUND.setdefault(index, {})
    if move not in found:
        again = (n for n in index.revised_by(move) if index.markers_of(n)[-1].correction > move)
        rolled = (each for n in again for each in _voided_in(index, n))
        own = _voided_in(index, move)
        found[move] = [*own, *(each for each in rolled if each.throw.entry.move == move)]
    return found[move]


def _voided_in(index: Index, move: int) -> Iterator[VoidedRoll]:
    """What earlier versions of a move had, and the one that stands has not."""
    if not index.markers_of(move):
        return
    *earlier, standing = index.versions(move)
    certain = all(entry.event for entry in standing.entries)
    # Without a new hidden throw, an unopened one was most likely kept, and is not worth naming.
    thrown_anew = any(entry.sealed and entry.slot is not None for entry in standing.entries)
    seen = {rolled_at(each.entry) for each in throws_in(standing)}
    for throw in (each for version in earlier for each in throws_in(version)):
        seq = rolled_at(throw.entry)
        if seq in seen or not (throw.roll or certain or thrown_anew):
            continue
        seen.add(seq)
        last = next(reversed(index.later_uses.get(seq, ())), None)
        reused = last and isinstance(last.event, Reused) and index.holding(last).number != move
        public = throw.roll is not None and not throw.roll.hidden
        yield VoidedRoll(move, throw, certain or public, last.seq if last and reused else None)


def rolled_at(entry: Entry) -> int:
    """The entry in which the dice were thrown: an earlier one, if this uses them again."""
    return entry.event.made_at(entry.seq) if isinstance(entry.event, Roll) else entry.seq
