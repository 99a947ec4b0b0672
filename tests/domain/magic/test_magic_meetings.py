"""Spells that meet other spells, things and shared targets."""

import pytest

from campaign_ledger.projections import log
from tests.kit import play


@pytest.fixture
def wizards(table):
    return table.given("""
        magic join Ask --int 20 --psy 60 --body 30 --spell ILD:95 --spell OPLØSE:95 --spell curse-weapon:95 --spell FORSEGLE:95 --spell ÅBNE:95
        magic join Embla --int 20 --psy 60 --body 30 --spell OPLØSE:95 --spell ANTIMAGI:95
        magic join Troll --psy 58 --body 30
        magic join Gate --psy 1 --body 20 --kind thing
    """)  # noqa: E501


def effects(table, name):
    return [(each["spell"], each["grade"]) for each in table.show(name)["magic"]["effects"]]


def test_a_dispel_can_be_prepared_before_the_spell_that_it_breaks(wizards):
    """E3 against E2 needs 55, and the broken spell costs 1."""
    wizards.given("""
        magic prepare Embla OPLØSE --grade 3 --target Ask --choice ILD
        magic prepare Ask ILD --grade 2 --target Embla
        magic round --dice 30,55
    """)
    assert wizards.show("Ask")["magic"]["power"] == 59
    assert wizards.show("Embla")["magic"]["body"] == 30


def test_one_bearer_of_two_weapons_resists_once(wizards):
    events = wizards.when(
        "magic cast Ask curse-weapon --grade 3 --target Troll --weapon 2:axe --weapon 1:knife "
        "--dice 30,10"
    )
    assert [each.faces for each in events if each.kind == "dice.rolled"] == [(30,), (10,)]


def test_a_dispel_that_gets_through_leaves_no_weaker_antimagic(wizards):
    wizards.given("""
        magic cast Embla ANTIMAGI --grade 2 --target Troll --willing --dice 30
        magic cast Embla ANTIMAGI --grade 4 --target Troll --willing --dice 30,10
        magic cast Ask OPLØSE --grade 4 --target Troll --choice ANTIMAGI --dice 30,10
    """)
    assert effects(wizards, "Troll") == []


def test_a_thing_with_a_sheet_can_be_sealed_and_opened_but_no_creature(wizards):
    wizards.given("magic cast Ask FORSEGLE --grade 2 --target Gate --dice 30")
    assert effects(wizards, "Gate") == [("FORSEGLE", 2)]
    assert (
        effects(wizards.given("magic cast Ask ÅBNE --grade 2 --target Gate --dice 30,10"), "Gate")
        == []
    )
    assert wizards.refuses("magic cast Ask FORSEGLE --target Troll").rule == "magic.target"


def test_targets_may_be_named_beside_their_spheres(wizards):
    cast = "magic cast Ask ILD --grade 3 --sphere 2:Troll --sphere 1:Embla --dice 30,1,2,4"
    assert wizards.refuses(f"{cast} --target Gate").rule == "magic.target"
    wizards.given(f"{cast} --target Troll --target Embla")
    assert [wizards.show(each)["magic"]["body"] for each in ("Troll", "Embla")] == [27, 26]


def test_what_an_npc_memorises_is_sealed(ledger):
    play("""
        magic join Lich --npc --int 15 --psy 15 --body 9 --spell LYN:70
        magic amnesia Lich
        magic memorize Lich LYN
    """)
    assert "LYN" in str(log(ledger.view(), kind="magic.memorize"))
    assert "LYN" not in str(log(ledger.view("public")))
