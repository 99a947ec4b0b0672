"""A long list is shown one leaf at a time. Each list on a page is turned by a name of its own."""

from collections.abc import Sequence
from typing import Generic, NamedTuple, TypeVar

from campaign_ledger.web.visits import Visit

T = TypeVar("T")


class Leaf(NamedTuple, Generic[T]):
    items: Sequence[T]
    before: str | None
    after: str | None
    """The addresses of its neighbours."""


def leaf(visit: Visit, name: str, items: Sequence[T], size: int, anchor: str = "") -> Leaf[T]:
    """The query's `name` says which. Past the end is the last, and nonsense is the first."""
    last = max(-(-len(items) // size), 1)
    number = min(_asked(visit, name), last)

    def address(other: int) -> str | None:
        query = visit.request.url.include_query_params(**{name: other}).query
        return f"?{query}#{anchor}{name}" if 1 <= other <= last else None

    shown = items[(number - 1) * size : number * size]
    return Leaf(shown, address(number - 1), address(number + 1))


def needed(visit: Visit, name: str, size: int) -> int:
    """How much of a list's beginning `leaf` must be given, to know if there is a next one."""
    return _asked(visit, name) * size + 1


def _asked(visit: Visit, name: str) -> int:
    asked = visit.request.query_params.get(name, "")
    return max(int(asked[:9]), 1) if asked.isdecimal() else 1
