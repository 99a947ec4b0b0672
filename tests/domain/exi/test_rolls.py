import pytest

from tests.domain.exi.party import exi, result, seat, sheet
from tests.kit import of_kind


def total(table, line):
    return of_kind(table.when(line), "dice.reckoned")[0].total


@pytest.mark.parametrize(
    ("opposition", "sum_", "outcome"),
    [(2, 27, "success"), (8, 21, "failure"), (4, 25, "success"), (5, 24, "failure")],
)
def test_twelve_and_a_seventeen_over_a_gap_and_a_gorge(party, opposition, sum_, outcome):
    assert total(party, f"exi check Ysolde СЛ --opposition {opposition} --dice 17") == sum_
    assert party.last.data()["result"] == outcome


def test_an_npcs_opposition_is_its_attribute_less_six_even_below_zero(party):
    assert total(party, "exi check Ysolde agility --against Raider --opposition 2 --dice 10") == 15
    party.when(f"exi join {sheet('raider', {'intellect = 6': 'intellect = 2'})} --name Dolt")
    assert total(party, "exi ability Ysolde Knots --against Dolt --dice 10") == 21
    assert party.refuses("exi check Ysolde agility --against Corvin").rule == "exi.opposition"
    assert party.refuses("exi check Ysolde agility --opposition 25").rule == "exi.opposition"


def test_the_three_bands_of_an_ability(party):
    bands = [result(party, f"exi ability Ysolde rowing --dice {face}") for face in (6, 7, 12, 13)]
    assert bands == ["failure", "partial", "partial", "success"]


def test_flaws_count_also_on_an_untrained_ability(party):
    assert total(party, "exi ability Ysolde Balancing --dice 10") == 10 + 10 - 3
    assert total(party, "exi ability Ysolde Riding --attribute agility --dice 20") == 20 + 10 - 22
    assert "Did you mean Rowing?" in str(party.refuses("exi ability Ysolde Rowng").message)
    assert party.refuses("exi ability Ysolde Rowing --attribute agility").rule == "exi.ability"


def test_some_abilities_need_an_item(party):
    party.given("""
        refused exi ability Corvin Lockpicking
        exi item Corvin Lockpick
        exi ability Corvin Lockpicking --dice 10
        expect-result success
        exi use Corvin Lockpick
        refused exi ability Corvin Lockpicking
    """)


@pytest.mark.parametrize(
    ("health", "penalty"), [(133, 0), (132, 1), (89, 1), (88, 2), (45, 2), (44, 3)]
)
def test_wound_marks(party, health, penalty):
    party.when(f"exi adjust Ysolde --health {health - 220} --reason Fall")
    assert exi(party, "Ysolde")["penalty"] == penalty


def test_well_being_comes_off_the_die_and_nothing_else(party):
    """The source's example: a rating of 15 and a 7, tired, hungry and at 55% of health."""
    party.given("""
        exi feel Corvin --fatigue 2 --climate 3
        exi feel Corvin --hunger 2 --climate 0
        exi adjust Corvin --health -108 --reason Ambush
        refused exi feel Corvin --disease 4
        expect Corvin exi.attributes.agility 15
        expect Corvin exi.damage.Crossbow 36
    """)
    assert total(party, "exi ability Corvin Sneaking --dice 7") == 17


def test_four_dice_less_two_stand_for_the_d24(table):
    seat(table, "rule exi.die 4d6-2")
    assert total(table, "exi check Ysolde strength --dice 1,3,5,6") == 15 - 2 + 12
    assert table.refuses("exi check Ysolde strength --dice 17").rule == "dice.entered"


def test_fourteen_and_ten_against_twenty_need_an_eight(party):
    assert exi(party, "Ysolde")["spells"]["Still water"]["needs"] == 8
    party.when("exi adjust Corvin --health -50 --reason Fall")
    for face, health in ((7, 190), (8, 230), (8, 240)):
        party.when(f"exi spell Ysolde Still Corvin --dice {face}")
        assert exi(party, "Corvin")["health"] == health


def test_a_spell_meets_the_highest_opposition_and_then_armour(party):
    """Endurance 12 and 11 are oppositions of 6 and 5."""
    assert result(party, "exi spell Ysolde Undertow Raider Corvin --dice 13") == "failure"
    assert result(party, "exi spell Ysolde Undertow Raider Corvin --dice 14") == "success"
    assert [exi(party, each)["health"] for each in ("Raider", "Corvin")] == [178, 200]
    assert party.refuses("exi spell Ysolde Undertow Raider Corvin Ysolde").rule == "exi.targets"
    assert party.refuses("exi spell Ysolde Undertow Raider Raider").rule == "exi.targets"


def test_a_spell_against_combat_opposition(party):
    file = sheet("ysolde", {"opposition =": "combat_opposition ="})
    party.when(f"exi join {file} --name Twin")
    assert total(party, "exi spell Twin Undertow Raider --dice 20") == 20 + 14 - 23


def test_a_spell_can_give_a_form(party):
    party.when(f"exi join {sheet('ysolde', {'heal = 40': 'form = ' + repr('Otter')})} --name Twin")
    assert party.refuses("exi spell Twin Still Corvin").rule == "exi.form"
    party.given("exi spell Twin Still --dice 8\nexpect Twin exi.form Otter")


def test_a_form_has_its_own_numbers_and_nothing_of_its_owners(party):
    party.given("exi adjust Ysolde --health -120 --reason Fall\nexi form Ysolde otter")
    otter = exi(party, "Ysolde")
    assert list(otter["attributes"].values()) == [6, 17, 8, 7, 14, 7]
    assert (otter["full_health"], otter["health"], otter["armour"]) == (230, 105, 0)
    assert otter["damage"] == {"Otter": 15 + 17}
    party.given("""
        exi ability Ysolde Wriggling --dice 9
        expect-result success
        refused exi ability Ysolde Rowing
        refused exi spell Ysolde Undertow Raider
        exi fight --side Ysolde --side Raider
        refused exi technique Ysolde tides Raider
        refused exi attack Ysolde Raider --using agility --with spear
        exi attack Ysolde Raider --using agility --dice 11,1      # 11 − 1 + 17 beats 26
        expect Raider exi.health 196
        exi form Ysolde off
        expect Ysolde exi.health 101                              # 105 × 220 / 230 = 100.4
    """)


def test_a_form_lacks_its_owners_improvements(party):
    party.given("""
        exi improve Ysolde Rowing --by 5 --reason Practice
        exi form Ysolde Otter
        exi ability Ysolde Rowing --attribute agility --dice 16     # 16 + 17 − 15 = 18
        expect-result failure
    """)


def test_a_form_is_taken_twice_a_day(party):
    there_and_back = "exi form Ysolde Otter\nexi form Ysolde off\n"
    party.given(there_and_back * 2)
    assert party.refuses("exi form Ysolde Otter").rule == "exi.form"
    party.given("exi form Ysolde Otter --extra\nexi form Ysolde off\nexi new-day")
    party.given(there_and_back * 2)
    assert party.refuses("exi form Ysolde off").rule == "exi.form"


def test_effects_add_up_and_keep_the_health_that_was_lost(party):
    party.given("""
        exi adjust Ysolde --health -20 --reason Fall
        exi effect Ysolde Brew --attribute сила=4 --health 1 --damage 2 --armour -20 --days 2
        exi effect Ysolde Oars --ability rowing=3
        expect Ysolde exi.full_health 250                         # 10 × (10 + 13 + 1 + 1)
        expect Ysolde exi.health 230
        expect Ysolde "exi.damage.Boat spear" 32
        expect Ysolde exi.armour 0
        expect Ysolde exi.abilities.Rowing.rating 19
        exi new-day
        expect Ysolde exi.effects "Brew, Oars"
        exi new-day
        expect Ysolde exi.effects Oars
        exi lift Ysolde oars
        refused exi lift Ysolde Oars
    """)
    assert (exi(party, "Ysolde")["health"], exi(party, "Ysolde")["effects"]) == (200, [])


def test_the_end_of_an_effect_can_fell_but_never_raises(party):
    party.given("""
        exi effect Ysolde Vigour --health 5
        exi adjust Ysolde --health -240 --reason Fall
        exi lift Ysolde Vigour
        expect Ysolde exi.down true
        refused exi check Ysolde strength
        exi effect Ysolde Vigour --health 5
        expect Ysolde exi.health 0
        exi use Corvin Salve Ysolde
    """)
    assert (exi(party, "Ysolde")["health"], exi(party, "Ysolde")["down"]) == (25, False)


def test_with_no_target_only_a_harmless_spell_acts_on_the_caster(party):
    party.given("exi adjust Ysolde --health -50 --reason Fall\nexi spell Ysolde Undertow --dice 24")
    assert (exi(party, "Ysolde")["health"], exi(party, "Ysolde")["stunned"]) == (170, 0)
    party.when("exi spell Ysolde Still --dice 24")
    assert exi(party, "Ysolde")["health"] == 210
