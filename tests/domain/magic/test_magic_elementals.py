"""Summoning and dismissing the four elementals, and all that they can do."""

import pytest


def summon(caster, element, name):
    """At E2: PSY 4d6 = 10, SMI 3d6 = 6, STØ 2d6 = 11."""
    faces = "10,1,2,3,4,2,2,2,5,6"
    return f"magic cast {caster} summon-{element} --grade 2 --choice {name} --dice {faces}\n"


@pytest.mark.parametrize("element", ["sylph", "salamander", "gnome", "undine"])
def test_an_elemental_has_its_own_sheet_for_ten_rounds(circle, element):
    circle.given(summon("Ask", element, "Spirit") + "magic harm Spirit 5 --poison\nmagic wait 9r")
    sheet = circle.sheet("Spirit")
    keys = ("kind", "psy", "smi", "sto", "sty", "body", "fys", "int")
    assert [sheet[key] for key in keys] == [element, 10, 6, 11, 11, 11, None, None]
    assert circle.status("Spirit") == "active"
    circle.when("magic wait 1r")
    assert circle.status("Spirit") == "retired"


def test_an_elemental_gets_a_name_that_nobody_has(circle):
    assert circle.refuses("magic cast Ask summon-gnome --choice imp").rule == "name"
    circle.given("""
        magic prepare Ask summon-gnome
        magic prepare Embla summon-gnome
        magic round --dice 10,1,1,1,1,1,1,3,10,1,1,1,1,1,1,4
    """)
    assert (circle.sheet("Gnom 1")["body"], circle.sheet("Gnom 2")["body"]) == (3, 4)


@pytest.mark.parametrize(
    "cast", ["summon-sylph --target Wisp", "OPLØSE --target Wisp", "OPLØSE --choice Wisp"]
)
def test_dismissing_overcomes_its_grade(circle, cast):
    circle.given(f"""{summon("Ask", "sylph", "Wisp")}
        refused magic cast Embla summon-gnome --target Wisp
        magic cast Embla {cast} --dice 10,46
        expect Wisp status active
        magic cast Embla {cast} --dice 10,45
    """)
    assert (circle.status("Wisp"), circle.running()) == ("retired", [])


def test_it_acts_only_with_its_summoners_full_attention(circle):
    circle.given(summon("Ask", "gnome", "Clod") + summon("Ask", "sylph", "Wisp"))
    assert circle.refuses("magic command Clod find --object gold").rule == "magic.concentration"
    circle.when("magic concentrate Ask --effect Clod")
    assert circle.worked("magic command Clod find --object gold") == {"find": {}}
    assert circle.refuses("magic command Wisp guide").rule == "magic.concentration"
    assert circle.refuses("magic command Clod guide").rule == "magic.elemental"


def test_the_sylph(circle):
    circle.given(summon("Ask", "sylph", "Wisp"))
    assert circle.worked("magic command Wisp carry --size 12") == {"carry": {"squares": 4}}
    assert circle.refuses("magic command Wisp carry --target Ogre").rule == "magic.size"
    guided = circle.worked("magic command Wisp guide --dice 3,2")
    assert guided == {"guide": {"to-hit": 10, "damage": 5}}
    topple = "magic command Wisp topple --target Ogre --dice "  # STY 11 against STØ 13
    assert [circle.when(topple + face)[-1].success for face in ("40", "41")] == [True, False]
    circle.given("""
        magic harm Wisp 9 --weapon axe
        magic cast Embla "FORHEKSE VÅBEN" --object axe --dice 10
        magic harm Wisp 3 --weapon axe
    """)
    assert circle.sheet("Wisp")["body"] == 7


def test_the_salamander(circle):
    circle.given(f"""{summon("Ask", "salamander", "Ember")}
        magic command Ember engulf --target Ogre --dice 3,4
        expect Ogre magic.body 35
        magic cast Embla FROST --target Ember --dice 10,6
    """)
    burnt = circle.worked("magic harm Ember 8 --by Ogre --dice 2,2")
    assert (burnt["weapon-damaged"], circle.sheet("Ember")["body"]) == ({"harm": 4}, 3)
    circle.given("""
        magic cast Embla ILD --target Ember --dice 10,2
        magic command Ember feed --fire 2 --dice 1,2
        expect Ember magic.body 8
    """)
    assert circle.worked("magic command Ember ignite --object hay") == {"ignite": {}}
    heated = circle.worked("magic command Ember heat --object axe --dice 1,5")
    assert heated["weapon-damaged"] == {"harm": 6}
    circle.given("""
        magic wait 1r
        magic harm Imp 1 --weapon axe --dice 4
        magic wait 1r
        magic harm Imp 1 --weapon axe
    """)
    assert (circle.sheet("Imp")["body"], circle.status("Ember")) == (14, "active")


def test_the_gnome(circle):
    circle.given(f"""{summon("Ask", "gnome", "Clod")}
        magic command Clod strike --target Ogre --dice 51
        magic command Clod strike --target Ogre --dice 50,4,3
        expect Ogre magic.body 35
        refused magic harm Clod 3 --weapon knife
    """)
    assert "weapon-damaged" not in circle.worked("magic harm Clod 3 --by Imp --dice 25")
    assert circle.worked("magic harm Clod 8 --by Imp --dice 26")["weapon-damaged"] == {"harm": 8}
    assert circle.status("Clod") == "retired"


def test_the_undine(circle):
    circle.given(f"""{summon("Ask", "undine", "Rill")}
        magic command Rill engulf --target Ogre --dice 8
        magic harm Rill 7 --by Ogre
    """)
    assert (circle.sheet("Ogre")["body"], circle.sheet("Rill")["body"]) == (32, 8)
    assert circle.worked("magic command Rill carry --target Ask") == {"carry": {"speed": 8}}


@pytest.mark.parametrize(
    ("own", "foe"),
    [("sylph", "salamander"), ("salamander", "sylph"), ("gnome", "undine"), ("undine", "gnome")],
)
def test_each_destroys_its_opposite_grade_against_grade(circle, own, foe):
    circle.given(f"""{summon("Ask", own, "Own")}{summon("Embla", foe, "Foe")}
        refused magic command Own destroy --target Imp
        magic command Own destroy --target Foe --dice 51
        magic command Own destroy --target Foe --dice 50
    """)
    assert (circle.status("Own"), circle.status("Foe")) == ("active", "retired")


@pytest.mark.parametrize("own", ["gnome", "undine"])
def test_trading_body_points_with_a_salamander(circle, own):
    circle.given(f"""{summon("Ask", own, "Own")}{summon("Embla", "salamander", "Ember")}
        magic harm Ember 4
        magic command Own trade --target Ember
    """)
    assert (circle.sheet("Own")["body"], circle.status("Ember")) == (4, "retired")


def test_an_elemental_keeps_its_name_through_a_correction(circle, table):
    circle.when("magic cast Ask summon-gnome --dice 10,1,1,1,1,1,1,3")
    first = table.last.move
    circle.given("magic cast Embla summon-gnome --dice 10,1,1,1,1,1,1,4\nmagic harm 'Gnom 1' 1")
    assert "not on the roster" in str(circle.refuses(f"undo {first} --reason x"))
