"""Russian names in their cases. The dictionary is loaded only for a name in Cyrillic."""

import re
from collections.abc import Sequence
from functools import lru_cache
from typing import TYPE_CHECKING, Literal, get_args

from campaign_ledger.domain.engine.state import Sex

if TYPE_CHECKING:
    from campaign_ledger.wording.lexicon import Reading

Case = Literal["gent", "datv", "accs", "ablt", "loct"]
CASES: tuple[Case, ...] = get_args(Case)
"""In the order of a character's `forms`."""

_RUSSIAN_NAME = re.compile(r"[а-яё]+(?:[ '’-][а-яё]+)*", re.IGNORECASE)
_WORD = re.compile(r"[а-яё]+", re.IGNORECASE)
_PARTICLES = {
    *("фон", "де", "дю", "ван", "дер", "да", "ди", "ла", "ле", "д"),
    *("сен", "аль", "ибн", "бен", "мак", "о"),
}
_GENDER: dict[Sex, str] = {"male": "masc", "female": "femn"}
_OF_A_NAME = {"Name", "Surn", "Patr"}
_DECLINED_LIKE = {
    "male": {
        "ов": "иванов",
        "ев": "лебедев",
        "ёв": "лебедев",
        "ин": "пушкин",
        "кий": "ленский",
        "ный": "бледный",
    },
    "female": {
        "ова": "иванова",
        "ина": "ларина",
        "ева": "лебедева",
        "ёва": "лебедева",
        "кая": "раевская",
        "ная": "бледная",
    },
}
"""For a surname that the dictionary lacks: its ending, and one that the dictionary has."""


def decline(name: str, case: Case, sex: Sex | None = None, forms: Sequence[str] = ()) -> str | None:
    """None unless every word is sure, and the phrase must then make do with the nominative."""
    if forms:
        return forms[CASES.index(case)]
    return _declined(name, case, sex) if _RUSSIAN_NAME.fullmatch(name) else None


@lru_cache(maxsize=1024)
def sex_of(name: str) -> Sex | None:
    """What the name itself shows, if anything."""
    if not _RUSSIAN_NAME.fullmatch(name):
        return None
    words = [word for word in _WORD.findall(name.lower()) if word not in _PARTICLES]
    shown = [[sex for sex in _GENDER if _readings(word, sex)] for word in words]
    telling = {sexes[0] for sexes in shown if len(sexes) == 1}
    return telling.pop() if len(telling) == 1 else None


@lru_cache(maxsize=4096)
def _declined(name: str, case: Case, sex: Sex | None) -> str | None:
    known = sex or sex_of(name)
    results = {_declined_as(name, case, each) for each in ([known] if known else _GENDER)}
    return results.pop() if len(results) == 1 else None


def _declined_as(name: str, case: Case, sex: Sex) -> str | None:
    words = {word: _word_in(word.lower(), case, sex) for word in _WORD.findall(name)}
    if None in words.values():
        return None
    return _WORD.sub(lambda word: _written_like(word[0], words[word[0]] or ""), name)


def _word_in(word: str, case: Case, sex: Sex) -> str | None:
    if word in _PARTICLES:
        return word
    readings = _readings(word, sex)
    if not readings and sex == "female" and word[-1] not in "аяь":
        return word
    if not readings and sex == "male":
        return _as_a_mans(word, case)
    forms = set()
    for stem, cut, reading in readings:
        wanted = {case, "sing"} | ({"anim"} if {"ADJF", "masc"} <= reading.grammemes else set())
        form = (case == "accs" and reading.inflect(wanted)) or reading.inflect({case, "sing"})
        forms.add(form and stem + form[cut:])
    return forms.pop() if len(forms) == 1 else None


def _as_a_mans(word: str, case: Case) -> str | None:
    """A surname such as Штольц. A vowel that may drop out, or a stressed ending, is not guessed."""
    if not re.search("[аеиоуыэюя].*(?<![ео])[кц]$|[аеиоуыэюя].*[бвгджзлмнпрстфчш]$", word):
        return None
    if case == "ablt" and word[-1] in "жцчш":
        return None
    return word + {"gent": "а", "datv": "у", "accs": "а", "ablt": "ом", "loct": "е"}[case]


def _readings(word: str, sex: Sex) -> list[tuple[str, int, "Reading"]]:
    """Each is a stem, how many letters it replaces in the dictionary's word, and that word."""
    if found := _in_dictionary(word, sex):
        return [("", 0, each) for each in found]
    for ending, model in _DECLINED_LIKE[sex].items():
        if word.endswith(ending) and len(word) > len(ending) + 1:
            kept = len(model) - len(ending) + 1
            stem = word[: len(word) - len(ending) + 1]
            return [(stem, kept, each) for each in _in_dictionary(model, sex)]
    return []


def _in_dictionary(word: str, sex: Sex) -> list["Reading"]:
    """As a name; or else as a title or an epithet, where the word is nobody's name."""
    from campaign_ledger.wording.lexicon import readings

    found = [
        each
        for each in readings(word)
        if {"nomn", "sing"} <= each.grammemes and {"NOUN", "ADJF"} & each.grammemes
    ]
    names = [each for each in found if _OF_A_NAME & each.grammemes]
    others = [each for each in found if {"ADJF", "anim"} & each.grammemes]
    return [each for each in names or others if {_GENDER[sex], "ms-f"} & each.grammemes]


def _written_like(word: str, form: str) -> str:
    """With the capitals of `word`, and with no ё unless it has one."""
    form = form if "ё" in word.lower() else form.replace("ё", "е")
    if len(word) > 1 and word.isupper():
        return form.upper()
    return "".join(
        letter.upper() if word[place : place + 1].isupper() else letter
        for place, letter in enumerate(form)
    )
