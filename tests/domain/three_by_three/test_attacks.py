"""Entered faces must be used exactly, so each case also shows which steps are rolled."""

import pytest

from campaign_ledger.domain.campaign.course import Rule
from campaign_ledger.domain.three_by_three import Adjust, Attack, Join
from tests.domain.table import of_kind
from tests.domain.three_by_three.scenes import arm, sheet

SPECIALS = [
    "crowd",
    "footing",
    "poor-sight",
    "feint",
    "multi-attack",
    "power",
    "called-shot",
    "defensive",
]


@pytest.fixture
def yard(rules):
    return rules.given(
        Join(name="Anna", strength=1, agility=2, perception=4),
        Join(name="Boris", strength=3, agility=3),
        Join(name="Ghoul", agility=1, soaks=["cut", "bullet"]),
        arm("Anna", "knife", 1, "melee", "cut", skill=1),
        arm("Anna", "dart", 1, "thrown", "cut"),
        arm("Anna", "rifle", 2, "ranged", "bullet", bonus=1, skill=1),
        arm("Anna", "reed", 1, "melee", "blunt", bonus=-5),
        arm("Boris", "sword", 2, "melee", "cut", bonus=1, skill=2),
        arm("Boris", "bow", 1, "ranged", "cut", skill=3),
    )


def attack(rules, who, target, dice, **how):
    settled = rules.when(Attack(who=who, target=target, **how), dice=dice)[-1].headline()
    return settled["result"], settled["damage"]


@pytest.mark.parametrize(
    ("how", "dice", "outcome"),
    [
        # Hit: 2 agility + 1 skill in melee; 4 perception + skill at range; 1 strength for a burst.
        ({"weapon": "knife", "unaware": True}, [2], ("hit", 3)),
        ({"weapon": "knife", "specials": ["feint"], "unaware": True}, [3, 2], ("hit", 3)),
        ({"weapon": "knife", "specials": ["финт", "power"], "mod": -1}, [3], ("miss", 0)),
        ({"weapon": "knife", "specials": ["feint"], "mod": 2, "unaware": True}, [5, 2], ("hit", 3)),
        ({"weapon": "rifle"}, [5, 1, 1], ("hit", 3)),
        ({"weapon": "rifle"}, [6], ("miss", 0)),
        ({"weapon": "rifle", "mod": -2}, [4], ("miss", 0)),
        ({"weapon": "rifle", "burst": True}, [2, 1, 1], ("hit", 3)),
        ({"weapon": "rifle", "burst": True}, [3], ("miss", 0)),
        ({"weapon": "dart"}, [4, 2], ("hit", 3)),
        ({"weapon": "dart"}, [5], ("miss", 0)),
        # Dodge: 3 agility, with no skill by default.
        ({"weapon": "knife"}, [3], ("dodged", 0)),
        ({"weapon": "knife"}, [4, 2], ("hit", 3)),
        ({"weapon": "knife", "dodge_mod": 1}, [4], ("dodged", 0)),
        ({"weapon": "knife", "dodge_mod": -1}, [3, 2], ("hit", 3)),
        ({"weapon": "rifle", "may_dodge": True}, [1, 3], ("dodged", 0)),
        ({"weapon": "dart", "may_dodge": True}, [1, 4, 2], ("hit", 3)),
        ({"weapon": "rifle", "may_dodge": True, "unaware": True}, [1, 1, 1], ("hit", 3)),
        # Damage: 1 + 1 − 5 stops at 0, and then nothing is left to soak.
        ({"weapon": "reed", "unaware": True}, [1], ("hit", 0)),
        # Soak of fists: 4 off, then 2 endurance − 1 class.
        ({"unaware": True}, [3], ("hit", 0)),
        ({"unaware": True}, [6, 2], ("hit", 3)),
        ({"unaware": True}, [6, 1], ("hit", 1)),
        ({"unaware": True}, [4, 1], ("hit", 0)),
    ],
)
def test_each_step(yard, how, dice, outcome):
    assert attack(yard, "Anna", "Boris", dice, **how) == outcome
    assert sheet(yard, "Boris")["hits"] == 9 - outcome[1]


def test_every_special_circumstance_calls_for_a_roll_to_hit(yard):
    for special in SPECIALS:
        assert attack(yard, "Anna", "Boris", [4], weapon="knife", specials=[special]) == ("miss", 0)


def test_strength_counts_for_each_die_and_the_bonus_once(yard):
    assert attack(yard, "Boris", "Anna", [6, 2, 3], weapon="sword") == ("hit", 2 + 3 + 2 * 3 + 1)
    (change,) = of_kind([entry.event for entry in yard.last.entries], "3x3.hits-changed")
    assert (change.change, change.total, change.note) == (-9, 0, "sword")


@pytest.mark.parametrize(
    ("how", "dice", "damage"),
    [
        ({}, [1, 5, 5, 1], 7),
        ({"bullet_mod": 2}, [1, 5, 5, 2], 3),
        ({"bullet_mod": 2}, [1, 5, 5, 3], 7),
    ],
)
def test_a_body_that_resists_bullets_rolls_endurance_less_class(yard, how, dice, damage):
    assert attack(yard, "Anna", "Ghoul", dice, weapon="rifle", **how) == ("hit", damage)


def test_the_ruling_on_halving(yard):
    yard.given(Rule(ruling="3x3.halving", value="up"))
    assert attack(yard, "Anna", "Boris", [6, 1], unaware=True) == ("hit", 2)
    assert attack(yard, "Anna", "Boris", [5, 1], unaware=True) == ("hit", 1)


def test_the_ruling_on_aiming_leaves_bursts_to_strength(yard):
    yard.given(Rule(ruling="3x3.ranged", value="agility"))
    assert attack(yard, "Anna", "Boris", [4], weapon="rifle") == ("miss", 0)
    assert attack(yard, "Anna", "Boris", [3, 1, 1], weapon="rifle") == ("hit", 3)
    assert attack(yard, "Anna", "Boris", [3], weapon="dart") == ("miss", 0)
    assert attack(yard, "Anna", "Boris", [3], weapon="rifle", burst=True) == ("miss", 0)


def test_the_ruling_on_dodging_adds_the_best_melee_skill(yard):
    yard.given(Rule(ruling="3x3.dodge", value="agility-and-skill"))
    assert attack(yard, "Anna", "Boris", [5], weapon="knife") == ("dodged", 0)
    assert attack(yard, "Anna", "Boris", [6, 1], weapon="knife") == ("hit", 2)


@pytest.mark.parametrize(
    ("move", "rule"),
    [
        (Attack(who="Anna", target="Boris", weapon="knife", mod=1), "3x3.attack"),
        (Attack(who="Anna", target="Boris", mod=0), "3x3.attack"),
        (Attack(who="Anna", target="Boris", weapon="knife", burst=True), "3x3.attack"),
        (Attack(who="Anna", target="Boris", weapon="dart", burst=True), "3x3.attack"),
        (Attack(who="Anna", target="Anna"), "3x3.attack"),
        (Attack(who="Anna", target="Boris", weapon="sword"), "3x3.weapon"),
        (Attack(who="Anna", target="Boris", specials=["shout"]), "3x3.special"),
        (Attack(who="Anna", target="Ghoul"), "3x3.down"),
        (Attack(who="Ghoul", target="Anna"), "3x3.down"),
    ],
)
def test_an_illegal_attack_names_its_rule(yard, move, rule):
    yard.given(Adjust(who="Ghoul", hits=-9, reason="Sunlight"))
    assert yard.refuses(move).rule == rule


def test_a_modifier_for_a_step_that_is_not_rolled_gets_a_warning(yard):
    attack(yard, "Anna", "Boris", [6], weapon="rifle", dodge_mod=1, bullet_mod=1)
    assert ["`dodge_mod`" in str(each) for each in yard.warnings] == [True, False]
    attack(yard, "Anna", "Ghoul", [6], weapon="rifle", may_dodge=True, dodge_mod=1, bullet_mod=1)
    assert not yard.warnings
