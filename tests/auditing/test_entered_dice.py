"""Faces that the GM typed in never pass for committed ones."""

import re
from pathlib import Path

import pytest

from tests.kit import campaign, play

MARKS = {
    "en": "(dice typed in by the GM)",
    "ru": "(кубики ввёл мастер)",
    "da": "(slaget er indtastet af SL)",
}
MARK = MARKS["en"]
DECLARED = """
    duel join Anna --perk accuracy:2 --perk quickness
    duel join Boris --perk endurance:2 --perk medicine
    duel challenge Anna Boris
    duel accept Boris
    duel aim Anna leg
    duel aim Boris
"""

pytestmark = pytest.mark.usefixtures("ledger")


def lines_with(text, command):
    found = [line for line in campaign(command).out.splitlines() if text in line]
    assert found, command
    return found


@pytest.mark.parametrize("lang", MARKS)
@pytest.mark.parametrize(
    "command",
    ["replay", "log", *(f"post --format {f}" for f in ("bbcode", "dm", "markdown", "text"))],
)
def test_only_the_entered_roll_is_marked(command, lang):
    play("roll d20 --dice 20\nroll d12")
    command += f" --lang {lang}"
    assert all(MARKS[lang] in line for line in lines_with("20 20", command))
    assert campaign(command).out.count(MARKS[lang]) == len(lines_with("20 20", command))


def test_a_reused_roll_keeps_its_mark():
    assert f"Roll: d20 20 {MARK}" in campaign("roll d20 --dice 20").out
    amended = lines_with("d20 20", 'amend 3 --with "roll d20+1" --reason x')
    assert [MARK in line for line in amended] == [True] * 3  # before, after, and kept
    campaign("undo 3 --reason x")
    assert "Roll #4 (20, typed in by the GM) waits" in campaign("post").out
    again = campaign("roll d20 --json").json
    assert again["events"][1]["source"] == "entered"
    for command in ("post", "replay", "log", f"audit {again['move']}"):
        assert all(MARK in line for line in lines_with("d20 20", command)), command


def test_the_saved_page_marks_it():
    campaign("roll d20 --dice 20")
    campaign("report --out page.html")
    assert MARK in Path("page.html").read_text(encoding="utf-8")


def test_a_duel_is_marked_wherever_it_is_told():
    play(DECLARED)
    fired = campaign("duel fire Anna --dice 9,2,7,3,2 --json").json["move"]
    for command in (f"audit {fired}", f"reveal {fired}"):
        assert all(MARK in line for line in lines_with("d10 9", command)), command
    play("duel continue Anna\nduel aim Anna\nduel aim Boris\nduel fire Anna")
    (duel,) = campaign("duels --json").json
    assert [each["entered"] for each in duel["exchanges"]] == [True, False]
    assert campaign("duels").out.count(MARK) == 1


def test_a_what_if_says_which_moves_had_entered_dice():
    play(DECLARED)
    fired = campaign("duel fire Anna --dice 9,2,7,1,2 --json").json["move"]
    command = "what-if --rule duel.least-wound=1"
    assert campaign(f"{command} --json").json["entered"] == [fired]
    assert f"Move #{fired} goes otherwise. {MARK}" in campaign(command).out


def test_throwaway_dice_are_not_marked(ledger):
    campaign("roll d20 --dice 20")
    assert MARK not in campaign("roll d6 --dry-run").out
    assert MARK in campaign("roll d6 --dice 2 --dry-run").out
    assert MARK not in play("roll d6\nundo --reason x\nroll d6", "--dry-run").out
    thrown = lines_with("d6", 'amend 3 --with "roll d6" --reason x --dry-run')
    typed = lines_with("d6", 'amend 3 --with "roll d6 --dice 2" --reason x --dry-run')
    assert [MARK in line for line in thrown + typed] == [False, False, True, True]


@pytest.mark.filterwarnings("error")
def test_json_names_throwaway_dice_as_such():
    def sources(out):
        return set(re.findall(r'"source": "(\w+)"', out))

    assert sources(campaign("roll d6 --dry-run --json").out) == {"throwaway"}
    assert sources(campaign("roll d6 --dice 2 --dry-run --json").out) == {"entered"}
    campaign("roll d20")
    amended = campaign('amend 3 --with "roll d6" --reason x --dry-run --json')
    assert sources(amended.out) == {"committed", "throwaway"}


@pytest.mark.parametrize("only", ["--type reckoned", "--since 4"])
def test_a_sum_is_marked_where_the_log_leaves_out_its_roll(only):
    play("roll d20+1 --dice 20\nroll d12+1")
    assert [MARK in line for line in lines_with("bonus", f"log {only}")] == [True, False]
