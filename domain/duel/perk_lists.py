"""A list of perks as players write it: numbered or not, with levels and remarks in any style."""

import re
from collections.abc import Iterator
from difflib import get_close_matches
from functools import cache
from typing import NamedTuple

from campaign_ledger.domain.engine.names import name_key
from campaign_ledger.domain.engine.vocabulary import Vocabulary

_BEFORE = re.compile(r"(?:[\s,;.|/\\&+•·*!—–-]|(?:и|and|og|а также|плюс) )*")
_QUOTES = re.compile(r'["«»“”„]')
_NUMBERING = re.compile(r"(?<![\w(:+])[1-3][.)]\s*(?=[^\W\d])")
_ORDINALS = {"i": 1, "ii": 2, "iii": 3, "перв": 1, "один": 1, "втор": 2, "два": 2, "дважды": 2}
_UNIT = r"(?:ур(?:ов\w+)?\b\.?|lvl\.?|level|niveau|ранга?|очк\w+|перк\w*|балл\w*|points?)"
_LEVEL = re.compile(
    r"(?:,(?= (?:ур|level|[12](?:-?й)? ур)))?"
    rf"[\s:=—–−-]*(?P<open>[(\[]\s*)?(?:{_UNIT}\s*|на\s+|[xх×*+]\s*)?"
    r"(?P<level>[0-9]{1,9}|i{1,3}\b|перв|один\b|втор|дважды\b|два\b)(?:-?(?:ого|го|ой|ый|й))?"
    rf"(?!\d|\s*[-–]\s*\d)(?:\s*{_UNIT}|[xх]\b|\s+раза)?(?!\w|\s+(?:к|to)\s)(?(open)\s*[)\]])"
)
_TIMES = re.compile(r"([12])\s*[xх×]\s+")
_REMARK = re.compile(r"\s*(?:\([^()]*\)|(?:[:—–]|-\s|(?=[+−-]\s*\d))(?P<open>))")
_AMOUNT = re.compile(r"[+−–-]\s*([0-9])\s+(?:к|to)\s")
_PART = re.compile(r"[^,;]*")


class Listed(NamedTuple):
    perk: str
    typed: str
    level: int | None
    amount: int | None
    """From a remark such as «+2 к меткости»."""


def listed_perks(text: str, words: Vocabulary[str]) -> Iterator[Listed]:
    """Whatever is neither a perk nor a remark on one is refused."""
    for written in text.splitlines():
        line = _QUOTES.sub(" ", name_key(written)).replace("_", " ").strip()
        yield from _in_line(_NUMBERING.sub(", ", line) if _NUMBERING.match(line) else line, words)


def _in_line(line: str, words: Vocabulary[str]) -> Iterator[Listed]:
    names = _names(words)
    place = _end(_BEFORE, line, 0)
    while place < len(line):
        times = _TIMES.match(line, place)
        named = names.match(line, times.end() if times else place)
        if named is None:
            words.read(line[place : _end(_PART, line, place)].rstrip(" .:()+0123456789") or line)
            raise words.unknown(line[place:])
        level = _LEVEL.match(line, named.end())
        start = level.end() if level else named.end()
        end = _after_remark(line, start, words)
        amount = _AMOUNT.search(line, start, end)
        number = level["level"] if level else times and times[1]
        yield Listed(
            words.read(named[0]),
            named[0],
            (_ORDINALS.get(number) or int(number)) if number else None,
            int(amount[1]) if amount else None,
        )
        place = _end(_BEFORE, line, end)


def _after_remark(line: str, start: int, words: Vocabulary[str]) -> int:
    """A remark after a dash runs on to the next perk, even to a misspelt one."""
    remark = _REMARK.match(line, start)
    if remark is None:
        return start
    if remark["open"] is None:
        return remark.end()
    for place in (remark.end(), *(each.end() for each in re.finditer("[,;.]| и ", line))):
        begins = _end(_BEFORE, line, place)
        part = line[begins : _end(_PART, line, begins)]
        if place >= remark.end() and (
            _names(words).match(part) or get_close_matches(part[:30], words.spellings, 1, 0.8)
        ):
            return place
    return len(line) if re.search(r"[^\W\d]", line[start:]) else start


@cache
def _names(words: Vocabulary[str]) -> re.Pattern[str]:
    longest_first = sorted(words.spellings, key=len, reverse=True)
    either = "|".join(re.escape(each).replace(r"\ ", r"[\s-]+") for each in longest_first)
    either = either.replace("oe", "(?:oe|ø)").replace("ae", "(?:ae|æ)").replace("aa", "(?:aa|å)")
    return re.compile(rf"(?:{either})(?![^\W\dxх]|[xх][^\W\d])")


def _end(pattern: re.Pattern[str], line: str, place: int) -> int:
    found = pattern.match(line, place)
    return found.end() if found else place
