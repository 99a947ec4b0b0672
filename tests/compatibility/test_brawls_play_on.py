"""A ledger that the first rules of 3x3 and magic left in the middle of a fight.

In it Clara, who is down in the magic game, has punched Anna (hits 5). A round has halted before
Boris, Clara and Anna. Ib's week of rest had a wait in it. An axe has FORHEKSE VÅBEN E2, which a
blow with "øksen" did not get (Trold 25), and Ea prepares that spell at E3 on Bo, naming no weapon.
"""

import shutil
from pathlib import Path

import pytest

from tests.kit import campaign, play


@pytest.fixture(autouse=True)
def _left_off():
    shutil.copy(Path(__file__).parent / "mid-fight" / "3x3-and-magic.db", "campaign.db")
    yield
    assert campaign("verify --json").json["verdict"] == "verified"


def test_the_halted_round_goes_on_by_todays_rules():
    play("""
        expect Anna 3x3.hits 5
        3x3 join Dan
        3x3 enter Dan --side-of Boris
        3x3 round Anna --dice 3,1       # Boris: no dodge, and 1 + 3. Clara no longer acts.
        expect Anna 3x3.hits 1
        3x3 leave Anna --surrendered
        """)
    assert campaign("log --type 3x3.fight-ended --json").json[0]["victors"] == ["Boris", "Dan"]
    assert "Ducks" in campaign("replay --as public").out


def test_the_prepared_spell_is_cast_and_a_week_that_counted_still_counts():
    play("""
        expect Trold magic.body 25
        magic harm Trold 5 --by Ib --weapon øksen
        expect Trold magic.body 18
        magic round --dice 50
        magic harm Trold 5 --by Bo      # the spell is on whatever he wields
        expect Trold magic.body 10
        magic grow Ib --dice 45
        expect Ib magic.psy 17
        """)


def test_a_correction_decides_the_old_moves_by_their_own_rules():
    joined = campaign("log --type magic.join --json").json[-1]["move"]
    campaign(f"amend {joined} --reason Slip --with 'magic join Trold --psy 9 --body 40'")
    play("expect Trold magic.body 35\nexpect Anna 3x3.hits 5")
