from tests.domain.exi.party import exi, sheet, write
from tests.kit import of_kind


def armour(name, piece, kind="light armour", penalty=0):
    return (
        f'[[armour]]\nname="{name}"\npiece="{piece}"\nkind="{kind}"\npoints=4\npenalty={penalty}\n'
    )


def attributes(table, name):
    return list(exi(table, name)["attributes"].values())


def test_the_worst_piece_weighs_on_the_physical_attributes_and_on_health(party):
    pieces = armour("Boots", "feet", penalty=2) + armour("Greaves", "legs", penalty=3)
    party.when(f"exi give Ysolde {write(pieces)}")
    assert attributes(party, "Ysolde") == [9, 7, 7, 7, 14, 7]
    assert (exi(party, "Ysolde")["health"], exi(party, "Ysolde")["armour"]) == (160, 23)
    party.when("exi stow Ysolde Greaves")
    assert attributes(party, "Ysolde") == [10, 8, 8, 7, 14, 7]


def test_unskilled_gear_counts_once_and_leaves_health_alone(party):
    plate = write(armour("Helm", "head", "plate") + armour("Gloves", "arms", "plate"))
    party.when(f"exi give Ysolde {plate}")
    assert attributes(party, "Ysolde") == [7, 5, 5, 2, 9, 2]
    party.when("exi fight --side Ysolde --side Raider")
    assert attributes(party, "Ysolde") == [2, 0, 0, -3, 4, -3]
    assert exi(party, "Ysolde")["full_health"] == 220


def test_an_unskilled_weapon_spoils_only_its_own_attack(party):
    party.given(f"""
        exi join {sheet("corvin", {'"knife", "crossbow",': '"knife",'})} --name Twin
        exi fight --side Twin --side Raider
        expect Twin exi.attributes.agility 15
    """)
    events = party.when("exi attack Twin Raider --using agility --with Crossbow --dice 24,1")
    assert of_kind(events, "exi.compared")[0].attack_total == 24 + 15 - 10 - 2
    assert exi(party, "Raider")["health"] == 220 - (26 - 8)


def test_a_place_holds_one_piece(party):
    party.given(f"""
        exi give Ysolde {write(armour("Shirt", "torso"))}
        expect Ysolde exi.stowed Shirt
        refused exi equip Ysolde Shirt
        exi drop Ysolde coat --cost -7
        exi equip Ysolde Shirt
    """)
    assert (exi(party, "Ysolde")["armour"], exi(party, "Ysolde")["money"]) == (4, 37)


def test_an_accessory_works_while_it_is_worn(party):
    party.given("exi give Ysolde loot.toml\nexpect Ysolde exi.abilities.Swimming.rating 12")
    party.when("exi stow Ysolde charm")
    assert exi(party, "Ysolde")["abilities"]["Swimming"]["rating"] == 10


def test_one_of_a_class_takes_the_room_of_two_of_the_next(party):
    """Her room is two heavy and two medium things."""
    party.given("""
        exi item Ysolde Anchor --weight very-heavy
        exi item Ysolde Bread --count 3
        exi item Ysolde Hook --count 2 --weight "very light"
        refused exi item Ysolde Hook
        refused exi stow Ysolde coat
        refused exi item Ysolde Bread --count -4
        exi item Ysolde bread --count -1
        exi item Ysolde Hook --count 2
    """)
    assert exi(party, "Ysolde")["items"] == {"Anchor": 1, "Bread": 2, "Hook": 4}


def test_three_kinds_of_usable_item_go_into_a_fight(party):
    potions = "".join(f'[[items]]\nname = "{name}"\neffect = {{ heal = 1 }}\n' for name in "ABC")
    party.given(f"""
        exi give Corvin {write(potions)}
        expect Corvin exi.stowed C
        refused exi equip Corvin C
        exi fight --side Corvin --side Raider
        exi use Corvin A
        refused exi use Corvin A
        refused exi equip Corvin C
        refused exi use Corvin C
        exi end Corvin
        exi use Corvin C
    """)
    assert exi(party, "Corvin")["items"] == {"Salve": 2, "A": 0, "B": 1, "C": 0}


def test_money_never_goes_below_nothing(party):
    assert party.refuses("exi item Corvin Horse --cost 13").rule == "exi.money"
    party.when("exi item Corvin Mule --cost 12")
    assert exi(party, "Corvin")["money"] == 0


def test_a_craft_uses_up_its_materials(party):
    party.given("""
        exi item Ysolde Twine --count 2
        refused exi craft Ysolde Net --from Twine --from Twine --from Twine
        exi craft Ysolde Net --from Twine --from Twine --cost 1
        refused exi craft Corvin Bolt
        exi learn Corvin --craft Fletching
        exi craft Corvin Bolt
        refused exi learn Corvin --craft Baking
    """)
    assert exi(party, "Ysolde")["items"] == {"Twine": 0, "Net": 1}


def test_twelve_techniques_at_most(party):
    def techniques(names):
        rest = 'kind="execution"\nweapon="knife"\nattributes="agility"\ndifficulty=30\n'
        rest += 'shape="animal"\nheight="small"\n'
        return write("".join(f'[[techniques]]\nname="{name}"\n{rest}' for name in names))

    party.when(f"exi learn Corvin {techniques('ABCDEFGHIJ')}")
    assert "at most 12, not 13" in str(party.refuses(f"exi learn Corvin {techniques('K')}").message)


def test_spells_languages_statuses_and_better_abilities(party):
    party.given("""
        refused exi learn Corvin lessons.toml
        exi learn Ysolde lessons.toml --language Upland
        refused exi learn Ysolde lessons.toml
        exi improve Ysolde Rowing --reason Practice
        exi improve Ysolde Rowing --by 2 --reason Practice
        refused exi improve Ysolde strength --reason Practice
        exi status Ysolde Outlaw
        exi status Ysolde Mayor
        refused exi status Ysolde MAYOR
        exi status Ysolde outlaw --lose
    """)
    ysolde = exi(party, "Ysolde")
    assert ysolde["abilities"]["Rowing"] == {"rating": 15, "partial": 4, "success": 10}
    assert ysolde["attributes"]["strength"] == 12
    assert (ysolde["languages"], ysolde["statuses"]) == (["Delta cant", "Upland"], ["Mayor"])


def test_a_count_cannot_outgrow_a_sheet(party):
    party.when("exi item Corvin Sand --count 1000000")
    assert party.refuses("exi item Corvin Sand").rule == "exi.sheet"
