"""Words with their kinds, and the patterns of `grammar.toml` that match runs of them."""

import re
from collections.abc import Iterator, Sequence
from enum import IntEnum
from functools import cache
from typing import NamedTuple

from campaign_ledger.application.duel.posts.lexicon import kinds_of, number_in, table

GRAMMAR = table("grammar.toml")
_OF_A_VERB = {"VERB", "FIRST", "SECOND", "THIRD", "PAST", "DONE", "MANY", "IMPERATIVE"}


class Rank(IntEnum):
    QUOTED = -1
    STORY = 0
    EMPHASISED = 1
    DECLARED = 2


class Token(NamedTuple):
    word: str
    kinds: frozenset[str]
    rank: Rank = Rank.STORY
    who: frozenset[str] = frozenset()
    """For a name: all whom it fits."""
    numbers: frozenset[int] = frozenset()
    """For a rider: those that were among its words."""

    def is_a(self, kinds: str) -> bool:
        """Any of these."""
        return not self.kinds.isdisjoint(_split(kinds))


def has(tokens: Sequence[Token], kinds: str) -> bool:
    wanted = _split(kinds)
    return any(not each.kinds.isdisjoint(wanted) for each in tokens)


@cache
def _split(kinds: str) -> frozenset[str]:
    return frozenset(kinds.split())


class Slot(NamedTuple):
    kinds: frozenset[str]
    optional: bool
    repeated: bool
    kept: bool
    barred: bool


@cache
def patterns(written: str) -> list[list[Slot]]:
    lines = filter(str.strip, re.split("[;\n]", written))
    return [list(map(_slot, line.split())) for line in lines]


def _slot(text: str) -> Slot:
    kinds = frozenset(text.strip("()!?*").split("|"))
    return Slot(kinds, text[-1] in "?*", text[-1] == "*", text[0] == "(", "!" in text)


def may_match(pattern: Sequence[Slot], present: frozenset[str]) -> bool:
    """A quick test, by all the kinds that are `present` in a text."""
    for slot in pattern:
        if not (slot.optional or slot.barred) and slot.kinds.isdisjoint(present):
            return False
    return True


def kinds_in(tokens: Sequence[Token]) -> frozenset[str]:
    return frozenset().union(*(each.kinds for each in tokens))


def rewritten(words: Sequence[Token]) -> list[Token]:
    """With plain words for each idiom, and one token for each rider, such as a delay."""
    edge = Token(".", kinds_of("."))
    tokens = [edge, *words, edge]
    present = kinds_in(tokens)
    for instead, pattern in _rules():
        if may_match(pattern, present):
            tokens = _replaced(tokens, pattern, instead)
            present = kinds_in(tokens)
    return tokens[1:-1]


@cache
def _rules() -> list[tuple[str, list[Slot]]]:
    tables = (*GRAMMAR["idioms"].items(), *GRAMMAR["riders"].items())
    return [(instead, each) for instead, written in tables for each in patterns(written)]


def _replaced(tokens: list[Token], pattern: Sequence[Slot], instead: str) -> list[Token]:
    at = 0
    while at < len(tokens):
        if (end := next(_ends(tokens, at, pattern), None)) is not None:
            at += pattern[0].kept
            end -= pattern[-1].kept
            tokens[at:end] = new = [_standing_for(tokens[at:end], e) for e in instead.split()]
            at += len(new) - 1
        at += 1
    return tokens


def _ends(tokens: Sequence[Token], at: int, pattern: Sequence[Slot]) -> Iterator[int]:
    """Of the matches that begin here, the longest first."""
    if not pattern:
        yield at
        return
    slot = pattern[0]
    if at < len(tokens) and slot.kinds.isdisjoint(tokens[at].kinds) == slot.barred:
        yield from _ends(tokens, at + 1, pattern if slot.repeated else pattern[1:])
    if slot.optional:
        yield from _ends(tokens, at, pattern[1:])


def _standing_for(old: Sequence[Token], word: str) -> Token:
    """A delay keeps its verb's person and tense, and sparing keeps whom it names."""
    kinds = kinds_of(word) | (kinds_in(old) & _OF_A_VERB if word == "DELAY" else set())
    numbers = frozenset(number for each in old if (number := number_in(each.word)) is not None)
    ranks = [each.rank for each in old]
    rank = Rank.QUOTED if Rank.QUOTED in ranks else max(ranks)
    who = frozenset[str]().union(*(each.who for each in old if word in ("IF_SECOND", "SPARE")))
    return Token(word, kinds, rank, who, numbers)
