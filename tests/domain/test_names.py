import unicodedata

import pytest

from tests.kit import campaign, play


def found(typed):
    return campaign("show --json", typed).json["name"]


@pytest.mark.parametrize(
    ("name", "typed"),
    [
        ("Пётр", "ПЁТР"),
        ("Пётр", "Петр"),
        ("Пётр", unicodedata.normalize("NFD", "пётр")),
        ("Søren", "SØREN"),
        ("Åse Lind", "A\u030ase\u00a0 lind"),
        ("Жорж д'Арсак", "жорж д’арсак"),
    ],
)
def test_spellings_of_one_name(ledger, name, typed):
    campaign("duel join", name)
    assert found(typed) == name
    assert "already joined" in campaign("duel join", typed, code=1).err


def test_short_i_is_not_i(ledger):
    play("duel join Май\nduel join Маи")
    assert (found("май"), found("маи")) == ("Май", "Маи")


def test_a_whole_name_wins_then_a_whole_word_of_just_one(ledger):
    play('duel join Иван\nduel join Иванов\nduel join "Иван Лыков"\nduel join "Евгений Онегин"')
    assert (found("Иван"), found("Онегин")) == ("Иван", "Евгений Онегин")
    play('duel join "Ольга Онегин"')
    assert "Евгений Онегин, Ольга Онегин" in campaign("show Онегин", code=1).err


def test_a_near_miss_is_suggested_and_never_guessed(ledger):
    play('duel join "Евгений Онегин"')
    assert "Did you mean Евгений Онегин?" in campaign("duel retire Онегн", code=1).err


@pytest.mark.parametrize("name", ["gm", "Public", "", " \u00a0", "a\x1b[2Jb", "a\nb", "a\u202eb"])
def test_names_that_nobody_may_have(ledger, name):
    assert campaign("duel join", name, code=1).err.startswith("Refused (name)")
    assert ledger.view().size == 2


def test_a_name_has_at_most_200_characters(ledger):
    campaign("duel join", "я" * 200)
    assert "200" in campaign("duel join", "я" * 201, code=2).err


def test_a_renamed_character_keeps_their_history_and_frees_the_name(ledger):
    play("duel join Анна --perk spotless-honor\nduel join Б\nedit Анна --name Вера\nduel join Анна")
    assert [each["total"] for each in campaign("why Вера honor --json").json] == [3]
    assert campaign("why Анна honor --json").json == []
    assert "already called" in campaign("edit Б --name вера", code=1).err
    assert ledger.verify().verdict == "verified"
