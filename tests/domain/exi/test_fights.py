import pytest

from campaign_ledger.domain import duel
from campaign_ledger.domain.campaign.characters import Death
from campaign_ledger.domain.campaign.course import Finish
from campaign_ledger.domain.exi import Check, EndFight, Group, NewDay, Pass, Rearm, Reload, Supply
from campaign_ledger.projections import status
from tests.domain.exi.party import (
    LESSONS,
    PARTY,
    affect,
    attack,
    cast,
    exi,
    fight,
    give,
    health_left,
    hurt,
    join,
    learn,
    result,
    rule,
    technique,
    use,
)
from tests.domain.table import of_kind


def whose(table):
    return [each["name"] for each in status(table.view())["waiting"]]


def rounds(table, count):
    """Everyone passes. A dot opens each circle."""
    order, circle = "", 0
    for _ in range(count):
        (now,) = status(table.view())["exi"]["fights"]
        order += "." * (now["circle"] - circle) + now["round"][0]
        circle = now["circle"]
        table.when(Pass(who=now["round"]))
    return order


def healths(table):
    return [exi(table, name)["health"] for name in ("Ysolde", "Corvin", "Raider")]


def ambush(who, target, **fields):
    return attack(who, target, ambush=True, **fields)


@pytest.mark.parametrize(
    ("aggressors", "defenders", "order"),
    [("A B", "X", ".AXBX.AXBX"), ("X", "A B", ".XAXB.XAXB"), ("A B D", "X Z", ".AXBZDX.AXBZ")],
)
def test_sides_take_turns_and_the_smaller_repeats(rules, aggressors, defenders, order):
    rules.given(*(join("raider", name=name) for name in "ABDXZ"), fight(aggressors, defenders))
    assert rounds(rules, len(order.replace(".", ""))) == order


def test_the_fallen_and_the_stunned_lose_their_rounds(party):
    party.given(fight("Ysolde Corvin", "Raider"), affect("Raider", "Daze", stun=2))
    assert rounds(party, 4) == ".YC.YR"
    party.when(hurt("Corvin", 240))
    assert whose(party) == ["Ysolde"]
    assert rounds(party, 3).replace(".", "") == "YRY"
    assert party.refuses(ambush("Raider", "Corvin")).rule == "exi.down"


def test_who_may_fight_whom(party):
    assert party.refuses(attack("Ysolde", "Raider", "strength")).rule == "exi.fight"
    assert party.refuses(fight("Ysolde", "Ysolde")).rule == "exi.fight"
    party.given(fight("Ysolde Corvin", "Raider"))
    assert party.refuses(fight("Ysolde", "Corvin")).rule == "exi.fight"
    ally = attack("Ysolde", "Corvin", "strength", defend="strength")
    assert party.refuses(ally).rule == "exi.targets"
    assert party.refuses(use("Corvin", "Salve")).rule == "exi.round"
    assert party.refuses(NewDay()).rule == "exi.fight"
    assert "fight is under way" in str(party.refuses(Finish()))
    party.given(Check(who="Corvin", attribute="agility"), EndFight(who="Raider"))
    assert whose(party) == []


@pytest.mark.parametrize(
    ("fields", "dice", "outcome", "after"),
    [
        ({"defend": "strength"}, [13, 2], "hit", [185, 240, 220]),
        ({"defend": "strength"}, [14], "tie", [220, 240, 220]),
        ({"defend": "strength"}, [15, 6], "counterattack", [220, 240, 0]),
        ({"defend": "agility"}, [17], "parried", [220, 240, 220]),
        ({"defend": "endurance"}, [14], "parried", [220, 240, 220]),
        ({"ambush": True}, [1], "hit", [210, 240, 220]),
    ],
)
def test_an_npc_attacks_with_its_combat_opposition(party, fields, dice, outcome, after):
    party.given(fight("Raider", "Ysolde"))
    assert result(party.when(attack("Raider", "Ysolde", "strength", **fields), dice)) == outcome
    assert healths(party) == after


def test_a_player_character_must_name_a_defence_of_the_same_class(party):
    party.given(fight("Raider", "Ysolde"))
    for defence in (None, "charisma"):
        refusal = party.refuses(attack("Raider", "Ysolde", "agility", defend=defence))
        assert refusal.rule == "exi.defence"


@pytest.mark.parametrize(
    ("picked", "dice", "defence", "outcome"),
    [
        (None, [10, 1], "agility", "counterattack"),
        (None, [11], "strength", "parried"),
        (None, [16], "strength", "tie"),
        (None, [17, 1], "strength", "hit"),
        ("endurance", [14, 1], "endurance", "hit"),
    ],
)
def test_an_npc_defends_in_kind_where_that_wins_else_with_its_best(
    party, picked, dice, defence, outcome
):
    party.given(fight("Ysolde", "Raider"))
    events = party.when(attack("Ysolde", "Raider", "agility", defend=picked), dice)
    assert of_kind(events, "exi.compared")[0].defence == defence
    assert result(events) == outcome
    assert whose(party) == ["Raider"]


def test_a_tie_can_go_to_the_attacker(rules):
    rules.given(rule("tie", "attacker"), *PARTY, fight("Ysolde", "Raider"))
    assert result(rules.when(attack("Ysolde", "Raider", "strength"), [14, 1])) == "hit"
    assert result(rules.when(attack("Raider", "Ysolde", "strength", defend="СЛ"), [14, 1])) == "hit"


def test_two_player_characters_both_roll_and_of_two_npcs_the_attacker(party):
    party.given(join("raider", name="Rival"), fight("Ysolde", "Corvin"), fight("Raider", "Rival"))
    events = party.when(attack("Ysolde", "Corvin", "agility", defend="agility"), [12, 8, 3])
    assert health_left(events) == {"Ysolde": 169}  # 22 to 23
    events = party.when(attack("Raider", "Rival", "strength"), [13, 2])
    assert health_left(events) == {"Rival": 178}  # 27 to 26
    assert whose(party) == ["Corvin", "Rival"]


def test_health_200_armour_50_and_a_blow_of_150_leave_100(party):
    party.given(hurt("Ysolde", 20), affect("Ysolde", "Ward", armour=35))
    party.given(affect("Raider", "Rage", damage_bonus=5), fight("Raider", "Ysolde"))
    assert health_left(party.when(ambush("Raider", "Ysolde"), [5])) == {"Ysolde": 100}
    party.given(Pass(who="Ysolde"))
    assert health_left(party.when(ambush("Raider", "Ysolde"), [1])) == {"Ysolde": 100}


@pytest.mark.parametrize(
    ("fields", "total", "shots", "left"),
    [
        ({}, 20 + 15, 6, 206),
        ({"weapon": "Crossbow", "opposition": 3}, 20 + 15 - 2 - 3, 5, 192),
        ({"weapon": "Crossbow", "manner": "stab"}, 20 + 15 - 5, 6, 192),
        ({"manner": "throw"}, 20 + 15 - 5, 6, 206),
        ({"weapon": "hands"}, 20 + 15 - 5, 6, 218),
    ],
)
def test_ways_to_attack(party, fields, total, shots, left):
    party.given(fight("Corvin", "Raider"))
    events = party.when(attack("Corvin", "Raider", "agility", **fields), [20, 1])
    assert of_kind(events, "exi.compared")[0].attack_total == total
    assert exi(party, "Corvin")["ammunition"] == {"Crossbow": shots}
    assert health_left(events) == {"Raider": left}


def test_a_miss_uses_a_shot_and_reloading_a_round(party):
    shoot = attack("Corvin", "Raider", "agility", weapon="Crossbow")
    reload, wait = Reload(who="Corvin"), Pass(who="Raider")
    party.given(Supply(who="Corvin", weapon="Crossbow", count=-4), fight("Corvin", "Raider"))
    assert party.refuses(reload).rule == "exi.reload"
    thrown = attack("Corvin", "Raider", "strength", manner="throw")
    assert party.refuses(thrown).rule == "exi.weapon"
    assert (
        party.refuses(attack("Corvin", "Raider", "agility", opposition=2)).rule == "exi.opposition"
    )
    party.given(shoot, dice=[10]).given(wait)
    assert party.refuses(shoot).rule == "exi.reload"
    party.given(reload, wait).given(shoot, dice=[10]).given(wait)
    assert party.refuses(reload).rule == "exi.reload"
    assert party.refuses(shoot).rule == "exi.ammunition"


def test_twelve_and_ten_against_twenty_five_need_a_fourteen(party):
    assert exi(party, "Ysolde")["techniques"]["Two tides"]["needs"] == 14
    party.given(fight("Ysolde", "Raider"))
    for face, left in ((13, 220), (14, 220 - 18 - 70)):
        party.given(technique("Ysolde", "tides", "Raider"), dice=[face]).given(Pass(who="Raider"))
        assert exi(party, "Raider")["health"] == left


def test_blows_among_several_and_an_execution(party):
    party.given(join("raider", name="Rival"), fight("Corvin", "Raider Rival"))
    for targets in (["Raider", "Raider", "Rival"], ["Raider", "Rival"]):
        assert party.refuses(technique("Corvin", "Whirl", *targets)).rule == "exi.targets"
    events = party.when(technique("Corvin", "Whirl", "Raider", "Rival", "Raider"), [12])
    assert health_left(events) == {"Raider": 148, "Rival": 140}
    party.given(Pass(who="Raider"))
    (fell,) = of_kind(party.when(technique("Corvin", "Last word", "Rival"), [22]), "exi.fell")
    assert (fell.who, whose(party)) == ("Rival", ["Raider"])


@pytest.mark.parametrize(
    ("changes", "fits"),
    [
        ({"= 180": "= 200"}, True),
        ({"= 180": "= 201"}, False),
        ({"npc =": 'shape = "animal"\nnpc ='}, False),
    ],
)
def test_a_technique_is_for_one_shape_and_height(party, changes, fits):
    party.given(join("raider", changes, name="Foe"), fight("Ysolde", "Foe"))
    if fits:
        assert result(party.when(technique("Ysolde", "Hook", "Foe"), [10])) == "success"
    else:
        refusal = party.refuses(technique("Ysolde", "Hook", "Foe"))
        assert refusal.rule == "exi.technique"
        assert not any(map(str.isdigit, str(refusal.message)))


def test_the_disarmed_have_bare_hands_until_the_gm_says(party):
    party.given(fight("Ysolde", "Corvin")).when(technique("Ysolde", "Hook", "Corvin"), [10])
    assert party.refuses(ambush("Corvin", "Ysolde", weapon="knife")).rule == "exi.weapon"
    assert party.refuses(technique("Corvin", "Last word", "Ysolde")).rule == "exi.weapon"
    assert health_left(party.when(ambush("Corvin", "Ysolde"), [2])) == {"Ysolde": 215}
    party.when(EndFight(who="Corvin"))
    assert exi(party, "Corvin")["disarmed"]
    party.when(Rearm(who="Corvin"))
    assert exi(party, "Corvin")["damage"]["Long knife"] == 22


def test_an_exposure_lasts_until_the_fight_ends(party):
    exposing = {"disarm = true": "armour = -5, attributes = { agility = -3 }"}
    party.given(join("ysolde", exposing, name="Twin"), fight("Twin", "Raider"))
    party.when(technique("Twin", "Hook", "Raider"), [10])
    raider = exi(party, "Raider")
    assert (raider["armour"], raider["combat_opposition"]["agility"]) == (3, 18)
    assert raider["health"] == 192  # 18 lost of 210
    party.when(EndFight(who="Twin"))
    assert (exi(party, "Raider")["armour"], exi(party, "Raider")["health"]) == (8, 202)


def test_an_effect_lasts_for_its_bearers_own_rounds(party):
    party.given(learn("Ysolde", **LESSONS), fight("Ysolde", "Raider"))
    party.when(cast("Ysolde", "Scales", "Ysolde"), [20])
    armour = []
    for name in ("Raider", "Ysolde", "Raider", "Ysolde"):
        party.when(Pass(who=name))
        armour.append(exi(party, "Ysolde")["armour"])
    assert armour == [25, 25, 25, 15]


def test_an_item_costs_no_round_and_can_end_a_fight(party):
    party.given(give("Corvin", items=[{"name": "Bomb", "effect": {"damage": 228}}]))
    party.given(fight("Corvin", "Raider"))
    assert party.refuses(use("Corvin", "Bomb")).rule == "exi.targets"
    assert party.refuses(cast("Ysolde", "Undertow", "Raider")).rule == "exi.targets"
    party.when(use("Corvin", "Salve"))
    assert whose(party) == ["Corvin"]
    (ended,) = of_kind(party.when(use("Corvin", "Bomb", "Raider")), "exi.fight-ended")
    assert ended.winners == ("Corvin",)


def statuses(table):
    return [table.show(name)["status"] for name in ("Ysolde", "Corvin", "Raider")]


def fell(name):
    return hurt(name, 999)


@pytest.mark.parametrize(
    ("ruling", "after_one", "after_both", "npc"),
    [
        ("gm", "active", "active", "active"),
        ("death", "dead", "dead", "dead"),
        ("group", "active", "dead", "dead"),
    ],
)
def test_what_no_health_means(rules, ruling, after_one, after_both, npc):
    rules.given(
        rule("zero-health", ruling), *PARTY, fight("Ysolde Corvin", "Raider"), fell("Ysolde")
    )
    assert (statuses(rules), whose(rules)) == ([after_one, "active", "active"], ["Corvin"])
    rules.given(Pass(who="Corvin")).given(ambush("Raider", "Corvin"), dice=[6]).given(
        fell("Raider")
    )
    assert (statuses(rules), whose(rules)) == ([after_both, after_both, npc], [])


def test_outside_a_fight_the_group_rule_follows_the_group(rules):
    rules.given(rule("zero-health", "group"), *PARTY, join("ysolde", name="Loner"))
    assert rules.refuses(Group(members=["Ysolde", "Raider"])).rule == "exi.group"
    rules.given(Group(members=["Ysolde", "Corvin", "Loner"]), Group(members=["Loner"]))
    rules.given(fell("Loner"), fell("Ysolde"))
    assert (rules.show("Loner")["status"], statuses(rules)) == ("dead", ["active"] * 3)
    rules.when(Death(who="Corvin", reason="Plague"))
    assert statuses(rules) == ["dead", "dead", "active"]


def test_a_death_by_the_gms_word_moves_the_fight_on(party):
    party.given(fight("Ysolde Corvin", "Raider"), Death(who="Ysolde", reason="Drowned"))
    assert whose(party) == ["Corvin"]
    assert party.refuses(Pass(who="Raider")).rule == "exi.round"
    party.when(Death(who="Raider", reason="Drowned"))
    assert whose(party) == []
    assert party.refuses(use("Corvin", "Salve", "Ysolde")).rule == "dead"


def test_a_begun_duel_bars_a_death_before_any_die(rules):
    pair = ("Corvin", "Rival")
    rules.given(rule("zero-health", "death"), *PARTY)
    rules.given(*(duel.Join(name=name, perks=["accuracy:2", "cold-blood"]) for name in pair))
    rules.given(duel.Challenge(who="Rival", opponent="Corvin"), duel.Accept(who="Corvin"))
    rules.given(*(duel.Aim(who=name, aim="air") for name in pair))
    rules.given(duel.Fire(who="Rival"), dice=[5, 2]).given(fight("Raider", "Corvin"))
    assert rules.refuses(fell("Corvin")).rule == "duel.begun"
    assert rules.refuses(ambush("Raider", "Corvin"), [1]).rule == "duel.begun"
