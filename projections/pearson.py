"""Pearson's test of counts against a fair die, and Holm's correction for many tests."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from itertools import accumulate
from math import comb, erfc, exp, factorial, fsum, lcm, lgamma, log, sqrt
from random import Random
from typing import Literal, NamedTuple

Method = Literal["exact", "simulated", "chi-square"]

_MOST_PATTERNS = 10_000
_ENOUGH_HITS = 200
"""A simulation stops at this many results as uneven, which gives p to within about 7%."""
_FEWEST_TRIALS = 20_000


class Tested(NamedTuple):
    statistic: float
    p: float
    method: Method


def pearson(counts: Sequence[int], widths: Sequence[int], smallest_p: float = 1.0) -> Tested:
    """Cell i covers `widths[i]` faces. There are 2 to 256 cells.

    A simulation runs long enough to show a p-value below `smallest_p`.
    """
    n, cells, sides = sum(counts), len(counts), sum(widths)
    even, scale = len(set(widths)) == 1, lcm(*widths)
    weights = [scale // width for width in widths]

    def unevenness(found: Sequence[int]) -> int:
        """The statistic but for constants, in whole numbers, so that ties are ties."""
        return sum(count * count * weight for count, weight in zip(found, weights, strict=True))

    observed = unevenness(counts)
    statistic = (observed * sides - n * n * scale) / (n * scale)
    # Holm's correction reaches far into the tail, where the usual 5 a cell are too few.
    if n >= (min(100 * cells, 2000) if even else 20 * cells):
        # The statistic moves in steps, so half of one is taken off: for two cells, as Yates does.
        smoothed = statistic - (cells / n if even else 0)
        if even and cells == 2:
            smoothed = max(abs(counts[0] - counts[1]) - 1, 0) ** 2 / n
        return Tested(statistic, chi_square_tail(smoothed, cells - 1), "chi-square")
    if even and _has_few_patterns(n, cells):
        throws = sum(ways for squares, ways in _throws(n, cells).items() if squares >= observed)
        return Tested(statistic, throws / cells**n, "exact")
    # Seeded by the counts, so that the same campaign always gives the same page.
    chance = Random(repr((tuple(counts), tuple(widths))))
    throw = _even_thrower(chance, n, cells) if even else _thrower(chance, n, widths)
    trials, hits = max(_FEWEST_TRIALS, round(5 / smallest_p)), 0
    for trial in range(1, trials):
        hits += unevenness(throw()) >= observed
        if hits == _ENOUGH_HITS:
            # Besag and Clifford's sequential p-value, which is valid at every level.
            return Tested(statistic, hits / trial, "simulated")
    return Tested(statistic, (hits + 1) / trials, "simulated")


def holm(p_values: Sequence[float]) -> list[float]:
    """Adjusted p-values, in the order given."""
    adjusted, highest = [1.0] * len(p_values), 0.0
    for rank, place in enumerate(sorted(range(len(p_values)), key=p_values.__getitem__)):
        adjusted[place] = highest = min(1.0, max(highest, (len(p_values) - rank) * p_values[place]))
    return adjusted


def chi_square_tail(statistic: float, freedom: int) -> float:
    """The closed form for whole degrees of freedom, with each term worked out in logarithms."""
    if statistic <= 0:
        return 1.0
    half, odd = statistic / 2, freedom % 2
    powers = (step + odd / 2 for step in range(freedom // 2))
    terms = (exp(power * log(half) - half - lgamma(power + 1)) for power in powers)
    return min(1.0, fsum(terms) + (erfc(sqrt(half)) if odd else 0))


@lru_cache(maxsize=1024)
def _has_few_patterns(n: int, cells: int) -> bool:
    """Whether n has few partitions into at most so many parts."""
    ways = [1] + [0] * n
    for part in range(1, min(cells, n) + 1):
        for total in range(part, n + 1):
            ways[total] += ways[total - part]
        if ways[n] > _MOST_PATTERNS:
            return False
    return True


@lru_cache(maxsize=256)
def _throws(n: int, cells: int) -> Counter[int]:
    """How many of the `cells ** n` series of throws have each sum of squared counts."""

    def patterns(left: int, free: int, largest: int) -> Iterator[tuple[int, int]]:
        if left == 0:
            yield 0, 1
            return
        for count in range(-(-left // free), min(largest, left) + 1):
            for times in range(1, min(free, left // count) + 1):
                rest = left - times * count
                if rest <= (free - times) * (count - 1):
                    dealt = factorial(left) // (factorial(count) ** times * factorial(rest))
                    here = comb(free, times) * dealt
                    for squares, ways in patterns(rest, free - times, count - 1):
                        yield squares + times * count * count, here * ways

    found: Counter[int] = Counter()
    for squares, ways in patterns(n, cells, n):
        found[squares] += ways
    return found


def _even_thrower(chance: Random, n: int, cells: int) -> Callable[[], list[int]]:
    """Random bytes as faces, which is many times quicker than one call a die."""
    faces = bytes(byte % cells for byte in range(256))
    surplus = bytes(range(256 - 256 % cells, 256))

    def throw() -> list[int]:
        thrown = b""
        while len(thrown) < n:
            thrown += chance.randbytes(n + 16).translate(faces, surplus)
        return list(map(thrown[:n].count, range(cells)))

    return throw


def _thrower(chance: Random, n: int, widths: Sequence[int]) -> Callable[[], list[int]]:
    cells, bounds = range(len(widths)), list(accumulate(widths))
    return lambda: list(map(bytes(chance.choices(cells, cum_weights=bounds, k=n)).count, cells))
