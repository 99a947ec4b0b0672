"""Entering and leaving, a third side, reach, and what an NPC's total holds."""

import pytest

from campaign_ledger.domain.campaign.characters import Death
from campaign_ledger.domain.exi import Enter, Leave, Pass, UseItem
from campaign_ledger.domain.exi.state import WORLD
from tests.domain.exi.party import (
    PARTY,
    affect,
    attack,
    exi,
    fight,
    health_left,
    hurt,
    join,
    result,
    rule,
)
from tests.domain.table import of_kind

SLING = """
[[weapons]]
name = "Sling"
attribute = "agility"
damage = 5
ranged = { penalty = 3 }
[shield]
name = "Door"
bonus = 4
"""


@pytest.fixture
def crowd(party):
    return party.given(*(join("raider", name=name) for name in ("Wolf", "Thug")))


def now(table):
    (running,) = WORLD.of(table.campaign).fights
    return running


def rounds(table, count):
    """Each is passed. The name, with its circle."""
    seen = []
    for _ in range(count):
        seen.append(f"{now(table).who}{now(table).circle}")
        table.when(Pass(who=now(table).who))
    return " ".join(seen)


def test_a_newcomer_is_last_on_their_side_from_the_next_circle(crowd):
    crowd.given(fight("Raider Thug", "Ysolde"), Enter(who="Corvin", side_of="Ysolde"))
    assert rounds(crowd, 8) == "Raider1 Ysolde1 Thug1 Ysolde1 Raider2 Ysolde2 Thug2 Corvin2"


def test_a_newcomer_can_be_attacked_at_once_and_keeps_their_side_in_the_fight(crowd):
    crowd.given(fight("Raider Thug", "Ysolde"), Enter(who="Corvin", side_of="Ysolde"))
    crowd.given(hurt("Ysolde", 220))
    assert health_left(crowd.when(attack("Raider", "Corvin", ambush=True), [1])) == {"Corvin": 225}
    assert rounds(crowd, 3) == "Thug1 Raider2 Corvin2"


def test_a_third_side_takes_its_turn_and_is_everyones_foe(crowd):
    crowd.given(fight("Raider", "Ysolde Corvin"), Enter(who="Wolf", against=("Ysolde", "Raider")))
    assert rounds(crowd, 6) == "Raider1 Ysolde1 Raider1 Corvin1 Raider2 Ysolde2"
    assert health_left(crowd.when(attack("Wolf", "Raider", ambush=True), [1])) == {"Raider": 203}
    crowd.given(hurt("Raider", 220))
    assert rounds(crowd, 4) == "Corvin2 Wolf2 Ysolde3 Wolf3"
    crowd.given(hurt("Corvin", 240))
    (ended,) = of_kind(crowd.when(Leave(who="Wolf", how="fled")), "exi.fight-ended")
    assert (ended.winners, ended.victors) == (("Ysolde",), ("Ysolde", "Corvin"))


def test_whoever_leaves_in_their_own_round_hands_it_to_the_next_on_their_side(crowd):
    crowd.given(fight("Raider Thug Wolf", "Ysolde"))
    assert rounds(crowd, 2) == "Raider1 Ysolde1"
    crowd.when(Leave(who="Thug", how="surrendered"))
    assert rounds(crowd, 3) == "Wolf1 Ysolde1 Raider2"
    assert crowd.refuses(attack("Ysolde", "Thug", "strength")).rule == "exi.targets"


def test_leaving_and_entering_again_gains_no_round(crowd):
    crowd.given(fight("Ysolde Corvin", "Raider"), Pass(who="Ysolde"), Leave(who="Ysolde"))
    crowd.given(Enter(who="Ysolde", side_of="Corvin"))
    assert rounds(crowd, 6) == "Raider1 Corvin1 Raider1 Corvin2 Raider2 Ysolde2"


def test_everyones_effects_go_on_until_the_fight_itself_ends(crowd):
    crowd.given(fight("Raider", "Ysolde Corvin"))
    for who in ("Ysolde", "Corvin"):
        crowd.given(affect(who, "Ward", armour=5, until="fight-ends"))
    crowd.given(affect("Corvin", "Daze", stun=2), Leave(who="Corvin"))
    crowd.given(Enter(who="Thug", side_of="Raider"))
    assert [exi(crowd, who)["armour"] for who in ("Ysolde", "Corvin")] == [20, 15]
    crowd.given(Leave(who="Raider"), Leave(who="Thug"))
    assert [exi(crowd, who)["armour"] for who in ("Ysolde", "Corvin")] == [15, 10]
    assert (exi(crowd, "Corvin")["stunned"], WORLD.of(crowd.campaign).fights) == (0, ())


def test_who_cannot_enter_or_leave(crowd):
    crowd.given(fight("Raider", "Ysolde Corvin"), hurt("Corvin", 240), hurt("Thug", 220))
    assert crowd.refuses(Enter(who="Thug", side_of="Raider")).rule == "exi.down"
    assert crowd.refuses(Enter(who="Ysolde", side_of="Raider")).rule == "exi.fight"
    assert crowd.refuses(Leave(who="Wolf")).rule == "exi.fight"
    assert crowd.refuses(Leave(who="Corvin", how="fled")).rule == "down"
    crowd.given(Death(who="Wolf", reason="Age"))
    assert crowd.refuses(Enter(who="Wolf", side_of="Raider")).rule == "dead"


def test_a_mob_from_one_sheet_and_a_second_wave(rules):
    rules.given(join("raider", count=2), hurt("Raider 1", 20), join("raider", count=1))
    health = {who: exi(rules, who)["health"] for who in rules.campaign.roster}
    assert health == {"Raider 1": 200, "Raider 2": 220, "Raider 3": 220}
    assert rules.show("Raider 2", "public")["exi"]["sealed"]


@pytest.mark.parametrize(
    ("how", "dice", "outcome"),
    [
        ({"weapon": "Crossbow"}, [3], "parried"),
        ({"weapon": "Crossbow", "close": True}, [3, 2], "counterattack"),
        ({"manner": "throw"}, [3], "parried"),
        ({"manner": "throw", "close": True}, [3, 2], "counterattack"),
        ({"weapon": "Crossbow", "manner": "stab"}, [3, 2], "counterattack"),
        ({}, [3, 2], "counterattack"),
    ],
)
def test_a_counterattack_needs_reach(party, how, dice, outcome):
    """3 + 15 is below the raider's 21 in agility. The cutlass deals 25 × 2 − 10."""
    party.given(fight("Corvin", "Raider"))
    events = party.when(attack("Corvin", "Raider", "agility", **how), dice)
    assert result(events) == outcome
    assert exi(party, "Corvin")["health"] == (240 if outcome == "parried" else 200)


@pytest.mark.parametrize(
    ("how", "total"),
    [
        ({}, 21),
        ({"weapon": "Sling"}, 21 - 3),
        ({"weapon": "Sling", "opposition": 4}, 21 - 3 - 4),
        ({"manner": "throw"}, 21 - 5),
        ({"mod": -2, "why": "Mud"}, 21 - 2),
    ],
)
def test_an_npcs_attack_has_its_penalties(rules, how, total):
    rules.given(PARTY[0], join("raider", more=SLING), fight("Raider", "Ysolde"))
    events = rules.when(attack("Raider", "Ysolde", "agility", defend="strength", **how), [24])
    assert of_kind(events, "exi.compared")[0].attack_total == total


def test_an_npcs_shield_counts_and_makes_endurance_its_best_defence(rules):
    """Strength 26 would lose to 15 + 12. Endurance 23 with the shield's 4 ties."""
    rules.given(PARTY[0], join("raider", more=SLING), fight("Ysolde", "Raider"))
    events = rules.when(attack("Ysolde", "Raider", "strength"), [15])
    (compared,) = of_kind(events, "exi.compared")
    assert (compared.defence, compared.defence_total, result(events)) == ("endurance", 27, "tie")


def test_the_winners_first_die_can_be_the_damage_die(rules):
    rules.given(rule("die", "4d6-2"), rule("damage-die", "first-of-four"), *PARTY)
    rules.given(fight("Ysolde Corvin", "Raider"))
    # 3 + 6 + 6 + 6 − 2 + 12 = 31 hits, for 26 × 3 − 8.
    hit = rules.when(attack("Ysolde", "Raider", "strength"), [3, 6, 6, 6])
    assert health_left(hit) == {"Raider": 150}
    # The defender wins with 6 + 5 + 5 + 5 − 2 + 12 = 31, and deals 26 × 10 − 8.
    rules.given(affect("Raider", "Bulk", health_bonus=50))
    counter = rules.when(attack("Raider", "Ysolde", "strength", defend="strength"), [6, 5, 5, 5])
    assert health_left(counter) == {"Raider": 650 - 252}
    # The NPC rolls nothing for its counterattack, so a d6 follows: 25 × 2 − 10.
    lost = rules.when(attack("Corvin", "Raider", "strength"), [1, 1, 1, 1, 2])
    assert health_left(lost) == {"Corvin": 200}


def test_with_a_d24_that_ruling_changes_nothing(rules):
    rules.given(rule("damage-die", "first-of-four"), *PARTY, fight("Ysolde", "Raider"))
    hit = rules.when(attack("Ysolde", "Raider", "strength"), [20, 1])
    assert health_left(hit) == {"Raider": 202}


def test_an_item_can_follow_the_attack_until_the_next_fighter_acts(party):
    party.given(hurt("Corvin", 60), fight("Corvin Ysolde", "Raider"))
    party.when(attack("Corvin", "Raider", "agility"), [20, 1])
    assert party.refuses(UseItem(who="Corvin", item="Salve")).rule == "exi.round"
    salve = UseItem(who="Corvin", item="Salve", after=True)
    assert health_left(party.when(salve)) == {"Corvin": 205}
    assert rounds(party, 1) == "Raider1"
    assert party.refuses(salve).rule == "exi.round"
