import pytest

from campaign_ledger.domain import duel
from campaign_ledger.domain.campaign.characters import Death
from campaign_ledger.domain.three_by_three import Adjust, Check, Join
from tests.domain.table import of_kind
from tests.domain.three_by_three.scenes import arm, sheet


def test_a_new_fighter_is_ordinary_and_has_fists(rules):
    rules.given(Join(name="Anna", agility=5, intellect=1))
    assert sheet(rules, "Anna") == {
        "hits": 9,
        "npc": False,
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


def test_a_character_of_another_game_takes_a_sheet_once(rules):
    rules.given(duel.Join(name="Пётр"), Join(name="ПЕТР", strength=3))
    assert list(rules.campaign.roster) == ["Пётр"]
    assert {"duel", "3x3"} <= rules.show("Пётр").keys()
    assert rules.refuses(Join(name="Пётр")).rule == "3x3.join"


def test_the_sources_own_words_are_understood(rules):
    rules.given(
        Join(name="Упырь", soaks=["Пули", "порезы"]),
        arm("Упырь", "Топор", 2, "метательное", "порез"),
        arm("Упырь", "КУЛАКИ", 1, "ближний бой", "удар", skill=2),
    )
    assert rules.when(Check(who="Упырь", attribute="Ловкость"), dice=[2])[0].attribute == "agility"
    weapons = sheet(rules, "Упырь")["weapons"]
    assert (weapons["Топор"]["kind"], weapons["fists"]["skill"]) == ("thrown", 2)
    assert sheet(rules, "Упырь")["soaks"] == ["blunt", "cut", "bullet"]


def test_arming_a_name_again_replaces_the_weapon(rules):
    rules.given(
        Join(name="Anna"),
        arm("Anna", "Old axe", 2, "melee", "cut", bonus=3, skill=1),
        arm("Anna", "OLD  AXE", 4, "thrown", "blunt"),
    )
    weapons = sheet(rules, "Anna")["weapons"]
    assert list(weapons) == ["fists", "Old axe"]
    assert list(weapons["Old axe"].values()) == [4, "thrown", "blunt", 0, 0]


@pytest.mark.parametrize(
    ("move", "rule"),
    [
        (Join(name="Boris", strength=0), "3x3.attribute"),
        (Join(name="Boris", perception=6), "3x3.attribute"),
        (Join(name="Boris", soaks=["acid"]), "3x3.harm"),
        (arm("Anna", "axe", 0, "melee", "cut"), "3x3.weapon"),
        (arm("Anna", "axe", 101, "melee", "cut"), "3x3.weapon"),
        (arm("Anna", "axe", 1, "magic", "cut"), "3x3.weapon"),
        (arm("Anna", "axe", 1, "melee", "acid"), "3x3.harm"),
        (arm("Anna", " ", 1, "melee", "cut"), "3x3.weapon"),
        (arm("Noble", "axe", 1, "melee", "cut"), "3x3.join"),
        (arm("Late", "axe", 1, "melee", "cut"), "dead"),
        (Check(who="Anna", attribute="luck"), "3x3.attribute"),
        (Check(who="Late", attribute="strength"), "dead"),
        (Adjust(who="Anna", hits=1, reason="Rest"), "3x3.hits"),
        (Adjust(who="Anna", hits=-10, reason="Fall"), "3x3.hits"),
        (Adjust(who="Late", hits=-1, reason="Fall"), "dead"),
    ],
)
def test_what_is_illegal_names_its_rule(rules, move, rule):
    rules.given(
        Join(name="Anna"),
        duel.Join(name="Noble"),
        Join(name="Late"),
        Death(who="Late", reason="Age"),
    )
    assert rules.refuses(move).rule == rule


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
def test_a_check_rolls_under_the_attribute_even_when_certain(rules, mod, face, result):
    rules.given(Join(name="Anna", intellect=3))
    events = rules.when(Check(who="Anna", attribute="intellect", mod=mod), dice=[face])
    assert events[-1].headline() == {"result": result}


def test_down_is_not_dead_and_an_adjustment_undoes_it(rules):
    rules.given(Join(name="Anna"))
    assert of_kind(rules.when(Adjust(who="Anna", hits=-9, reason="Fall")), "3x3.downed")
    assert (sheet(rules, "Anna")["down"], rules.show("Anna")["status"]) == (True, "active")
    rules.given(Adjust(who="Anna", hits=9, reason="Rest"))
    assert sheet(rules, "Anna")["down"] is False
    assert "changes nothing" in str(rules.rejects(Adjust(who="Anna", hits=0, reason="Nothing")))
