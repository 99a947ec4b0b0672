"""A title in small letters takes a capital where it opens a sentence, and nowhere else."""

import pytest

from campaign_ledger.domain.messages import Named
from campaign_ledger.wording.capitals import opening
from campaign_ledger.wording.grammar import Russian
from tests.kit import campaign, play

COUNT = "граф Безухов"


@pytest.mark.parametrize(
    ("name", "first"),
    [
        (COUNT, "Граф Безухов"),
        ("von Holm", "Von Holm"),
        ("д'Артаньян", "Д'Артаньян"),
        ("dark_wolf", "dark_wolf"),
        ("iVan", "iVan"),
        ("anna, Boris", "anna, Boris"),
    ],
)
def test_only_a_title_takes_a_capital(name, first):
    assert opening(name) == first


@pytest.mark.parametrize(
    ("template", "name", "text"),
    [
        ("{name} стреляет.", COUNT, "Граф Безухов стреляет."),
        ("Стреляет {name}.", COUNT, "Стреляет граф Безухов."),
        ("Ничья. {name:datv} везёт.", COUNT, "Ничья. Графу Безухову везёт."),
        ("{name} получает царапину", COUNT, "граф Безухов получает царапину"),
        (
            "{name:datv} везёт.",
            Named.of("сэр Жмых", None, ("а", "сэру Жмыху", "в", "г", "д")),
            "Сэру Жмыху везёт.",
        ),
    ],
)
def test_the_translation_decides_which_name_comes_first(template, name, text):
    assert Russian().fill(template, {"name": name}) == text


@pytest.mark.parametrize("language", ["en", "ru", "da"])
def test_no_line_of_a_story_opens_with_a_small_letter(ledger, language):
    play(f"""
        duel join "{COUNT}"
        duel join "князь Курагин"
        duel challenge "{COUNT}" "князь Курагин"
        duel accept "князь Курагин"
        duel aim "{COUNT}" leg
        duel aim "князь Курагин"
        duel fire "{COUNT}" --dice 9,2,9,4,1
    """)
    told = campaign(f"replay --lang {language}").out.splitlines()
    openings = [line[6:].lstrip() for line in told]
    assert [each for each in openings if each[:1].islower()] == []
    assert any(each.startswith("Граф Безухов:") for each in openings)
    assert any(" княз" in each for each in openings)
    assert COUNT in campaign("show").out
