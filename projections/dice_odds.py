"""The exact distribution of a dice expression.

Exploding dice have no highest total. Their chains are followed until what is left is tiny, and
only those totals are listed that no longer chain could give, so each listed chance is exact.
"""

from collections import Counter
from collections.abc import Callable, Hashable, Mapping
from fractions import Fraction
from functools import lru_cache
from math import comb, log
from typing import Any, NamedTuple

from campaign_ledger.domain.dice.expressions import OPERATIONS, Node, Number, Reach, bounds
from campaign_ledger.domain.engine.dice_terms import MOST_ADDED, Term

_MOST_STEPS = 600_000
_MOST_TOTALS = 10_000
_MOST_BITS = 8000
"""Of a denominator. Python prints no number of more than 4,300 digits."""
_LEFT_OF_A_CHAIN = 1e-7
_NEGLIGIBLE = 1e-15

Ways = Mapping[int, int]


class Odds(NamedTuple):
    ways: Ways
    """For each total, out of `throws`."""
    throws: int
    mean: Fraction | None
    """None where it cannot be given exactly."""
    unlisted: Reach | None = None
    """Where the totals of the other throws lie."""

    def chance(self, total: int) -> Fraction:
        return Fraction(self.ways.get(total, 0), self.throws)

    @property
    def rest(self) -> Fraction:
        """The chance of a total that is not listed."""
        return 1 - Fraction(sum(self.ways.values()), self.throws)

    def at_most(self, total: int) -> Fraction | None:
        """None among the unlisted totals."""
        listed = Fraction(sum(n for each, n in self.ways.items() if each <= total), self.throws)
        if self.unlisted is None or total < self.unlisted.low:
            return listed
        return listed + self.rest if total >= self.unlisted.high else None

    def bands(self, most: int) -> list[tuple[int, int, Fraction]]:
        """The listed totals in at most so many bands, each with its bounds and its chance."""
        least, greatest = min(self.ways), max(self.ways)
        step = (greatest - least) // most + 1
        ways = dict.fromkeys(range(least, greatest + 1, step), 0)
        for total, n in self.ways.items():
            ways[total - (total - least) % step] += n
        return [(a, min(a + step - 1, greatest), Fraction(n, self.throws)) for a, n in ways.items()]

    def reach(self) -> Reach:
        ends = [*self.ways, *(self.unlisted[:2] if self.unlisted else ())]
        return Reach(min(ends), max(ends))


class _TooMuch(Exception):
    pass


@lru_cache(maxsize=64)
def odds_of(tree: Node) -> Odds | None:
    """None where the work would be more than a moment's, or no total's chance would be exact."""
    try:
        odds = _Work().of(tree)
    except _TooMuch:
        return None
    gap = odds.unlisted
    if gap and gap.low == gap.high:
        ways = Counter(odds.ways) + Counter({gap.low: odds.throws - sum(odds.ways.values())})
        return _closed(dict(sorted(ways.items())), odds.throws)
    listed = sorted(each for each in odds.ways.items() if not (gap and gap[0] <= each[0] <= gap[1]))
    return odds._replace(ways=dict(listed)) if listed else None


def _closed(ways: Ways, throws: int) -> Odds:
    """Odds that list every total."""
    return Odds(ways, throws, Fraction(sum(total * n for total, n in ways.items()), throws))


class _Work:
    """One expression's odds, with a count of the steps so that it can give up in time."""

    def __init__(self) -> None:
        self._steps = 0

    def of(self, node: Node) -> Odds:
        if isinstance(node, Number):
            return _closed({node.value: 1}, 1)
        if isinstance(node, Term):
            return self._term(node)
        odds = _closed({node.start: 1}, 1)
        for sign, part in node.steps:
            odds = self._joined(odds, sign, self.of(part))
        return odds

    def _spend(self, steps: int) -> None:
        self._steps += steps
        if self._steps > _MOST_STEPS:
            raise _TooMuch

    def _crossed(
        self, one: Mapping[Any, int], other: Ways, join: Callable[[Any, int], Hashable], cost: int
    ) -> dict[Any, int]:
        """The ways of each result of `join`, over all pairs of outcomes."""
        self._spend(cost * (len(one) + 1) * len(other))
        found: dict[Any, int] = {}
        for a, ways in one.items():
            for b, more in other.items():
                key = join(a, b)
                found[key] = found.get(key, 0) + ways * more
        if len(found) > _MOST_TOTALS:
            raise _TooMuch
        return found

    def _joined(self, one: Odds, sign: str, other: Odds) -> Odds:
        throws = one.throws * other.throws
        if throws.bit_length() > _MOST_BITS or (sign == "/" and other.unlisted):
            raise _TooMuch
        ways = self._crossed(one.ways, other.ways, OPERATIONS[sign], 2)
        if not one.unlisted and not other.unlisted:
            return _closed(ways, throws)
        whole = Reach(0, 0, frozenset(other.ways)) if sign == "/" else other.reach()
        gaps = [one.unlisted.joined(sign, whole)] if one.unlisted else []
        gaps += [one.reach().joined(sign, other.unlisted)] if other.unlisted else []
        mean = None
        if sign != "/" and one.mean is not None and other.mean is not None:
            mean = OPERATIONS[sign](one.mean, other.mean)  # type: ignore[arg-type]
        gap = Reach(min(each.low for each in gaps), max(each.high for each in gaps))
        return Odds(ways, throws, None if mean is None else Fraction(mean), gap)

    def _term(self, term: Term) -> Odds:
        if term.digits:
            return _closed({10 * a + b: 1 for a in range(1, 7) for b in range(1, 7)}, 36)
        if term.sides > _MOST_TOTALS:
            raise _TooMuch
        self._spend(term.sides * (10 + 2 * len(term.reroll)))
        first = _after_rerolls(term)
        adding = term.explode.among(term.sides) if term.explode else range(0)
        depth = int(log(_LEFT_OF_A_CHAIN) / log(len(adding) / term.sides)) + 1 if adding else 0
        _require_far_from_the_limit(term, len(adding))
        each_die = sum(first.values()) * term.sides**depth
        if term.number * each_die.bit_length() > _MOST_BITS:
            raise _TooMuch
        if term.select and not adding:
            return _closed(self._kept(term, first), each_die**term.number)
        pool = _Pool(term)
        states = {pool.empty: 1}
        for _ in range(term.number):
            states = self._one_more(states, pool, first, adding, depth)
        ways: Counter[int] = Counter()
        for state, n in states.items():
            ways[pool.value(state)] += n
        if not any(face in first for face in adding):
            return _closed(ways, each_die**term.number)
        mean = None if term.select else _exploding_mean(term, first, adding)
        return Odds(ways, each_die**term.number, mean, _longer_chains(term, adding, depth))

    def _kept(self, term: Term, faces: Ways) -> Ways:
        """Face by face from the end that is kept: how many dice show it, until enough are kept."""
        dice, keeps = term.number, term.select in ("kh", "kl")
        size = min(term.selected, dice) if keeps else dice - term.selected
        found: Counter[int] = Counter()
        states, others = {(0, 0): 1}, sum(faces.values())
        for face in sorted(faces, reverse=term.select in ("kh", "dl")):
            own, worth = faces[face], term.worth(face)
            others -= own
            following: Counter[tuple[int, int]] = Counter()
            for (placed, total), ways in states.items():
                self._spend((size - placed + 1) * (4 + dice // 20))
                left = dice - placed
                enough = (own + others) ** left
                for n in range(size - placed):
                    so_many = comb(left, n) * own**n
                    following[placed + n, total + n * worth] += ways * so_many
                    enough -= so_many * others ** (left - n)
                found[total + (size - placed) * worth] += ways * enough
            states = following
        return +found

    def _one_more(
        self, states: dict[Any, int], pool: "_Pool", first: Ways, adding: range, depth: int
    ) -> dict[Any, int]:
        """A die, and up to `depth` that it adds."""
        ended: Counter[Any] = Counter()
        sides, faces = pool.term.sides, first
        for left in reversed(range(depth + 1)):
            last = {face: n * sides**left for face, n in faces.items() if face not in adding}
            more = {face: n for face, n in faces.items() if face in adding}
            ended.update(self._crossed(states, pool.merged(last), pool.add, pool.cost))
            states = self._crossed(states, pool.merged(more), pool.add, pool.cost)
            faces = dict.fromkeys(range(1, sides + 1), 1)
            self._spend(3 * sides)
        return ended


class _Pool:
    """As little of the dice so far as decides a term's value."""

    def __init__(self, term: Term) -> None:
        self.term = term
        select, size = term.select or "", term.selected
        self._keeps, self._highest = select[:1] == "k", select[1:] == "h"
        self._size = size
        self.empty: Any = ((), 0) if select else 0
        self.add: Callable[[Any, int], Hashable] = self._selecting if select else OPERATIONS["+"]
        self.cost = 6 + size // 4 if select else 1

    def merged(self, faces: Ways) -> Ways:
        if self.term.select:
            return faces
        worths: Counter[int] = Counter()
        for face, ways in faces.items():
            worths[self.term.worth(face)] += ways
        return worths

    def _selecting(self, state: tuple[tuple[int, ...], int], face: int) -> Hashable:
        chosen = sorted((*state[0], face), reverse=self._highest)
        if len(chosen) <= self._size:
            return tuple(chosen), state[1]
        other = chosen.pop()
        return tuple(chosen), 0 if self._keeps else state[1] + self.term.worth(other)

    def value(self, state: Any) -> int:
        if not self.term.select:
            return int(state)
        return sum(map(self.term.worth, state[0])) if self._keeps else int(state[1])


def _after_rerolls(term: Term) -> dict[int, int]:
    faces = range(1, term.sides + 1)
    standing = {face for face in faces if not term.rerolls(face)}
    if not term.once:
        return dict.fromkeys(standing, 1)
    again = term.sides - len(standing)
    return {face: again + term.sides * (face in standing) for face in faces}


def _require_far_from_the_limit(term: Term, adding: int) -> None:
    """The odds leave out the stop at `MOST_ADDED`. Chernoff's bound says whether that is fair."""
    rerolled = 0 if term.once else sum(map(term.rerolls, range(1, term.sides + 1)))
    if again := max(rerolled, adding) / term.sides:
        chains = term.number * (bool(rerolled) + bool(adding))
        room = MOST_ADDED - term.number * (term.once + (bool(term.reroll) and bool(adding)))
        if chains * log(1 + again**0.5) + room / 2 * log(again) > log(_NEGLIGIBLE):
            raise _TooMuch


def _exploding_mean(term: Term, first: Ways, adding: range) -> Fraction:
    chain = Fraction(sum(map(term.worth, range(1, term.sides + 1))), term.sides - len(adding))
    one = sum(n * (term.worth(face) + chain * (face in adding)) for face, n in first.items())
    return term.number * Fraction(one) / sum(first.values())


def _longer_chains(term: Term, adding: range, depth: int) -> Reach:
    """The totals of throws in which some die adds more than `depth`."""
    low, high = bounds(term)
    least = min(map(term.worth, adding))
    if term.select is None and least >= 0:
        last = min(term.worth(face) for face in range(1, term.sides + 1) if face not in adding)
        return Reach((depth + 1) * least + term.number * last, high)
    if term.select in ("kh", "dl") and not term.hit:
        faces = [adding[0]] * (depth + 1) + [1] * term.number
        kept = faces[: term.selected] if term.select == "kh" else faces[: -term.selected]
        return Reach(sum(kept), high)
    return Reach(low, high)
