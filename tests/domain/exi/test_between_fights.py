"""The GM's modifier, contests, rests, drains, wear, and what abilities and traits add."""

import pytest
from pydantic import ValidationError

from campaign_ledger.domain.exi import (
    Adjust,
    Affect,
    Check,
    Contest,
    Craft,
    Effect,
    Feel,
    Learn,
    Lore,
    NewDay,
    Pass,
    Rest,
    UseAbility,
    Wear,
)
from campaign_ledger.domain.exi.state import WORLD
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
    learn,
    rule,
    technique,
)
from tests.domain.table import of_kind


def totals(events):
    return [each.total for each in of_kind(events, "dice.reckoned")]


def ability(name, attribute="agility", who="Ysolde"):
    return Learn(who=who, lore=Lore(), ability=name, attribute=attribute, reason="Taught")


@pytest.mark.parametrize("mod", [3, -4])
@pytest.mark.parametrize(
    ("move", "rating"),
    [
        (Check(who="Ysolde", attribute="agility"), 10),
        (UseAbility(who="Ysolde", ability="Rowing", opposition=-2), 12 + 2),
        (technique("Ysolde", "tides", "Raider"), 11),
        (cast("Ysolde", "Still water"), 12),
        (attack("Ysolde", "Raider", "strength", defend="endurance"), 12),
        (Contest(who="Ysolde", other="Raider", attribute="strength"), 12),
    ],
)
def test_every_roll_takes_a_modifier_that_everyone_sees(party, move, rating, mod):
    party.given(fight("Ysolde", "Raider"))
    dice = [5] * (2 if isinstance(move, Contest) else 1)
    events = party.when(move.model_copy(update={"mod": mod, "why": "Fog"}), dice)
    assert totals(events)[0] == 5 + rating + mod
    assert any(b"Fog" in each.data for each in party.last.entries[1:] if not each.sealed)


def test_a_modifier_needs_a_roll_and_a_reason_a_modifier(party):
    party.given(fight("Ysolde", "Raider"))
    party.rejects(Check(who="Ysolde", attribute="agility", why="Fog"))
    assert "ambush" in str(party.refuses(attack("Ysolde", "Raider", ambush=True, mod=1)))
    assert party.refuses(Check(who="Ysolde", attribute="agility", opposition=-25))


@pytest.mark.parametrize(("face", "outcome"), [(6, "success"), (7, "tie"), (8, "failure")])
def test_a_contest_goes_to_the_higher_total(party, face, outcome):
    """10 − 1 + 12 against the raider's roll + 14, whose sum is sealed."""
    party.given(Feel(who="Ysolde", hunger=1))
    events = party.when(Contest(who="Ysolde", other="Raider", attribute="сила"), [10, face])
    assert (totals(events), events[-1].result) == ([21, face + 14], outcome)
    sums = [each for each in party.last.entries if each.event.kind == "dice.reckoned"]
    assert [bool(each.sealed) for each in sums] == [False, True]


@pytest.mark.parametrize(
    ("amount", "dice", "health"),
    [
        (None, None, [0, 140]),
        (40, None, [40, 180]),
        ("25%", None, [55, 200]),
        ("всё", None, [220, 240]),
        ("2d6+10", [1, 2, 6, 6], [13, 162]),
    ],
)
def test_a_rest_clears_fatigue_and_heals_what_the_gm_says(party, amount, dice, health):
    party.given(hurt("Ysolde", 220), hurt("Corvin", 100), Feel(who="Corvin", fatigue=3, hunger=2))
    party.when(Rest(members=("Ysolde", "Corvin"), health=amount), dice)
    ysolde, corvin = exi(party, "Ysolde"), exi(party, "Corvin")
    assert [ysolde["health"], corvin["health"]] == health
    assert ysolde["down"] == (amount is None)
    assert corvin["penalty"] == 2 + (amount is None)


def test_the_gms_harm_can_be_dice_and_an_npcs_are_sealed(party):
    for who, left in (("Corvin", 240 - 9), ("Raider", 220 - 9)):
        events = party.when(Adjust(who=who, health="-2d6+1", reason="Fall"), [3, 5])
        assert health_left(events) == {who: left}
    assert not any(b"faces" in each.data for each in party.last.entries)


def test_what_is_no_rest(party):
    for amount in (-5, "much", "5%%"):
        party.rejects(Rest(members=("Corvin",), health=amount))
    party.given(fight("Ysolde", "Raider"))
    assert party.refuses(Rest(members=("Corvin", "Ysolde"))).rule == "exi.fight"


def test_a_daily_drain_ignores_armour_and_ends_with_its_effect(party):
    party.given(affect("Corvin", "Fever", drain=7, days=2))
    days = [health_left(party.when(NewDay())) for _ in range(3)]
    assert days == [{"Corvin": 233}, {"Corvin": 226}, {}]


def test_a_drain_comes_as_each_own_round_begins_and_can_end_the_fight(rules):
    rules.given(rule("zero-health", "death"), *PARTY, fight("Ysolde", "Raider"))
    rules.given(affect("Raider", "Venom", drain=80, each="round", stun=1))
    assert health_left(rules.when(Pass(who="Ysolde"))) == {"Raider": 140}
    assert not any(b"80" in each.data for each in rules.last.entries if b"drain" in each.data)
    assert health_left(rules.when(Pass(who="Ysolde"))) == {"Raider": 60}
    rules.given(Pass(who="Raider"), Pass(who="Ysolde"))
    assert (rules.campaign.roster["Raider"].status, WORLD.of(rules.campaign).fights) == ("dead", ())


def test_a_drain_must_say_when(party):
    assert "how often" in str(party.refuses(affect("Corvin", "Fever", drain=7)))
    assert "before a day" in str(
        party.refuses(affect("Corvin", "X", drain=7, each="day", rounds=2))
    )


def test_armour_wears_out_down_to_nothing(party):
    party.given(Wear(who="Ysolde", piece="торс", points=4))
    assert exi(party, "Ysolde")["armour"] == 11
    party.given(Wear(who="Ysolde", piece="coat", points=40))
    assert exi(party, "Ysolde")["armour"] == 0
    for piece in ("torso", "head"):
        assert party.refuses(Wear(who="Ysolde", piece=piece, points=1)).rule == "exi.gear"


def test_wear_can_be_rolled(party):
    party.given(Wear(who="Ysolde", piece="torso", points="2d6+1"), dice=[2, 3])
    assert exi(party, "Ysolde")["armour"] == 15 - 6
    party.given(Wear(who="Ysolde", piece="torso", points="2d6"), dice=[6, 6])
    assert exi(party, "Ysolde")["armour"] == 0


@pytest.mark.parametrize(("drain", "faces", "daily"), [("2d6", [3, 4], 7), ("d4-2", [1], 1)])
def test_a_drain_is_rolled_once_and_is_at_least_1(party, drain, faces, daily):
    party.given(affect("Corvin", "Fever", drain=drain, days=3), dice=faces)
    party.given(NewDay(), NewDay(), dice=[])
    assert exi(party, "Corvin")["health"] == 240 - 2 * daily


def test_the_dice_of_an_npcs_wear_and_drain_are_sealed(party):
    for move in (
        Wear(who="Raider", piece="torso", points="d6"),
        affect("Raider", "Fever", drain="d6", days=1),
    ):
        party.when(move)
        rolls = [each for each in party.last.entries if each.event.kind.startswith("dice.")]
        assert [each.sealed is not None for each in rolls] == [True, True]


def test_a_sheets_effect_can_be_given_and_is_stored_as_it_was():
    move = Affect(who="Corvin", name="Fever", effect=Effect(drain=7, days=2))
    assert move.stored()["effect"] == {"drain": 7, "days": 2}
    with pytest.raises(ValidationError):
        Effect(drain="2d6")


def test_abilities_are_learned_up_to_14_and_never_a_second_way_to_cast(party):
    party.given(ability("Riding"))
    # Agility 10, less 7 for her sea legs.
    assert totals(party.when(UseAbility(who="Ysolde", ability="Riding"), [5])) == [8]
    assert "already" in str(party.refuses(ability("riding")))
    assert "two of Magic" in str(party.refuses(ability("Magic")))
    party.rejects(Learn(who="Ysolde", lore=Lore(), ability="Dancing"))
    party.given(*map(ability, "ABCDEF"))
    assert "14" in str(party.refuses(ability("G")))


def test_an_ability_eases_a_technique_for_someone_who_has_it(rules):
    helped = {"blows = [1, 3]": "blows = [1, 3]\nhelped_by = { Rowing = 2, Vaulting = 3 }"}
    rules.given(join("ysolde", helped), PARTY[2])
    assert exi(rules, "Ysolde")["techniques"]["Two tides"]["needs"] == 14 - 2
    rules.given(ability("Vaulting"), fight("Ysolde", "Raider"))
    assert health_left(rules.when(technique("Ysolde", "tides", "Raider"), [8])) == {}
    rules.given(Pass(who="Raider"))
    assert health_left(rules.when(technique("Ysolde", "tides", "Raider"), [9])) == {"Raider": 132}


def test_a_trait_gives_a_second_craft_and_another_language(rules):
    trait = {"[race]": '[race]\ncraft = "Pottery"\nlanguage = "Old script"'}
    rules.given(join("ysolde", trait), join("corvin", trait), learn("Corvin", craft="Tanning"))
    assert exi(rules, "Ysolde")["languages"] == ["Delta cant", "Old script"]
    assert exi(rules, "Corvin")["crafts"] == ["Tanning", "Pottery"]
    assert rules.when(Craft(who="Ysolde", item="Jug", by="pottery"))[0].craft == "Pottery"
    assert rules.refuses(learn("Ysolde", craft="Tanning")).rule == "exi.craft"


def test_a_partial_success_offers_one_less_and_applies_nothing(party):
    def row(opposition, face):
        events = party.when(
            UseAbility(who="Ysolde", ability="Rowing", opposition=opposition), [face]
        )
        offer = exi(party, "Ysolde")["abilities"]["Rowing"].get("offered_opposition")
        return totals(events)[0], bool(party.warnings), offer

    assert row(3, 11) == (20, False, 2)
    assert row(2, 11) == (21, False, 1)
    assert row(2, 20) == (30, True, None)
    assert row(0, 8) == (20, False, -1)
