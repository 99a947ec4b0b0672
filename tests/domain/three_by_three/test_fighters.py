import pytest

from campaign_ledger.domain.errors import BadInput
from tests.kit import of_kind


def test_a_new_fighter_is_ordinary_and_has_fists(table):
    table.given("3x3 join Anna --agility 5 --intellect 1")
    assert table.show("Anna")["3x3"] == {
        "hits": 9,
        "down": False,
        "attributes": {
            "strength": 2,
            "agility": 5,
            "endurance": 2,
            "intellect": 1,
            "perception": 2,
        },
        "soaks": ["blunt"],
        "weapons": {
            "fists": {"class": 1, "kind": "melee", "harm": "blunt", "bonus": 0, "skill": 0}
        },
    }


def test_a_character_of_another_game_takes_a_sheet_once(table):
    table.given("duel join Пётр\n3x3 join ПЕТР --strength 3")
    assert list(table.batch.campaign.roster) == ["Пётр"]
    assert {"duel", "3x3"} <= table.show("Пётр").keys()
    assert table.refuses("3x3 join Пётр").rule == "3x3.join"


def test_the_sources_own_words_are_understood(table):
    table.given("""
        3x3 join Упырь --soaks "Пули, порезы"
        3x3 arm Упырь Топор --class 2 --kind метательное --harm порез
        3x3 arm Упырь КУЛАКИ --class 1 --kind "ближний бой" --harm удар --skill 2
        3x3 check Упырь Ловкость --dice 2
        expect Упырь 3x3.weapons.топор.kind thrown
        expect Упырь 3x3.weapons.fists.skill 2
    """)
    assert table.show("Упырь")["3x3"]["soaks"] == ["blunt", "cut", "bullet"]


def test_arming_a_name_again_replaces_the_weapon(table):
    table.given("""
        3x3 join Anna
        3x3 arm Anna "Old axe" --class 2 --kind melee --harm cut --bonus 3 --skill 1
        3x3 arm Anna "OLD  AXE" --class 4 --kind thrown --harm blunt
    """)
    weapons = table.show("Anna")["3x3"]["weapons"]
    assert list(weapons) == ["fists", "Old axe"]
    assert list(weapons["Old axe"].values()) == [4, "thrown", "blunt", 0, 0]


@pytest.mark.parametrize(
    ("line", "rule"),
    [
        ("3x3 join Boris --strength 0", "3x3.attribute"),
        ("3x3 join Boris --perception 6", "3x3.attribute"),
        ("3x3 join Boris --soaks fire", "3x3.harm"),
        ("3x3 arm Anna axe --class 0 --kind melee --harm cut", "3x3.weapon"),
        ("3x3 arm Anna axe --class 101 --kind melee --harm cut", "3x3.weapon"),
        ("3x3 arm Anna axe --class 1 --kind magic --harm cut", "3x3.weapon"),
        ("3x3 arm Anna axe --class 1 --kind melee --harm fire", "3x3.harm"),
        ('3x3 arm Anna " " --class 1 --kind melee --harm cut', "3x3.weapon"),
        ("3x3 arm Noble axe --class 1 --kind melee --harm cut", "3x3.join"),
        ("3x3 arm Late axe --class 1 --kind melee --harm cut", "dead"),
        ("3x3 check Anna luck", "3x3.attribute"),
        ("3x3 check Late strength", "dead"),
        ("3x3 adjust Anna --hits 1 --reason Rest", "3x3.hits"),
        ("3x3 adjust Anna --hits -10 --reason Fall", "3x3.hits"),
        ("3x3 adjust Late --hits -1 --reason Fall", "dead"),
    ],
)
def test_what_is_illegal_names_its_rule(table, line, rule):
    table.given("3x3 join Anna\nduel join Noble\n3x3 join Late\ndeath Late --reason Age")
    assert table.refuses(line).rule == rule


@pytest.mark.parametrize(
    ("mod", "face", "result"),
    [
        (0, 3, "success"),
        (0, 4, "failure"),
        (-2, 1, "success"),
        (-2, 2, "failure"),
        (-3, 1, "failure"),
        (3, 6, "success"),
    ],
)
def test_a_check_rolls_under_the_attribute_even_when_certain(table, mod, face, result):
    table.given("3x3 join Anna --intellect 3")
    table.when(f"3x3 check Anna intellect --mod {mod} --dice {face}")
    assert table.last.data()["result"] == result


def test_down_is_not_dead_and_an_adjustment_undoes_it(table):
    table.given("3x3 join Anna")
    assert of_kind(table.when("3x3 adjust Anna --hits -9 --reason Fall"), "3x3.downed")
    table.given("""
        expect Anna 3x3.down true
        expect Anna status active
        3x3 adjust Anna --hits 9 --reason Rest
        expect Anna 3x3.down false
    """)
    with pytest.raises(BadInput):
        table.when("3x3 adjust Anna --hits 0 --reason Nothing")
