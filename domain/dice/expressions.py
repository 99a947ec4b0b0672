"""A roll's arithmetic as a tree: its value, its clean spelling, and how far it can reach."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from operator import add, floordiv, mul, sub
from typing import NamedTuple

from campaign_ledger.domain.engine.dice_terms import MOST_ADDED, Term

OPERATIONS: dict[str, Callable[[int, int], int]] = {"+": add, "-": sub, "*": mul, "/": floordiv}
_SHOWN = {"+": " + ", "-": " − ", "*": " × ", "/": " ÷ "}
_MOST_LISTED = 32


@dataclass(frozen=True)
class Number:
    value: int
    counter: str | None = None
    """The counter that it was read from."""


@dataclass(frozen=True)
class Chain:
    """Operations of one rank, from left to right. A sum starts from 0, and a product from 1."""

    steps: tuple[tuple[str, "Node"], ...]

    @property
    def is_sum(self) -> bool:
        return self.steps[0][0] in "+-"

    @property
    def start(self) -> int:
        return 0 if self.is_sum else 1


Node = Number | Term | Chain


def leaves(node: Node) -> Iterator[Number | Term]:
    if isinstance(node, Chain):
        for _, part in node.steps:
            yield from leaves(part)
    else:
        yield node


def value_of(node: Node, terms: Iterator[int]) -> int:
    """`terms` gives each term's value, from left to right."""
    if not isinstance(node, Chain):
        return node.value if isinstance(node, Number) else next(terms)
    total = node.start
    for sign, part in node.steps:
        total = OPERATIONS[sign](total, value_of(part, terms))
    return total


def spelling(node: Node) -> str:
    """With each counter's value in its place."""
    return _spelt(node, lambda leaf: str(leaf.value if isinstance(leaf, Number) else leaf), str)


def working(node: Node, terms: Iterator[int]) -> str:
    """`(7 + 1) × 10`, with each term's value in its place."""

    def shown(leaf: Number | Term) -> str:
        text = str(value_of(leaf, terms)).replace("-", "−")
        return f"{text} {leaf.counter}" if isinstance(leaf, Number) and leaf.counter else text

    return _spelt(node, shown, _SHOWN.__getitem__)


def _spelt(node: Node, leaf: Callable[[Number | Term], str], sign: Callable[[str], str]) -> str:
    if not isinstance(node, Chain):
        return leaf(node)
    text = ""
    for each, part in node.steps:
        inner = _spelt(part, leaf, sign)
        negated = each == "-" and not text
        # Division rounds down, so -(a/b) is not (-a)/b.
        grouped = isinstance(part, Chain) and (part.is_sum or not node.is_sum or negated)
        if grouped or (inner[0] in "-−" and (text or negated)):
            inner = f"({inner})"
        text += (sign(each) if text else sign(each).strip() * negated) + inner
    return text


class Reach(NamedTuple):
    """No value lies outside these bounds."""

    low: int
    high: int
    values: frozenset[int] | None = None
    """Where they are few, none lies outside these either."""

    @classmethod
    def of(cls, leaf: Number | Term) -> "Reach":
        low, high = (leaf.value, leaf.value) if isinstance(leaf, Number) else bounds(leaf)
        few = high - low < _MOST_LISTED
        return cls(low, high, frozenset(range(low, high + 1)) if few else None)

    @property
    def size(self) -> int:
        return max(-self.low, self.high)

    @property
    def can_be_zero(self) -> bool:
        return self.low <= 0 <= self.high if self.values is None else 0 in self.values

    def joined(self, sign: str, other: "Reach") -> "Reach":
        """A divisor must not be able to be 0."""
        operation = OPERATIONS[sign]
        if self.values and other.values:
            found = frozenset(operation(a, b) for a in self.values for b in other.values)
            return Reach(min(found), max(found), found if len(found) <= _MOST_LISTED else None)
        ends = [operation(a, b) for a in self[:2] for b in other.values or other[:2]]
        return Reach(min(ends), max(ends))


def bounds(term: Term) -> tuple[int, int]:
    if term.digits:
        return 11, 66
    fewest, most = term.number, term.number + (MOST_ADDED if term.explode else 0)
    if term.select in ("kh", "kl"):
        fewest, most = min(fewest, term.selected), min(most, term.selected)
    elif term.select:
        fewest, most = max(fewest - term.selected, 0), max(most - term.selected, 0)
    if term.hit:
        return -most if term.miss else 0, most
    return (-most if term.fudge else fewest), most * term.worth(term.sides)
