"""Capital letters. A name stays as it was typed, but its title takes one to open a sentence."""

import re
from collections.abc import Mapping
from functools import lru_cache

from campaign_ledger.domain.messages import Catalogue, Named

_NAME_FIELDS = "name|names|who|other|target|old|author|teacher|taker"
_OPENING_NAME = re.compile(rf"(?:^|[.!?] )\{{({_NAME_FIELDS})[:}}]")
_OF_A_SENTENCE = re.compile(r"[.!?]|: ")
_LATER_WORD = re.compile(r"(?<=[ '’-])\w")


def capitalised(text: str) -> str:
    """Unlike `str.capitalize`, it leaves the other letters alone."""
    return text[:1].upper() + text[1:]


def has_title(name: str) -> bool:
    """As “граф Безухов” and “von Holm” have. A nickname such as “dark_wolf” has none.

    Of a list of names, the first counts.
    """
    return name[:1].islower() and any(map(str.isupper, _LATER_WORD.findall(name.split(", ")[0])))


def opening(name: str) -> str:
    """A name, as the first words of a sentence or a line."""
    if not has_title(name):
        return name
    if isinstance(name, Named):
        return Named.of(capitalised(name), name.sex, tuple(map(capitalised, name.forms)))
    return capitalised(name)


class Sentences(Catalogue):
    """Which name opens a sentence depends on the language, so this works on the translation."""

    def fill(self, template: str, values: Mapping[str, object]) -> str:
        return template.format_map(with_capitals(template, values))


def with_capitals(template: str, values: Mapping[str, object]) -> Mapping[str, object]:
    for field in _opening_fields(template):
        if isinstance(name := values.get(field), str) and name[:1].islower():
            values = {**values, field: opening(name)}
    return values


@lru_cache(maxsize=4096)
def _opening_fields(template: str) -> list[str]:
    """A phrase without a stop or a colon is put into the middle of some other sentence."""
    return _OPENING_NAME.findall(template) if _OF_A_SENTENCE.search(template) else []
