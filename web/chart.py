"""The standings' chart: the leaders' points after each move that scored."""

from collections import Counter
from collections.abc import Mapping, Sequence
from functools import cache
from typing import NamedTuple

from campaign_ledger.projections.scores import Standing

_LEADERS = 6
_LEFT, _RIGHT, _TOP, _BOTTOM = 32, 350, 12, 168


class Curve(NamedTuple):
    name: str
    points: int
    corners: list[tuple[float, float]]

    @property
    def line(self) -> str:
        """As SVG writes it."""
        return " ".join(f"{x},{y}" for x, y in self.corners)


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
    steps = {move: step for step, move in enumerate(moves, 1)}
    totals = [_totals(row, steps) for row in leaders]
    reached = [total for own in totals for total in own.values()]
    low, high = min(reached), max(1, *reached)

    @cache
    def height(points: int) -> float:
        return round(_BOTTOM - (_BOTTOM - _TOP) * (points - low) / (high - low), 1)

    def corners(own: Mapping[int, int]) -> list[tuple[float, float]]:
        return [
            (round(_LEFT + (_RIGHT - _LEFT) * step / len(moves), 1), height(total))
            for step, total in own.items()
        ]

    return Chart(
        [
            Curve(row["name"], row["points"], corners(own))
            for row, own in zip(leaders, totals, strict=True)
        ],
        [(each, height(each)) for each in sorted({low, (low + high) // 2, high})],
    )


def _totals(row: Standing, steps: Mapping[int, int]) -> dict[int, int]:
    """At the first and the last step, and on both sides of each change."""
    gains: Counter[int] = Counter()
    for item in row["items"]:
        gains[steps[item["move"]]] += item["points"]
    totals, total = {0: 0}, 0
    for step, gain in sorted(gains.items()):
        if gain:
            totals[step - 1] = total
            totals[step] = total = total + gain
    return totals | {len(steps): total}
