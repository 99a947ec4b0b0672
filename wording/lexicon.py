"""pymorphy3's dictionary, read only as far as a few words need.

Its `MorphAnalyzer` first builds all 5,500 tags and loads its tables for guessing, which would add
a fifth to the time of a short command. The tests hold this to the same answers.
"""

import sys
from array import array
from functools import cache
from pathlib import Path
from typing import NamedTuple

import orjson
import pymorphy3_dicts_ru
from pymorphy3.dawg import WordsDawg

_CASES = {"nomn", "gent", "datv", "accs", "ablt", "loct"}


class Form(NamedTuple):
    word: str
    grammemes: frozenset[str]
    """OpenCorpora's, such as `NOUN`, `Surn`, `femn` and `datv`."""


class Reading(NamedTuple):
    """One way to understand a word, with every form that it then has."""

    grammemes: frozenset[str]
    forms: list[Form]

    def inflect(self, wanted: set[str]) -> str | None:
        """Of the forms with these grammemes, the one that is otherwise most like this."""
        ideal = (self.grammemes - _CASES) | wanted
        fitting = [each for each in self.forms if wanted <= each.grammemes]
        nearest = min(fitting, key=lambda each: len(each.grammemes ^ ideal), default=None)
        return nearest.word if nearest else None


class _Dictionary:
    def __init__(self, folder: Path) -> None:
        self._words = WordsDawg().load(str(folder / "words.dawg"))
        self._dotted = self._words.compile_replaces({"е": "ё"})
        self._tags = orjson.loads((folder / "gramtab-opencorpora-int.json").read_bytes())
        self._suffixes = orjson.loads((folder / "suffixes.json").read_bytes())
        self._numbers = array("H", (folder / "paradigms.array").read_bytes())
        if sys.byteorder == "big":
            self._numbers.byteswap()
        self._starts = [1]
        for _ in range(self._numbers[0]):
            self._starts.append(self._starts[-1] + 1 + self._numbers[self._starts[-1]])

    def readings(self, word: str) -> list[Reading]:
        return [
            reading
            for spelt, places in self._words.similar_items(word, self._dotted)
            for paradigm, index in places
            if (reading := self._reading(spelt, paradigm, index))
        ]

    def lemmas(self, word: str) -> list[Form]:
        found = []
        for spelt, places in self._words.similar_items(word, self._dotted):
            for paradigm, index in places:
                start = self._starts[paradigm] + 1
                suffix, first = (self._suffixes[self._numbers[start + at]] for at in (index, 0))
                tag = self._numbers[start + self._numbers[start - 1] // 3 + index]
                found.append(Form(spelt.removesuffix(suffix) + first, self._grammemes(tag)))
        return found

    def _reading(self, word: str, paradigm: int, index: int) -> Reading | None:
        """A paradigm is three equal runs: each form's suffix, its tag and its prefix."""
        numbers = self._numbers[self._starts[paradigm] + 1 : self._starts[paradigm + 1]]
        count = len(numbers) // 3
        suffixes, tags, prefixes = (numbers[n * count : (n + 1) * count] for n in range(3))
        # Only comparatives and superlatives have a prefix.
        if prefixes[index]:
            return None
        stem = word.removesuffix(self._suffixes[suffixes[index]])
        forms = [
            Form(stem + self._suffixes[suffix], self._grammemes(tag))
            for suffix, tag, prefix in zip(suffixes, tags, prefixes, strict=True)
            if not prefix
        ]
        return Reading(self._grammemes(tags[index]), forms)

    def _grammemes(self, tag: int) -> frozenset[str]:
        return frozenset(self._tags[tag].replace(",", " ").split())


@cache
def _dictionary() -> _Dictionary:
    return _Dictionary(Path(pymorphy3_dicts_ru.get_path()))


def readings(word: str) -> list[Reading]:
    """Of a word in small letters. One that the dictionary lacks has none: nothing is guessed."""
    return _dictionary().readings(word)


def lemmas(word: str) -> list[Form]:
    """For each reading, the headword with the word's own grammemes. It builds no other form."""
    return _dictionary().lemmas(word)
