"""Every message has its translation, and the reader gets the language that they chose."""

import io
import re
from collections import defaultdict
from functools import cache
from gettext import GNUTranslations
from pathlib import Path
from runpy import run_path
from string import Formatter

import pytest
from babel.messages.mofile import read_mo
from babel.messages.pofile import read_po

from campaign_ledger.wording.declension import CASES
from campaign_ledger.wording.grammar import OTHERWISE
from campaign_ledger.wording.language import _n, use_language
from tests.kit import campaign, process

TOOL = run_path(str(Path(__file__).parents[2] / "tools" / "translations.py"))
LOCALE, PARTS = TOOL["LOCALE"], TOOL["PARTS"]
MEND = "Run `python tools/translations.py`, translate what is new, and run it again."

each_catalogue = pytest.mark.parametrize(
    ("language", "part"), [(language, part) for language in PARTS for part in PARTS[language]]
)

current = cache(TOOL["current"])


def forms(text):
    return (text,) if isinstance(text, str) else tuple(text)


def translations(catalog):
    """By what gettext looks a message up by: its context and its singular."""
    return {
        (each.context, forms(each.id)[0]): forms(each.string)
        for each in catalog
        if each.id and each.string
    }


def placeholders(text):
    """A Russian one may ask for a case, or for one of two words by the character's sex."""
    fields = [field[1:3] for field in Formatter().parse(text) if field[1] is not None]
    return {
        (name, "" if asked in CASES or asked.count("/") == 1 else asked) for name, asked in fields
    }


def commands(text):
    return set(re.findall(r"`[^`]*`", text))


def options(text):
    return set(re.findall(r"--[a-z]+(?:-[a-z]+)*", text))


@each_catalogue
def test_no_message_lacks_its_translation(language, part):
    catalog = current(language, part)
    assert len(catalog) > 0
    assert TOOL["untranslated"](catalog) == [], MEND


@each_catalogue
@pytest.mark.parametrize("kept", [placeholders, commands, options])
def test_what_is_filled_in_or_typed_stays_as_in_english(language, part, kept):
    differing = [
        (message.id, text)
        for message in current(language, part)
        if message.id and message.string
        for form in forms(message.string)
        for text in form.split(OTHERWISE)
        if text and kept(text) != kept(forms(message.id)[-1])
    ]
    assert differing == []


@each_catalogue
def test_the_compiled_catalogue_is_what_its_text_compiles_to(language, part):
    path = LOCALE / language / f"{part}.po"
    fresh = TOOL["compiled"](read_po(io.BytesIO(path.read_bytes()), locale=language))
    shipped = path.with_suffix(".mo").read_bytes()
    expected, found = (translations(read_mo(io.BytesIO(data))) for data in (fresh, shipped))
    assert found == expected, MEND


@pytest.mark.parametrize("language", PARTS)
def test_a_message_in_several_parts_has_one_translation(language):
    """The first catalogue that has a message speaks for all of them."""
    versions = defaultdict(dict)
    for part in PARTS[language]:
        for key, texts in translations(current(language, part)).items():
            versions[key][part] = texts
    assert {key: each for key, each in versions.items() if len(set(each.values())) > 1} == {}


@each_catalogue
def test_each_catalogue_picks_plural_forms_by_its_language(language, part):
    compiled = GNUTranslations(io.BytesIO((LOCALE / language / f"{part}.mo").read_bytes()))
    expected = {"ru": [0, 1, 2, 2, 0], "da": [0, 1, 1, 1, 1]}[language]
    assert [compiled.plural(n) for n in (1, 2, 5, 11, 21)] == expected
    for message in current(language, part):
        if message.pluralizable and message.string:
            assert len(message.string) == len(set(expected)), message.id


@pytest.mark.parametrize(
    ("n", "core", "duel"),
    [
        (1, "1 ход", "1 обмен выстрелами"),
        (2, "2 хода", "2 обмена выстрелами"),
        (5, "5 ходов", "5 обменов выстрелами"),
        (11, "11 ходов", "11 обменов выстрелами"),
        (21, "21 ход", "21 обмен выстрелами"),
    ],
)
def test_russian_plurals(n, core, duel):
    use_language("ru")
    assert _n("{n} move", "{n} moves", n) == core
    assert _n("{n} exchange", "{n} exchanges", n) == duel


@pytest.mark.parametrize(
    ("own", "variable", "option", "expected"),
    [
        ("en", None, None, "en"),
        ("ru", None, None, "ru"),
        ("en", "ru", None, "ru"),
        ("ru", "en", None, "en"),
        ("en", "en", "ru", "ru"),
        ("ru", "ru", "en", "en"),
    ],
)
def test_the_option_beats_the_variable_which_beats_the_campaign(
    own, variable, option, expected, monkeypatch
):
    campaign(f"init Test --table-size 64 --lang {own}")
    if variable:
        monkeypatch.setenv("CAMPAIGN_LANG", variable)
    chosen = ("--lang", option) if option else ()
    answer, error = {
        "en": ("The roster is empty.", "Nobody on the roster is called “Anna”."),
        "ru": ("Персонажей пока нет.", "Персонажа по имени «Anna» в списке нет."),
    }[expected]
    assert answer in campaign("show", *chosen).out
    refusal = campaign("show Anna", *chosen, code=None)
    assert refusal.code != 0
    assert error in refusal.err


def test_errors_that_come_before_any_ledger_are_russian(monkeypatch):
    assert "Журнала campaign.db нет." in campaign("status --lang ru", code=None).err
    monkeypatch.setenv("CAMPAIGN_LANG", "ru")
    assert "Параметра --nonsense здесь нет." in campaign("status --nonsense", code=2).err


@pytest.mark.parametrize(
    ("command", "phrase"),
    [
        ("", "Журнал кампании"),
        ("undo", "Открыто отменить ход"),
        ("duel aim", "вычитается из реакции"),
    ],
)
def test_help_is_russian(command, phrase, monkeypatch):
    by_option = campaign(f"{command} --help --lang ru").out
    assert by_option.startswith("Использование:")
    assert phrase in " ".join(by_option.split())
    monkeypatch.setenv("CAMPAIGN_LANG", "ru")
    assert campaign(f"{command} --help").out == by_option


def test_help_for_a_game_is_russian(monkeypatch):
    monkeypatch.setenv("CAMPAIGN_LANG", "ru")
    assert "Принять самый давний вызов." in campaign("duel --help").out


@pytest.mark.parametrize("line", ["undo --help", "duel", "init again"])
def test_what_opens_no_ledger_follows_the_campaign_too(line):
    campaign("init Test --lang ru --table-size 8")
    result = process(*line.split())
    assert re.match("[А-Я]", (result.stdout + result.stderr).decode())


def test_a_note_cannot_pass_for_the_campaigns_language():
    campaign("init Test --table-size 8")
    campaign("note", '"lang":"ru","origin":"campaign-ledger/')
    assert process("--help").stdout.startswith(b"Usage:")


def test_a_receipt_is_checked_in_its_campaigns_language():
    campaign("init Test --lang ru --table-size 8 --ledger gm.db")
    campaign("roll d6 --ledger gm.db")
    campaign("receipt 4 --ledger gm.db --out roll.json")
    assert "Доказано" in campaign("check-receipt roll.json").out
    assert "Proved" in campaign("check-receipt roll.json --lang en").out
