"""A game's words as people type them."""

import re
from collections.abc import Collection, Iterable, Mapping
from difflib import get_close_matches
from functools import lru_cache
from typing import Generic, TypeVar

from campaign_ledger.domain.engine.fields import LONGEST_NAME
from campaign_ledger.domain.engine.names import name_key
from campaign_ledger.domain.errors import Refused
from campaign_ledger.domain.messages import Message, msg

_CYRILLIC = re.compile("[а-яё]", re.IGNORECASE)
_SAME_SPELLING = str.maketrans({"ø": "oe", "æ": "ae", "å": "aa", "-": " ", "_": " "})

T = TypeVar("T", bound=str)


class Vocabulary(Generic[T]):
    """A game's ids (perks, aims, spells) with the other words that mean them."""

    def __init__(
        self, rule: str, what: Message, words: Mapping[T, Iterable[str]], idle: str = ""
    ) -> None:
        """The `idle` words change no meaning, as «правую» in «в правую руку»."""
        self._idle = frozenset(_spelling(idle).split())
        self._rule = rule
        self._what = what
        self.ids = tuple(words)
        words = {key: tuple(each) for key, each in words.items()}
        self._in_cyrillic = {
            key: next(filter(_CYRILLIC.search, words[key]), key) for key in self.ids
        }
        self._meanings = {_spelling(word): key for key in words for word in words[key]}
        self._meanings.update({_spelling(key): key for key in words})

    def find(self, typed: str) -> T | None:
        spelled = _spelling(typed)
        telling = " ".join(word for word in spelled.split() if word not in self._idle)
        return self._meanings.get(spelled) or self._meanings.get(telling)

    @property
    def spellings(self) -> Collection[str]:
        return self._meanings.keys()

    def read(self, typed: str) -> T:
        found = self.find(typed)
        if found is None:
            raise self.unknown(typed)
        return found

    def unknown(self, typed: str) -> Refused:
        close = get_close_matches(_spelling(typed[:LONGEST_NAME]), self._meanings, n=1)
        offered = self._in_cyrillic if _CYRILLIC.search(typed) else {}
        if close:
            meant = self._meanings[close[0]]
            advice = msg("Did you mean {names}?", names=offered.get(meant, meant))
        else:
            advice = msg("Choose from: {choices}.", choices=[offered.get(e, e) for e in self.ids])
        return Refused(
            self._rule,
            "{what}: “{typed}” is unknown. {advice}",
            what=self._what,
            typed=typed[:LONGEST_NAME],
            advice=advice,
        )


@lru_cache(maxsize=1024)
def _spelling(word: str) -> str:
    return " ".join(name_key(word).translate(_SAME_SPELLING).split())
