"""Weapons on sheets, attacks, and the spells on them."""

from fractions import Fraction

import pytest

from campaign_ledger.domain.magic import Attack
from campaign_ledger.domain.magic.arms.weapon_names import same_weapon
from campaign_ledger.projections.magic import attack_odds
from tests.kit import campaign, of_kind, play

YARD = """
magic join Ea --int 20 --psy 20 --body 10 --spell enchant-weapon:90 --spell curse-weapon:90
magic join Bo --psy 9 --body 14
magic join Trold --psy 9 --body 30 --armour 2
magic arm Bo økse --skill 50 --damage 1T8+1
magic arm Bo "kort sværd" --skill 40 --damage 1d6
"""
ENCHANT = "magic cast Ea enchant-weapon --grade 3 --target Bo --willing --dice 50 "


@pytest.fixture
def yard(table):
    return table.given(YARD)


def body(table):
    return table.show("Trold")["magic"]["body"]


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("økse", "Øksen"),
        ("sværd", "sværdet"),
        ("spyd", "spyddet"),
        ("sabel", "sablen"),
        ("hammer", "hammeren"),
        ("pile", "pilene"),
        ("stor økse", "øksen"),
        ("axe", "the axe"),
        ("топор", "топором"),
    ],
)
def test_a_weapon_is_the_same_in_any_form(one, other):
    assert (same_weapon(one, other), same_weapon(other, one)) == (True, True)
    assert not same_weapon(one, "kølle")


def test_two_weapons_on_a_sheet_stay_two():
    assert not same_weapon("sværd", "kort sværd", ["sværd", "kort sværd"])


def test_both_spells_change_the_chance_and_the_damage(yard):
    yard.given(ENCHANT + "--choice øksen")
    yard.given("magic cast Ea curse-weapon --target Bo --willing --object økse --dice 50")
    # 50 + 15 - 5 - 20
    yard.given('magic attack Bo Trold --with øksen --mod -20 --why "Mørke" --dice 41')
    assert (yard.show("Trold")["magic"]["body"], yard.show("Bo")["magic"]["body"]) == (30, 14)
    yard.given("magic attack Bo Trold --with økse --dice 60,4\nexpect-result hit")
    assert body(yard) == 30 - (4 + 1 + 3 - 1 - 2)


@pytest.mark.parametrize(
    ("line", "lost", "told"),
    [
        ("magic harm Trold 5 --by Bo --weapon øksen", 6, False),
        ("magic harm Trold 1d6 --by Bo --weapon ØKSE --dice 5", 6, False),
        ("magic harm Trold 5 --by Bo --weapon sværdet", 3, True),
        ("magic harm Trold 5 --by Bo", 3, True),
        ("magic attack Bo Trold --with sværdet --dice 40,5", 3, True),
        ("magic harm Trold 5 --by Ea", 3, False),
    ],
)
def test_a_spell_counts_for_its_weapon_or_says_that_it_did_not(yard, line, lost, told):
    events = yard.given(ENCHANT + "--weapon 3:økse").when(line)
    assert (30 - body(yard), bool(of_kind(events, "magic.spell-unused"))) == (lost, told)


def test_a_spell_on_a_weapon_with_no_bearer_is_not_passed_over_in_silence(yard):
    yard.given("magic cast Ea enchant-weapon --object køllen --dice 50")
    yard.when("magic harm Trold 5 --by Bo")
    assert "did not count" in str(yard.last.warnings[0])


@pytest.mark.parametrize(
    ("line", "why"),
    [
        (ENCHANT, "is cast on a weapon"),
        ("magic prepare Ea curse-weapon", "is cast on a weapon"),
        (ENCHANT + "--object bue", "no such weapon"),
        ("magic attack Bo Trold", "Say which weapon"),
        ("magic attack Ea Trold", "no such weapon"),
        ("magic attack Bo Bo --with økse", "Nobody attacks themselves"),
    ],
)
def test_what_is_refused(yard, line, why):
    assert why in str(yard.refuses(line))


def test_stone_tips_do_2_less(yard):
    yard.given("magic arm Ea bue --skill 30 --damage 1d6+1 --stone-tipped")
    yard.given("magic attack Ea Trold --dice 30,6")
    assert body(yard) == 30 - (6 + 1 - 2 - 2)


def test_the_odds_of_an_attack(yard):
    yard.given(ENCHANT + "--weapon 3:sværd\nmagic adjust Trold --body -24 --reason Hurt")
    odds = attack_odds(yard.batch.view(), Attack(who="Bo", target="Trold", weapon="sværd", mod=5))
    # 40 + 15 + 5 to hit, for d6 + 3 - 2, of which a 5 or a 6 takes the last 6 points.
    assert odds["damage"] == {"0": "2/5", **{str(n): "1/10" for n in range(2, 8)}}
    assert [Fraction(odds[key]) for key in ("hit", "mean", "down")] == [
        Fraction(3, 5),
        Fraction(27, 10),
        Fraction(1, 5),
    ]


def test_an_npcs_weapon_and_its_dice_are_sealed(ledger):
    play(
        YARD + "magic join Ork --psy 9 --body 9 --npc\nmagic arm Ork spyd --skill 73 --damage 2d12"
    )
    play("magic attack Ork Trold --dice 50,11,12")
    told = campaign("replay --as Bo").out
    assert ("Trold: body points −21 → 9" in told, "73" in told, "d12" in told) == (
        True,
        False,
        False,
    )
    assert "weapons" not in campaign("show Ork --json --as Bo").json["magic"]
    assert campaign("magic attack-odds Bo Ork --with økse --json --as Bo").json["mean"] is None
    assert "only the GM" in campaign("magic attack-odds Ork Bo --as Bo", code=1).err
    assert ledger.verify(viewer="Bo").problems == []


@pytest.mark.parametrize("line", ["arm Bo kniv --skill 5 --damage sharp", "harm Bo -- -3"])
def test_damage_that_cannot_be_read_records_nothing(ledger, line):
    play(YARD)
    before = campaign("checkpoint").out
    campaign(f"magic {line}", code=2)
    assert campaign("checkpoint").out == before
