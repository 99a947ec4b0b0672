"""Weapons that change hands, and sheets that change."""

import pytest

AXE = "axe --class 2 --kind melee --harm cut --bonus 1 --skill 2"


@pytest.fixture
def yard(table):
    return table.given(f"3x3 join Anna\n3x3 join Boris\n3x3 arm Anna {AXE}")


def test_a_looted_weapon_keeps_all_but_its_owners_skill(yard):
    yard.given("death Anna --reason Age").when("3x3 hand Anna Boris axe")
    assert "Skill does not go" in str(yard.last.warnings[0])
    assert list(yard.show("Anna")["3x3"]["weapons"]) == ["fists"]
    axe = {"class": 2, "kind": "melee", "harm": "cut", "bonus": 1, "skill": 0}
    assert yard.show("Boris")["3x3"]["weapons"]["axe"] == axe


def test_no_weapon_is_lost_by_a_clash_of_names(yard):
    yard.given(f"3x3 arm Boris {AXE}")
    assert "already has" in str(yard.refuses("3x3 hand Anna Boris axe"))
    assert "already has" in str(yard.refuses("3x3 hand Anna Anna axe"))


def test_who_loses_a_declared_weapon_declares_again(yard):
    yard.given(
        "3x3 fight Anna Boris\n3x3 declare Boris\n3x3 declare Anna --attack Boris --with axe"
    )
    yard.given("3x3 disarm Anna axe")
    assert "Anna must declare again" in str(yard.refuses("3x3 round Anna"))


def test_set_changes_only_what_it_names(yard):
    yard.given("3x3 set Anna --agility 5 --soaks fire --reason Blessed")
    yard.given(
        "3x3 set Anna --strength 1 --reason Cursed\nrefused 3x3 set Anna --agility 6 --reason x"
    )
    sheet = yard.show("Anna")["3x3"]
    assert (list(sheet["attributes"].values()), sheet["soaks"]) == (
        [1, 5, 2, 2, 2],
        ["blunt", "fire"],
    )
    # 6, less 2 x 2 endurance, and 1 <= 2 - 1 halves the rest.
    yard.given("3x3 harm Anna --class 1 --harm fire --dice 6,1\nexpect Anna 3x3.hits 8")


def test_dice_of_an_adjustment_stop_at_the_bounds(yard):
    yard.given("3x3 adjust Anna --hits -1d6+1 --reason Poison --dice 2\nexpect Anna 3x3.hits 6")
    yard.given("3x3 adjust Anna --hits 1d6 --reason Antidote --dice 5\nexpect Anna 3x3.hits 9")
