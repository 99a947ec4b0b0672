"""Tallies, with each figure worked out by hand from the rules."""

import sqlite3
import zlib
from contextlib import closing

import pytest

from campaign_ledger.domain.engine.game import load_game
from campaign_ledger.projections import counting
from tests.application.random_moves import EXAMPLES
from tests.kit import campaign, play

BRAWL = """
3x3 join Ann --strength 3
3x3 join Bo
3x3 join Cy
3x3 arm Ann axe --class 2 --kind melee --harm cut
3x3 check Ann strength --dice 3
3x3 check Ann strength --dice 4
3x3 attack Ann Bo --with axe --dice 6,1,1   # no dodge; 1 + 1 + 2 × 3 = 8 of his 9 hits
3x3 attack Ann Bo --with axe --dice 6,6,6   # 18, but he has only 1 to lose
"""
SPELLS = """
magic join Zot --int 15 --psy 10 --body 30 --expert ILD
magic join Grum --psy 9 --body 8 --armour 2
magic cast Zot ILD --grade 2 --target Grum --dice 50,3,4    # 7 − 2, for 2 power points
magic cast Zot ILD --grade 2 --target Grum --dice 51        # a failure costs 1
magic harm Zot 4 --by Grum
magic harm Zot 3                                            # nobody's doing
magic adjust Zot --body -1 --power -1 --reason "A slip of the pen"
magic cast Zot ILD --target Grum --dice 50,5                # 5 − 2 takes his last 3
"""


def tallies(*more):
    return {row.pop("name"): row for row in campaign("score --json", *more).json["tallies"]}


def test_blows_count_what_was_really_lost(ledger):
    play(BRAWL)
    assert tallies() == {
        "Ann": {"foes-downed": 1, "damage-dealt": 9, "checks": 2, "checks-succeeded": 1},
        "Bo": {"damage-taken": 9},
    }
    assert campaign("score --json").json["standings"] == []


def test_spells_count_after_armour_and_an_adjustment_is_neither_damage_nor_spending(ledger):
    play(SPELLS)
    assert tallies() == {
        "Zot": {
            **{"foes-downed": 1, "damage-dealt": 8, "damage-taken": 7},
            **{"casts": 3, "casts-succeeded": 2, "power-spent": 4},
        },
        "Grum": {"damage-dealt": 4, "damage-taken": 8},
    }


def test_an_npcs_wounds_count_for_others_once_they_are_revealed(ledger):
    play(SPELLS.replace("--armour 2", "--armour 2 --npc"))
    public = tallies("--as", "public")
    assert (public["Zot"]["foes-downed"], "damage-dealt" in public["Zot"]) == (1, False)
    assert "damage-taken" not in public["Grum"]
    campaign("reveal")
    assert tallies("--as", "public") == tallies()


@pytest.fixture
def saving_often(ledger, monkeypatch):
    monkeypatch.setattr(counting, "SAVE_EVERY", 5)


def test_saved_counts_follow_corrections_and_reveals(saving_often, ledger):
    play(SPELLS.replace("--armour 2", "--armour 2 --npc"))
    first, second, _ = (e["move"] for e in campaign("log --json").json if e["type"] == "magic.cast")
    for line, for_gm, for_public in [
        ("roll d6", 8, None),
        ("magic harm Zot 1", 8, None),
        (f"undo {first} --reason slip", 3, None),
        (f"insert --before {second} --reason missed --with 'magic harm Grum 3 --by Zot'", 4, None),
        ("reveal", 4, 4),
    ]:
        campaign(line)
        assert tallies()["Zot"]["damage-dealt"] == for_gm
        assert tallies("--as", "public")["Zot"].get("damage-dealt") == for_public
        assert counting.saved_tallies_are_true(ledger.view())
    assert tallies("--at", str(first))["Zot"]["damage-dealt"] == 5


def test_a_second_count_reads_only_what_is_new(saving_often, monkeypatch):
    play(BRAWL)
    tallies()
    campaign("3x3 check Cy strength --dice 1")
    counted, count = [], counting.Tallies.count
    monkeypatch.setattr(counting.Tallies, "count", lambda *a: counted.append(count(*a)))
    assert (tallies()["Ann"]["damage-dealt"], len(counted)) == (9, 1)


def test_a_damaged_count_is_passed_over_and_verify_finds_a_false_one(saving_often):
    play(BRAWL)
    tallies()
    mine = "topic LIKE 'tallies%'"
    with closing(sqlite3.connect("campaign.db", isolation_level=None)) as store:
        ((true,),) = store.execute(f"SELECT state FROM snapshots WHERE {mine}")
        store.execute(f"UPDATE snapshots SET state = ? WHERE {mine}", [true[:-3]])
        assert tallies()["Ann"]["damage-dealt"] == 9
        false = zlib.compress(zlib.decompress(true).replace(b'dealt\\":9', b'dealt\\":99'))
        store.execute(f"UPDATE snapshots SET state = ? WHERE {mine}", [false])
    assert campaign("verify", code=None).code != 0
    campaign("rebuild")
    assert tallies()["Ann"]["damage-dealt"] == 9


def points(*more):
    rows = campaign("score --json", *more).json["standings"]
    return [(row["rank"], row["name"], row["points"]) for row in rows]


@pytest.mark.parametrize(
    ("fight", "winners"),
    [("Ann Bo Cy", []), ("Ann Bo", ["Ann"]), ("--side Ann,Dan --side Bo", ["Ann", "Dan"])],
)
def test_a_fight_is_won_by_all_of_the_only_side_left_even_the_fallen(ledger, fight, winners):
    play(f"""
        3x3 join Ann
        3x3 join Bo
        3x3 join Cy
        3x3 join Dan
        3x3 fight {fight}
        3x3 adjust Dan --hits -9 --reason "A fall"
        3x3 adjust Bo --hits -9 --reason "A fall"
    """)
    campaign("3x3 end Ann", code=None)
    assert tallies() == {name: {"fights-won": 1} for name in winners}


def test_under_3x3s_first_rules_the_last_one_standing_wins(ledger, monkeypatch):
    monkeypatch.setattr(load_game("3x3"), "revision", 1)
    play("""
        3x3 join Ann
        3x3 join Bo
        3x3 fight Ann Bo
        3x3 adjust Bo --hits -9 --reason "A fall"
        3x3 end Ann
        3x3 adjust Bo --hits 1 --reason "A rest"
        3x3 fight Ann Bo
        3x3 end Ann
    """)
    assert "victors" not in campaign("log --json").out
    assert tallies() == {"Ann": {"fights-won": 1}}


@pytest.mark.parametrize("revision", [1, 2])
def test_exi_counts_a_blow_its_checks_and_the_fight(ledger, monkeypatch, revision):
    monkeypatch.setattr(load_game("exi"), "revision", revision)
    for name in ("ysolde", "corvin"):
        campaign("exi join", EXAMPLES / f"{name}.toml")
    play("""
        exi check Ysolde strength --dice 24
        exi check Ysolde strength --dice 1
        exi fight --side Ysolde --side Corvin
        exi attack Ysolde Corvin --ambush --dice 6
    """)
    sheet = campaign("show Corvin --json").json["exi"]
    lost = sheet["full_health"] - sheet["health"]
    assert lost > 0
    campaign("exi adjust Corvin --health -1000 --reason cliff", code=None)
    found = tallies()
    assert found["Corvin"] == {"damage-taken": lost}
    assert found["Ysolde"].pop("foes-downed", 0) == (not sheet["health"])
    assert found["Ysolde"] == {
        **{"fights-won": 1, "damage-dealt": lost, "checks": 2, "checks-succeeded": 1}
    }


def test_points_add_up_from_duels_awards_tallies_and_counters(ledger):
    play(f"""
        duel join Ann
        duel join Eve
        duel adjust Ann --points 4 --reason "Last season"
        {BRAWL}
        house counter gold
        house add Cy gold 7 --reason loot
        house score damage-dealt 5
        house score damage-dealt 2      # in place of 5
        house score damage-taken -1
        house score checks 100
        house score checks 0
        house score gold 3
        house award Ann -1 --reason late
    """)
    assert points() == [(1, "Ann", 4 - 1 + 9 * 2), (1, "Cy", 7 * 3), (3, "Eve", 0), (4, "Bo", -9)]
    for row in campaign("score --detail --json").json["standings"]:
        assert sum(item["points"] for item in row["items"]) == row["points"]
    why = campaign("why Ann points --json").json
    assert [(each["change"], each["total"]) for each in why] == [(4, 4), (-1, 3), (18, 21)]
    assert "Damage dealt: 9 × 2" in campaign("why Ann points").out
    campaign("undo --reason pardoned")
    assert points()[0] == (1, "Ann", 22)


def test_everyone_has_the_same_standings_until_and_after_a_reveal(ledger):
    play(f"""
        {SPELLS.replace("--armour 2", "--armour 2 --npc")}
        house counter gold --start 1
        house counter dread --secret
        house set Grum gold 50
        house score damage-dealt 1
        house score gold 10
        refused house score dread 1
        refused house score luck 1
    """)
    for viewer in ("gm", "Zot", "public"):
        assert points("--as", viewer) == [(1, "Zot", 10), (2, "Grum", 4)]
    campaign("reveal")
    for viewer in ("gm", "Zot", "public"):
        assert points("--as", viewer) == [(1, "Grum", 504), (2, "Zot", 18)]
