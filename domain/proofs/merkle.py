"""RFC 6962 trees."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from hashlib import sha256
from typing import NamedTuple

Subtree = Callable[[int, int], bytes]
"""The root of the perfect subtree with a given level (0 is a leaf) and index within that level."""


class Node(NamedTuple):
    level: int
    position: int
    hash: bytes


def leaf_hash(data: bytes) -> bytes:
    return sha256(b"\0" + data).digest()


def node_hash(left: bytes, right: bytes) -> bytes:
    return sha256(b"\1" + left + right).digest()


class Frontier:
    """The roots of a tree's largest perfect subtrees: all that is needed to add to it."""

    def __init__(self, size: int = 0, peaks: Iterable[bytes] = ()) -> None:
        self.size = size
        self.peaks = list(peaks)

    def add(self, leaf: bytes, lowest: int = 1) -> list[Node]:
        """Append a leaf's hash. Returns the inner nodes that it completes, from level `lowest`."""
        completed: list[Node] = []
        level, position = 0, self.size
        while position & 1:
            leaf = node_hash(self.peaks.pop(), leaf)
            level, position = level + 1, position >> 1
            if level >= lowest:
                completed.append(Node(level, position, leaf))
        self.peaks.append(leaf)
        self.size += 1
        return completed

    def root(self) -> bytes:
        return _join(self.peaks)


def _join(peaks: Sequence[bytes]) -> bytes:
    if not peaks:
        return sha256().digest()
    root = peaks[-1]
    for peak in reversed(peaks[:-1]):
        root = node_hash(peak, root)
    return root


def root_of(leaves: Sequence[bytes]) -> bytes:
    """The root over leaves' hashes."""
    level = list(leaves)
    while len(level) > 1:
        paired = [node_hash(level[i], level[i + 1]) for i in range(0, len(level) - 1, 2)]
        level = paired + level[len(paired) * 2 :]
    return _join(level)


def range_root(subtree: Subtree, start: int, end: int) -> bytes:
    """The root over leaves `start` to `end - 1`, for a range that RFC 6962 splits off."""
    peaks = []
    while start < end:
        level = (end - start).bit_length() - 1
        peaks.append(subtree(level, start >> level))
        start += 1 << level
    return _join(peaks)


def _siblings(index: int, size: int) -> Iterator[tuple[int, int]]:
    """The ranges beside the way from the root down to a leaf."""
    start, end = 0, size
    while end - start > 1:
        middle = start + (1 << (end - start - 1).bit_length() - 1)
        if index < middle:
            yield middle, end
            end = middle
        else:
            yield start, middle
            start = middle


def inclusion_path(subtree: Subtree, index: int, size: int) -> list[bytes]:
    """The audit path of a leaf, from the bottom up."""
    return [range_root(subtree, *each) for each in reversed(list(_siblings(index, size)))]


def frontier_before(index: int, size: int, path: Sequence[bytes]) -> Frontier:
    """A leaf's path holds, on its left, the whole tree before it."""
    beside = zip(_siblings(index, size), reversed(path), strict=True)
    return Frontier(index, (sibling for (start, _), sibling in beside if start < index))


def root_from_path(leaf: bytes, index: int, size: int, path: Sequence[bytes]) -> bytes | None:
    """The root that a path leads to; None if it does not fit a tree of that size."""
    siblings = list(_siblings(index, size))
    if not 0 <= index < size or len(siblings) != len(path):
        return None
    for (start, _), sibling in zip(reversed(siblings), path, strict=True):
        leaf = node_hash(leaf, sibling) if start > index else node_hash(sibling, leaf)
    return leaf
