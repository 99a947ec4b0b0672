"""What a Russian message can ask of a name.

| a translation has       | which gives                                                  |
|-------------------------|--------------------------------------------------------------|
| `{name:accs}`           | that case: `gent`, `datv`, `accs`, `ablt` or `loct`          |
| `{name:ранен/ранена}`   | the word for that character's sex                            |
| `first || second`       | the first wording, unless a case or a sex in it is uncertain |
"""

import re
from collections.abc import Mapping
from string import Formatter

from campaign_ledger.domain.messages import Named
from campaign_ledger.wording.capitals import Sentences, with_capitals

OTHERWISE = " || "

_CHARACTER = {
    "gent": "персонажа",
    "datv": "персонажу",
    "accs": "персонажа",
    "ablt": "персонажем",
    "loct": "персонаже",
}
"""It takes the case, and lets the name after it stay in the nominative."""
_ASKS = re.compile(r"\{\w+:[^}]")
_CYRILLIC = re.compile("[а-яё]", re.IGNORECASE)
_NUMBERED = re.compile(r"(.*?)((?: [0-9]+)?)", re.DOTALL)
_NEEDS_VOWEL = re.compile(r"[сзшж][бвгджзклмнпрстфхцчш]|щ|льв|вс", re.IGNORECASE)


class Russian(Sentences):
    def fill(self, template: str, values: Mapping[str, object]) -> str:
        if not _ASKS.search(template):
            return super().fill(template, values)
        *preferred, last = template.split(OTHERWISE)
        for wording in preferred:
            if (text := _filled(wording, values, sure=True)) is not None:
                return text
        return _filled(last, values, sure=False) or ""


def _filled(template: str, values: Mapping[str, object], *, sure: bool) -> str | None:
    formatter, text, values = Formatter(), "", with_capitals(template, values)
    for literal, field, asked, _conversion in formatter.parse(template):
        text += literal
        if field is None:
            continue
        value = formatter.get_field(field, (), values)[0]
        name = value if isinstance(value, str) else str(value)
        if not asked:
            text += name
            continue
        form = _in_case(name, asked) if asked in _CHARACTER else _by_sex(name, asked)
        if form is None and sure:
            return None
        form = _noncommittal(name, asked) if form is None else form
        if re.search(r"\b[сС] $", literal) and _NEEDS_VOWEL.match(form):
            text = f"{text[:-1]}о "
        text += form
    return text


def _in_case(name: str, case: str) -> str | None:
    from campaign_ledger.wording.declension import CASES, decline

    wanted = next(each for each in CASES if each == case)
    if isinstance(name, Named) and name.forms:
        return decline(name, wanted, name.sex, name.forms)
    words, number = _without_number(name)
    declined = decline(words, wanted, name.sex if isinstance(name, Named) else None)
    return declined and declined + number


def _by_sex(name: str, asked: str) -> str | None:
    from campaign_ledger.wording.declension import sex_of

    sex = (name.sex if isinstance(name, Named) else None) or sex_of(_without_number(name)[0])
    return sex and asked.split("/")[sex == "female"]


def _without_number(name: str) -> tuple[str, str]:
    """Гоблин 2 is declined as Гоблин is."""
    found = _NUMBERED.fullmatch(name)
    assert found
    return found[1], found[2]


def _noncommittal(name: str, asked: str) -> str:
    """Russian does not decline a name in Latin letters, so that one is right as it is."""
    if asked in _CHARACTER:
        return f"{_CHARACTER[asked]} {name}" if _CYRILLIC.search(name) else name
    male, female = asked.split("/")
    return f"{male}({female[len(male) :]})" if female.startswith(male) else asked
