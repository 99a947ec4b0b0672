"""Everyone in a campaign, with an index, so that a newcomer is not compared with each of them."""

from collections.abc import Mapping
from typing import TypeVar

from campaign_ledger.domain.engine.lookup import Named
from campaign_ledger.domain.engine.names import name_key

C = TypeVar("C", bound=Named)


class Roster(dict[str, C]):
    """By id. Like all state, it is never changed once made.

    The index is shared with every roster that is made from this one. It only grows, so it can
    name too many, but never too few.
    """

    _index: dict[str, set[str]]

    @classmethod
    def of(cls, characters: Mapping[str, C]) -> "Roster[C]":
        if isinstance(characters, Roster):
            return characters
        roster = cls(characters)
        roster._index = {}
        for who in roster:
            roster._file(who)
        return roster

    def with_character(self, who: str, character: C) -> "Roster[C]":
        roster = Roster(self)
        roster[who], roster._index = character, self._index
        roster._file(who)
        return roster

    def named(self, name: str) -> str | None:
        """The id of the character whose whole name this is."""
        key = name_key(name)
        found = [who for who in self._filed(key) if name_key(self[who].name) == key]
        return min(found, key=list(self).index) if found[1:] else next(iter(found), None)

    def has_id(self, who: str) -> bool:
        """In any spelling."""
        key = name_key(who)
        return key in map(name_key, self._filed(key))

    def _file(self, who: str) -> None:
        for key in (name_key(who), name_key(self[who].name)):
            self._index.setdefault(key, set()).add(who)

    def _filed(self, key: str) -> list[str]:
        return [who for who in self._index.get(key, set()).copy() if who in self]
