import pytest

from campaign_ledger.projections import status
from tests.domain.exi.party import exi, result, seat, sheet, write
from tests.kit import of_kind


def whose(table):
    return [each["name"] for each in status(table.batch.view())["waiting"]]


def rounds(table, count):
    """Everyone passes. A dot opens each circle."""
    order, circle = "", 0
    for _ in range(count):
        (fight,) = status(table.batch.view())["exi"]["fights"]
        order += "." * (fight["circle"] - circle) + fight["round"][0]
        circle = fight["circle"]
        table.when(f"exi pass {fight['round']}")
    return order


def healths(table):
    return [exi(table, name)["health"] for name in ("Ysolde", "Corvin", "Raider")]


@pytest.mark.parametrize(
    ("sides", "order"),
    [
        ("A,B --side X", ".AXBX.AXBX"),
        ("X --side A,B", ".XAXB.XAXB"),
        ("A,B,D --side X,Z", ".AXBZDX.AXBZ"),
    ],
)
def test_sides_take_turns_and_the_smaller_repeats(party, sides, order):
    party.given("".join(f"exi join raider.toml --name {name}\n" for name in "ABDXZ"))
    party.when(f"exi fight --side {sides}")
    assert rounds(party, len(order.replace(".", ""))) == order


def test_the_fallen_and_the_stunned_lose_their_rounds(party):
    party.given("exi fight --side Ysolde,Corvin --side Raider\nexi effect Raider Daze --stun 2")
    assert rounds(party, 4) == ".YC.YR"
    party.when("exi adjust Corvin --health -240 --reason Trap")
    assert whose(party) == ["Ysolde"]
    assert rounds(party, 3).replace(".", "") == "YRY"
    assert party.refuses("exi attack Raider Corvin --ambush").rule == "exi.down"


def test_who_may_fight_whom(party):
    party.given("""
        refused exi attack Ysolde Raider --using strength
        refused exi fight --side Ysolde --side Ysolde
        exi fight --side Ysolde,Corvin --side Raider
        refused exi fight --side Ysolde --side Corvin
        refused exi attack Ysolde Corvin --using strength --defend strength
        refused exi use Corvin Salve
        refused exi new-day
        refused finish
        exi check Corvin agility
        exi end Raider
    """)
    assert whose(party) == []


@pytest.mark.parametrize(
    ("options", "outcome", "after"),
    [
        ("--defend strength --dice 13,2", "hit", [185, 240, 220]),
        ("--defend strength --dice 14", "tie", [220, 240, 220]),
        ("--defend strength --dice 15,6", "counterattack", [220, 240, 0]),
        ("--defend agility --dice 17", "parried", [220, 240, 220]),
        ("--defend endurance --dice 14", "parried", [220, 240, 220]),
        ("--ambush --dice 1", "hit", [210, 240, 220]),
    ],
)
def test_an_npc_attacks_with_its_combat_opposition(party, options, outcome, after):
    party.when("exi fight --side Raider --side Ysolde")
    assert result(party, f"exi attack Raider Ysolde --using strength {options}") == outcome
    assert healths(party) == after


def test_a_player_character_must_name_a_defence_of_the_same_class(party):
    party.when("exi fight --side Raider --side Ysolde")
    for defence in ("", "--defend charisma"):
        assert (
            party.refuses(f"exi attack Raider Ysolde --using agility {defence}").rule
            == "exi.defence"
        )


@pytest.mark.parametrize(
    ("options", "defence", "outcome"),
    [
        ("--dice 10,1", "agility", "counterattack"),
        ("--dice 11", "strength", "parried"),
        ("--dice 16", "strength", "tie"),
        ("--dice 17,1", "strength", "hit"),
        ("--defend endurance --dice 14,1", "endurance", "hit"),
    ],
)
def test_an_npc_defends_in_kind_where_that_wins_else_with_its_best(
    party, options, defence, outcome
):
    party.when("exi fight --side Ysolde --side Raider")
    events = party.when(f"exi attack Ysolde Raider --using agility {options}")
    assert of_kind(events, "exi.compared")[0].defence == defence
    assert party.last.data()["result"] == outcome
    assert whose(party) == ["Raider"]


def test_a_tie_can_go_to_the_attacker(table):
    seat(table, "rule exi.tie attacker").when("exi fight --side Ysolde --side Raider")
    assert result(table, "exi attack Ysolde Raider --using strength --dice 14,1") == "hit"
    assert (
        result(table, "exi attack Raider Ysolde --using strength --defend СЛ --dice 14,1") == "hit"
    )


def test_two_player_characters_both_roll_and_of_two_npcs_the_attacker(party):
    party.given("""
        exi join raider.toml --name Rival
        exi fight --side Ysolde --side Corvin
        exi fight --side Raider --side Rival
        exi attack Ysolde Corvin --using agility --defend agility --dice 12,8,3     # 22 to 23
        expect Ysolde exi.health 169
        exi attack Raider Rival --using strength --dice 13,2                        # 27 to 26
        expect Rival exi.health 178
    """)
    assert whose(party) == ["Corvin", "Rival"]


def test_health_200_armour_50_and_a_blow_of_150_leave_100(party):
    party.given("""
        exi adjust Ysolde --health -20 --reason Fall
        exi effect Ysolde Ward --armour 35
        exi effect Raider Rage --damage 5
        exi fight --side Raider --side Ysolde
        exi attack Raider Ysolde --ambush --dice 5
        exi pass Ysolde
        exi attack Raider Ysolde --ambush --dice 1
    """)
    assert exi(party, "Ysolde")["health"] == 100


@pytest.mark.parametrize(
    ("options", "total", "shots", "left"),
    [
        ("", 20 + 15, 6, 206),
        ("--with Crossbow --opposition 3", 20 + 15 - 2 - 3, 5, 192),
        ("--with Crossbow --stab", 20 + 15 - 5, 6, 192),
        ("--throw", 20 + 15 - 5, 6, 206),
        ("--with hands", 20 + 15 - 5, 6, 218),
    ],
)
def test_ways_to_attack(party, options, total, shots, left):
    party.when("exi fight --side Corvin --side Raider")
    events = party.when(f"exi attack Corvin Raider --using agility {options} --dice 20,1")
    assert of_kind(events, "exi.compared")[0].attack_total == total
    assert exi(party, "Corvin")["ammunition"] == {"Crossbow": shots}
    assert exi(party, "Raider")["health"] == left


def test_a_miss_uses_a_shot_and_reloading_a_round(party):
    shoot = "exi attack Corvin Raider --using agility --with Crossbow"
    party.given(f"""
        exi ammo Corvin Crossbow --count -4
        exi fight --side Corvin --side Raider
        refused exi reload Corvin
        refused exi attack Corvin Raider --using strength --throw
        refused exi attack Corvin Raider --using agility --opposition 2
        {shoot} --dice 10
        exi pass Raider
        refused {shoot}
        exi reload Corvin
        exi pass Raider
        {shoot} --dice 10
        exi pass Raider
        refused exi reload Corvin
    """)
    assert party.refuses(shoot).rule == "exi.ammunition"


def test_twelve_and_ten_against_twenty_five_need_a_fourteen(party):
    assert exi(party, "Ysolde")["techniques"]["Two tides"]["needs"] == 14
    party.when("exi fight --side Ysolde --side Raider")
    for face, left in ((13, 220), (14, 220 - 18 - 70)):
        party.given(f"exi technique Ysolde tides Raider --dice {face}\nexi pass Raider")
        assert exi(party, "Raider")["health"] == left


def test_blows_among_several_and_an_execution(party):
    party.given("""
        exi join raider.toml --name Rival
        exi fight --side Corvin --side Raider,Rival
        refused exi technique Corvin Whirl Raider Raider Rival
        refused exi technique Corvin Whirl Raider Rival
        exi technique Corvin Whirl Raider Rival Raider --dice 12
        expect Raider exi.health 148
        expect Rival exi.health 140
        exi pass Raider
        exi technique Corvin "Last word" Rival --dice 22
        expect Rival exi.down true
    """)
    assert whose(party) == ["Raider"]


@pytest.mark.parametrize(
    ("changes", "fits"),
    [
        ({"= 180": "= 200"}, True),
        ({"= 180": "= 201"}, False),
        ({"npc =": 'shape = "animal"\nnpc ='}, False),
    ],
)
def test_a_technique_is_for_one_shape_and_height(party, changes, fits):
    party.given(
        f"exi join {sheet('raider', changes)} --name Foe\nexi fight --side Ysolde --side Foe"
    )
    if fits:
        assert result(party, "exi technique Ysolde Hook Foe --dice 10") == "success"
    else:
        refusal = party.refuses("exi technique Ysolde Hook Foe")
        assert refusal.rule == "exi.technique"
        assert not any(map(str.isdigit, str(refusal.message)))


def test_the_disarmed_have_bare_hands_until_the_gm_says(party):
    party.given("""
        exi fight --side Ysolde --side Corvin
        exi technique Ysolde Hook Corvin --dice 10
        refused exi attack Corvin Ysolde --ambush --with knife
        refused exi technique Corvin "Last word" Ysolde
        exi attack Corvin Ysolde --ambush --dice 2
        expect Ysolde exi.health 215
        exi end Corvin
        expect Corvin exi.disarmed true
        exi rearm Corvin
    """)
    assert exi(party, "Corvin")["damage"]["Long knife"] == 22


def test_an_exposure_lasts_until_the_fight_ends(party):
    exposing = {"disarm = true": "armour = -5, attributes = { agility = -3 }"}
    party.given(f"""
        exi join {sheet("ysolde", exposing)} --name Twin
        exi fight --side Twin --side Raider
        exi technique Twin Hook Raider --dice 10
        expect Raider exi.armour 3
        expect Raider exi.combat_opposition.agility 18
        expect Raider exi.health 192                    # 18 lost of 210
        exi end Twin
    """)
    assert (exi(party, "Raider")["armour"], exi(party, "Raider")["health"]) == (8, 202)


def test_an_effect_lasts_for_its_bearers_own_rounds(party):
    party.given("exi learn Ysolde lessons.toml\nexi fight --side Ysolde --side Raider")
    party.when("exi spell Ysolde Scales Ysolde --dice 20")
    armour = []
    for name in ("Raider", "Ysolde", "Raider", "Ysolde"):
        party.when(f"exi pass {name}")
        armour.append(exi(party, "Ysolde")["armour"])
    assert armour == [25, 25, 25, 15]


def test_an_item_costs_no_round_and_can_end_a_fight(party):
    bomb = write('[[items]]\nname = "Bomb"\neffect = { damage = 228 }')
    party.given(f"""
        exi give Corvin {bomb}
        exi fight --side Corvin --side Raider
        refused exi use Corvin Bomb
        refused exi spell Ysolde Undertow Raider
        exi use Corvin Salve
    """)
    assert whose(party) == ["Corvin"]
    (ended,) = of_kind(party.when("exi use Corvin Bomb Raider"), "exi.fight-ended")
    assert ended.winners == ("Corvin",)


def statuses(table):
    return [table.show(name)["status"] for name in ("Ysolde", "Corvin", "Raider")]


def fell(name):
    return f"exi adjust {name} --health -999 --reason Blow\n"


@pytest.mark.parametrize(
    ("ruling", "after_one", "after_both", "npc"),
    [
        ("gm", "active", "active", "active"),
        ("death", "dead", "dead", "dead"),
        ("group", "active", "dead", "dead"),
    ],
)
def test_what_no_health_means(table, ruling, after_one, after_both, npc):
    seat(table, f"rule exi.zero-health {ruling}")
    table.given("exi fight --side Ysolde,Corvin --side Raider\n" + fell("Ysolde"))
    assert (statuses(table), whose(table)) == ([after_one, "active", "active"], ["Corvin"])
    table.given("exi pass Corvin\nexi attack Raider Corvin --ambush --dice 6\n" + fell("Raider"))
    assert (statuses(table), whose(table)) == ([after_both, after_both, npc], [])


def test_outside_a_fight_the_group_rule_follows_the_group(table):
    seat(table, "rule exi.zero-health group").when("exi join ysolde.toml --name Loner")
    table.given("refused exi group Ysolde Raider\nexi group Ysolde Corvin Loner\nexi group Loner")
    table.given(fell("Loner") + fell("Ysolde") + "expect Loner status dead")
    assert statuses(table) == ["active"] * 3
    table.when("death Corvin --reason Plague")
    assert statuses(table) == ["dead", "dead", "active"]


def test_a_death_by_the_gms_word_moves_the_fight_on(party):
    party.given("exi fight --side Ysolde,Corvin --side Raider\ndeath Ysolde --reason Drowned")
    assert whose(party) == ["Corvin"]
    assert party.refuses("exi pass Raider").rule == "exi.round"
    party.when("death Raider --reason Drowned")
    assert whose(party) == []
    assert party.refuses("exi use Corvin Salve Ysolde").rule == "dead"


def test_a_begun_duel_bars_a_death_before_any_die(table):
    seat(table, "rule exi.zero-health death").given("""
        duel join Corvin --perk accuracy:2 --perk cold-blood
        duel join Rival --perk accuracy:2 --perk cold-blood
        duel challenge Rival Corvin
        duel accept Corvin
        duel aim Rival air
        duel aim Corvin air
        duel fire Rival --dice 5,2
        exi fight --side Raider --side Corvin
    """)
    for line in (fell("Corvin").strip(), "exi attack Raider Corvin --ambush --dice 1"):
        assert table.refuses(line).rule == "duel.begun"
