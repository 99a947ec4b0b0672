"""A god's favour, and being down in another game."""

import pytest

from tests.cli.exi.files import copy_examples
from tests.kit import campaign, play


@pytest.fixture
def felled(ledger):
    """2 + 12 loses to 26, and 25 × 10 − 15 kills Ysolde. Gives the entries of the two dice."""
    copy_examples()
    play("""
        rule exi.zero-health death
        exi join ysolde.toml
        exi join corvin.toml
        exi join raider.toml
        exi fight --side Raider --side Ysolde,Corvin
        exi attack Raider Ysolde --using strength --defend strength --dice 2,6
    """)
    yield rolls()
    assert ledger.verify().verdict == "verified"
    assert ledger.verify(viewer="public").problems == []


def rolls():
    return [each["seq"] for each in campaign("log --type dice.rolled --json").json]


def health(name):
    return campaign(f"show {name} --json").json["exi"]["health"]


def reroll(name, entry, more="", code=0):
    return campaign(f"exi reroll {name} --roll {entry} --reason 'The river' {more}", code=code)


def test_her_own_die_turns_a_death_into_a_counterattack_on_the_gms_word(felled):
    play("exi pass Corvin")
    reroll("Ysolde", felled[0], "--dice 20,2")
    assert (health("Ysolde"), health("Raider")) == (220, 220 - (26 * 2 - 8))
    assert campaign("status --json").json["exi"]["fights"][0]["round"] == "Ysolde"
    assert campaign("verify --json").json["on_gms_word"]["adjustments"] == 1
    assert "twice" in reroll("Ysolde", felled[0], code=1).err


def test_the_other_die_keeps_its_face(felled):
    reroll("Ysolde", felled[1], "--dice 2")
    assert health("Ysolde") == 220 - (25 * 2 - 15)


def test_it_is_for_ones_own_last_move_only(felled):
    assert "last move" in reroll("Corvin", felled[0], code=1).err
    assert "no open roll" in reroll("Ysolde", felled[0] - 1, code=1).err
    play("exi attack Corvin Raider --using agility --defend strength --dice 1")
    miss = rolls()[-1]
    play("exi pass Raider\nexi pass Corvin")
    assert "last move" in reroll("Corvin", miss, code=1).err
    play("exi end Corvin\nexi new-day")
    assert "last move" in reroll("Ysolde", felled[0], code=1).err


def test_whoever_is_down_in_exi_acts_in_no_other_game(ledger):
    copy_examples()
    play("exi join ysolde.toml\n3x3 join Ysolde\nexi adjust Ysolde --health -220 --reason Fall")
    assert "Exi" in campaign("3x3 check Ysolde strength", code=1).err


def test_whoever_is_down_in_another_game_neither_acts_nor_defends_in_exi(ledger):
    copy_examples()
    play("""
        exi join ysolde.toml
        exi join raider.toml
        exi join corvin.toml
        3x3 join Ysolde
        exi fight --side Ysolde,Corvin --side Raider
        3x3 adjust Ysolde --hits -10d6 --reason Fall --dice 6,6,6,6,6,6,6,6,6,6
    """)
    for line in ("attack Ysolde Raider --using strength", "form Ysolde Otter"):
        assert "3x3" in campaign(f"exi {line}", code=1).err
    play("exi pass Corvin")
    assert "3x3" in campaign("exi attack Raider Ysolde --using сл --defend сл", code=1).err
    play("exi attack Raider Ysolde --ambush --dice 1\nexpect Ysolde exi.health 210")
