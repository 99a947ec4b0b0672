import pytest

from campaign_ledger.domain.exi import (
    ChangeForm,
    Check,
    Feel,
    Improve,
    Lift,
    NewDay,
    Stock,
    UseAbility,
)
from tests.domain.exi.party import (
    PARTY,
    affect,
    attack,
    cast,
    exi,
    fight,
    health_left,
    hurt,
    join,
    result,
    rule,
    technique,
    use,
)
from tests.domain.table import of_kind

OTTER, BACK = ChangeForm(who="Ysolde", form="Otter"), ChangeForm(who="Ysolde", form="off")


def check(attribute, **fields):
    return Check(who="Ysolde", attribute=attribute, **fields)


def ability(name, who="Ysolde", **fields):
    return UseAbility(who=who, ability=name, **fields)


def total(events):
    return of_kind(events, "dice.reckoned")[0].total


@pytest.mark.parametrize(
    ("opposition", "sum_", "outcome"),
    [(2, 27, "success"), (8, 21, "failure"), (4, 25, "success"), (5, 24, "failure")],
)
def test_twelve_and_a_seventeen_over_a_gap_and_a_gorge(party, opposition, sum_, outcome):
    events = party.when(check("СЛ", opposition=opposition), [17])
    assert (total(events), result(events)) == (sum_, outcome)


def test_an_npcs_opposition_is_its_attribute_less_six_even_below_zero(party):
    assert total(party.when(check("agility", against="Raider", opposition=2), [10])) == 15
    party.given(join("raider", {"intellect = 6": "intellect = 2"}, name="Dolt"))
    assert total(party.when(ability("Knots", against="Dolt"), [10])) == 21
    assert party.refuses(check("agility", against="Corvin")).rule == "exi.opposition"
    assert party.refuses(check("agility", opposition=25)).rule == "exi.opposition"


def test_the_three_bands_of_an_ability(party):
    bands = [result(party.when(ability("rowing"), [face])) for face in (6, 7, 12, 13)]
    assert bands == ["failure", "partial", "partial", "success"]


def test_flaws_count_also_on_an_untrained_ability(party):
    assert total(party.when(ability("Balancing"), [10])) == 10 + 10 - 3
    assert total(party.when(ability("Riding", attribute="agility"), [20])) == 20 + 10 - 22
    assert "Did you mean Rowing?" in str(party.refuses(ability("Rowng")).message)
    assert party.refuses(ability("Rowing", attribute="agility")).rule == "exi.ability"


def test_some_abilities_need_an_item(party):
    pick = ability("Lockpicking", "Corvin")
    assert party.refuses(pick).rule == "exi.ability"
    party.given(Stock(who="Corvin", item="Lockpick"))
    assert result(party.when(pick, [10])) == "success"
    party.given(use("Corvin", "Lockpick"))
    assert party.refuses(pick).rule == "exi.ability"


@pytest.mark.parametrize(
    ("health", "penalty"), [(133, 0), (132, 1), (89, 1), (88, 2), (45, 2), (44, 3)]
)
def test_wound_marks(party, health, penalty):
    party.when(hurt("Ysolde", 220 - health))
    assert exi(party, "Ysolde")["penalty"] == penalty


def test_well_being_comes_off_the_die_and_nothing_else(party):
    """The source's example: a rating of 15 and a 7, tired, hungry and at 55% of health."""
    party.given(Feel(who="Corvin", fatigue=2, climate=3), Feel(who="Corvin", hunger=2, climate=0))
    party.given(hurt("Corvin", 108))
    assert party.refuses(Feel(who="Corvin", disease=4)).rule == "exi.feel"
    corvin = exi(party, "Corvin")
    assert (corvin["attributes"]["agility"], corvin["damage"]["Crossbow"]) == (15, 36)
    assert total(party.when(ability("Sneaking", "Corvin"), [7])) == 17


def test_four_dice_less_two_stand_for_the_d24(rules):
    rules.given(rule("die", "4d6-2"), *PARTY)
    assert total(rules.when(check("strength"), [1, 3, 5, 6])) == 15 - 2 + 12
    assert rules.refuses(check("strength"), [17]).rule == "dice.entered"


def test_fourteen_and_ten_against_twenty_need_an_eight(party):
    assert exi(party, "Ysolde")["spells"]["Still water"]["needs"] == 8
    party.given(hurt("Corvin", 50))
    for face, health in ((7, 190), (8, 230), (8, 240)):
        party.when(cast("Ysolde", "Still", "Corvin"), [face])
        assert exi(party, "Corvin")["health"] == health


def test_a_spell_meets_the_highest_opposition_and_then_armour(party):
    """Endurance 12 and 11 are oppositions of 6 and 5."""
    undertow = cast("Ysolde", "Undertow", "Raider", "Corvin")
    assert result(party.when(undertow, [13])) == "failure"
    events = party.when(undertow, [14])
    assert (result(events), health_left(events)) == ("success", {"Raider": 178, "Corvin": 200})
    for targets in (["Raider", "Corvin", "Ysolde"], ["Raider", "Raider"]):
        assert party.refuses(cast("Ysolde", "Undertow", *targets)).rule == "exi.targets"


def test_a_spell_against_combat_opposition(party):
    party.given(join("ysolde", {"opposition =": "combat_opposition ="}, name="Twin"))
    assert total(party.when(cast("Twin", "Undertow", "Raider"), [20])) == 20 + 14 - 23


def test_a_spell_can_give_a_form(party):
    party.given(join("ysolde", {"heal = 40": 'form = "Otter"'}, name="Twin"))
    assert party.refuses(cast("Twin", "Still", "Corvin")).rule == "exi.form"
    (changed,) = of_kind(party.when(cast("Twin", "Still"), [8]), "exi.form-changed")
    assert (changed.who, changed.form) == ("Twin", "Otter")


def test_a_form_has_its_own_numbers_and_nothing_of_its_owners(party):
    party.given(hurt("Ysolde", 120), ChangeForm(who="Ysolde", form="otter"))
    otter = exi(party, "Ysolde")
    assert list(otter["attributes"].values()) == [6, 17, 8, 7, 14, 7]
    assert (otter["full_health"], otter["health"], otter["armour"]) == (230, 105, 0)
    assert otter["damage"] == {"Otter": 15 + 17}
    assert result(party.when(ability("Wriggling"), [9])) == "success"
    assert party.refuses(ability("Rowing")).rule == "exi.ability"
    assert party.refuses(cast("Ysolde", "Undertow", "Raider")).rule == "exi.form"
    party.given(fight("Ysolde", "Raider"))
    assert party.refuses(technique("Ysolde", "tides", "Raider")).rule == "exi.form"
    assert party.refuses(attack("Ysolde", "Raider", "agility", weapon="spear")).rule == "exi.form"
    events = party.when(attack("Ysolde", "Raider", "agility"), [11, 1])  # 11 − 1 + 17 beats 26
    assert health_left(events) == {"Raider": 196}
    assert health_left(party.when(BACK)) == {"Ysolde": 101}  # 105 × 220 / 230 = 100.4


def test_a_form_lacks_its_owners_improvements(party):
    party.given(Improve(who="Ysolde", ability="Rowing", by=5, reason="Practice"), OTTER)
    events = party.when(ability("Rowing", attribute="agility"), [16])
    assert (total(events), result(events)) == (16 + 17 - 15, "failure")


def test_a_form_is_taken_twice_a_day(party):
    party.given(OTTER, BACK, OTTER, BACK)
    assert party.refuses(OTTER).rule == "exi.form"
    party.given(ChangeForm(who="Ysolde", form="Otter", extra=True), BACK, NewDay())
    party.given(OTTER, BACK, OTTER, BACK)
    assert party.refuses(BACK).rule == "exi.form"


def test_effects_add_up_and_keep_the_health_that_was_lost(party):
    brew = {"attributes": {"сила": 4}, "health_bonus": 1, "damage_bonus": 2, "armour": -20}
    party.given(hurt("Ysolde", 20), affect("Ysolde", "Brew", **brew, days=2))
    party.given(affect("Ysolde", "Oars", abilities={"rowing": 3}))
    ysolde = exi(party, "Ysolde")
    assert (ysolde["full_health"], ysolde["health"]) == (10 * (10 + 13 + 1 + 1), 230)
    assert (ysolde["damage"]["Boat spear"], ysolde["armour"]) == (32, 0)
    assert ysolde["abilities"]["Rowing"]["rating"] == 19
    for left in (["Brew", "Oars"], ["Oars"]):
        party.when(NewDay())
        assert exi(party, "Ysolde")["effects"] == left
    party.when(Lift(who="Ysolde", name="oars"))
    assert party.refuses(Lift(who="Ysolde", name="Oars")).rule == "exi.effect"
    assert (exi(party, "Ysolde")["health"], exi(party, "Ysolde")["effects"]) == (200, [])


def test_the_end_of_an_effect_can_fell_but_never_raises(party):
    vigour = affect("Ysolde", "Vigour", health_bonus=5)
    party.given(vigour, hurt("Ysolde", 240))
    (fell,) = of_kind(party.when(Lift(who="Ysolde", name="Vigour")), "exi.fell")
    assert fell.who == "Ysolde"
    assert party.refuses(check("strength")).rule == "exi.down"
    assert health_left(party.when(vigour)) == {"Ysolde": 0}
    party.when(use("Corvin", "Salve", "Ysolde"))
    assert (exi(party, "Ysolde")["health"], exi(party, "Ysolde")["down"]) == (25, False)


def test_with_no_target_only_a_harmless_spell_acts_on_the_caster(party):
    party.given(hurt("Ysolde", 50)).when(cast("Ysolde", "Undertow"), [24])
    assert (exi(party, "Ysolde")["health"], exi(party, "Ysolde")["stunned"]) == (170, 0)
    assert health_left(party.when(cast("Ysolde", "Still"), [24])) == {"Ysolde": 210}
