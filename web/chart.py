"""The standings' chart: the leaders' points after each move that scored."""

from collections import Counter
from collections.abc import Sequence
from itertools import accumulate
from typing import NamedTuple

from campaign_ledger.projections.scores import Standing

_LEADERS = 6
_LEFT, _RIGHT, _TOP, _BOTTOM = 32, 350, 12, 168


class Curve(NamedTuple):
    name: str
    points: int
    corners: list[tuple[float, float]]


class Chart(NamedTuple):
    curves: list[Curve]
    levels: list[tuple[int, float]]
    """The points that the grid marks, each with its height."""


def chart_of(standings: Sequence[Standing]) -> Chart | None:
    """None until somebody has scored."""
    leaders = [row for row in standings if row["items"]][:_LEADERS]
    if not leaders:
        return None
    moves = sorted({item["move"] for row in leaders for item in row["items"]})
    totals = [_totals(row, moves) for row in leaders]
    low, high = min(map(min, totals)), max(1, *map(max, totals))

    def height(points: int) -> float:
        return round(_BOTTOM - (_BOTTOM - _TOP) * (points - low) / (high - low), 1)

    def corners(own: Sequence[int]) -> list[tuple[float, float]]:
        return [
            (round(_LEFT + (_RIGHT - _LEFT) * step / len(moves), 1), height(total))
            for step, total in enumerate(own)
            if len(set(own[max(step - 1, 0) : step + 2])) > 1 or step in (0, len(moves))
        ]

    return Chart(
        [
            Curve(row["name"], row["points"], corners(own))
            for row, own in zip(leaders, totals, strict=True)
        ],
        [(each, height(each)) for each in sorted({low, (low + high) // 2, high})],
    )


def _totals(row: Standing, moves: Sequence[int]) -> list[int]:
    gains: Counter[int] = Counter()
    for item in row["items"]:
        gains[item["move"]] += item["points"]
    return list(accumulate((gains[move] for move in moves), initial=0))
