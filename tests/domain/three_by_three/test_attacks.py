"""Entered faces must be used exactly, so each case also shows which steps are rolled."""

import pytest

from tests.kit import of_kind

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
def yard(table):
    return table.given("""
        3x3 join Anna --strength 1 --agility 2 --perception 4
        3x3 join Boris --strength 3 --agility 3
        3x3 join Ghoul --agility 1 --soaks cut,bullet
        3x3 arm Anna knife --class 1 --kind melee --harm cut --skill 1
        3x3 arm Anna dart --class 1 --kind thrown --harm cut
        3x3 arm Anna rifle --class 2 --kind ranged --harm bullet --bonus 1 --skill 1
        3x3 arm Anna reed --class 1 --kind melee --harm blunt --bonus -5
        3x3 arm Boris sword --class 2 --kind melee --harm cut --bonus 1 --skill 2
        3x3 arm Boris bow --class 1 --kind ranged --harm cut --skill 3
    """)


def attack(table, words):
    table.when(f"3x3 attack {words}")
    data = table.last.data()
    return data["result"], data["damage"]


@pytest.mark.parametrize(
    ("words", "outcome"),
    [
        # Hit: 2 agility + 1 skill in melee; 4 perception + skill at range; 1 strength for a burst.
        ("--with knife --unaware --dice 2", ("hit", 3)),
        ("--with knife --special feint --unaware --dice 3,2", ("hit", 3)),
        ("--with knife --special финт --special power --mod -1 --dice 3", ("miss", 0)),
        ("--with knife --special feint --mod 2 --unaware --dice 5,2", ("hit", 3)),
        ("--with rifle --dice 5,1,1", ("hit", 3)),
        ("--with rifle --dice 6", ("miss", 0)),
        ("--with rifle --mod -2 --dice 4", ("miss", 0)),
        ("--with rifle --burst --dice 2,1,1", ("hit", 3)),
        ("--with rifle --burst --dice 3", ("miss", 0)),
        ("--with dart --dice 4,2", ("hit", 3)),
        ("--with dart --dice 5", ("miss", 0)),
        # Dodge: 3 agility, with no skill by default.
        ("--with knife --dice 3", ("dodged", 0)),
        ("--with knife --dice 4,2", ("hit", 3)),
        ("--with knife --dodge-mod 1 --dice 4", ("dodged", 0)),
        ("--with knife --dodge-mod -1 --dice 3,2", ("hit", 3)),
        ("--with rifle --may-dodge --dice 1,3", ("dodged", 0)),
        ("--with dart --may-dodge --dice 1,4,2", ("hit", 3)),
        ("--with rifle --may-dodge --unaware --dice 1,1,1", ("hit", 3)),
        # Damage: 1 + 1 − 5 stops at 0, and then nothing is left to soak.
        ("--with reed --unaware --dice 1", ("hit", 0)),
        # Soak of fists: 4 off, then 2 endurance − 1 class.
        ("--unaware --dice 3", ("hit", 0)),
        ("--unaware --dice 6,2", ("hit", 3)),
        ("--unaware --dice 6,1", ("hit", 1)),
        ("--unaware --dice 4,1", ("hit", 0)),
    ],
)
def test_each_step(yard, words, outcome):
    assert attack(yard, f"Anna Boris {words}") == outcome
    assert yard.show("Boris")["3x3"]["hits"] == 9 - outcome[1]


def test_every_special_circumstance_calls_for_a_roll_to_hit(yard):
    for special in SPECIALS:
        assert attack(yard, f"Anna Boris --with knife --special {special} --dice 4") == ("miss", 0)


def test_strength_counts_for_each_die_and_the_bonus_once(yard):
    assert attack(yard, "Boris Anna --with sword --dice 6,2,3") == ("hit", 2 + 3 + 2 * 3 + 1)
    (change,) = of_kind([entry.event for entry in yard.last.entries], "3x3.hits-changed")
    assert (change.change, change.total, change.note) == (-9, 0, "sword")


@pytest.mark.parametrize(
    ("words", "damage"),
    [
        ("--dice 1,5,5,1", 7),
        ("--bullet-mod 2 --dice 1,5,5,2", 3),
        ("--bullet-mod 2 --dice 1,5,5,3", 7),
    ],
)
def test_a_body_that_resists_bullets_rolls_endurance_less_class(yard, words, damage):
    assert attack(yard, f"Anna Ghoul --with rifle {words}") == ("hit", damage)


def test_the_ruling_on_halving(yard):
    yard.given("rule 3x3.halving up")
    assert attack(yard, "Anna Boris --unaware --dice 6,1") == ("hit", 2)
    assert attack(yard, "Anna Boris --unaware --dice 5,1") == ("hit", 1)


def test_the_ruling_on_aiming_leaves_bursts_to_strength(yard):
    yard.given("rule 3x3.ranged agility")
    assert attack(yard, "Anna Boris --with rifle --dice 4") == ("miss", 0)
    assert attack(yard, "Anna Boris --with rifle --dice 3,1,1") == ("hit", 3)
    assert attack(yard, "Anna Boris --with dart --dice 3") == ("miss", 0)
    assert attack(yard, "Anna Boris --with rifle --burst --dice 3") == ("miss", 0)


def test_the_ruling_on_dodging_adds_the_best_melee_skill(yard):
    yard.given("rule 3x3.dodge agility-and-skill")
    assert attack(yard, "Anna Boris --with knife --dice 5") == ("dodged", 0)
    assert attack(yard, "Anna Boris --with knife --dice 6,1") == ("hit", 2)


@pytest.mark.parametrize(
    ("words", "rule"),
    [
        ("Anna Boris --with knife --mod 1", "3x3.attack"),
        ("Anna Boris --mod 0", "3x3.attack"),
        ("Anna Boris --with knife --burst", "3x3.attack"),
        ("Anna Boris --with dart --burst", "3x3.attack"),
        ("Anna Anna", "3x3.attack"),
        ("Anna Boris --with sword", "3x3.weapon"),
        ("Anna Boris --special shout", "3x3.special"),
        ("Anna Ghoul", "3x3.down"),
        ("Ghoul Anna", "3x3.down"),
    ],
)
def test_an_illegal_attack_names_its_rule(yard, words, rule):
    yard.given("3x3 adjust Ghoul --hits -9 --reason Sunlight")
    assert yard.refuses(f"3x3 attack {words}").rule == rule


def test_a_modifier_for_a_step_that_is_not_rolled_gets_a_warning(yard):
    attack(yard, "Anna Boris --with rifle --dodge-mod 1 --bullet-mod 1 --dice 6")
    assert ["--dodge-mod" in str(each) for each in yard.last.warnings] == [True, False]
    attack(yard, "Anna Ghoul --with rifle --may-dodge --dodge-mod 1 --bullet-mod 1 --dice 6")
    assert not yard.last.warnings
