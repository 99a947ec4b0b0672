"""The rules of a cast. Each expected number is from the chapter, or worked out beside it."""

import pytest

from campaign_ledger.domain import duel
from campaign_ledger.domain.campaign.characters import Death
from campaign_ledger.domain.campaign.course import Finish, Rule
from campaign_ledger.domain.magic import (
    Adjust,
    Amnesia,
    Backfire,
    Harm,
    Iron,
    Join,
    Rest,
    Round,
    Sphere,
    Wait,
)
from tests.domain.magic.circle import book, cast, prepare
from tests.domain.table import of_kind

ZOT = (
    Join(name="Zot", intellect=15, psy=10, body=30, expert=("ILD", "LYN"), ordinary=("VÆRN",)),
    Join(name="Orc", psy=8, body=50),
)
CHALLENGE = (
    duel.Join(name="Zot"),
    duel.Join(name="Rival"),
    duel.Challenge(who="Rival", opponent="Zot"),
)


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
    damage = [2, 3] * (body < 50)
    bare.given(*ZOT)
    bare.when(cast("Zot", "ILD", "Orc", grade=2), dice=[face, *damage])
    assert bare.result == result
    assert (bare.sheet("Zot")["power"], bare.sheet("Orc")["body"]) == (power, body)
    assert bare.sheet("Zot")["marked"] == (body < 50)
    assert bare.sheet("Zot")["chances"]["ILD"] == [60, 50, 40, 30, 20, 10]


def test_even_a_chance_of_95_has_one_fumble(bare):
    bare.when(Join(name="Ea", intellect=10, psy=10, body=5, spells=book({"LYS": 95})))
    bare.when(cast("Ea", "LYS"), dice=[99])
    assert bare.result == "failure"
    bare.when(cast("Ea", "LYS"), dice=[100])
    assert bare.result == "fumble"


@pytest.mark.parametrize(
    ("before", "move", "rule"),
    [
        ([Iron(who="Zot", touching=True)], cast("Zot", "ILD", "Orc"), "iron"),
        ([], cast("Zot", "ILD", "Orc", grade=8), "grade"),
        ([], cast("Zot", "VÆRN", "Zot", grade=3), "chance"),
        ([Adjust(who="Zot", power=-7, reason="x")], cast("Zot", "ILD", "Orc", grade=3), "fatal"),
        ([], cast("Zot", "ILD", "Orc", grade=9, sacrifice=True), "sacrifice"),
        ([], cast("Zot", "ILD", "Orc", grade=16, sacrifice=True), "sacrifice"),
        ([], cast("Zot", "FROST", "Orc"), "unknown-spell"),
        ([], cast("Zot", "fireball", "Orc"), "spell"),
        ([], cast("Orc", "ILD", "Zot"), "wizard"),
        ([Harm(who="Zot", damage=30)], cast("Zot", "ILD", "Orc"), "unconscious"),
        ([duel.Join(name="Stranger")], cast("Zot", "ILD", "Stranger"), "sheet"),
        ([], cast("Zot", "LYN", "Orc", "Zot"), "target"),
        ([], cast("Zot", "LYN"), "target"),
        ([], cast("Zot", "ILD", "Orc", "orc"), "target"),
        ([], cast("Zot", "ILD", "Orc", fall=3), "target"),
        ([], cast("Zot", "ILD", grade=3, spheres=(Sphere(dice=2, targets=("Orc",)),)), "target"),
        ([], cast("Zot", "LYN", "Orc", distance=41), "range"),
        ([], cast("Zot", "LYN", "Orc", perfect=True), "criticals"),
        ([], cast("Zot", "LYN", "Orc", book_of="Orc"), "book"),
        ([prepare("Zot", "ILD")], cast("Zot", "ILD"), "round"),
    ],
)
def test_an_illegal_cast_names_its_rule_and_costs_nothing(bare, before, move, rule):
    assert bare.given(*ZOT, *before).refuses(move).rule == f"magic.{rule}"


@pytest.mark.parametrize("typed", ["ild", "ILD", "fire", "Fire"])
def test_a_spell_answers_to_either_name(bare, typed):
    bare.given(*ZOT)
    events = bare.when(cast("Zot", typed), dice=[70])
    assert of_kind(events, "magic.resolved")[0].spell == "ILD"


def test_zot_sacrifices_himself_at_the_ninth_grade_with_his_full_skill(bare):
    bare.given(*ZOT)
    bare.when(Adjust(who="Zot", power=-6, reason="tired"))
    bare.refuses(cast("Zot", "ILD", "Orc", grade=10, sacrifice=True))
    bare.when(
        cast("Zot", "ILD", "Orc", grade=9, sacrifice=True), dice=[60, 2, 2, 2, 2, 2, 2, 2, 2, 2]
    )
    assert (bare.sheet("Zot")["power"], bare.status("Zot")) == (-5, "dead")
    assert bare.sheet("Orc")["body"] == 32


@pytest.mark.parametrize(
    ("ruling", "power", "status"), [("pays-all", -2, "dead"), ("pays-one", 9, "active")]
)
def test_a_failed_sacrifice(bare, ruling, power, status):
    bare.given(*ZOT)
    bare.when(Rule(ruling="magic.failed-sacrifice", value=ruling))
    bare.when(cast("Zot", "ILD", "Orc", grade=12, sacrifice=True), dice=[61])
    assert (bare.sheet("Zot")["power"], bare.status("Zot")) == (power, status)


def test_a_duellist_who_is_a_wizard_dies_in_both_games(bare):
    bare.given(*ZOT, *CHALLENGE)
    events = bare.when(cast("Zot", "ILD", grade=10, sacrifice=True), dice=[5])
    assert [each.outcome for each in of_kind(events, "duel.ended")] == ["lapsed"]
    assert bare.show("Zot").keys() >= {"duel", "magic"}
    assert bare.refuses(CHALLENGE[-1]).rule == "dead"


def test_a_sacrifice_is_no_way_out_of_a_begun_duel(bare):
    bare.given(*ZOT, *CHALLENGE, duel.Accept(who="Zot"), duel.Aim(who="Zot"), duel.Aim(who="Rival"))
    bare.when(duel.Fire(who="Zot"), dice=[9, 2, 1, 1])
    assert bare.refuses(cast("Zot", "ILD", grade=10, sacrifice=True)).rule == "duel.begun"


def test_a_death_elsewhere_ends_the_spell_being_prepared_and_the_effects_borne(circle):
    circle.when(cast("Embla", "VÆRN", "Ask", willing=True), dice=[10])
    circle.when(cast("Ask", "VÆRN", "Embla", willing=True), dice=[10])
    circle.when(prepare("Ask", "ILD"))
    circle.when(Death(who="Ask", reason="A falling tree"))
    assert (circle.running(), circle.world.prepared) == ([("VÆRN", 1, "Embla")], ())


@pytest.mark.parametrize(("ruling", "needs"), [("before-cost", 75), ("after-cost", 60)])
def test_resistance_sets_power_against_power(circle, ruling, needs):
    circle.when(Rule(ruling="magic.resistance", value=ruling))
    circle.when(cast("Ask", "VÆRN", "Ogre", grade=3), dice=[10, needs + 1])
    assert (circle.running(), circle.sheet("Ask")["power"]) == ([], 37)
    assert not circle.sheet("Ask")["marked"]
    circle.when(Rest(resting=("Ask",), hours="3"))
    circle.when(cast("Ask", "VÆRN", "Ogre", grade=3), dice=[10, needs])
    assert (circle.running(), circle.sheet("Ask")["marked"]) == ([("VÆRN", 3, "Ogre")], True)


def test_a_certain_contest_rolls_no_die(circle):
    circle.when(cast("Ask", "VÆRN", "Imp"), dice=[10])
    assert circle.sheet("Ask")["marked"]
    circle.when(Adjust(who="Ask", power=-14, reason="tired"))
    circle.when(cast("Ask", "VÆRN", "Ogre"), dice=[10])  # 25 against 35
    assert circle.running() == [("VÆRN", 1, "Imp")]


def test_the_unconscious_do_not_resist_and_earn_no_mark(circle):
    circle.when(Harm(who="Ogre", damage=42))
    circle.when(cast("Ask", "VÆRN", "Ogre"), dice=[10])
    assert (circle.running(), circle.sheet("Ask")["marked"]) == ([("VÆRN", 1, "Ogre")], False)


def test_a_perfect_doubles_the_duration_unless_the_gm_picks_otherwise(circle):
    circle.when(cast("Ask", "VÆRN", "Ask"), dice=[1])
    assert circle.latest()["left"] == 600
    circle.when(cast("Ask", "LYS", double="range"), dice=[1])
    assert circle.latest()["left"] == 300
    circle.when(cast("Ask", "LYN", "Imp", distance=80, double="range"), dice=[10])
    assert circle.sheet("Imp")["body"] == 20
    circle.when(cast("Ask", "LYN", "Imp", distance=80, double="range"), dice=[1, 4])
    assert circle.sheet("Imp")["body"] == 16


def test_the_gm_names_perfects_and_fumbles_under_that_ruling(bare):
    bare.given(*ZOT)
    bare.when(Rule(ruling="magic.criticals", value="gm"))
    bare.when(cast("Zot", "ILD"), dice=[1])
    assert bare.result == "success"
    bare.when(cast("Zot", "ILD"), dice=[100])
    assert bare.result == "failure"
    bare.when(cast("Zot", "ILD", grade=2, fumble=True), dice=[70])
    assert bare.result == "fumble"
    bare.when(cast("Zot", "ILD", perfect=True), dice=[70])
    assert bare.result == "failure"
    bare.when(cast("Zot", "ILD", "Orc", perfect=True), dice=[40, 4])
    assert (bare.result, bare.sheet("Orc")["body"], bare.sheet("Zot")["power"]) == (
        "perfect",
        42,
        4,
    )


def test_a_fumble_turns_around_once_and_as_the_gm_says(circle):
    assert circle.refuses(Backfire(who="Ask", reason="Oops")).rule == "magic.backfire"
    circle.when(cast("Ask", "FORMINDSKE", "Ogre", grade=3, choice="STY"), dice=[100])
    circle.when(Backfire(who="Ask", reason="Oops", spell="FORØGE", targets=("Ogre",)))
    assert (circle.sheet("Ogre")["sty"], circle.sheet("Ask")["power"]) == (17, 37)
    assert circle.refuses(Backfire(who="Ask", reason="Oops")).rule == "magic.backfire"


def test_reading_takes_five_minutes_and_anothers_book_takes_int(bare):
    bare.given(*ZOT)
    bare.when(Join(name="Ea", intellect=9, psy=9, body=9, spells=book({"ILD": 50})))
    bare.when(cast("Zot", "ILD", book_of="Ea"), dice=[16])
    assert (bare.result, bare.world.clock, bare.sheet("Zot")["power"]) == ("misread", 300, 10)
    bare.when(cast("Zot", "ILD", book_of="Ea"), dice=[15, 60])
    assert (bare.result, bare.world.clock) == ("success", 600)
    bare.when(Amnesia(who="Zot"))
    bare.when(cast("Zot", "ILD"), dice=[60])
    assert bare.world.clock == 900


def test_one_round_holds_several_spells_in_the_order_prepared(circle):
    circle.refuses(Round())
    circle.when(prepare("Ask", "VÆRN", "Imp", grade=2, willing=True))
    circle.when(prepare("Embla", "ENERGISTRÅLE", "Imp"))
    circle.refuses(prepare("Ask", "LYS"))
    circle.refuses(Wait(duration="1r"))
    circle.refuses(Finish())
    circle.when(Round(), dice=[10, 10, 5])
    assert (circle.world.clock, circle.sheet("Imp")["body"]) == (5, 17)


def test_a_caster_who_goes_down_first_loses_the_spell_and_pays_nothing(circle):
    circle.when(Harm(who="Embla", damage=29))
    circle.when(prepare("Ask", "LYN", "Embla"))
    circle.when(prepare("Embla", "LYN", "Ask"))
    circle.when(Round(), dice=[10, 1])
    assert (circle.result, circle.sheet("Embla")["power"]) == ("lost", 40)


def test_a_spell_from_the_book_works_five_minutes_into_the_round(circle):
    circle.when(prepare("Ask", "ENERGISTRÅLE", "Imp", book_of="Ask"))
    circle.when(prepare("Embla", "VÆRN", "Imp", willing=True))
    circle.when(Round(), dice=[10, 10, 4])
    assert (circle.world.clock, circle.sheet("Imp")["body"]) == (300, 17)


def test_a_fumble_can_turn_around_although_a_book_was_read_in_its_round(circle):
    circle.when(Amnesia(who="Embla"))
    circle.when(prepare("Ask", "LYN", "Imp", grade=3))
    circle.when(prepare("Embla", "LYS", thing="hall"))
    circle.when(Round(), dice=[100, 10])
    circle.when(Backfire(who="Ask", targets=("Ask",), reason="Oops"), dice=[1, 1, 1])
    assert (circle.sheet("Ask")["body"], circle.world.clock) == (27, 300)


@pytest.mark.parametrize(
    ("move", "warned"),
    [
        (prepare("Ask", "LYS", thing="hall", double="damage"), True),
        (prepare("Ask", "LYS", thing="hall", double="duration"), False),
        (prepare("Ask", "LYN", "Imp", double="duration"), True),
        (prepare("Ask", "LYN", "Imp", double="damage"), False),
    ],
)
def test_doubling_what_a_spell_lacks_gets_a_warning(circle, rules, move, warned):
    circle.when(move)
    assert bool(rules.warnings) == warned


def test_a_cast_at_a_sleeper_who_may_have_woken_gets_a_warning(circle, rules):
    circle.when(cast("Ask", "KONTROLLERE", "Imp"), dice=[10])
    circle.when(cast("Ask", "LYS"), dice=[10])
    circle.when(prepare("Embla", "KONTROLLERE", "Imp"))
    assert "magic.wake" in str(*rules.warnings)
