"""Whether typed words are a Russian name in some case.

This goes by endings alone, so it serves any invented surname and loads no dictionary. It allows
a few forms that nobody would write, which at worst makes a word fit two characters.
"""

import re
from collections.abc import Sequence
from functools import lru_cache

_ENDINGS = (
    ("[иы]й", 2, "ого его ому ему ым им ом ем ия ию ием ии"),
    ("ой", 2, "ого ому ым им ом оя ою оем ое"),
    ("[ая]я", 2, "ой ую ою ей юю аи ае аю аей"),
    ("(?:ов|ев|ын)а", 1, "ой у ою ы е"),
    ("а", 1, "ы и е у ой ою ей"),
    ("я", 1, "и е ю ей ею"),
    ("й", 1, "я ю ем е"),
    ("ь", 1, "я ю ем е и ью"),
    ("[бвгджзклмнпрстфхцчшщ]", 0, "а у ом ем ым е"),
)
"""How a nominative ends, how many letters it loses, and what it gains."""
_FLEETING = (("(?<=[ла])е(?=[вц]$)", "ь"), ("(?<=..)[ео](?=[лцк]$|вь$)", ""))
"""Лев, Льва; Павел, Павла."""


@lru_cache(maxsize=4096)
def word_forms(word: str) -> frozenset[str]:
    """Of one word of a name's key, the nominative among them."""
    first, hyphen, last = word.rpartition("-")
    if hyphen and word.count("-") < 3:
        return frozenset(f"{one}-{two}" for one in word_forms(first) for two in word_forms(last))
    forms = {word}
    for pattern, lost, endings in _ENDINGS:
        if len(word) > 2 and re.search(f"{pattern}$", word):
            stems = {word, *(re.sub(vowel, left, word) for vowel, left in _FLEETING)}
            forms |= {stem[: len(stem) - lost] + end for stem in stems for end in endings.split()}
            break
    return frozenset(forms)


def in_some_case(typed: Sequence[str], name: Sequence[str]) -> bool:
    """Whether each typed word is a form of a different word of the name, in any order."""
    left = list(name)
    for word in typed:
        fitting = next((each for each in left if word in word_forms(each)), None)
        if fitting is None:
            return False
        left.remove(fitting)
    return bool(typed)
