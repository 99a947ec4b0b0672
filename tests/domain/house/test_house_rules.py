"""The house game's rules, in its users' own commands."""

import json
import shutil
from pathlib import Path

import pytest

from tests.kit import ROOT, campaign, of_kind, play

TABLE = """
house counter hp --start 10 --least 0 --most 10
house counter gold --least 0 --most 100
house counter dread --least 0 --secret
house counter "sword arm" --start 2
house join Ann
house join Bob
house join Orc --npc
"""


@pytest.fixture
def house(table):
    return table.given(TABLE)


def change(events):
    (event,) = of_kind(events, "house.counter-changed")
    return event.asked, event.change, event.total


def counters(name, viewer="gm"):
    return campaign(f"show {name} --as {viewer} --json").json["house"]["counters"]


def test_a_change_stops_at_a_bound_and_says_what_was_asked(house):
    assert house.show("Ann")["house"]["counters"] == {}
    assert change(house.when("house take Ann hp 14 --reason x")) == (-14, -10, 0)
    assert change(house.when("house add Ann HP 2d6 --reason x --dice 6,5")) == (11, 10, 10)
    assert change(house.when("house add Ann hp -3 --reason x")) == (-3, -3, 7)
    assert change(house.when("house set Ann hp 12")) == (5, 3, 10)
    assert house.show("Ann")["house"]["counters"] == {"hp": 10}


def test_bounds_can_differ_by_character(house):
    house.given("house set Ann hp 12 --most 15 --least -5")
    assert change(house.when("house add Ann hp 9 --reason x"))[2] == 15
    assert change(house.when("house take Ann hp 99 --reason x"))[2] == -5
    assert change(house.when("house add Bob hp 9 --reason x"))[2] == 10
    assert house.refuses("house set Bob hp 12 --least 11").rule == "house.bounds"


def test_new_bounds_pull_no_value_in(house):
    house.given("house set Ann gold 80\nhouse counter gold --most 50")
    assert change(house.when("house add Ann gold 5 --reason x")) == (5, 0, 80)
    assert change(house.when("house take Ann gold 5 --reason x")) == (-5, -5, 75)


def test_a_transfer_is_made_in_full_or_refused(house):
    house.given("house set Ann gold 30\nhouse set Bob gold 90")
    assert "give at most 30" in str(house.refuses("house give Ann Bob gold 31"))
    assert "at most 10 more" in str(house.refuses("house give Ann Bob gold 11"))
    house.given(
        """refused house give Ann Ann gold 1
        house give Ann Bob gold 10
        expect Ann house.counters.gold 20
        expect Bob house.counters.gold 100"""
    )


def test_a_counter_in_an_amount_is_that_of_whoever_acts(house):
    house.given('house set Ann "sword arm" 5\nhouse macro blow d4+@sword_arm')
    assert change(house.when("house take Bob hp blow --reason x --dice 1"))[0] == -3
    assert change(house.when("house take Bob hp blow+1 --by Ann --reason x --dice 1"))[0] == -7
    assert change(house.when('house add Bob gold "@{sword arm}*3" --reason x'))[0] == 6


def test_a_macro_can_take_its_number_of_dice_from_a_counter(house):
    house.given('house macro pool "(@sword_arm+1)d6>=5 # a push"\nhouse set Bob sword_arm 0')
    assert house.when("roll pool --by Ann --dice 5,6,1")[-1].total == 2
    roll, *_ = house.when("roll Pool --by Bob --dice 5")
    assert roll.detail == "pool, a push"


@pytest.mark.parametrize(
    ("line", "code", "words"),
    [
        ("house macro d20 d20", 1, "reads as dice"),
        ("house macro к6k1 d6", 1, "reads as dice"),
        ("house macro aim d20+@luck", 2, "d20+▸@luck"),
        ("house counter 2x", 1, "Begin with a letter"),
        ("house counter luck --least 1", 1, "outside the bounds"),
        ("house counter dread", 1, "stays so"),
        ("house add Ann gld 1 --reason x", 1, "Did you mean gold"),
        ("house condition Ann calm --off", 1, "has no condition"),
        ("house order Ann Ann", 1, "twice"),
        ("house add Ann gold 99999999 --reason x", 2, "at most 1000000"),
        ("house next", 1, "Nobody is taking turns"),
        ("roll d6+@hp", 2, "whose roll"),
        ("roll sneek --by Ann", 2, "The macros are: sneak"),
        ("roll d6/@gold --by Ann", 2, "divided by 0"),
    ],
)
def test_a_refusal_names_its_cause(ledger, line, code, words):
    play(f"{TABLE}house macro sneak d6")
    assert words in campaign(line, code=code).err


def test_turns_pass_over_the_dead(ledger):
    play(f"{TABLE}house order Ann Orc Bob --roll d6 --dice 2,5,2")

    def now():
        found = campaign("status --json").json
        assert [each["name"] for each in found["waiting"]] == [found["house"]["turn"]]
        return found["house"]["round"], found["house"]["turn"]

    assert campaign("status --json").json["house"]["order"] == ["Orc", "Ann", "Bob"]
    play("refused house next --by Ann\nhouse next\ndeath Orc --reason x\nhouse next")
    assert now() == (1, "Bob")
    play("death Bob --reason x")
    assert now() == (2, "Ann")
    play("house end")
    assert campaign("status --json").json["waiting"] == []


def test_who_knows_which_counter(ledger):
    play(
        f"""{TABLE}house set Ann gold 7
        house add Ann dread 4321 --reason Nightmares
        house set Orc sword_arm 8765
        roll d6+@dread --by Ann --dice 2
        note Bones --to Ann
        note Ambush --hidden"""
    )
    assert counters("Ann") == counters("Ann", "Ann") == {"gold": 7, "dread": 4321}
    assert (counters("Ann", "Bob"), counters("Orc", "Ann")) == ({"gold": 7}, {})
    secrets = {"Nightmares", "dread +4321", "= 4323", "Bones", "= 8765", "Ambush"}
    for viewer, known in (("gm", secrets), ("Ann", secrets - {"= 8765", "Ambush"}), ("Bob", set())):
        told = campaign(f"replay --as {viewer}").out
        assert {each for each in secrets if each in told} == known
        assert "d6 2" in told


def transfer(house, amount):
    events = of_kind(house.when(f"house give Ann Bob gold {amount}"), "house.counter-changed")
    return [(each.asked, each.change, each.total) for each in events]


def test_a_rolled_transfer_stops_where_either_bound_does(house):
    house.given("house set Ann gold 20\nhouse set Bob gold 85")
    assert transfer(house, "d6+@sword_arm --dice 5") == [(-7, -7, 13), (7, 7, 92)]
    assert transfer(house, "d4-3 --dice 1") == [(0, 0, 13), (0, 0, 92)]
    assert transfer(house, "2d6 --dice 6,6") == [(-8, -8, 5), (12, 8, 100)]
    assert "at most 0 more" in str(house.refuses("house give Ann Bob gold d6"))
    house.given("house set Bob gold 0")
    assert transfer(house, "2d6 --dice 6,3") == [(-9, -5, 0), (5, 5, 5)]
    assert "give at most 0" in str(house.refuses("house give Ann Bob gold d6"))


def test_a_transfer_is_never_negative_and_a_number_is_stored_as_one(ledger):
    play(f"{TABLE}\nhouse set Ann gold 20")
    for amount in ("0", "-3", "-d6"):
        assert "1" in campaign(f"house give -- Ann Bob gold {amount}", code=2).err
    assert campaign("house give Ann Bob gold 7 --json").json["events"][0]["number"] == 7


def test_a_secret_number_of_dice_seals_them(house):
    house.given("house set Ann dread 2").when("roll @dread d6 --by Ann --dice 1,2")
    assert [each.sealed is None for each in house.last.entries] == [True, False, False, False]


def test_a_revealed_value_is_not_shown_once_it_may_be_out_of_date(ledger):
    play(TABLE)
    moves = [campaign(f"house set Orc hp {n} --json").json["move"] for n in (9, 5)]
    campaign("reveal", moves[0])
    assert counters("Orc", "public") == {}
    assert "sealed" in campaign("why Orc hp --as public").out
    campaign("reveal", moves[1])
    assert counters("Orc", "public") == {"hp": 5}


def test_a_counter_joins_another_game(ledger):
    for name in ("ysolde.toml", "raider.toml"):
        campaign("exi join", ROOT / "examples" / name)
    play("house counter health\nhouse add Ysolde health 3 --reason x\nhouse set Raider health 4")
    assert {each["type"][:3] for each in campaign("why Ysolde health --json").json} == {"exi"}
    assert [each["total"] for each in campaign("why Ysolde house.health --json").json] == [3]
    assert (counters("Raider"), counters("Raider", "Ysolde")) == ({"health": 4}, {})


def test_a_correction_keeps_the_dice_and_counts_again(ledger):
    play(f"{TABLE}house macro blow d6!+@sword_arm\nhouse counter xp")
    move = campaign("house set Ann sword_arm 3 --json").json["move"]
    first = campaign("house add Bob xp blow --by Ann --reason x --json").json
    (faces,) = (each["faces"] for each in first["events"] if each["type"] == "dice.rolled")
    campaign(f'amend {move} --with "house set Ann sword_arm 5" --reason x')
    campaign(
        f'amend {first["move"]} --with "house take Bob xp blow --by Ann --reason y" --reason x'
    )
    assert counters("Bob") == {"xp": -sum(faces) - 5}
    assert ledger.verify(viewer="public").verdict == "verified"


@pytest.mark.parametrize("language", ["en", "ru", "da"])
def test_the_template_is_a_setup(ledger, language):
    campaign(f"house template --lang {language} --out setup.toml")
    play("house setup setup.toml\nhouse join Ann")
    found = campaign("status --json").json["house"]
    assert (len(found["counters"]), len(found["macros"])) == (5, 2)
    for macro in found["macros"]:
        assert campaign("roll --by Ann --dice 3 --json", macro).json["total"] == 3


def test_the_example_with_dice_pools(ledger):
    shutil.copy(ROOT / "examples/night-freight.toml", ".")
    play("house setup night-freight.toml\nhouse join Ann\nhouse set Ann brawn 3")
    assert campaign("roll all in --by Ann --dice 6,5,1,2,3,5 --json").json["total"] == 2
    assert campaign("roll force --by Ann --odds --json").json["distribution"]["3"] == "1/27"
    campaign("house add Ann loot haul --reason x --dice 2,4")
    assert campaign("score --json").json["standings"][0]["points"] == 40


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("[counter]\nhp = 1", "Did you mean counters"),
        ("[counters]\nhp = { strat = 1 }", "counters.hp: Error: There is no key “strat”"),
        ("[counters]\nhp = 1.5", "counters.hp.start"),
        ("[counters]\nhp = true", "counters.hp.start"),
        ("[counters]\nhp = 1\nHP = 2", "twice"),
        ("[weights]\nluck = 1.5", "weights.luck"),
        ("counters = 1", "[counters]"),
        ('[macros]\nhit = "d6+@luck"\n[counters]\nhp = 1', "macros.hit"),
        ("[counters\n", "house template"),
        ("", "sets nothing up"),
    ],
)
def test_a_bad_setup_records_nothing(ledger, text, words):
    Path("setup.toml").write_text(text, "utf-8")
    result = campaign("house setup setup.toml", code=2)
    assert words in result.err, json.dumps(result.err)
    assert ledger.view().size == 2


def test_a_mob_joins_at_once_and_a_second_wave_counts_on(table):
    table.given("house join Rat --npc --count 2\nhouse join Rat --npc --count 1")
    assert [table.show(f"Rat {n}")["house"]["npc"] for n in (1, 2, 3)] == [True] * 3


def test_a_note_for_one_character_says_whom_it_is_for(ledger):
    campaign("house join Ash")
    assert "For Ash alone: A whisper." in campaign('note "A whisper." --to Ash').out
    assert "whisper" not in campaign("replay --as public").out
