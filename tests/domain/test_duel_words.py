import pytest

from campaign_ledger.domain.duel.aims import AIM_WORDS
from campaign_ledger.domain.duel.perk_words import read_perks
from campaign_ledger.domain.errors import Refused
from tests.kit import campaign, play

TWO = {"accuracy": 2, "cold-blood": 1}
THREE = {"accuracy": 1, "cold-blood": 1, "fortune": 1}


@pytest.mark.parametrize(
    ("typed", "perks"),
    [
        ("Быстрота II", {"quickness": 2}),
        ("Выносливость +1", {"endurance": 1}),
        ("Выносливость -2", {"endurance": 2}),
        ("Светский Лев\\Львица, Печать Порока +3", {"socialite": 1, "mark-of-vice": 1}),
        ("Вспыльчивость (+2 к реакции в первом раунде)", {"hot-temper": 1}),
        ("præcision 2 og koldblodighed", TWO),
        *(
            (f"{accuracy}, Хладнокровие", TWO)
            for accuracy in (
                *("Точность х2", "Точностьx2", "Точность (2)", "Точность, Точность", "Меткость 2"),
                "Точность, 2 уровень",
                *("Точность 2 ур.", "Точность (2-й уровень)", "Точность второго уровня"),
                *("«Точность-2»", "Точность 1, Точность 2", "Точность (+2 к меткости)"),
                *("2х Точность", "Точность — +2 к меткости", "Точность +2 к меткости"),
            )
        ),
        ("1. Точность 2\n2. Хладнокровие", TWO),
        ("- Точность 2 (глаз, рука)\r\n- Хладнокровие — не боится, и всё тут.", TWO),
        ("Точность 2 Хладнокровие", TWO),
        ("1. Точность 2. Хладнокровие 3. Фортуна", THREE),
        ("Точность - Хладнокровие - Фортуна", THREE),
        ("Точность + Хладнокровие и Фортуна.", THREE),
    ],
)
def test_perks_as_players_write_them(typed, perks):
    assert read_perks([typed]) == perks


@pytest.mark.parametrize(
    "typed",
    [
        *("Точность III", "Точность 1-2", "Точность, Точность, Точность", "Фортуна, Фортуна"),
        *("Точность, Фехтование", "Медицина — лечит, Фартуна", "Фортуна 2", "Точность 0", ","),
        *("Точность или Быстрота", "не Точность", "Точность 2,5"),
    ],
)
def test_no_list_of_perks_is_half_read(typed):
    with pytest.raises(Refused):
        read_perks([typed])


def test_a_loose_name_is_read_with_a_word_on_how(ledger):
    said = campaign('duel join Анна --perk "Меткость 1, Реакция 2"').err
    assert "“меткость” is read as the perk accuracy" in said
    assert campaign("show Анна --json").json["duel"]["perks"] == {"accuracy": 1, "quickness": 2}
    assert ledger.verify().verdict == "verified"


def test_aims_in_their_ordinary_forms(ledger):
    typed = "в правую руку, в левое плечо, в бедро, в лоб, в сердце, не целясь, вверх, mod benet"
    assert [AIM_WORDS.find(each) for each in typed.split(", ")] == [
        *("arm", "arm", "leg", "head", "chest", "body", "air", "leg")
    ]
    assert [AIM_WORDS.find(each) for each in ("в", "в шею", "не в голову")] == [None] * 3
    play("duel join А\nduel join Б\nduel challenge А Б\nduel accept Б")
    assert "at the arm" in campaign("duel aim А в левое плечо").out


def test_perks_typed_in_russian_are_answered_in_russian(ledger):
    assert "как перк «Точность»" in campaign("duel join Ким --perk Меткость --lang ru").err
    for typed, offered in [("ангел", "Ангел Смерти"), ("Фортуан", "Фортуна")]:
        refusal = campaign(f"duel join Лаврецкий --perk {typed} --lang ru", code=1).err
        assert offered in refusal
        assert "fortune" not in refusal
