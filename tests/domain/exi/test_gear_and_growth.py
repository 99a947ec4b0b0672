from campaign_ledger.domain.exi import Craft, Drop, EndFight, Equip, Improve, SetStatus, Stock, Stow
from tests.domain.exi.party import (
    LESSONS,
    LOOT,
    attack,
    exi,
    fight,
    give,
    health_left,
    join,
    learn,
    use,
)
from tests.domain.table import of_kind


def armour(name, piece, kind="light armour", penalty=0):
    return {"name": name, "piece": piece, "kind": kind, "points": 4, "penalty": penalty}


def attributes(table, name):
    return list(exi(table, name)["attributes"].values())


def stock(item, count=1, who="Ysolde", **fields):
    return Stock(who=who, item=item, count=count, **fields)


def test_the_worst_piece_weighs_on_the_physical_attributes_and_on_health(party):
    pieces = [armour("Boots", "feet", penalty=2), armour("Greaves", "legs", penalty=3)]
    assert health_left(party.when(give("Ysolde", armour=pieces))) == {"Ysolde": 160}
    assert attributes(party, "Ysolde") == [9, 7, 7, 7, 14, 7]
    assert exi(party, "Ysolde")["armour"] == 23
    party.when(Stow(who="Ysolde", thing="Greaves"))
    assert attributes(party, "Ysolde") == [10, 8, 8, 7, 14, 7]


def test_unskilled_gear_counts_once_and_leaves_health_alone(party):
    plate = [armour("Helm", "head", "plate"), armour("Gloves", "arms", "plate")]
    party.when(give("Ysolde", armour=plate))
    assert attributes(party, "Ysolde") == [7, 5, 5, 2, 9, 2]
    party.when(fight("Ysolde", "Raider"))
    assert attributes(party, "Ysolde") == [2, 0, 0, -3, 4, -3]
    assert exi(party, "Ysolde")["full_health"] == 220


def test_an_unskilled_weapon_spoils_only_its_own_attack(party):
    party.given(join("corvin", {'"knife", "crossbow",': '"knife",'}, name="Twin"))
    party.given(fight("Twin", "Raider"))
    assert exi(party, "Twin")["attributes"]["agility"] == 15
    events = party.when(attack("Twin", "Raider", "agility", weapon="Crossbow"), [24, 1])
    assert of_kind(events, "exi.compared")[0].attack_total == 24 + 15 - 10 - 2
    assert health_left(events) == {"Raider": 220 - (26 - 8)}


def test_a_place_holds_one_piece(party):
    party.given(give("Ysolde", armour=[armour("Shirt", "torso")]))
    assert exi(party, "Ysolde")["stowed"] == ["Shirt"]
    assert party.refuses(Equip(who="Ysolde", thing="Shirt")).rule == "exi.sheet"
    party.given(Drop(who="Ysolde", thing="coat", cost=-7), Equip(who="Ysolde", thing="Shirt"))
    assert (exi(party, "Ysolde")["armour"], exi(party, "Ysolde")["money"]) == (4, 37)


def test_an_accessory_works_while_it_is_worn(party):
    party.given(give("Ysolde", **LOOT))
    assert exi(party, "Ysolde")["abilities"]["Swimming"]["rating"] == 12
    party.when(Stow(who="Ysolde", thing="charm"))
    assert exi(party, "Ysolde")["abilities"]["Swimming"]["rating"] == 10


def test_one_of_a_class_takes_the_room_of_two_of_the_next(party):
    """Her room is two heavy and two medium things."""
    party.given(
        stock("Anchor", weight="very-heavy"),
        stock("Bread", 3),
        stock("Hook", 2, weight="very light"),
    )
    assert party.refuses(stock("Hook")).rule == "exi.sheet"
    assert party.refuses(Stow(who="Ysolde", thing="coat")).rule == "exi.sheet"
    assert party.refuses(stock("Bread", -4)).rule == "exi.gear"
    party.given(stock("bread", -1), stock("Hook", 2))
    assert exi(party, "Ysolde")["items"] == {"Anchor": 1, "Bread": 2, "Hook": 4}


def test_three_kinds_of_usable_item_go_into_a_fight(party):
    party.given(give("Corvin", items=[{"name": name, "effect": {"heal": 1}} for name in "ABC"]))
    assert exi(party, "Corvin")["stowed"] == ["C"]
    assert party.refuses(Equip(who="Corvin", thing="C")).rule == "exi.sheet"
    party.given(fight("Corvin", "Raider"), use("Corvin", "A"))
    for move in (use("Corvin", "A"), Equip(who="Corvin", thing="C"), use("Corvin", "C")):
        assert party.refuses(move).rule == "exi.items"
    party.given(EndFight(who="Corvin"), use("Corvin", "C"))
    assert exi(party, "Corvin")["items"] == {"Salve": 2, "A": 0, "B": 1, "C": 0}


def test_money_never_goes_below_nothing(party):
    assert party.refuses(stock("Horse", who="Corvin", cost=13)).rule == "exi.money"
    (paid,) = of_kind(party.when(stock("Mule", who="Corvin", cost=12)), "exi.money-changed")
    assert paid.total == 0


def test_a_craft_uses_up_its_materials(party):
    party.given(stock("Twine", 2))
    assert (
        party.refuses(Craft(who="Ysolde", item="Net", materials=["Twine"] * 3)).rule == "exi.gear"
    )
    party.when(Craft(who="Ysolde", item="Net", materials=["Twine"] * 2, cost=1))
    assert exi(party, "Ysolde")["items"] == {"Twine": 0, "Net": 1}
    assert party.refuses(Craft(who="Corvin", item="Bolt")).rule == "exi.craft"
    party.given(learn("Corvin", craft="Fletching"), Craft(who="Corvin", item="Bolt"))
    assert party.refuses(learn("Corvin", craft="Baking")).rule == "exi.craft"


def test_twelve_techniques_at_most(party):
    def lessons(names):
        rest = {"kind": "execution", "weapon": "knife", "attributes": "agility", "difficulty": 30}
        rest |= {"shape": "animal", "height": "small"}
        return learn("Corvin", techniques=[{"name": name, **rest} for name in names])

    party.when(lessons("ABCDEFGHIJ"))
    assert "at most 12, not 13" in str(party.refuses(lessons("K")).message)


def test_spells_languages_statuses_and_better_abilities(party):
    def improve(ability, by=1):
        return Improve(who="Ysolde", ability=ability, by=by, reason="Practice")

    def status(name, **fields):
        return SetStatus(who="Ysolde", status=name, **fields)

    assert party.refuses(learn("Corvin", **LESSONS)).rule == "exi.sheet"
    party.given(learn("Ysolde", **LESSONS, languages=["Upland"]))
    assert party.refuses(learn("Ysolde", **LESSONS)).rule == "exi.sheet"
    party.given(improve("Rowing"), improve("Rowing", 2))
    assert party.refuses(improve("strength")).rule == "exi.ability"
    party.given(status("Outlaw"), status("Mayor"))
    assert party.refuses(status("MAYOR")).rule == "exi.status"
    party.given(status("outlaw", lose=True))
    ysolde = exi(party, "Ysolde")
    assert ysolde["abilities"]["Rowing"] == {"rating": 15, "partial": 4, "success": 10}
    assert ysolde["attributes"]["strength"] == 12
    assert (ysolde["languages"], ysolde["statuses"]) == (["Delta cant", "Upland"], ["Mayor"])


def test_a_count_cannot_outgrow_a_sheet(party):
    party.when(stock("Sand", 1_000_000, who="Corvin"))
    assert party.refuses(stock("Sand", who="Corvin")).rule == "exi.sheet"
