"""The catalogue, odds, the clock, corrections and audits, through the command line."""

from fractions import Fraction
from itertools import product

import pytest

from tests.kit import campaign, play


@pytest.fixture
def coven(ledger):
    play("""
        magic join Zot --int 15 --psy 10 --body 6 --expert ILD --spell LYN:70 --spell VÆRN:80
        magic join Ylva --int 13 --psy 13 --body 12 --spell ANTIMAGI:80 --spell VÆRN:80
        magic join Grum --psy 9 --body 8 --armour 2
    """)


def sheet(name, more=""):
    return campaign(f"show {name} --json {more}").json["magic"]


def odds(cast):
    return campaign(f"magic odds {cast} --json").json


def test_the_catalogue_needs_no_campaign_and_tells_of_all_32():
    rows = campaign("magic spells --json").json
    assert len(rows) == 32
    assert {row["spell"] for row in rows if row["difficulty"] == 4} == {
        "FORVANDLE",
        "HELBREDE",
        "KONTROLLERE",
        "TELEPORTATION",
    }
    for row in rows:
        assert campaign("magic spells", row["english"]).out.startswith(row["spell"])
    assert campaign("magic spells AABNE --json").json["spell"] == "ÅBNE"
    assert "LYN" in campaign("magic spells lightnin", code=1).err


def test_the_odds_of_each_result_and_of_the_damage(coven):
    found = odds("Zot ILD --grade 2 --target Grum")
    assert [tuple(each.values()) for each in found["results"]] == [
        ("perfect", "3/100", 2),
        ("success", "47/100", 2),
        ("failure", "47/100", 1),
        ("fumble", "3/100", 2),
    ]
    cases = [
        (Fraction(p, 3600), max((a + b) * factor - 2, 0))
        for a, b in product(range(1, 7), repeat=2)
        for p, factor in ((3, 2), (47, 1))
    ]
    (target,) = found["targets"]
    assert Fraction(target["mean_damage"]) == sum(p * lost for p, lost in cases)
    assert Fraction(target["down"]) == sum(p for p, lost in cases if lost >= 8)
    assert found["risk"]["mean_cost"] == "153/100"


def test_the_odds_count_antimagi_resistance_and_the_risk_to_the_caster(coven):
    play("magic cast Ylva ANTIMAGI --grade 3 --target Grum --willing --dice 44")
    size = campaign("status --json").json["entries"]
    risk = odds("Zot LYN --target Grum")["risk"]
    assert Fraction(risk["thrown_back"]) == Fraction(70 * 60, 100**2)
    assert Fraction(risk["down"]) == Fraction(60 * (4 * 4 + 66 * 1), 100**2 * 6)
    (target,) = odds("Zot VÆRN --target Grum")["targets"]
    assert Fraction(target["works"]) == Fraction(80 * 40 * 55, 100**3)
    assert target["thrown_back"] == "0/1"
    (target,) = odds("Zot LYN --target Grum --book-of Zot")["targets"]
    assert target["hurdles"] == []  # The ANTIMAGI is over once the book is read.
    assert "42%" in campaign("magic odds Zot LYN --target Grum").out
    assert "8,2%" in campaign("magic odds Zot LYN --target Grum --lang da").out
    assert campaign("status --json").json["entries"] == size


def test_the_odds_of_a_sacrifice_follow_the_ruling(coven):
    assert odds("Zot ILD --grade 10 --sacrifice")["risk"]["death"] == "1/1"
    campaign("rule magic.failed-sacrifice pays-one")
    assert odds("Zot ILD --grade 10 --sacrifice")["risk"]["death"] == "31/50"


def test_the_odds_keep_an_npcs_secrets(coven):
    play("magic join Lich --int 20 --psy 12 --body 30 --spell ILD:90 --npc")
    assert odds("Zot VÆRN --target Lich")["targets"][0]["works"] == "8/25"  # 80% of 40%
    assert odds("Zot VÆRN --target Lich --as Zot")["targets"][0]["works"] is None
    assert odds("Zot ILD --target Lich --as public")["targets"][0]["mean_damage"] is None
    assert "magic.sealed" in campaign("magic odds Lich ILD --as public", code=1).err


def test_an_npcs_moves_have_as_many_sealed_entries_whatever_its_numbers(coven):
    play("""
        magic join Tough --int 9 --psy 14 --body 30 --armour 9 --spell ILD:50 --npc
        magic join Frail --psy 6 --body 30 --npc
        magic adjust Frail --power -3 --reason tired
    """)
    for line in (
        "magic harm {} 5",
        "magic rest {} --hours 1.5",
        "magic cast Zot ILD --target {} --dice 20,4",
        "magic adjust {} --silver 5 --reason loot",
    ):
        tough, frail = (
            ["sealed" in each for each in campaign(line.format(who), "--json").json["events"]]
            for who in ("Tough", "Frail")
        )
        assert sum(tough) == sum(frail) > 0


def test_status_shows_the_clock_and_the_running_effects(coven):
    cast = campaign("magic cast Zot VÆRN --grade 2 --target Zot --dice 30 --json").json
    campaign("magic wait 2m")
    situation = campaign("status --json").json["magic"]
    assert (cast["result"], situation["clock"]) == ("success", 125)
    assert [(e["move"], e["seconds_left"]) for e in situation["effects"]] == [(cast["move"], 180)]
    assert "day 1, 00:02:05" in campaign("status").out
    assert "3 min" in campaign("show Zot").out
    campaign("magic wait 3m")
    assert sheet("Zot")["effects"] == []
    assert sheet("Zot", f"--at {cast['move']}")["effects"] == [{"spell": "VÆRN", "grade": 2}]


def test_undoing_a_shield_recounts_later_damage_and_the_statement(coven):
    shield = campaign("magic cast Zot VÆRN --grade 3 --target Grum --willing --dice 30 --json").json
    play("magic cast Zot ILD --target Grum --dice 30,6\nmagic rest Zot --hours 1")
    assert sheet("Grum")["body"] == 7
    campaign(f"undo {shield['move']} --reason Mistake")
    statement = campaign("why Zot power --json").json
    assert [(each["change"], each["reason"]) for each in statement] == [
        (10, "start"),
        (-1, "cast-success"),
        (1, "rested"),
    ]
    assert sheet("Grum")["body"] == 4
    assert campaign("verify --json").json["verdict"] == "verified"


def test_the_gm_amends_a_cast_to_a_perfect_and_the_dice_stay(coven):
    play("rule magic.criticals gm\nmagic skill Zot LYN 100")
    cast = campaign("magic cast Zot LYN --target Ylva --json").json["move"]
    lost = 12 - sheet("Ylva")["body"]
    campaign(f"amend {cast} --reason Splendid --with", "magic cast Zot LYN --target Ylva --perfect")
    assert 12 - sheet("Ylva")["body"] == 2 * lost > 0
    assert campaign("verify --json").json["verdict"] == "verified"


def test_an_audit_states_the_rule_and_where_the_skill_came_from(coven):
    raised = campaign("magic skill Zot ILD 75 --json").json["move"]
    events = campaign("magic cast Zot ILD --grade 3 --dice 55 --json").json["events"]
    roll = next(each["seq"] for each in events if each["type"] == "dice.rolled")
    page = campaign(f"audit {roll}").out
    for part in ("75 skill − 20 further grades", f"#{raised}", "55%", "twentieth"):
        assert part in page


def test_why_tells_a_player_that_a_value_is_sealed(ledger):
    play("magic join Imp --psy 5 --body 5 --npc\nmagic join Ea --psy 5 --body 5")
    assert "sealed" in campaign("why Imp body --as public").out
    assert "sealed" not in campaign("why Imp body").out + campaign("why Ea body --as public").out


@pytest.mark.parametrize(
    ("option", "example"),
    [
        ("--sphere Orc", "--sphere 2:Grum,Snik"),
        ("--wall 3x3", "--wall 1x3x5"),
        ("--weapon sword", "--weapon 2:sword"),
    ],
)
def test_an_unreadable_option_shows_an_example(coven, option, example):
    assert f"Write it like {example}." in campaign(f"magic cast Zot ILD {option}", code=2).err


@pytest.mark.parametrize("line", ['cast Zot ILD --object " "', 'end " " --reason x'])
def test_blank_text_names_nothing(coven, line):
    assert "empty" in campaign(f"magic {line}", code=2).err


def test_an_elemental_keeps_its_name_through_a_correction(table):
    table.given("""
        magic join Ask --int 20 --psy 20 --body 30 --spell summon-gnome:100
        magic join Embla --int 20 --psy 20 --body 30 --spell summon-gnome:100
    """)
    table.when("magic cast Ask summon-gnome --dice 10,1,1,1,1,1,1,3")
    first = table.last.move
    table.given("magic cast Embla summon-gnome --dice 10,1,1,1,1,1,1,4\nmagic harm 'Gnom 1' 1")
    assert "not on the roster" in str(table.refuses(f"undo {first} --reason x"))
