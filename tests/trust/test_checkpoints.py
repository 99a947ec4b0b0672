"""Checkpoints as forums, mail and Notepad hand them back."""

import textwrap
from pathlib import Path

import pytest

from campaign_ledger.domain.proofs.pasted_notes import exact_note
from tests.kit import campaign, play
from tests.trust.forging import ORIGIN, VECTORS, note, start

NOTE = VECTORS["checkpoint"]["note"]


@pytest.fixture
def kept():
    start().close()
    return campaign("checkpoint").out


def verified_against(text, encoding="utf-8", code=0):
    Path("kept.txt").write_bytes(text.encode(encoding))
    return campaign("verify --checkpoint kept.txt --json", code=code)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1251"])
def test_a_whole_thread_in_any_encoding(kept, encoding):
    play("note Rain")
    second = campaign("checkpoint").out
    play("note Snow")
    thread = f"Мастер:\n{second}\nЁлкин пишет:\n{textwrap.indent(kept, '> ')}и ещё\n{kept}"
    found = verified_against(thread, encoding).json
    assert (found["checkpoints"], found["on_gms_word"]["after_checkpoint"]) == (2, 2)


def test_a_note_that_is_not_this_ledgers_fails(kept):
    root = exact_note(kept).root
    for text, why in [
        (note(2, root, origin=ORIGIN[:-1] + "0"), "another campaign"),
        (note(2, root, key=bytes(32)), "not signed with this campaign's key"),
        (kept.replace("\n2\n", "\n1\n"), "not signed with this campaign's key"),
        (note(2, bytes(32)), "from #1 to #2"),
        (note(3, root), "only 2 are here"),
    ]:
        assert why in verified_against(kept + text, code=1).json["problems"][0]["why"]


@pytest.mark.parametrize("text", ["", "See you on Friday", NOTE[:-10], ORIGIN + " " * 100_000])
def test_a_file_with_no_note_is_an_error(kept, text):
    assert "No checkpoint was found" in verified_against(text, code=2).err


def test_the_page_says_when_nothing_rests_on_the_gm(kept):
    play("dice salt 1234567890 --from Anna\nroll d6")
    campaign("checkpoint --out kept.txt")
    campaign("export --out season.jsonl")
    page = campaign("verify --ledger season.jsonl --checkpoint kept.txt").out
    assert page.startswith("verified")
    assert "no change up to #8" in page
    assert "No entry, roll or change rests on the GM's word" in page
    assert "Snapshots" not in page
    assert "add --checkpoint" in campaign("verify").out


def test_all_that_rests_on_the_gm_is_counted(kept):
    play("""
        roll d6
        roll d8 --hidden
        dice salt 1234567890 --from Anna
        roll d10 --dice 3
        duel join Anna
        duel adjust Anna --honor 1 --reason Brave
        note Rain
        undo --reason "It snowed"
        amend 3 --with "roll d6+1" --reason "A bonus"
    """)
    found = verified_against(kept).json
    assert found["on_gms_word"] == {
        "after_checkpoint": found["entries"] - 2,
        "entered_rolls": 1,
        "unsalted_rolls": 2,
        "sealed_rolls": 1,
        "adjustments": 1,
        "undos": 1,
        "amendments": 1,
        "insertions": 0,
    }
    page = campaign("verify --as public").out
    assert page.startswith("partial")
    assert "wait for a secret: #7, #17" in page
