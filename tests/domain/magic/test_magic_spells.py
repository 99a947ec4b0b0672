"""Each spell's own effect. The summoning spells are with the elementals."""

import pytest

from campaign_ledger.domain.magic import (
    Batter,
    Concentrate,
    Cross,
    End,
    Exert,
    Harm,
    Join,
    Round,
    SetSkill,
    Share,
    Sphere,
    Wait,
    Wake,
)
from tests.domain.magic.circle import cast, prepare


@pytest.mark.parametrize(
    ("move", "numbers"),
    [
        (cast("Ask", "ANTIMAGI", "Ask"), {"volume": 125, "left": 300}),
        (cast("Ask", "BESKYTTELSE"), {"volume": 27, "left": None}),
        (cast("Ask", "BILLEDLIGGØRE", grade=4, choice="wolf"), {"size": 12, "left": 900}),
        (cast("Ask", "FORSEGLE", thing="door"), {"body": 20, "left": 900}),
        (cast("Ask", "FORSEGLE", grade=4, longer=1), {"body": 60, "left": 1800}),
        (cast("Ask", "LYS"), {"radius": 3, "left": 300}),
        (cast("Ask", "LYS", grade=4, longer=2), {"radius": 6, "left": 900}),
        (cast("Ask", "MØRKE", grade=3), {"width": 12, "left": 300}),
        (cast("Ask", "MØRKE", grade=3, longer=2), {"width": 6, "left": 900}),
        (cast("Ask", "LØFT", "Ask", grade=3), {"speed": 24, "left": 900}),
        (
            cast("Ask", "LØFT", grade=2, thing="cart", size=12, vehicle=True),
            {"speed": 20, "left": 900},
        ),
        (cast("Ask", "SANSNING", grade=2, choice="traps"), {"nearest": 2, "left": 5}),
        (
            cast("Ask", "STENMUR"),
            {"thickness": 1, "height": 3, "length": 3, "body": 90, "left": 300},
        ),
        (
            cast("Ask", "STENMUR", grade=3, wall=(2, 4, 3)),
            {"thickness": 2, "height": 4, "length": 3, "body": 240, "left": 300},
        ),
        (cast("Ask", "SYN", grade=3), {"known": 120, "unknown": 30, "days": 2, "left": 50}),
        (
            cast("Ask", "SYN", grade=3, thing="ring"),
            {"owners": 3, "uses": 3, "word": 30, "left": 50},
        ),
        (
            cast("Ask", "TANKEOVERFØRING", "Imp", "Ogre", grade=2, willing=True),
            {"minds": 2, "left": 50},
        ),
        (
            cast("Ask", "FORHEKSE VÅBEN", grade=3, thing="axe"),
            {"to-hit": 15, "damage": 3, "left": 300},
        ),
        (
            cast("Ask", "FORBANDE VÅBEN", grade=2, thing="axe"),
            {"to-hit": -10, "damage": -2, "left": 300},
        ),
    ],
)
def test_what_the_grades_buy(circle, move, numbers):
    circle.when(move, dice=[10])
    assert circle.latest() == numbers


@pytest.mark.parametrize(
    ("move", "rule"),
    [
        (cast("Ask", "ANTIMAGI", thing="barn", volume=126), "size"),
        (cast("Ask", "BILLEDLIGGØRE", grade=2, size=7), "size"),
        (cast("Ask", "FORSEGLE", "Imp"), "target"),
        (cast("Ask", "LYS", grade=2, longer=2), "size"),
        (cast("Ask", "LØFT", "Ogre", grade=4), "size"),
        (cast("Ask", "LØFT", thing="cart"), "size"),
        (cast("Ask", "STENMUR", grade=2, wall=(2, 4, 3)), "size"),
        (cast("Ask", "STENMUR", wall=(3, 3, 1)), "size"),
        (cast("Ask", "SANSNING"), "choice"),
        (cast("Ask", "FORØGE", "Ogre", choice="INT"), "choice"),
        (cast("Ask", "FORØGE", "Ogre", choice="SMI"), "characteristic"),
        (cast("Ask", "FORVANDLE", "Ogre", "Imp", grade=5, choice="toad"), "size"),
        (cast("Ask", "FORVANDLE", "Imp", choice="mushroom", form="plant"), "form"),
        (cast("Ask", "TANKEOVERFØRING", "Imp", "Ogre"), "target"),
        (cast("Ask", "TELEPORTATION", "Ogre", grade=4), "size"),
        (cast("Ask", "USYNLIGHED", "Ogre", grade=2), "size"),
        (cast("Ask", "HELBREDE", thing="cup"), "target"),
        (cast("Ask", "OPLØSE", "Imp", choice="VÆRN"), "effect"),
    ],
)
def test_what_a_spell_cannot_do_is_refused_before_any_roll(circle, move, rule):
    assert circle.refuses(move).rule == f"magic.{rule}"


def test_ild_of_the_fourth_grade_as_one_two_or_four_spheres(circle):
    circle.when(cast("Ask", "ILD", "Ogre", "Imp", grade=4), dice=[10, 1, 1, 2, 2])
    assert circle.sheet("Ogre")["body"] == 36
    assert circle.sheet("Imp")["body"] == 14
    circle.when(
        cast(
            "Ask",
            "ILD",
            grade=4,
            spheres=(Sphere(dice=2, targets=("Ogre",)), Sphere(dice=2, targets=("Imp", "Embla"))),
        ),
        dice=[10, 6, 6, 1, 2],
    )
    assert circle.sheet("Ogre")["body"] == 26
    assert circle.sheet("Embla")["body"] == 27
    circle.when(
        cast(
            "Ask",
            "ILD",
            grade=4,
            spheres=(
                Sphere(dice=1, targets=("Ogre",)),
                Sphere(dice=1, targets=("Ogre",)),
                Sphere(dice=1, targets=("Imp",)),
                Sphere(dice=1),
            ),
        ),
        dice=[10, 1, 5, 4, 6],
    )
    assert (circle.sheet("Ogre")["body"], circle.sheet("Imp")["body"]) == (23, 7)


def test_frost_spares_a_dragon(circle):
    circle.when(Join(name="Wyrm", psy=20, body=60, nature="dragon"))
    circle.when(cast("Ask", "FROST", "Wyrm", "Ogre"), dice=[10, 6])
    assert (circle.sheet("Wyrm")["body"], circle.sheet("Ogre")["body"]) == (60, 36)


def test_modstandskraft_makes_5_7_and_10_cost_13(circle):
    circle.when(cast("Ask", "MODSTANDSKRAFT", "Ask", grade=3), dice=[10])
    circle.when(Harm(who="Ask", damage=5, heat=True))
    circle.when(cast("Embla", "FROST", "Ask", grade=2), dice=[10, 3, 4])
    circle.when(Harm(who="Ask", damage=10, heat=True))
    assert circle.sheet("Ask")["body"] == 17
    circle.when(Harm(who="Ask", damage=4))
    assert circle.sheet("Ask")["body"] == 13


@pytest.mark.parametrize(("spell", "body"), [("ENERGISTRÅLE", 36), ("ILD", 36), ("LYN", 31)])
def test_armour_and_vaern_stop_all_but_lyn(circle, spell, body):
    circle.when(cast("Ask", "VÆRN", "Ogre", grade=3, willing=True), dice=[10])
    circle.when(cast("Ask", spell, "Ogre", grade=2), dice=[10, 4, 5])
    assert circle.sheet("Ogre")["body"] == body


def test_the_higher_of_two_vaern_counts_for_as_long_as_it_lasts(circle):
    circle.when(cast("Ask", "VÆRN", "Imp", grade=3, willing=True), dice=[10])
    circle.when(cast("Ask", "VÆRN", "Imp", willing=True), dice=[10])
    circle.when(Wait(duration="294s"))
    assert circle.sheet("Imp")["armour"] == 3
    circle.when(Wait(duration="1s"))
    assert circle.sheet("Imp")["armour"] == 1
    circle.when(Wait(duration="1r"))
    assert (circle.sheet("Imp")["armour"], circle.sheet("Imp")["effects"]) == (0, [])


def test_helbrede_raises_the_fallen_but_only_to_the_full_amount(circle):
    circle.when(Harm(who="Imp", damage=22))
    circle.when(cast("Ask", "HELBREDE", "Imp"), dice=[1, 4])
    assert circle.sheet("Imp")["body"] == 6
    assert circle.sheet("Imp")["down"] is False
    circle.when(cast("Ask", "HELBREDE", "Imp", grade=3), dice=[10, 6, 6, 6])
    circle.when(Join(name="Statue", psy=1, body=9, nature="thing"))
    circle.refuses(cast("Ask", "HELBREDE", "Statue"))
    assert circle.sheet("Imp")["body"] == 20


def test_foroege_and_formindske_change_one_characteristic_and_no_body_points(circle):
    circle.when(cast("Ask", "FORØGE", "Imp", grade=4, choice="STØ"), dice=[10])
    circle.when(cast("Ask", "FORMINDSKE", "Imp", grade=3, choice="smi"), dice=[10])
    circle.refuses(cast("Ask", "TELEPORTATION", "Imp", grade=2))
    assert [circle.sheet("Imp")[key] for key in ("sto", "smi", "body")] == [7, 1, 20]
    circle.when(Wait(duration="5m"))
    assert [circle.sheet("Imp")[key] for key in ("sto", "smi")] == [3, 2]


def test_forvandle_of_the_second_grade_changes_two_of_size_3(circle):
    circle.when(
        cast("Ask", "FORVANDLE", "Imp", grade=2, thing="stool", size=3, choice="hen"), dice=[10]
    )
    assert circle.running() == [("FORVANDLE", 2, "Imp"), ("FORVANDLE", 2, "stool")]
    assert (circle.world.effects[0].choice, circle.sheet("Imp")["sto"]) == ("hen", 3)


@pytest.mark.parametrize(
    ("grade", "size", "fall", "left"),
    [(4, 13, 10, 3), (5, 13, 10, 0), (1, 15, 20, 12), (1, 16, 20, 20), (1, 13, 10, 10)],
)
def test_loeft_brakes_a_fall(circle, grade, size, fall, left):
    move = cast("Ask", "LØFT", grade=grade, thing="log", size=size, fall=fall)
    assert circle.worked(move, dice=[10]) == {"braked": {"fall": left}}
    assert bool(circle.running()) == (left == 0)


def test_teleportation_goes_100_m_further_for_each_grade_left_over(circle):
    move = cast("Ask", "TELEPORTATION", "Ask", grade=5)
    assert circle.worked(move, dice=[10]) == {"teleported": {"metres": 300}}


def test_weapon_spells_are_shared_and_count_in_a_blow(circle):
    circle.when(
        cast(
            "Ask",
            "FORHEKSE VÅBEN",
            grade=3,
            weapons=(Share(grades=2, weapon="axe"), Share(grades=1, weapon="club")),
        ),
        dice=[10],
    )
    circle.when(cast("Ask", "FORBANDE VÅBEN", "Imp", "Ask", grade=3, thing="club"), dice=[10])
    circle.when(Harm(who="Embla", damage=1, by="Ogre", weapon="Axe"))
    assert circle.sheet("Embla")["body"] == 27
    circle.when(Harm(who="Embla", damage=5, by="Imp", weapon="club"))
    assert circle.sheet("Embla")["body"] == 23
    circle.when(Harm(who="Embla", damage=5, by="Ask", weapon="club"))
    assert circle.sheet("Embla")["body"] == 18


@pytest.mark.parametrize(
    "breach",
    [
        Exert(who="Ask", how="run"),
        Harm(who="Imp", damage=1, by="Ask"),
        Harm(who="Ask", damage=1),
        cast("Ask", "HELBREDE", "Imp"),
    ],
)
def test_usynlighed_ends_on_running_fighting_a_hurt_or_a_cast(circle, breach):
    circle.when(cast("Ask", "USYNLIGHED", "Ask", grade=2), dice=[10])
    circle.when(Harm(who="Ask", damage=0))
    assert circle.running() == [("USYNLIGHED", 2, "Ask")]
    circle.when(breach)
    assert circle.running() == []


def test_antimagi_throws_back_all_but_ild_frost_and_vaern(circle):
    circle.when(cast("Ask", "ANTIMAGI", "Imp", grade=3, willing=True), dice=[10])
    circle.when(cast("Ask", "ANTIMAGI", "Ask", grade=9), dice=[10])
    circle.when(cast("Ask", "LYN", "Imp", grade=2), dice=[10, 46, 2, 3])
    assert circle.sheet("Ask")["body"] == 25
    circle.when(cast("Ask", "LYN", "Imp", grade=2), dice=[10, 45, 1, 1])
    circle.when(cast("Ask", "FROST", "Imp"), dice=[10, 1])
    assert circle.sheet("Imp")["body"] == 17
    circle.when(cast("Ask", "HELBREDE", "Imp"), dice=[10, 41, 2])
    assert circle.sheet("Ask")["body"] == 27
    circle.when(cast("Ask", "VÆRN", "Imp", willing=True), dice=[10, 41])
    circle.when(cast("Ask", "OPLØSE", "Imp"), dice=[10, 41])
    assert circle.running() == [("ANTIMAGI", 3, "Imp"), ("ANTIMAGI", 9, "Ask")]


def test_antimagi_must_overcome_vaern_and_then_lies_beside_it(circle):
    circle.when(cast("Ask", "VÆRN", "Imp", grade=3, willing=True), dice=[10])
    circle.when(cast("Ask", "ANTIMAGI", "Imp", willing=True), dice=[10, 41])
    assert circle.running() == [("VÆRN", 3, "Imp")]
    circle.when(cast("Ask", "ANTIMAGI", "Imp", willing=True), dice=[10, 40])
    assert circle.running() == [("VÆRN", 3, "Imp"), ("ANTIMAGI", 1, "Imp")]


@pytest.mark.parametrize(
    ("faces", "left"), [([56], ["VÆRN", "ANTIMAGI"]), ([55, 46], ["VÆRN"]), ([55, 45], [])]
)
def test_oploese_ends_antimagi_and_goes_on_to_the_effect_it_names(circle, faces, left):
    circle.when(cast("Ask", "VÆRN", "Ogre", grade=3, willing=True), dice=[10])
    circle.when(cast("Ask", "ANTIMAGI", "Ogre", willing=True), dice=[10, 1])
    circle.refuses(cast("Embla", "OPLØSE", "Ogre"))
    circle.when(cast("Embla", "OPLØSE", "Ogre", grade=2, choice="shield"), dice=[10, *faces])
    assert [spell for spell, _, _ in circle.running()] == left


@pytest.mark.parametrize(
    ("faces", "power", "body"), [([35], 39, 20), ([36, 10, 1, 1, 1, 1], 36, 16)]
)
def test_oploese_goes_first_and_breaks_a_preparation_for_one_point(circle, faces, power, body):
    circle.when(prepare("Ask", "LYN", "Imp", grade=4))
    circle.when(prepare("Embla", "OPLØSE", "Ask"))
    circle.when(Round(), dice=[10, *faces])
    assert (circle.sheet("Ask")["power"], circle.sheet("Imp")["body"]) == (power, body)


def test_oploese_tells_two_effects_apart_by_number(circle):
    circle.when(cast("Ask", "LYS"), dice=[10])
    circle.when(cast("Ask", "LYS", grade=2), dice=[10])
    first = circle.world.effects[0].begun
    assert f"#{first} LYS E1" in str(circle.refuses(cast("Ask", "OPLØSE", choice="LYS")).message)
    circle.when(cast("Ask", "OPLØSE", effect=first), dice=[10, 50])
    assert circle.running() == [("LYS", 2, None)]


def test_moerke_must_overcome_a_lys_on_the_same_thing(circle):
    circle.when(cast("Ask", "LYS", grade=3, thing="staff"), dice=[10])
    circle.when(cast("Ask", "MØRKE", thing="cellar"), dice=[10])
    circle.when(cast("Ask", "MØRKE", thing="Staff"), dice=[10, 41])
    assert circle.running() == [("LYS", 3, "staff"), ("MØRKE", 1, "cellar")]
    circle.when(cast("Ask", "MØRKE", thing="staff"), dice=[10, 40])
    assert circle.running() == [("MØRKE", 1, "cellar"), ("MØRKE", 1, "staff")]


def test_aabne_opens_a_lock_but_must_overcome_a_forsegle(circle):
    assert circle.worked(cast("Ask", "ÅBNE", thing="door"), dice=[10]) == {"opened": {}}
    circle.when(cast("Embla", "FORSEGLE", grade=2, thing="door"), dice=[10])
    assert circle.worked(cast("Ask", "ÅBNE", thing="door"), dice=[10, 46]) == {}
    assert (circle.worked(cast("Ask", "ÅBNE", thing="door"), dice=[10, 45]), circle.running()) == (
        {"opened": {}},
        [],
    )


def test_a_wall_falls_when_its_body_points_are_gone(circle):
    circle.when(cast("Ask", "STENMUR"), dice=[10])
    circle.when(Batter(effect="STENMUR", damage=89))
    assert circle.latest()["body"] == 1
    circle.when(Batter(effect="stone-wall", damage=1))
    assert circle.running() == []


def test_beskyttelse_meets_whatever_crosses_until_its_maker_ends_it(circle):
    circle.when(cast("Ask", "BESKYTTELSE", "Ask", grade=4), dice=[10])
    circle.when(Wait(duration="400d"))
    circle.when(cast("Embla", "LYN", "Ask"), dice=[10, 51, 4])
    assert circle.sheet("Embla")["body"] == 26
    circle.when(cast("Ask", "LYN", "Imp"), dice=[10, 51, 3])
    assert circle.sheet("Ask")["body"] == 27
    circle.when(Cross(who="Imp"), dice=[71, 1])
    circle.when(Cross(who="Imp"), dice=[70, 2])
    circle.when(cast("Ask", "LYN", "Imp"), dice=[10, 4])
    assert circle.sheet("Imp")["body"] == 13
    circle.refuses(End(effect="ward", by="Embla"))
    circle.when(End(effect="ward", by="Ask"))
    assert circle.running() == []


def test_syn_seeks_a_word_once_until_the_skill_rises(circle):
    assert not circle.when(cast("Ask", "SYN", grade=2, thing="ring", word=True), dice=[10, 21])[
        -2
    ].success
    assert (
        circle.refuses(cast("Ask", "SYN", grade=2, thing="ring", word=True), dice=[10, 20]).rule
        == "magic.word"
    )
    circle.when(SetSkill(who="Ask", skill="SYN", value=100))
    circle.refuses(cast("Ask", "SYN", grade=2, thing="ring", word=True), dice=[10, 20])
    circle.when(SetSkill(who="Ask", skill="SYN", value=105))
    assert circle.when(cast("Ask", "SYN", grade=2, thing="ring", word=True), dice=[10, 20])[
        -2
    ].success


def test_kontrollere_holds_one_being_per_grade_who_sleep_when_it_breaks(circle):
    circle.when(Join(name="Cow", psy=3, body=20, nature="animal"))
    circle.refuses(cast("Ask", "KONTROLLERE", "Cow"))
    circle.refuses(cast("Ask", "KONTROLLERE", "Ogre", "Embla"))
    circle.when(cast("Ask", "KONTROLLERE", "Ogre", "Embla", grade=2), dice=[10, 75, 50])
    assert circle.refuses(cast("Embla", "LYS")).rule == "magic.controlled"
    circle.when(Harm(who="Ask", damage=1))
    circle.refuses(Wake(who="Ogre"))
    circle.when(Wait(duration="2r"), dice=[11, 10, 21, 21])
    assert circle.sheet("Ogre")["asleep"] is True
    assert (circle.sheet("Embla")["asleep"], circle.running()) == (False, [])
    circle.when(cast("Embla", "LYS"), dice=[10])
    circle.when(Wake(who="Ogre"), dice=[20])
    assert not circle.sheet("Ogre")["asleep"]


def test_kontrollere_that_runs_out_leaves_the_victim_awake(circle):
    circle.when(cast("Ask", "KONTROLLERE", "Imp"), dice=[10])
    circle.when(Wait(duration="10r"))
    assert (circle.running(), circle.sheet("Imp")["asleep"]) == ([], False)


def test_a_moving_image_stands_still_without_concentration(circle):
    circle.when(cast("Ask", "BILLEDLIGGØRE", moving=True), dice=[10])
    held = [circle.world.effects[0].held]
    for move in (
        Concentrate(who="Ask", stop=True),
        Concentrate(who="Ask"),
        Exert(who="Ask", how="fight"),
    ):
        circle.when(move)
        held.append(circle.world.effects[0].held)
    assert held == [True, False, True, False]
