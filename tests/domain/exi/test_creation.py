import pytest

from campaign_ledger.domain.campaign.course import Note
from campaign_ledger.domain.exi import Check
from tests.domain.exi.party import exi, health_left, hurt, join, rule
from tests.domain.table import of_kind


def test_a_sheet_works_everything_out(party):
    ysolde = exi(party, "Ysolde")
    assert list(ysolde["attributes"].values()) == [12, 10, 10, 7, 14, 7]
    assert (ysolde["full_health"], ysolde["wound_marks"]) == (220, [132, 88, 44])
    assert ysolde["damage"] == {"Boat spear": 26, "hands": 12}
    assert ysolde["abilities"]["Rowing"] == {"rating": 12, "partial": 7, "success": 13}
    assert ysolde["abilities"]["Balancing"] == {"rating": 10, "partial": 12, "success": 18}
    assert exi(party, "Corvin")["damage"] == {"Crossbow": 36, "Long knife": 22, "hands": 10}
    raider = exi(party, "Raider")
    assert list(raider["opposition"].values()) == [8, 3, 5, 0, 2, 1]
    assert list(raider["combat_opposition"].values()) == [26, 21, 23, 18, 20, 19]


BREACHES = [
    (
        {"strength = 4, agility = 6": "strength = 5, agility = 6"},
        "race.attributes: the points add up to 31",
    ),
    (
        {"endurance = 2, perception = 2": "endurance = 2"},
        "specialisation.attributes: the points add up to 8",
    ),
    ({"perception = 5, charisma = 3": "perception = 7, charisma = 1"}, "charisma: it comes to 5"),
    ({"intellect = 3, perception = 5": "intellect = 9, perception = -1"}, "free: no number here"),
    (
        {'main = ["strength", "agility"]': 'main = ["strength"]'},
        "specialisation.main: there must be 2",
    ),
    (
        {'name = "Pilot"': 'name = "Pilot"\narchetype = "Old"'},
        "abilities.archetype: there must be 3, not 0",
    ),
    ({'Rowing = "strength"': ""}, "abilities.specialisation: there must be 5, not 4"),
    ({'Knots = "intellect"': ""}, "abilities.extra: there must be as many as flaws: 2, not 1"),
    (
        {'Knots = "intellect"': 'Knots = "charisma"'},
        "abilities.extra.charisma: each must be on a different",
    ),
    (
        {'attribute = "charisma"': 'attribute = "agility"'},
        "flaws.agility: each must be on a different",
    ),
    ({"Flattery = 10": "Flattery = 9"}, "flaws.Curt.penalties: the points add up to 9, not 10"),
    ({'["Delta cant"]': "[]"}, "languages: there must be at least 1"),
    ({"Prayer =": "Singing ="}, "spells: spells need one of"),
    ({"Knots =": '"Магия" ='}, "abilities: nobody has two"),
    (
        {'attributes = ["strength"]': 'attributes = ["agility"]'},
        "Hook and twist.attributes: one of them",
    ),
    ({'weapon = "spear"': 'weapon = "unarmed"'}, "Two tides.weapon: a technique for bare hands"),
    ({', Fishing = "perception"': ""}, "forms.Otter.abilities: there must be 3, not 2"),
]
FAULTS = [
    ({'sex = "female"': ""}, "sex: this is missing"),
    ({"money = 30": 'outlook = "Grim"'}, "outlook: only an NPC"),
    ({'"Eelskin coat"': '"boat SPEAR"'}, "this is there twice"),
    ({'"Boat spear"': '"Hands"'}, "weapons.Hands: commands use this word"),
    ({"blows = [1]": "blows = [1, 1]"}, "Hook and twist.blows: there must be 1, not 2"),
    ({"disarm = true": "heal = 5"}, "Hook and twist.effect: a maiming stuns"),
    ({"heal = 40": "heal = 40, days = 2"}, "need something that lasts"),
    ({"targets = 2": 'combat_opposition = "agility"'}, "not both"),
]


@pytest.mark.parametrize(("changes", "said"), BREACHES)
def test_a_breach_is_named_by_field_and_can_be_waived(rules, changes, said):
    assert said in str(rules.refuses(join("ysolde", changes)).message)
    (waived,) = of_kind(rules.when(join("ysolde", changes, waive="Veteran")), "exi.waived")
    assert any(said in str(each.message()) for each in waived.breaches)


@pytest.mark.parametrize(("changes", "said"), FAULTS)
def test_an_unsound_sheet_cannot_be_waived(rules, changes, said):
    assert said in str(rules.refuses(join("ysolde", changes, waive="Yes")).message)


def test_all_breaches_come_at_once(rules):
    chosen = [BREACHES[0], BREACHES[6], BREACHES[10], BREACHES[11], FAULTS[0]]
    changes = {old: new for changes, _ in chosen for old, new in changes.items()}
    lines = str(rules.refuses(join("ysolde", changes)).message).splitlines()[1:]
    assert len(lines) == len(chosen)
    assert all(any(said in line for line in lines) for _, said in chosen)


def test_a_technique_is_traded_for_two_spells(rules):
    third = '[[spells]]\nname = "Mist"\nattribute = "agility"\ndifficulty = 20'
    refusal = rules.refuses(join("ysolde", more=third))
    assert "take 4 places, and a new character has 3" in str(refusal.message)


def test_an_npc_needs_all_six_attributes(rules):
    refusal = rules.refuses(join("raider", {", charisma = 7": ""}))
    assert "attributes.charisma: this is missing" in str(refusal.message)


def test_one_sheet_makes_many_but_nobody_joins_twice(party):
    assert party.refuses(join("raider")).rule == "exi.join"
    party.given(join("raider", name="Second"))
    assert health_left(party.when(hurt("Second", 5))) == {"Second": 215}
    assert exi(party, "Raider")["health"] == 220


def test_another_total_changes_the_free_points(rules):
    rules.given(rule("points", "62"))
    assert "add up to 20, not 22" in str(rules.refuses(join("ysolde")).message)
    rules.when(join("ysolde", {"free = { strength = 4": "free = { strength = 6"}))
    assert exi(rules, "Ysolde")["attributes"]["strength"] == 14


@pytest.mark.parametrize(
    ("rounding", "corvin", "raider"), [("down", 240, 220), ("nearest", 240, 230), ("up", 250, 230)]
)
def test_rounding_also_reaches_those_who_have_joined(party, rounding, corvin, raider):
    """Corvin's mean is 12.3, and the raider's 11.5."""
    party.given(rule("rounding", rounding), join("corvin", name="Late"))
    healths = [exi(party, name)["health"] for name in ("Corvin", "Late", "Raider")]
    assert healths == [corvin, corvin, raider]


def test_rulings_are_fixed_by_the_first_die(party):
    party.given(rule("tie", "attacker"), Check(who="Ysolde", attribute="strength"))
    party.given(Note(text="Later"))
    assert party.refuses(rule("die", "4d6-2")).rule == "exi.rulings"
