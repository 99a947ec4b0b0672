"""The table of figures against their targets."""

import operator
from collections.abc import Iterator, Mapping, Sequence
from typing import Literal, NamedTuple

_MEETS = {"at most": operator.le, "at least": operator.ge, "below": operator.lt}


class Target(NamedTuple):
    bound: Literal["at most", "at least", "below"]
    limit: float
    unit: str


class Row(NamedTuple):
    work: str
    figures: Mapping[int, float]
    """By the campaign's size."""
    target: Target

    @property
    def met(self) -> bool:
        meets = _MEETS[self.target.bound]
        return all(meets(figure, self.target.limit) for figure in self.figures.values())


def markdown(rows: Sequence[Row], sizes: Sequence[int]) -> Iterator[str]:
    yield _line("work", "target", *(f"{size:,}" for size in sizes), "result")
    yield _line("---", "---", *["--:"] * len(sizes), "---")
    for row in rows:
        bound, limit, unit = row.target
        cells = [_figure(row.figures[size]) if size in row.figures else "" for size in sizes]
        yield _line(
            row.work, f"{bound} {limit:g}{unit}", *cells, "met" if row.met else "**missed**"
        )


def _figure(number: float) -> str:
    return f"{number:,.0f}" if number >= 20 or isinstance(number, int) else f"{number:.2f}"


def _line(*cells: str) -> str:
    return f"| {' | '.join(cells)} |"
