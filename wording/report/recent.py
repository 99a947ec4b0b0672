"""A small cache, for values whose key is not the whole of what they are made from."""

from collections.abc import Hashable
from typing import TypeVar

V = TypeVar("V")


class Recent(dict[Hashable, V]):
    """When it is full, it forgets everything."""

    def __init__(self, size: int) -> None:
        super().__init__()
        self._size = size

    def keep(self, key: Hashable, value: V) -> V:
        if len(self) >= self._size:
            self.clear()
        self[key] = value
        return value
