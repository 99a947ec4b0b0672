"""Skill checks, the GM's modifiers, silver, watches, and spells from another's book."""

import pytest

from tests.kit import of_kind

CAMP = """
magic join Ib --int 16 --psy 13 --body 10 --spell LYS:60
magic join Bo --int 12 --psy 12 --body 10 --spell LYN:70 --spell SYN:70
magic skill Ib Klatre 40 --based-on INT
"""


@pytest.fixture
def camp(table):
    return table.given(CAMP)


@pytest.mark.parametrize(
    ("face", "result"),
    [
        (3, "perfect"),
        (4, "success"),
        (60, "success"),
        (61, "failure"),
        (98, "failure"),
        (99, "fumble"),
    ],
)
def test_a_check_has_the_results_of_a_cast(camp, face, result):
    camp.given(f"magic check Ib klatre --mod 20 --dice {face}\nexpect-result {result}")
    assert camp.show("Ib")["magic"]["power"] == 13


def test_a_check_needs_an_ordinary_skill_and_a_chance(camp):
    assert camp.refuses("magic check Ib LYS").rule == "magic.skill"
    assert camp.refuses("magic check Ib Klatre --mod -40").rule == "magic.chance"


def test_a_casts_modifier_is_in_its_chance_with_its_reason(camp):
    camp.given('magic prepare Ib LYS --grade 2 --mod -15 --why "On horseback"')
    events = camp.when("magic round --dice 36")
    (roll,) = of_kind(events, "dice.reckoned")
    assert (roll.at_most, roll.basis[-1].label) == (35, "(On horseback)")
    assert of_kind(events, "magic.resolved")[0].result == "failure"
    assert camp.refuses("magic cast Ib LYS --mod -60").rule == "magic.chance"


def test_silver_changes_hands_and_the_dead_are_looted(camp):
    camp.given("magic adjust Bo --silver 30 --reason Pay\nmagic hand Bo Ib --silver 10")
    assert "only 20" in str(camp.refuses("magic hand Bo Ib --silver 21"))
    camp.given("death Bo --reason Age\nmagic hand Bo Ib --silver 20")
    assert [camp.show(who)["magic"]["silver"] for who in ("Ib", "Bo")] == [30, 0]
    assert camp.refuses("magic hand Ib Bo --silver 1").rule == "dead"


def test_one_keeps_watch_while_the_other_sleeps(camp):
    camp.given("magic adjust Ib --power -10 --reason x\nmagic adjust Bo --power -10 --reason x")
    (passed,) = of_kind(camp.when("magic rest Ib --hours 8 --on-watch Bo"), "magic.time-passed")
    powers = [camp.show(who)["magic"]["power"] for who in ("Ib", "Bo")]
    assert (passed.clock, powers) == (8 * 3600, [3 + 8, 2 + 2])


def test_an_unknown_spell_is_read_at_psy_only_under_its_ruling(camp):
    line = "magic cast Ib LYN --target Bo --book-of Bo"
    assert "magic.unknown-spell psy" in str(camp.refuses(line))
    camp.given("rule magic.unknown-spell psy\nrefused magic cast Ib LYN --target Bo")
    camp.given("refused magic cast Ib SYN --book-of Bo --object ring --word")
    camp.given(f"{line} --dice 16,16\nexpect-result failure")
    camp.given(f"{line} --dice 16,15,4\nexpect-result success")
    assert (camp.show("Bo")["magic"]["body"], [*camp.show("Ib")["magic"]["spells"]]) == (6, ["LYS"])


def test_dice_of_an_adjustment_stop_at_the_full_amount(camp):
    camp.given("magic adjust Ib --body -1d6 --power -1d4 --reason Curse --dice 3,4")
    camp.given("expect Ib magic.power 10\nexpect Ib magic.body 6")
    camp.given("magic adjust Ib --body 1d6 --reason Herbs --dice 6")
    assert camp.show("Ib")["magic"]["body"] == 10


def test_someone_who_is_down_in_3x3_does_nothing_here(camp):
    camp.given("magic prepare Ib LYS\n3x3 join Ib\n3x3 adjust Ib --hits -9 --reason Shot")
    camp.given("magic round\nexpect-result lost")
    for line in ("cast Ib LYS", "check Ib Klatre", "harm Bo 1 --by Ib", "exert Ib run"):
        assert "down in another game: 3x3" in str(camp.refuses(f"magic {line}"))


def test_a_mob_from_one_sheet(camp):
    camp.given("magic join Rotte --psy 2 --body 3 --npc --count 2")
    assert [camp.show(f"Rotte {n}")["magic"]["body"] for n in (1, 2)] == [3, 3]
