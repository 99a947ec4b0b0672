"""Summoning and dismissing the four elementals, and all that they can do."""

import pytest

from campaign_ledger.domain.magic import Command, Concentrate, Harm, Round, Wait
from tests.domain.magic.circle import cast, prepare


def summon(circle, caster, element, name):
    """At E2: PSY 4d6 = 10, SMI 3d6 = 6, STØ 2d6 = 11."""
    circle.when(
        cast(caster, f"summon-{element}", grade=2, choice=name),
        dice=[10, 1, 2, 3, 4, 2, 2, 2, 5, 6],
    )


@pytest.mark.parametrize("element", ["sylph", "salamander", "gnome", "undine"])
def test_an_elemental_has_its_own_sheet_for_ten_rounds(circle, element):
    summon(circle, "Ask", element, "Spirit")
    circle.when(Harm(who="Spirit", damage=5, poison=True))
    circle.when(Wait(duration="9r"))
    sheet = circle.sheet("Spirit")
    keys = ("kind", "psy", "smi", "sto", "sty", "body", "fys", "int")
    assert [sheet[key] for key in keys] == [element, 10, 6, 11, 11, 11, None, None]
    assert circle.status("Spirit") == "active"
    circle.when(Wait(duration="1r"))
    assert circle.status("Spirit") == "retired"


def test_an_elemental_gets_a_name_that_nobody_has(circle):
    assert circle.refuses(cast("Ask", "summon-gnome", choice="imp")).rule == "name"
    circle.when(prepare("Ask", "summon-gnome"))
    circle.when(prepare("Embla", "summon-gnome"))
    circle.when(Round(), dice=[10, 1, 1, 1, 1, 1, 1, 3, 10, 1, 1, 1, 1, 1, 1, 4])
    assert (circle.sheet("Gnom 1")["body"], circle.sheet("Gnom 2")["body"]) == (3, 4)


@pytest.mark.parametrize(
    "dismissal",
    [
        cast("Embla", "summon-sylph", "Wisp"),
        cast("Embla", "OPLØSE", "Wisp"),
        cast("Embla", "OPLØSE", choice="Wisp"),
    ],
)
def test_dismissing_overcomes_its_grade(circle, dismissal):
    summon(circle, "Ask", "sylph", "Wisp")
    circle.refuses(cast("Embla", "summon-gnome", "Wisp"))
    circle.when(dismissal, dice=[10, 46])
    assert circle.status("Wisp") == "active"
    circle.when(dismissal, dice=[10, 45])
    assert (circle.status("Wisp"), circle.running()) == ("retired", [])


def test_it_acts_only_with_its_summoners_full_attention(circle):
    summon(circle, "Ask", "gnome", "Clod")
    summon(circle, "Ask", "sylph", "Wisp")
    assert (
        circle.refuses(Command(who="Clod", action="find", thing="gold")).rule
        == "magic.concentration"
    )
    circle.when(Concentrate(who="Ask", effect="Clod"))
    assert circle.worked(Command(who="Clod", action="find", thing="gold")) == {"find": {}}
    assert circle.refuses(Command(who="Wisp", action="guide")).rule == "magic.concentration"
    assert circle.refuses(Command(who="Clod", action="guide")).rule == "magic.elemental"


def test_the_sylph(circle):
    summon(circle, "Ask", "sylph", "Wisp")
    assert circle.worked(Command(who="Wisp", action="carry", size=12)) == {"carry": {"squares": 4}}
    assert circle.refuses(Command(who="Wisp", action="carry", target="Ogre")).rule == "magic.size"
    guided = circle.worked(Command(who="Wisp", action="guide"), dice=[3, 2])
    assert guided == {"guide": {"to-hit": 10, "damage": 5}}
    topple = Command(who="Wisp", action="topple", target="Ogre")  # STY 11 against STØ 13
    assert [circle.when(topple, dice=[face])[-1].success for face in (40, 41)] == [True, False]
    circle.when(Harm(who="Wisp", damage=9, weapon="axe"))
    circle.when(cast("Embla", "FORHEKSE VÅBEN", thing="axe"), dice=[10])
    circle.when(Harm(who="Wisp", damage=3, weapon="axe"))
    assert circle.sheet("Wisp")["body"] == 7


def test_the_salamander(circle):
    summon(circle, "Ask", "salamander", "Ember")
    circle.when(Command(who="Ember", action="engulf", target="Ogre"), dice=[3, 4])
    assert circle.sheet("Ogre")["body"] == 35
    circle.when(cast("Embla", "FROST", "Ember"), dice=[10, 6])
    burnt = circle.worked(Harm(who="Ember", damage=8, by="Ogre"), dice=[2, 2])
    assert (burnt["weapon-damaged"], circle.sheet("Ember")["body"]) == ({"harm": 4}, 3)
    circle.when(cast("Embla", "ILD", "Ember"), dice=[10, 2])
    circle.when(Command(who="Ember", action="feed", fire=2), dice=[1, 2])
    assert circle.sheet("Ember")["body"] == 8
    assert circle.worked(Command(who="Ember", action="ignite", thing="hay")) == {"ignite": {}}
    heated = circle.worked(Command(who="Ember", action="heat", thing="axe"), dice=[1, 5])
    assert heated["weapon-damaged"] == {"harm": 6}
    circle.when(Wait(duration="1r"))
    circle.when(Harm(who="Imp", damage=1, weapon="axe"), dice=[4])
    circle.when(Wait(duration="1r"))
    circle.when(Harm(who="Imp", damage=1, weapon="axe"))
    assert (circle.sheet("Imp")["body"], circle.status("Ember")) == (14, "active")


def test_the_gnome(circle):
    summon(circle, "Ask", "gnome", "Clod")
    circle.when(Command(who="Clod", action="strike", target="Ogre"), dice=[51])
    circle.when(Command(who="Clod", action="strike", target="Ogre"), dice=[50, 4, 3])
    assert circle.sheet("Ogre")["body"] == 35
    circle.refuses(Harm(who="Clod", damage=3, weapon="knife"))
    assert "weapon-damaged" not in circle.worked(Harm(who="Clod", damage=3, by="Imp"), dice=[25])
    assert circle.worked(Harm(who="Clod", damage=8, by="Imp"), dice=[26])["weapon-damaged"] == {
        "harm": 8
    }
    assert circle.status("Clod") == "retired"


def test_the_undine(circle):
    summon(circle, "Ask", "undine", "Rill")
    circle.when(Command(who="Rill", action="engulf", target="Ogre"), dice=[8])
    circle.when(Harm(who="Rill", damage=7, by="Ogre"))
    assert (circle.sheet("Ogre")["body"], circle.sheet("Rill")["body"]) == (32, 8)
    assert circle.worked(Command(who="Rill", action="carry", target="Ask")) == {
        "carry": {"speed": 8}
    }


@pytest.mark.parametrize(
    ("own", "foe"),
    [("sylph", "salamander"), ("salamander", "sylph"), ("gnome", "undine"), ("undine", "gnome")],
)
def test_each_destroys_its_opposite_grade_against_grade(circle, own, foe):
    summon(circle, "Ask", own, "Own")
    summon(circle, "Embla", foe, "Foe")
    circle.refuses(Command(who="Own", action="destroy", target="Imp"))
    circle.when(Command(who="Own", action="destroy", target="Foe"), dice=[51])
    circle.when(Command(who="Own", action="destroy", target="Foe"), dice=[50])
    assert (circle.status("Own"), circle.status("Foe")) == ("active", "retired")


@pytest.mark.parametrize("own", ["gnome", "undine"])
def test_trading_body_points_with_a_salamander(circle, own):
    summon(circle, "Ask", own, "Own")
    summon(circle, "Embla", "salamander", "Ember")
    circle.when(Harm(who="Ember", damage=4))
    circle.when(Command(who="Own", action="trade", target="Ember"))
    assert (circle.sheet("Own")["body"], circle.status("Ember")) == (4, "retired")
