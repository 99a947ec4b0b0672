"""Gifts and loot."""

from campaign_ledger.domain.campaign.characters import Death
from campaign_ledger.domain.exi import Hand, Stock
from tests.domain.exi.party import LOOT, exi, fight, give, health_left, hurt, join, use


def hand(who, to, thing=None, **fields):
    return Hand(who=who, to=to, thing=thing, **fields)


def test_a_potion_that_is_handed_over_works_also_in_a_fight(party):
    party.given(hurt("Ysolde", 60), fight("Ysolde Corvin", "Raider"))
    party.given(hand("Corvin", "Ysolde", "Salve"))
    assert health_left(party.when(use("Ysolde", "Salve"))) == {"Ysolde": 185}
    party.given(hand("Corvin", "Ysolde", "Salve"))
    assert health_left(party.when(use("Ysolde", "Salve"))) == {"Ysolde": 210}
    assert party.refuses(hand("Corvin", "Ysolde", "Salve")).rule == "exi.gear"


def test_a_namesake_without_the_effect_is_warned_of_and_stays_apart(party):
    party.when(Stock(who="Ysolde", item="Salve"))
    assert "has no effect" in str(party.warnings[0])
    party.given(hand("Corvin", "Ysolde", "Salve"), hand("Corvin", "Ysolde", "Salve"))
    assert exi(party, "Ysolde")["items"] == {"Salve": 1, "Salve 2": 2}


def test_a_fourth_usable_kind_goes_into_the_pack(party):
    party.given(give("Ysolde", items=[{"name": n, "effect": {"heal": 1}} for n in "ABC"]))
    party.given(hand("Corvin", "Ysolde", "Salve", count=2))
    assert exi(party, "Ysolde")["stowed"] == ["Salve"]


def test_the_down_and_the_dead_are_looted(party):
    party.given(join("raider", {"npc = true": "npc = true\nmoney = 9"}, name="Thug"))
    party.given(hurt("Raider", 220), Death(who="Thug", reason="Drowned"))
    party.given(hand("Raider", "Corvin", "Cutlass"), hand("Thug", "Corvin", "Cutlass", money=7))
    party.given(hand("Thug", "Corvin", "vest"))
    corvin, thug = exi(party, "Corvin"), exi(party, "Thug")
    assert (corvin["damage"]["Cutlass"], corvin["damage"]["Cutlass 2"]) == (20, 20)
    assert (corvin["money"], corvin["armour"], corvin["stowed"]) == (19, 10, ["Tarred vest"])
    assert (thug["money"], thug["armour"], list(thug["damage"])) == (2, 0, ["hands"])
    assert party.show("Corvin", "public")["exi"] == corvin
    assert party.show("Thug", "public")["exi"]["sealed"]
    assert party.refuses(hand("Corvin", "Thug", money=1)).rule == "dead"


def test_what_a_worn_thing_does_goes_with_it(party):
    belt = {"name": "Belt", "effect": {"health_bonus": 2}}
    party.given(give("Corvin", accessories=[belt], armour=LOOT["armour"]), hurt("Corvin", 10))
    party.given(hand("Corvin", "Ysolde", "Belt"), hand("Corvin", "Ysolde", "Helmet"))
    both = [exi(party, who) for who in ("Corvin", "Ysolde")]
    assert [(each["health"], each["armour"]) for each in both] == [(230, 10), (240, 20)]


def test_shots_go_to_a_like_weapon_and_a_whole_weapon_keeps_its_own(party):
    party.given(join("corvin", name="Twin"), hand("Twin", "Corvin", "Crossbow", count=4))
    assert party.refuses(hand("Twin", "Ysolde", "Crossbow", count=1)).rule == "exi.gear"
    assert party.refuses(hand("Twin", "Corvin", "Crossbow", count=3)).rule == "exi.gear"
    party.given(hand("Twin", "Ysolde", "Crossbow"))
    shots = [exi(party, who)["ammunition"] for who in ("Corvin", "Ysolde", "Twin")]
    assert shots == [{"Crossbow": 10}, {"Crossbow": 2}, {}]


def test_what_cannot_change_hands(party):
    assert party.refuses(hand("Corvin", "Ysolde", "Salve", money=13)).rule == "exi.money"
    assert party.refuses(hand("Corvin", "Corvin", money=1)).rule == "exi.targets"
    assert party.refuses(hand("Corvin", "Ysolde", "knife", count=2)).rule == "exi.gear"
    party.rejects(hand("Corvin", "Ysolde"))
    party.rejects(hand("Corvin", "Ysolde", money=1, count=2))
    party.given(give("Corvin", items=[{"name": "Anvil", "weight": "very-heavy", "count": 2}]))
    assert "no room" in str(party.refuses(hand("Corvin", "Ysolde", "Anvil", count=2)))
    party.given(fight("Ysolde", "Raider"))
    assert party.refuses(hand("Corvin", "Ysolde", money=1)).rule == "exi.targets"
    assert party.refuses(hand("Ysolde", "Corvin", money=1)).rule == "exi.targets"


def test_between_npcs_players_see_nothing_of_it(party):
    party.given(join("raider", name="Thug"), hand("Raider", "Thug", "Cutlass"))
    assert not any(b"Cutlass" in each.data for each in party.last.entries)
    assert party.last.entries[0].sealed
