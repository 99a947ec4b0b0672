from hashlib import sha256
from pathlib import Path

import pytest
from PIL import Image

from tests.kit import campaign, play


@pytest.mark.parametrize(
    ("line", "code", "why"),
    [
        ("duel challenge A A", 1, "themselves"),
        ("duel challenge A Nobody", 1, "Nobody on the roster"),
        ("expect A duel.honor 4", 1, "A duel.honor is 0, not 4"),
        ("expect A duel.honour 0", 1, "There are: commoner, honor"),
        ("expect-result success", 1, "no result"),
        ("refused note fine", 1, "expected to be refused"),
        ("refused duel chalenge A A", 2, "Did you mean challenge"),
        ("expect A status", 2, "expect NAME KEY VALUE"),
        ("duel join Two Words", 2, "“Words” is left over"),
        ("duel join B --perks x", 2, "Did you mean --perk"),
        ("duel aim A --delay soon", 2, "whole number"),
        ("duel aim A --delay 1 --delay 2", 2, "given twice"),
        ("duel challenge A", 2, "OPPONENT is missing"),
        ("duel", 2, "COMMAND is missing"),
        ("note «open", 2, "never closed"),
        ("note x --help", 2, "no option --help"),
        ("init Again", 2, "records no move"),
        ("demo", 2, "records no move"),
        ("import a.play", 2, "records no move"),
        ("rule", 2, "records nothing"),
        ("note x --ledger other.db", 2, "--ledger cannot"),
        ("roll d6 --dice ask", 2, "--dice ask cannot"),
    ],
)
def test_a_bad_line_is_named_and_nothing_is_recorded(ledger, line, code, why):
    Path("a.play").write_text(f"duel join A\n\n# a comment\n{line}\nnote after", encoding="utf-8")
    result = campaign("import a.play", code=code)
    assert result.err.startswith("a.play:4: ")
    assert why in result.err
    assert (result.out, ledger.view().size) == ("", 2)


def test_a_failed_expectation_does_not_tell_committed_dice(ledger):
    script = "duel join A\nroll d6\nexpect A duel.honor 4"
    assert play(script, code=1).err.endswith("A duel.honor is not 4.\n")


def test_the_same_script_twice_needs_again(ledger):
    Path("a.play").write_text("note one")
    Path("b.play").write_bytes("# resaved\r\nnote  “one”\r\n".encode("utf-16"))
    campaign("import a.play")
    assert "--again" in campaign("import b.play", code=1).err
    campaign("import b.play --again")
    assert len(campaign("log --type noted --json").json) == 2


def test_a_dry_run_tells_the_moves_and_changes_nothing(ledger):
    before = Path("campaign.db").read_bytes()
    out = campaign("import - --dry-run", stdin="duel join A\nroll d6").out
    assert "A joins" in out
    assert "dry run" in out
    assert Path("campaign.db").read_bytes() == before


def test_files_are_found_beside_the_script(ledger):
    Path("day").mkdir()
    Image.new("RGB", (2, 2)).save("day/a.png")
    picture = Path("day/a.png").read_bytes()
    Path("day/a.play").write_text("duel join A --portrait a.png")
    campaign("import day/a.play")
    assert campaign("show A --json").json["portrait"] == f"sha256:{sha256(picture).hexdigest()}"


def test_a_long_script_is_counted_and_not_told(ledger):
    assert play("note x\n" * 201).out.splitlines()[-1] == "Moves: 201. Expectations met: 0."
