"""The kinds that a word is of, by the lists in `words.toml` and by the Russian dictionary."""

import re
import tomllib
from collections import defaultdict
from collections.abc import Iterable
from functools import lru_cache
from importlib.resources import files
from typing import Any

from campaign_ledger.domain.duel.aims import PLACES, AimId


def table(name: str) -> dict[str, Any]:
    return tomllib.loads(files(__package__).joinpath(name).read_text("utf-8"))


def _by_word(lists: dict[Any, str]) -> dict[str, Any]:
    return {word: key for key, words in lists.items() for word in words.split()}


_WORDS = table("words.toml")
TARGETS: dict[str, AimId] = _by_word(PLACES) | _by_word(_WORDS["targets"])
PET_NAMES: dict[str, str] = _WORDS["pet_names"]
PERK_FORMS: dict[str, str] = _by_word(_WORDS["perk_forms"])
_SPELLINGS: dict[str, str] = _by_word(_WORDS["spellings"])
_NUMBERS: dict[str, str] = _by_word(_WORDS["numbers"])
_TAGS = {kind: set(tags.split()) for kind, tags in _WORDS["tags"].items()}
_LISTED: dict[str, list[str]] = defaultdict(list)
for _kind, _words in _WORDS["kinds"].items():
    for _word in _words.split():
        _LISTED[_word].append(_kind)

_SMALL_WORDS = {"PREP", "CONJ", "PRCL", "NPRO", "Apro"}

Entry = tuple[str, frozenset[str]]
"""A headword, with the tags of one of its forms."""


@lru_cache(maxsize=8192)
def kinds_of(word: str) -> frozenset[str]:
    """With the word itself among them. For a kind, those that take it in."""
    entries = _entries(word)
    if "IDLE" in _LISTED.get(word, ()):
        entries = [each for each in entries if not each[1] & {"NOUN", "VERB"}]
    kinds = {
        word,
        *_LISTED.get(f"={word}", ()),
        *(kind for kind in _TAGS for _, tags in entries if _TAGS[kind] <= tags),
    }
    for headword, tags in entries:
        kinds.update(() if "NPRO" in tags else _LISTED.get(headword, ()))
    if word in TARGETS:
        kinds |= {"TARGET", "AIR"} if TARGETS[word] == "air" else {"TARGET"}
    if (number := number_in(word)) is not None:
        kinds |= {"NUMBER", str(number)}
    if re.fullmatch("[a-z]{3,}ly", word):
        kinds.add("ADVERB")
    return _widened(kinds)


def number_in(word: str) -> int | None:
    digits = _NUMBERS.get(word, word)
    return int(digits[:9]) if digits.isdecimal() else None


@lru_cache(maxsize=8192)
def respelt(word: str) -> str:
    """The word that a chat's spelling, or a slip of one letter, stands for."""
    if word in _SPELLINGS:
        return _SPELLINGS[word]
    if not 4 <= len(word) <= 20 or word in _LISTED or word in TARGETS or _entries(word):
        return word
    short = re.sub(r"([а-я])\1{2,}", r"\1", word)
    near = [each for each in _WORDS["misspelt"].split() if _is_one_slip(short, each)]
    return near[0] if len(near) == 1 and short not in near and not _entries(short) else short


def _is_one_slip(typed: str, word: str) -> bool:
    """A letter changed, added, lost or swapped. The last one tells who acts, so it is no slip."""
    at = next((n for n, (a, b) in enumerate(zip(typed, word, strict=False)) if a != b), None)
    if at is None:
        return typed in (word, word + word[-1]) or (word.endswith("ь") and typed == word[:-1])
    one, other = typed[at:], word[at:]
    swapped = one[1::-1] + one[2:] == other
    return swapped or one[1:] == other or (len(other) > 1 and other[1:] in (one, one[1:]))


def _widened(kinds: Iterable[str]) -> frozenset[str]:
    found = set(kinds)
    while wider := {kind for each in found for kind in _LISTED.get(each, ())} - found:
        found |= wider
    return frozenset(found)


@lru_cache(maxsize=8192)
def _entries(word: str) -> list[Entry]:
    """Without the far-fetched ones: «мой» is no command to wash, and «дуло» no draught."""
    if not "а" <= word[:1] <= "я":
        return []
    from campaign_ledger.wording.lexicon import lemmas

    found = [(each.word.replace("ё", "е"), each.grammemes) for each in lemmas(word)]
    if not found and (verb := re.fullmatch(r"(\w{3,}[ая])(ю|ет)(с[ья])?", word)):
        # Slang such as «выцеливаю», which is listed but is not in the dictionary.
        headword = verb[1] + ("ться" if verb[3] else "ть")
        tags = frozenset(("VERB", "1per" if verb[2] == "ю" else "3per"))
        return [(headword, tags)] if headword in _LISTED else []
    found = [each for each in found if not each[1] & {"Abbr", "Init"}]
    found = [each for each in found if each[1] & _SMALL_WORDS and "Prnt" not in each[1]] or found
    likely = [each for each in found if not each[1] & {"GRND", "impr"}] or found
    if any("NOUN" in tags and not tags & {"Name", "Surn", "Geox"} for _, tags in likely):
        return [each for each in likely if "VERB" not in each[1] or "1per" in each[1]]
    return likely
