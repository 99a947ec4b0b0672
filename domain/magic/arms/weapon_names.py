"""A weapon is found as a name is, and in its definite form too: økse and øksen are one."""

import re
from collections.abc import Collection

from campaign_ledger.domain.engine.name_cases import word_forms
from campaign_ledger.domain.engine.names import matches, name_words

_ARTICLES = {"the", "a", "an", "den", "det", "en", "et"}


def _definite(word: str) -> set[str]:
    """Økse, øksen; sværd, sværdet; spyd, spyddet; sabel, sablen; pile, pilene."""
    if word.endswith("e"):
        return {word + ending for ending in ("n", "t", "ne")}
    stems = (word, word + word[-1], re.sub("e(?=[lnr]$)", "", word))
    return {stem + ending for stem in stems for ending in ("en", "et", "ene", "ne")}


def _is_form(word: str, of: str) -> bool:
    return word in word_forms(of) or word in _definite(of)


def _fits(typed: str, name: str) -> bool:
    words, own = [each for each in name_words(typed) if each not in _ARTICLES], name_words(name)
    return bool(words) and all(
        any(_is_form(word, each) or _is_form(each, word) for each in own) for word in words
    )


def called(typed: str, names: Collection[str]) -> list[str]:
    """The names that `typed` may mean. One that fits as it is written comes before any form."""
    return matches(typed, names) or [name for name in names if _fits(typed, name)]


def same_weapon(one: str, other: str, carried: Collection[str] = ()) -> bool:
    """Two of the `carried` are never the same, however like their names are."""
    first, second = called(one, carried), called(other, carried)
    if len(first) == len(second) == 1:
        return first == second
    return bool(called(one, [other]) or called(other, [one]))
