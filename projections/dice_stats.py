"""How often each face has come up, and whether chance explains it."""

from collections.abc import Callable, Iterable
from typing import Literal, TypedDict

from campaign_ledger.domain.engine.rolls import Roll, Rolled
from campaign_ledger.projections.auditing.index import index_of
from campaign_ledger.projections.auditing.proof import of_kind
from campaign_ledger.projections.pearson import Method, holm, pearson
from campaign_ledger.projections.view import View

LEVEL = 0.05
"""The chance that fair dice raise any alarm on one page."""
ENOUGH_A_CELL = 5
_MOST_FACES = 100
_RANGES = 20
"""A die with more than `_MOST_FACES` sides is counted in this many ranges of faces."""

Finding = Literal["biased", "no-evidence", "too-few"]


class Cell(TypedDict):
    """The faces from `low` to `high`: one face, unless the die is huge."""

    low: int
    high: int
    count: int
    expected: float


class DieStats(TypedDict):
    source: str
    sides: int
    name: str | None
    """None for everyone's rolls together."""
    rolls: int
    """Single dice: 2d6 is two."""
    mean: float
    counts: list[Cell]
    statistic: float | None
    p: float | None
    method: Method | None
    p_adjusted: float | None
    verdict: Finding


class DiceStats(TypedDict):
    level: float
    tests: int
    verdict: Finding
    dice: list[DieStats]


class _Tally:
    def __init__(self, sides: int) -> None:
        self.sides = sides
        self.counts = [0] * (sides if sides <= _MOST_FACES else _RANGES)
        self.total = 0

    def add(self, face: int) -> None:
        self.counts[(face - 1) * len(self.counts) // self.sides] += 1
        self.total += face

    def row(self, source: str, name: str | None) -> DieStats:
        n, cells = sum(self.counts), len(self.counts)
        tops = [-(-place * self.sides // cells) for place in range(cells + 1)]
        counts = [
            Cell(low=below + 1, high=top, count=count, expected=n * (top - below) / self.sides)
            for below, top, count in zip(tops, tops[1:], self.counts, strict=False)
        ]
        return DieStats(
            source=source,
            sides=self.sides,
            name=name,
            rolls=n,
            mean=self.total / n,
            counts=counts,
            statistic=None,
            p=None,
            method=None,
            p_adjusted=None,
            verdict="no-evidence" if n >= ENOUGH_A_CELL * cells else "too-few",
        )


def dice_stats(view: View) -> DiceStats:
    """Every throw that the viewer sees counts once, even if it was voided, reused or replaced."""
    return stats_of((roll for _, roll in of_kind(view, Rolled)), index_of(view).name)


def stats_of(rolls: Iterable[Roll], name: Callable[[str], str] = str) -> DiceStats:
    tallies: dict[tuple[str, int, str], _Tally] = {}
    for roll in rolls:
        for who in ("", roll.who) if roll.who else ("",):
            for sides, face in zip(roll.sides, roll.faces, strict=True):
                if sides > 1:
                    key = (roll.source, sides, who)
                    (tallies.get(key) or tallies.setdefault(key, _Tally(sides))).add(face)
    rows = [
        tally.row(source, name(who) if who else None)
        for (source, _, who), tally in sorted(tallies.items(), key=lambda item: item[0])
    ]
    tested = list(filter(_can_tell, rows))
    _test(tested)
    found = {row["verdict"] for row in rows}
    order: tuple[Finding, ...] = ("biased", "no-evidence")
    verdict = next((each for each in order if each in found), None)
    return DiceStats(level=LEVEL, tests=len(tested), verdict=verdict or "too-few", dice=rows)


def _can_tell(row: DieStats) -> bool:
    """A test that not even one face every time could fail would only blunt the others."""
    return bool(len(row["counts"]) ** min(row["rolls"] - 1, 8) * LEVEL >= 1)


def _test(rows: list[DieStats]) -> None:
    results = [
        pearson(
            [cell["count"] for cell in row["counts"]],
            [cell["high"] - cell["low"] + 1 for cell in row["counts"]],
            LEVEL / len(rows),
        )
        for row in rows
    ]
    for row, result, adjusted in zip(rows, results, holm([r.p for r in results]), strict=True):
        row["statistic"], row["p"], row["method"] = result
        row["p_adjusted"] = adjusted
        if adjusted <= LEVEL:
            row["verdict"] = "biased"
