"""What wording is made of. All text here is plain: each output format escapes it as a whole."""

from collections.abc import Iterable, Sequence
from typing import Literal, NamedTuple

Tone = Literal["plain", "heading", "strong", "quiet", "good", "bad"]


class Line(NamedTuple):
    text: str = ""
    tone: Tone = "plain"
    entry: int | None = None
    """Shown beside it as `#42`."""
    indent: int = 0
    secret: bool = False
    """It tells of an event that is still sealed."""


class Table(NamedTuple):
    head: Sequence[str]
    """Empty for a list of labels and values."""
    rows: Sequence[Sequence[str | int]]
    """A column of numbers is aligned to the right."""


Block = Line | Table


def heading(text: str) -> Line:
    return Line(text, "heading")


def facts(rows: Iterable[tuple[str, str | int | None]]) -> Table:
    """Labels with their values, leaving out those that have none."""
    shown = ((label, number(value) if isinstance(value, int) else value) for label, value in rows)
    return Table((), [(label, value) for label, value in shown if value])


def abridged(items: Sequence[str], most: int) -> list[str]:
    """With “…” in place of all that come after so many."""
    return [*items[:most], "…"] if len(items) > most else list(items)


def number(value: int) -> str:
    return str(value).replace("-", "−")


def signed(value: int) -> str:
    return f"{value:+}".replace("-", "−")
