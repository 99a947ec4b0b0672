import unicodedata
from unittest.mock import patch

import pytest

from campaign_ledger.domain.campaign.disputes import Dispute
from campaign_ledger.domain.engine.lookup import pick_name
from campaign_ledger.domain.messages import msg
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


@pytest.mark.parametrize(
    ("name", "typed"),
    [
        ("Иван «Медведь» Орлов", "Медведь"),
        ('Ivan "Bear" Petrov', "bear"),
        ('Ivan "Bear" Petrov', "Ivan “Bear” Petrov"),
        ("Ivan ‘Bear’ Petrov", "Ivan Bear"),
        ("Orlov, Ivan", "Orlov"),
        ("Søren (Ræv)[NPC]", "ræv"),
        ("Ivan Orlov", "Orlov,"),
    ],
)
def test_quotes_brackets_and_commas_are_no_part_of_a_word(ledger, name, typed):
    campaign("duel join", name)
    assert found(typed) == name


@pytest.mark.parametrize("typed", ["Арсак", ",", "()"])
def test_what_is_no_word_of_a_name(ledger, typed):
    play("duel join д'Арсак\nduel join []")
    assert "Nobody" in campaign("show", typed, code=1).err


def test_a_word_of_two_names_is_refused_but_a_stored_dispute_keeps_its_meaning(ledger):
    play('duel join "Orlov, Ivan"\nduel join "Petr Orlov"')
    for line in ("duel retire Orlov", "dispute 3 --by Orlov --claim x"):
        assert "Orlov, Ivan, Petr Orlov" in campaign(line, code=1).err
    # As the first release recorded it.
    with patch.object(Dispute, "pinned", lambda move, _: move):
        campaign("dispute 3 --by Orlov --claim x")
    assert [each.by for each in ledger.view().ledger_state.disputes] == ["Petr Orlov"]
    assert ledger.verify().verdict == "verified"


def test_a_weapon_is_found_as_it_always_was_and_else_without_its_punctuation():
    names = ["Sword (old)", "Long sword", "Axe, rusty", "(Long) bow"]
    picked = [pick_name(each, names, "", msg("No")) for each in ("old", "axe", "long")]
    assert picked == ["Sword (old)", "Axe, rusty", "Long sword"]
