"""The rules of a cast. Each expected number is from the chapter, or worked out beside it."""

import pytest

from campaign_ledger.domain.errors import BadInput
from tests.kit import of_kind

ZOT = """
    magic join Zot --int 15 --psy 10 --body 30 --expert ILD --expert LYN --ordinary VÆRN
    magic join Orc --psy 8 --body 50
"""


@pytest.mark.parametrize(
    ("face", "result", "power", "body"),
    [
        (1, "perfect", 8, 40),
        (3, "perfect", 8, 40),
        (4, "success", 8, 45),
        (50, "success", 8, 45),
        (51, "failure", 9, 50),
        (97, "failure", 9, 50),
        (98, "fumble", 8, 50),
        (100, "fumble", 8, 50),
    ],
)
def test_a_skill_of_60_has_50_at_the_second_grade(bare, face, result, power, body):
    damage = ",2,3" * (body < 50)
    bare.given(ZOT).when(f"magic cast Zot ILD --grade 2 --target Orc --dice {face}{damage}")
    assert bare.result == result
    assert (bare.sheet("Zot")["power"], bare.sheet("Orc")["body"]) == (power, body)
    assert bare.sheet("Zot")["marked"] == (body < 50)
    assert bare.sheet("Zot")["chances"]["ILD"] == [60, 50, 40, 30, 20, 10]


def test_even_a_chance_of_95_has_one_fumble(bare):
    bare.given("""
        magic join Ea --int 10 --psy 10 --body 5 --spell LYS:95
        magic cast Ea LYS --dice 99
        expect-result failure
        magic cast Ea LYS --dice 100
    """)
    assert bare.result == "fumble"


@pytest.mark.parametrize(
    ("before", "cast", "rule"),
    [
        ("magic iron Zot on", "Zot ILD --target Orc", "iron"),
        ("", "Zot ILD --grade 8 --target Orc", "grade"),
        ("", "Zot VÆRN --grade 3 --target Zot", "chance"),
        ("magic adjust Zot --power -7 --reason x", "Zot ILD --grade 3 --target Orc", "fatal"),
        ("", "Zot ILD --grade 9 --sacrifice --target Orc", "sacrifice"),
        ("", "Zot ILD --grade 16 --sacrifice --target Orc", "sacrifice"),
        ("", "Zot FROST --target Orc", "unknown-spell"),
        ("", "Zot fireball --target Orc", "spell"),
        ("", "Orc ILD --target Zot", "wizard"),
        ("magic harm Zot 30", "Zot ILD --target Orc", "unconscious"),
        ("duel join Stranger", "Zot ILD --target Stranger", "sheet"),
        ("", "Zot LYN --target Orc --target Zot", "target"),
        ("", "Zot LYN", "target"),
        ("", "Zot ILD --target Orc --target orc", "target"),
        ("", "Zot ILD --target Orc --fall 3", "target"),
        ("", "Zot ILD --grade 3 --sphere 2:Orc", "target"),
        ("", "Zot LYN --target Orc --distance 41", "range"),
        ("", "Zot LYN --target Orc --perfect", "criticals"),
        ("", "Zot LYN --target Orc --book-of Orc", "book"),
        ("magic prepare Zot ILD", "Zot ILD", "round"),
    ],
)
def test_an_illegal_cast_names_its_rule_and_costs_nothing(bare, before, cast, rule):
    assert bare.given(ZOT + before).refuses(f"magic cast {cast}").rule == f"magic.{rule}"


@pytest.mark.parametrize("option", ["--sphere Orc", "--wall 3x3", "--weapon sword"])
def test_an_unreadable_option_shows_an_example(bare, option):
    with pytest.raises(BadInput, match="Write it like"):
        bare.given(ZOT).when(f"magic cast Zot ILD {option}")


@pytest.mark.parametrize("line", ['cast Zot ILD --object " "', 'end " " --reason x'])
def test_blank_text_names_nothing(bare, line):
    with pytest.raises(BadInput, match="empty"):
        bare.given(ZOT).when(f"magic {line}")


@pytest.mark.parametrize("typed", ["ild", "ILD", "fire", "Fire"])
def test_a_spell_answers_to_either_name(bare, typed):
    events = bare.given(ZOT).when(f"magic cast Zot {typed} --dice 70")
    assert of_kind(events, "magic.resolved")[0].spell == "ILD"


def test_zot_sacrifices_himself_at_the_ninth_grade_with_his_full_skill(bare):
    bare.given(f"""{ZOT}
        magic adjust Zot --power -6 --reason tired
        refused magic cast Zot ILD --grade 10 --sacrifice --target Orc
        magic cast Zot ILD --grade 9 --sacrifice --target Orc --dice 60,2,2,2,2,2,2,2,2,2
    """)
    assert (bare.sheet("Zot")["power"], bare.status("Zot")) == (-5, "dead")
    assert bare.sheet("Orc")["body"] == 32


@pytest.mark.parametrize(
    ("ruling", "power", "status"), [("pays-all", -2, "dead"), ("pays-one", 9, "active")]
)
def test_a_failed_sacrifice(bare, ruling, power, status):
    bare.given(f"{ZOT}\nrule magic.failed-sacrifice {ruling}")
    bare.when("magic cast Zot ILD --grade 12 --sacrifice --target Orc --dice 61")
    assert (bare.sheet("Zot")["power"], bare.status("Zot")) == (power, status)


def test_a_duellist_who_is_a_wizard_dies_in_both_games(table):
    table.given(f"""{ZOT}
        duel join Zot
        duel join Rival
        duel challenge Rival Zot
    """)
    events = table.when("magic cast Zot ILD --grade 10 --sacrifice --dice 5")
    assert [each.outcome for each in of_kind(events, "duel.ended")] == ["lapsed"]
    assert table.show("Zot").keys() >= {"duel", "magic"}
    assert table.refuses("duel challenge Rival Zot").rule == "dead"


def test_a_sacrifice_is_no_way_out_of_a_begun_duel(table):
    table.given(f"""{ZOT}
        duel join Zot
        duel join Rival
        duel challenge Rival Zot
        duel accept Zot
        duel aim Zot
        duel aim Rival
        duel fire Zot --dice 9,2,1,1
    """)
    assert table.refuses("magic cast Zot ILD --grade 10 --sacrifice").rule == "duel.begun"


def test_a_death_elsewhere_ends_the_spell_being_prepared_and_the_effects_borne(circle):
    circle.given("""
        magic cast Embla VÆRN --target Ask --willing --dice 10
        magic cast Ask VÆRN --target Embla --willing --dice 10
        magic prepare Ask ILD
        death Ask --reason "A falling tree"
    """)
    assert (circle.running(), circle.world.prepared) == ([("VÆRN", 1, "Embla")], ())


@pytest.mark.parametrize(("ruling", "needs"), [("before-cost", 75), ("after-cost", 60)])
def test_resistance_sets_power_against_power(circle, ruling, needs):
    circle.given(f"rule magic.resistance {ruling}")
    cast = "magic cast Ask VÆRN --grade 3 --target Ogre --dice 10,"
    circle.when(f"{cast}{needs + 1}")
    assert (circle.running(), circle.sheet("Ask")["power"]) == ([], 37)
    assert not circle.sheet("Ask")["marked"]
    circle.given(f"magic rest Ask --hours 3\n{cast}{needs}")
    assert (circle.running(), circle.sheet("Ask")["marked"]) == ([("VÆRN", 3, "Ogre")], True)


def test_a_certain_contest_rolls_no_die(circle):
    circle.when("magic cast Ask VÆRN --target Imp --dice 10")
    assert circle.sheet("Ask")["marked"]
    circle.given("magic adjust Ask --power -14 --reason tired")
    circle.when("magic cast Ask VÆRN --target Ogre --dice 10")  # 25 against 35
    assert circle.running() == [("VÆRN", 1, "Imp")]


def test_the_unconscious_do_not_resist_and_earn_no_mark(circle):
    circle.given("magic harm Ogre 42\nmagic cast Ask VÆRN --target Ogre --dice 10")
    assert (circle.running(), circle.sheet("Ask")["marked"]) == ([("VÆRN", 1, "Ogre")], False)


def test_a_perfect_doubles_the_duration_unless_the_gm_picks_otherwise(circle):
    circle.when("magic cast Ask VÆRN --target Ask --dice 1")
    assert circle.latest()["left"] == 600
    circle.when("magic cast Ask LYS --double range --dice 1")
    assert circle.latest()["left"] == 300
    far = "magic cast Ask LYN --target Imp --distance 80 --double range --dice"
    circle.given(f"{far} 10\nexpect Imp magic.body 20\n{far} 1,4\nexpect Imp magic.body 16")


def test_the_gm_names_perfects_and_fumbles_under_that_ruling(bare):
    bare.given(f"""{ZOT}
        rule magic.criticals gm
        magic cast Zot ILD --dice 1
        expect-result success
        magic cast Zot ILD --dice 100
        expect-result failure
        magic cast Zot ILD --grade 2 --fumble --dice 70
        expect-result fumble
        magic cast Zot ILD --perfect --dice 70
        expect-result failure
        magic cast Zot ILD --target Orc --perfect --dice 40,4
    """)
    assert (bare.result, bare.sheet("Orc")["body"], bare.sheet("Zot")["power"]) == (
        "perfect",
        42,
        4,
    )


def test_a_fumble_turns_around_once_and_as_the_gm_says(circle):
    backfire = "magic backfire Ask --reason Oops"
    assert circle.refuses(backfire).rule == "magic.backfire"
    circle.when("magic cast Ask FORMINDSKE --grade 3 --target Ogre --choice STY --dice 100")
    circle.when(f"{backfire} --spell FORØGE --target Ogre")
    assert (circle.sheet("Ogre")["sty"], circle.sheet("Ask")["power"]) == (17, 37)
    assert circle.refuses(backfire).rule == "magic.backfire"


def test_reading_takes_five_minutes_and_anothers_book_takes_int(bare):
    bare.given(f"{ZOT}\nmagic join Ea --int 9 --psy 9 --body 9 --spell ILD:50")
    bare.when("magic cast Zot ILD --book-of Ea --dice 16")
    assert (bare.result, bare.world.clock, bare.sheet("Zot")["power"]) == ("misread", 300, 10)
    bare.when("magic cast Zot ILD --book-of Ea --dice 15,60")
    assert (bare.result, bare.world.clock) == ("success", 600)
    bare.given("magic amnesia Zot\nmagic cast Zot ILD --dice 60")
    assert bare.world.clock == 900


def test_one_round_holds_several_spells_in_the_order_prepared(circle):
    circle.given("""
        refused magic round
        magic prepare Ask VÆRN --grade 2 --target Imp --willing
        magic prepare Embla ENERGISTRÅLE --target Imp
        refused magic prepare Ask LYS
        refused magic wait 1r
        refused finish
        magic round --dice 10,10,5
    """)
    assert (circle.world.clock, circle.sheet("Imp")["body"]) == (5, 17)


def test_a_caster_who_goes_down_first_loses_the_spell_and_pays_nothing(circle):
    circle.given("""
        magic harm Embla 29
        magic prepare Ask LYN --target Embla
        magic prepare Embla LYN --target Ask
        magic round --dice 10,1
    """)
    assert (circle.result, circle.sheet("Embla")["power"]) == ("lost", 40)


def test_a_spell_from_the_book_works_five_minutes_into_the_round(circle):
    circle.given("""
        magic prepare Ask ENERGISTRÅLE --target Imp --book-of Ask
        magic prepare Embla VÆRN --target Imp --willing
        magic round --dice 10,10,4
    """)
    assert (circle.world.clock, circle.sheet("Imp")["body"]) == (300, 17)


def test_a_fumble_can_turn_around_although_a_book_was_read_in_its_round(circle):
    circle.given("""
        magic amnesia Embla
        magic prepare Ask LYN --grade 3 --target Imp
        magic prepare Embla LYS --object hall
        magic round --dice 100,10
        magic backfire Ask --target Ask --reason Oops --dice 1,1,1
    """)
    assert (circle.sheet("Ask")["body"], circle.world.clock) == (27, 300)


@pytest.mark.parametrize(
    ("cast", "warned"),
    [
        ("LYS --object hall --double damage", True),
        ("LYS --object hall --double duration", False),
        ("LYN --target Imp --double duration", True),
        ("LYN --target Imp --double damage", False),
    ],
)
def test_doubling_what_a_spell_lacks_gets_a_warning(circle, table, cast, warned):
    circle.when(f"magic prepare Ask {cast}")
    assert bool(table.last.warnings) == warned


def test_a_cast_at_a_sleeper_who_may_have_woken_gets_a_warning(circle, table):
    circle.given("magic cast Ask KONTROLLERE --target Imp --dice 10\nmagic cast Ask LYS --dice 10")
    circle.when("magic prepare Embla KONTROLLERE --target Imp")
    assert "magic.wake" in str(*table.last.warnings)
