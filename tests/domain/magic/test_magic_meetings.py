"""Spells that meet other spells, things and shared targets."""

import pytest

from campaign_ledger.domain.magic import Amnesia, Join, Memorize, Round, Share, Sphere
from campaign_ledger.projections import log
from tests.domain.magic.circle import book, cast, prepare


@pytest.fixture
def wizards(bare):
    bare.when(
        Join(
            name="Ask",
            intellect=20,
            psy=60,
            body=30,
            spells=book({"ILD": 95, "OPLØSE": 95, "curse-weapon": 95, "FORSEGLE": 95, "ÅBNE": 95}),
        )
    )
    bare.when(
        Join(
            name="Embla", intellect=20, psy=60, body=30, spells=book({"OPLØSE": 95, "ANTIMAGI": 95})
        )
    )
    bare.when(Join(name="Troll", psy=58, body=30))
    bare.when(Join(name="Gate", psy=1, body=20, nature="thing"))
    return bare


def effects(circle, name):
    return [(each["spell"], each["grade"]) for each in circle.sheet(name)["effects"]]


def test_a_dispel_can_be_prepared_before_the_spell_that_it_breaks(wizards):
    """E3 against E2 needs 55, and the broken spell costs 1."""
    wizards.when(prepare("Embla", "OPLØSE", "Ask", grade=3, choice="ILD"))
    wizards.when(prepare("Ask", "ILD", "Embla", grade=2))
    wizards.when(Round(), dice=[30, 55])
    assert wizards.sheet("Ask")["power"] == 59
    assert wizards.sheet("Embla")["body"] == 30


def test_one_bearer_of_two_weapons_resists_once(wizards):
    events = wizards.when(
        cast(
            "Ask",
            "curse-weapon",
            "Troll",
            grade=3,
            weapons=(Share(grades=2, weapon="axe"), Share(grades=1, weapon="knife")),
        ),
        dice=[30, 10],
    )
    assert [each.faces for each in events if each.kind == "dice.rolled"] == [(30,), (10,)]


def test_a_dispel_that_gets_through_leaves_no_weaker_antimagic(wizards):
    wizards.when(cast("Embla", "ANTIMAGI", "Troll", grade=2, willing=True), dice=[30])
    wizards.when(cast("Embla", "ANTIMAGI", "Troll", grade=4, willing=True), dice=[30, 10])
    wizards.when(cast("Ask", "OPLØSE", "Troll", grade=4, choice="ANTIMAGI"), dice=[30, 10])
    assert effects(wizards, "Troll") == []


def test_a_thing_with_a_sheet_can_be_sealed_and_opened_but_no_creature(wizards):
    wizards.when(cast("Ask", "FORSEGLE", "Gate", grade=2), dice=[30])
    assert effects(wizards, "Gate") == [("FORSEGLE", 2)]
    wizards.when(cast("Ask", "ÅBNE", "Gate", grade=2), dice=[30, 10])
    assert effects(wizards, "Gate") == []
    assert wizards.refuses(cast("Ask", "FORSEGLE", "Troll")).rule == "magic.target"


def test_targets_may_be_named_beside_their_spheres(wizards):
    assert (
        wizards.refuses(
            cast(
                "Ask",
                "ILD",
                "Gate",
                grade=3,
                spheres=(Sphere(dice=2, targets=("Troll",)), Sphere(dice=1, targets=("Embla",))),
            ),
            dice=[30, 1, 2, 4],
        ).rule
        == "magic.target"
    )
    wizards.when(
        cast(
            "Ask",
            "ILD",
            "Troll",
            "Embla",
            grade=3,
            spheres=(Sphere(dice=2, targets=("Troll",)), Sphere(dice=1, targets=("Embla",))),
        ),
        dice=[30, 1, 2, 4],
    )
    assert [wizards.sheet(each)["body"] for each in ("Troll", "Embla")] == [27, 26]


def test_what_an_npc_memorises_is_sealed(rules):
    rules.when(Join(name="Lich", npc=True, intellect=15, psy=15, body=9, spells=book({"LYN": 70})))
    rules.when(Amnesia(who="Lich"))
    rules.when(Memorize(who="Lich", spell="LYN"))
    assert "LYN" in str(log(rules.view(), kind="magic.memorize"))
    assert "LYN" not in str(log(rules.view("public")))
