"""Each spell's own effect. The summoning spells are with the elementals."""

import pytest


@pytest.mark.parametrize(
    ("cast", "numbers"),
    [
        ("ANTIMAGI --target Ask", {"volume": 125, "left": 300}),
        ("BESKYTTELSE", {"volume": 27, "left": None}),
        ("BILLEDLIGGØRE --grade 4 --choice wolf", {"size": 12, "left": 900}),
        ("FORSEGLE --object door", {"body": 20, "left": 900}),
        ("FORSEGLE --grade 4 --longer 1", {"body": 60, "left": 1800}),
        ("LYS", {"radius": 3, "left": 300}),
        ("LYS --grade 4 --longer 2", {"radius": 6, "left": 900}),
        ("MØRKE --grade 3", {"width": 12, "left": 300}),
        ("MØRKE --grade 3 --longer 2", {"width": 6, "left": 900}),
        ("LØFT --grade 3 --target Ask", {"speed": 24, "left": 900}),
        ("LØFT --grade 2 --object cart --size 12 --vehicle", {"speed": 20, "left": 900}),
        ("SANSNING --grade 2 --choice traps", {"nearest": 2, "left": 5}),
        ("STENMUR", {"thickness": 1, "height": 3, "length": 3, "body": 90, "left": 300}),
        (
            "STENMUR --grade 3 --wall 2x4x3",
            {"thickness": 2, "height": 4, "length": 3, "body": 240, "left": 300},
        ),
        ("SYN --grade 3", {"known": 120, "unknown": 30, "days": 2, "left": 50}),
        ("SYN --grade 3 --object ring", {"owners": 3, "uses": 3, "word": 30, "left": 50}),
        (
            "TANKEOVERFØRING --grade 2 --target Imp --target Ogre --willing",
            {"minds": 2, "left": 50},
        ),
        ('"FORHEKSE VÅBEN" --grade 3 --object axe', {"to-hit": 15, "damage": 3, "left": 300}),
        ('"FORBANDE VÅBEN" --grade 2 --object axe', {"to-hit": -10, "damage": -2, "left": 300}),
    ],
)
def test_what_the_grades_buy(circle, cast, numbers):
    circle.when(f"magic cast Ask {cast} --dice 10")
    assert circle.latest() == numbers


@pytest.mark.parametrize(
    ("cast", "rule"),
    [
        ("ANTIMAGI --object barn --volume 126", "size"),
        ("BILLEDLIGGØRE --grade 2 --size 7", "size"),
        ("FORSEGLE --target Imp", "target"),
        ("LYS --grade 2 --longer 2", "size"),
        ("LØFT --grade 4 --target Ogre", "size"),
        ("LØFT --object cart", "size"),
        ("STENMUR --grade 2 --wall 2x4x3", "size"),
        ("STENMUR --wall 3x3x1", "size"),
        ("SANSNING", "choice"),
        ("FORØGE --target Ogre --choice INT", "choice"),
        ("FORØGE --target Ogre --choice SMI", "characteristic"),
        ("FORVANDLE --grade 5 --target Ogre --target Imp --choice toad", "size"),
        ("FORVANDLE --target Imp --choice mushroom --form plant", "form"),
        ("TANKEOVERFØRING --target Imp --target Ogre", "target"),
        ("TELEPORTATION --grade 4 --target Ogre", "size"),
        ("USYNLIGHED --grade 2 --target Ogre", "size"),
        ("HELBREDE --object cup", "target"),
        ("OPLØSE --target Imp --choice VÆRN", "effect"),
    ],
)
def test_what_a_spell_cannot_do_is_refused_before_any_roll(circle, cast, rule):
    assert circle.refuses(f"magic cast Ask {cast}").rule == f"magic.{rule}"


def test_ild_of_the_fourth_grade_as_one_two_or_four_spheres(circle):
    circle.given("""
        magic cast Ask ILD --grade 4 --target Ogre --target Imp --dice 10,1,1,2,2
        expect Ogre magic.body 36
        expect Imp magic.body 14
        magic cast Ask ILD --grade 4 --sphere 2:Ogre --sphere 2:Imp,Embla --dice 10,6,6,1,2
        expect Ogre magic.body 26
        expect Embla magic.body 27
        magic cast Ask ILD --grade 4 --sphere 1:Ogre --sphere 1:Ogre --sphere 1:Imp --sphere 1: --dice 10,1,5,4,6
    """)  # noqa: E501
    assert (circle.sheet("Ogre")["body"], circle.sheet("Imp")["body"]) == (23, 7)


def test_frost_spares_a_dragon(circle):
    circle.given("magic join Wyrm --psy 20 --body 60 --kind dragon")
    circle.when("magic cast Ask FROST --target Wyrm --target Ogre --dice 10,6")
    assert (circle.sheet("Wyrm")["body"], circle.sheet("Ogre")["body"]) == (60, 36)


def test_modstandskraft_makes_5_7_and_10_cost_13(circle):
    circle.given("""
        magic cast Ask MODSTANDSKRAFT --grade 3 --target Ask --dice 10
        magic harm Ask 5 --heat
        magic cast Embla FROST --grade 2 --target Ask --dice 10,3,4
        magic harm Ask 10 --heat
        expect Ask magic.body 17
        magic harm Ask 4
    """)
    assert circle.sheet("Ask")["body"] == 13


@pytest.mark.parametrize(("spell", "body"), [("ENERGISTRÅLE", 36), ("ILD", 36), ("LYN", 31)])
def test_armour_and_vaern_stop_all_but_lyn(circle, spell, body):
    circle.when("magic cast Ask VÆRN --grade 3 --target Ogre --willing --dice 10")
    circle.when(f"magic cast Ask {spell} --grade 2 --target Ogre --dice 10,4,5")
    assert circle.sheet("Ogre")["body"] == body


def test_the_higher_of_two_vaern_counts_for_as_long_as_it_lasts(circle):
    circle.given("""
        magic cast Ask VÆRN --grade 3 --target Imp --willing --dice 10
        magic cast Ask VÆRN --target Imp --willing --dice 10
        magic wait 294s
        expect Imp magic.armour 3
        magic wait 1s
        expect Imp magic.armour 1
        magic wait 1r
    """)
    assert (circle.sheet("Imp")["armour"], circle.sheet("Imp")["effects"]) == (0, [])


def test_helbrede_raises_the_fallen_but_only_to_the_full_amount(circle):
    circle.given("""
        magic harm Imp 22
        magic cast Ask HELBREDE --target Imp --dice 1,4
        expect Imp magic.body 6
        expect Imp magic.down false
        magic cast Ask HELBREDE --grade 3 --target Imp --dice 10,6,6,6
        magic join Statue --psy 1 --body 9 --kind thing
        refused magic cast Ask HELBREDE --target Statue
    """)
    assert circle.sheet("Imp")["body"] == 20


def test_foroege_and_formindske_change_one_characteristic_and_no_body_points(circle):
    circle.given("""
        magic cast Ask FORØGE --grade 4 --target Imp --choice STØ --dice 10
        magic cast Ask FORMINDSKE --grade 3 --target Imp --choice smi --dice 10
        refused magic cast Ask TELEPORTATION --grade 2 --target Imp
    """)
    assert [circle.sheet("Imp")[key] for key in ("sto", "smi", "body")] == [7, 1, 20]
    circle.when("magic wait 5m")
    assert [circle.sheet("Imp")[key] for key in ("sto", "smi")] == [3, 2]


def test_forvandle_of_the_second_grade_changes_two_of_size_3(circle):
    circle.when(
        "magic cast Ask FORVANDLE --grade 2 --target Imp --object stool --size 3 --choice hen "
        "--dice 10"
    )
    assert circle.running() == [("FORVANDLE", 2, "Imp"), ("FORVANDLE", 2, "stool")]
    assert (circle.world.effects[0].choice, circle.sheet("Imp")["sto"]) == ("hen", 3)


@pytest.mark.parametrize(
    ("grade", "size", "fall", "left"),
    [(4, 13, 10, 3), (5, 13, 10, 0), (1, 15, 20, 12), (1, 16, 20, 20), (1, 13, 10, 10)],
)
def test_loeft_brakes_a_fall(circle, grade, size, fall, left):
    cast = f"magic cast Ask LØFT --grade {grade} --object log --size {size} --fall {fall} --dice 10"
    assert circle.worked(cast) == {"braked": {"fall": left}}
    assert bool(circle.running()) == (left == 0)


def test_teleportation_goes_100_m_further_for_each_grade_left_over(circle):
    cast = "magic cast Ask TELEPORTATION --grade 5 --target Ask --dice 10"
    assert circle.worked(cast) == {"teleported": {"metres": 300}}


def test_weapon_spells_are_shared_and_count_in_a_blow(circle):
    circle.given("""
        magic cast Ask "FORHEKSE VÅBEN" --grade 3 --weapon 2:axe --weapon 1:club --dice 10
        magic cast Ask "FORBANDE VÅBEN" --grade 3 --target Imp --target Ask --dice 10
        magic harm Embla 1 --by Ogre --weapon Axe
        expect Embla magic.body 27
        magic harm Embla 5 --by Imp --weapon club
        expect Embla magic.body 23
        magic harm Embla 5 --by Ask
    """)
    assert circle.sheet("Embla")["body"] == 19


@pytest.mark.parametrize(
    "breach",
    ["exert Ask run", "harm Imp 1 --by Ask", "harm Ask 1", "cast Ask HELBREDE --target Imp"],
)
def test_usynlighed_ends_on_running_fighting_a_hurt_or_a_cast(circle, breach):
    circle.given("magic cast Ask USYNLIGHED --grade 2 --target Ask --dice 10\nmagic harm Ask 0")
    assert circle.running() == [("USYNLIGHED", 2, "Ask")]
    circle.when(f"magic {breach}")
    assert circle.running() == []


def test_antimagi_throws_back_all_but_ild_frost_and_vaern(circle):
    circle.given("""
        magic cast Ask ANTIMAGI --grade 3 --target Imp --willing --dice 10
        magic cast Ask ANTIMAGI --grade 9 --target Ask --dice 10
        magic cast Ask LYN --grade 2 --target Imp --dice 10,46,2,3
        expect Ask magic.body 25
        magic cast Ask LYN --grade 2 --target Imp --dice 10,45,1,1
        magic cast Ask FROST --target Imp --dice 10,1
        expect Imp magic.body 17
        magic cast Ask HELBREDE --target Imp --dice 10,41,2
        expect Ask magic.body 27
        magic cast Ask VÆRN --target Imp --willing --dice 10,41
        magic cast Ask OPLØSE --target Imp --dice 10,41
    """)
    assert circle.running() == [("ANTIMAGI", 3, "Imp"), ("ANTIMAGI", 9, "Ask")]


def test_antimagi_must_overcome_vaern_and_then_lies_beside_it(circle):
    cast = "magic cast Ask ANTIMAGI --target Imp --willing --dice 10,"
    circle.given(f"magic cast Ask VÆRN --grade 3 --target Imp --willing --dice 10\n{cast}41")
    assert circle.running() == [("VÆRN", 3, "Imp")]
    circle.when(f"{cast}40")
    assert circle.running() == [("VÆRN", 3, "Imp"), ("ANTIMAGI", 1, "Imp")]


@pytest.mark.parametrize(
    ("faces", "left"), [("56", ["VÆRN", "ANTIMAGI"]), ("55,46", ["VÆRN"]), ("55,45", [])]
)
def test_oploese_ends_antimagi_and_goes_on_to_the_effect_it_names(circle, faces, left):
    circle.given(f"""
        magic cast Ask VÆRN --grade 3 --target Ogre --willing --dice 10
        magic cast Ask ANTIMAGI --target Ogre --willing --dice 10,1
        refused magic cast Embla OPLØSE --target Ogre
        magic cast Embla OPLØSE --grade 2 --target Ogre --choice shield --dice 10,{faces}
    """)
    assert [spell for spell, _, _ in circle.running()] == left


@pytest.mark.parametrize(("faces", "power", "body"), [("35", 39, 20), ("36,10,1,1,1,1", 36, 16)])
def test_oploese_goes_first_and_breaks_a_preparation_for_one_point(circle, faces, power, body):
    circle.given(f"""
        magic prepare Ask LYN --grade 4 --target Imp
        magic prepare Embla OPLØSE --target Ask
        magic round --dice 10,{faces}
    """)
    assert (circle.sheet("Ask")["power"], circle.sheet("Imp")["body"]) == (power, body)


def test_oploese_tells_two_effects_apart_by_number(circle):
    circle.given("magic cast Ask LYS --dice 10\nmagic cast Ask LYS --grade 2 --dice 10")
    first = circle.world.effects[0].begun
    assert f"#{first} LYS E1" in str(circle.refuses("magic cast Ask OPLØSE --choice LYS").message)
    circle.when(f"magic cast Ask OPLØSE --effect {first} --dice 10,50")
    assert circle.running() == [("LYS", 2, None)]


def test_moerke_must_overcome_a_lys_on_the_same_thing(circle):
    circle.given("""
        magic cast Ask LYS --grade 3 --object staff --dice 10
        magic cast Ask MØRKE --object cellar --dice 10
        magic cast Ask MØRKE --object Staff --dice 10,41
    """)
    assert circle.running() == [("LYS", 3, "staff"), ("MØRKE", 1, "cellar")]
    circle.when("magic cast Ask MØRKE --object staff --dice 10,40")
    assert circle.running() == [("MØRKE", 1, "cellar"), ("MØRKE", 1, "staff")]


def test_aabne_opens_a_lock_but_must_overcome_a_forsegle(circle):
    cast = "magic cast Ask ÅBNE --object door --dice 10"
    assert circle.worked(cast) == {"opened": {}}
    circle.when("magic cast Embla FORSEGLE --grade 2 --object door --dice 10")
    assert circle.worked(f"{cast},46") == {}
    assert (circle.worked(f"{cast},45"), circle.running()) == ({"opened": {}}, [])


def test_a_wall_falls_when_its_body_points_are_gone(circle):
    circle.given("magic cast Ask STENMUR --dice 10\nmagic batter STENMUR 89")
    assert circle.latest()["body"] == 1
    circle.when("magic batter stone-wall 1")
    assert circle.running() == []


def test_beskyttelse_meets_whatever_crosses_until_its_maker_ends_it(circle):
    circle.given("""
        magic cast Ask BESKYTTELSE --grade 4 --target Ask --dice 10
        magic wait 400d
        magic cast Embla LYN --target Ask --dice 10,51,4
        expect Embla magic.body 26
        magic cast Ask LYN --target Imp --dice 10,51,3
        expect Ask magic.body 27
        magic cross Imp --dice 71,1
        magic cross Imp --dice 70,2
        magic cast Ask LYN --target Imp --dice 10,4
        expect Imp magic.body 13
        refused magic end ward --by Embla
        magic end ward --by Ask
    """)
    assert circle.running() == []


def test_syn_seeks_a_word_once_until_the_skill_rises(circle):
    cast = "magic cast Ask SYN --grade 2 --object ring --word --dice 10,"
    assert not circle.when(f"{cast}21")[-2].success
    assert circle.refuses(f"{cast}20").rule == "magic.word"
    circle.given(f"magic skill Ask SYN 100\nrefused {cast}20\nmagic skill Ask SYN 105")
    assert circle.when(f"{cast}20")[-2].success


def test_kontrollere_holds_one_being_per_grade_who_sleep_when_it_breaks(circle):
    circle.given("""
        magic join Cow --psy 3 --body 20 --kind animal
        refused magic cast Ask KONTROLLERE --target Cow
        refused magic cast Ask KONTROLLERE --target Ogre --target Embla
        magic cast Ask KONTROLLERE --grade 2 --target Ogre --target Embla --dice 10,75,50
    """)
    assert circle.refuses("magic cast Embla LYS").rule == "magic.controlled"
    circle.given("""
        magic harm Ask 1
        refused magic wake Ogre
        magic wait 2r --dice 11,10,21,21
        expect Ogre magic.asleep true
    """)
    assert (circle.sheet("Embla")["asleep"], circle.running()) == (False, [])
    circle.given("magic cast Embla LYS --dice 10\nmagic wake Ogre --dice 20")
    assert not circle.sheet("Ogre")["asleep"]


def test_kontrollere_that_runs_out_leaves_the_victim_awake(circle):
    circle.given("magic cast Ask KONTROLLERE --target Imp --dice 10\nmagic wait 10r")
    assert (circle.running(), circle.sheet("Imp")["asleep"]) == ([], False)


def test_a_moving_image_stands_still_without_concentration(circle):
    circle.when("magic cast Ask BILLEDLIGGØRE --moving --dice 10")
    held = [circle.world.effects[0].held]
    for line in ("magic concentrate Ask --stop", "magic concentrate Ask", "magic exert Ask fight"):
        circle.when(line)
        held.append(circle.world.effects[0].held)
    assert held == [True, False, True, False]
