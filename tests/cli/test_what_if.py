from pathlib import Path

import pytest

from tests.kit import campaign, play

JOINS = """
    duel join Ada --perk accuracy:2 --perk quickness
    duel join Boris --perk endurance:2 --perk medicine
"""
ACCEPTED = "duel challenge Ada Boris \n duel accept Boris \n"
# Ada hits a leg for 6 − 1 − 2 = 3, Boris misses, and she stops: Honor 2, so 7 points.
WON = f"""{ACCEPTED}
    duel aim Ada leg
    duel aim Boris
    duel fire Ada --dice 9,2,8,6,1
    duel stop Ada
"""

pytestmark = pytest.mark.usefixtures("ledger")


def what_if(*rulings, more=""):
    return campaign(f"what-if --json {more} " + " ".join(f"--rule {r}" for r in rulings)).json


def points(data):
    return {r["name"]: (r["played"]["points"], r["instead"]["points"]) for r in data["standings"]}


def move_of(kind, index=-1):
    return campaign(f"log --type {kind} --json").json[index]["move"]


def test_the_standings_stand_side_by_side_and_the_file_is_untouched():
    play(JOINS + WON)
    before = Path("campaign.db").read_bytes()
    data = what_if("duel.victory=death-only")
    assert points(data) == {"Ada": (7, 0), "Boris": (0, 0)}
    assert (data["changed"], data["parting"]) == ([move_of("duel.stop")], None)
    page = campaign("what-if --rule duel.victory=death-only").out
    assert "7 → 0" in page
    assert "Nobody wins" in page
    assert Path("campaign.db").read_bytes() == before


def test_two_rulings_and_the_other_values_that_they_change():
    play(JOINS + WON)
    data = what_if("duel.conduct=one-noble-point", "duel.tie=challenger-first")
    assert points(data)["Ada"] == (7, 6)
    assert {"name": "Ada", "key": "duel.honor", "played": 2, "instead": 1} in data["characters"]


def test_the_ruling_that_held_changes_nothing_with_committed_dice_and_corrections():
    play(f"""{JOINS} {WON}
        undo --reason slip
        duel stop Ada
        {ACCEPTED}
        duel plan Ada --then stop
        duel plan Boris head
        duel fire Ada
        roll 2d6 --hidden
    """)
    data = what_if("duel.victory=fewer-wounds")
    assert (data["changed"], data["parting"], data["characters"]) == ([], None, [])
    assert points(data)["Ada"][1] >= 7


def test_a_later_ruling_of_the_same_name_is_overridden():
    play(f"{JOINS} rule duel.victory death-only \n {WON}")
    data = what_if("duel.victory=fewer-wounds")
    assert points(data)["Ada"] == (0, 7)
    assert data["overridden"] == [move_of("campaign.rule")]


def test_the_histories_part_where_a_roll_was_never_made():
    play(f"rule duel.tie challenger-first \n {JOINS} {WON.replace('9,2', '4,5')}")
    data = what_if("duel.tie=reroll")
    assert (data["parting"]["move"], data["parting"]["cause"]) == (move_of("duel.fire"), "roll")
    assert points(data)["Ada"] == (0, 0)
    assert "never made: Ada, order" in campaign("what-if --rule duel.tie=reroll").out


def test_the_histories_part_where_a_move_becomes_impossible():
    play(f"""{JOINS}
        duel adjust Boris --wounds 8 --reason old
        {WON.replace("8,6", "8,1")}
    """)
    data = what_if("duel.least-wound=1")
    assert (data["parting"]["move"], data["parting"]["cause"]) == (move_of("duel.stop"), "refused")
    assert {"name": "Boris", "key": "status", "played": "active", "instead": "dead"} in data[
        "characters"
    ]
    assert "The histories part" in campaign("what-if --rule duel.least-wound=1").out


@pytest.mark.parametrize("viewer", ["public", "Ada"])
def test_a_viewer_without_the_secrets_is_told_so_until_they_are_revealed(viewer):
    play(JOINS + WON)
    refusal = campaign(f"what-if --rule duel.victory=death-only --as {viewer}", code=1)
    assert "cannot be worked out" in refusal.err
    assert refusal.out == ""
    assert "endurance" not in refusal.err
    play("reveal \n roll d6 --hidden")
    campaign(f"export --as {viewer} --out season.jsonl")
    assert points(what_if("duel.victory=death-only", more="--ledger season.jsonl"))["Ada"] == (7, 0)


@pytest.mark.parametrize(
    ("options", "code", "cause"),
    [
        ("", 2, "--rule"),
        ("--rule duel.tie", 2, "NAME=VALUE"),
        ("--rule duel.ti=reroll", 1, "duel.tie"),
        ("--rule duel.tie=coin", 1, "challenger-first"),
        ("--rule duel.tie=reroll --rule duel.tie=challenger-first", 2, "twice"),
    ],
)
def test_a_bad_ruling_is_refused(options, code, cause):
    assert cause in campaign(f"what-if {options}", code=code).err


def test_secrets_that_the_ruling_cannot_reach_are_not_needed():
    play(JOINS + WON)
    data = what_if("3x3.halving=up", more="--as public")
    assert (points(data)["Ada"], data["changed"], data["parting"]) == ((7, 7), [], None)
