"""The order in which moves stand. It is that of their numbers, but for inserted moves."""

from collections.abc import Iterator
from sys import maxsize


class MoveOrder:
    def __init__(self) -> None:
        self.before: dict[int, int] = {}
        """For each inserted move, the one that it was put directly before."""
        self._ahead: dict[int, list[int]] = {}

    def insert(self, move: int, other: int) -> None:
        """A forged ledger can name anything, and must not make a circle."""
        if other < move and move not in self.before:
            self.before[move] = other
            self._ahead.setdefault(other, []).append(move)

    def key(self, move: int) -> tuple[int, ...]:
        """To sort or compare moves by."""
        path = [move]
        while path[-1] in self.before:
            path.append(self.before[path[-1]])
        return (*reversed(path), maxsize)

    def place(self, move: int) -> int:
        """The move itself; or for an inserted one, the next that stands where it was written."""
        return self.key(move)[0]

    def inserted_before(self, move: int) -> Iterator[int]:
        """Those whose place is this move, in their order."""
        found = list(self._ahead.get(move, ()))
        for each in found:
            found += self._ahead.get(each, ())
        return iter(sorted(found, key=self.key))
