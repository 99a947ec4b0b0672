"""A ledger that the first release wrote, in the middle of a fight.

Corvin and Ysolde face an archer with a bow (−2) and a shield (+9). By that release's rules, his
bare hands have countered Corvin's shot; his own shot has hit with 25 against 24; and Ysolde has
hit him with 21 against 20. It is his round.
"""

import shutil
from pathlib import Path

import pytest

from tests.kit import campaign, play


@pytest.fixture(autouse=True)
def _released(tmp_path):
    shutil.copy(Path(__file__).with_name("mid_fight_of_release_1.db"), tmp_path / "campaign.db")
    yield
    assert campaign("verify --json").json["verdict"] == "verified"
    assert campaign("verify --as public --json").json["verdict"] == "partial"


def health():
    names = ("Corvin", "Ysolde", "Archer")
    return [campaign(f"show {name} --json").json["exi"]["health"] for name in names]


def test_the_same_three_attacks_now_follow_the_new_rules():
    play("""
        exi attack Archer Ysolde --using agility --with Bow --defend agility --dice 14
        expect-result parried
        exi reload Corvin
        exi pass Archer
        exi attack Ysolde Archer --using strength --defend endurance --dice 9
        expect-result parried
        exi pass Archer
        exi attack Corvin Archer --using agility --with Crossbow --dice 3
        expect-result parried
        exi leave Corvin --fled
        expect Ysolde exi.armour 20
    """)
    assert health() == [240 - (9 * 3 - 10), 220 - (26 * 2 - 20), 200 - 26]


def test_a_correction_decides_its_old_moves_by_their_own_rules():
    before, ward = health(), campaign("log --type exi.effect --json").json[0]["move"]
    campaign(f"undo {ward} --reason Slip")
    assert health() == [before[0], before[1] - 5, before[2]]


def test_a_die_of_its_last_move_can_be_rolled_again():
    damage = campaign("log --type dice.rolled --json").json[-1]["seq"]
    campaign(f"exi reroll Ysolde --roll {damage} --reason Favour --dice 3")
    assert health()[2] == 200 - 26 * 3
