"""Whatever the GM tries, a committed roll is made once."""

import hmac
import subprocess
import sys

import pytest

from tests.kit import campaign, play
from tests.trust import stranger
from tests.trust.forging import master_of, start

ROLL = "roll d1000000 --by Anna --for Luck"
READY = """
duel join Boris
duel challenge Anna Boris
duel accept Boris
duel aim Anna arm
duel aim Boris leg
"""


@pytest.fixture(autouse=True)
def _campaign():
    with start(script="duel join Anna") as ledger:
        yield
        assert ledger.verify().verdict == "verified"
        assert ledger.verify(viewer="public").problems == []


def faces(line, *more):
    """Those that a move uses, new or not."""
    events = campaign(line, *more, "--json").json["events"]
    return [each["faces"] for each in events if each["type"] in ("dice.rolled", "dice.reused")]


def slots():
    return [each["slot"] for each in campaign("log --json").json if "slot" in each]


def first_throw():
    """What slot 0 must give, from the formats alone."""
    seed = hmac.digest(master_of(0), b"ledger/v1/seed\0" + bytes(8), "sha256")
    root = bytes.fromhex(campaign("log --json --type dice.committed").json[0]["root"])
    return [stranger.faces(seed, root, bytes(32), 0, [1_000_000])]


@pytest.mark.parametrize(
    ("between", "again"),
    [
        ("", ROLL),
        ("", 'roll 1д1000000+5 --by ANNA --for " luck " --said "Once more"'),
        ("note Rain\ndice salt 1234567890 --from Boris", ROLL),
        ("edit Anna --name Nina", ROLL.replace("Anna", "Nina")),
        ("undo 3 --reason x\nduel join ANNA --perk fortune", ROLL),
        (f"{ROLL}\nundo --reason x\n" * 3, ROLL),
        ("", f'amend 7 --with "{ROLL}" --reason x'),
        ("note Rain", f'amend 14 --with "{ROLL}" --reason x'),
    ],
)
def test_undo_and_redo(between, again):
    assert faces(ROLL) == first_throw()
    play(f"undo --reason x\n{between}")
    assert faces(again) == first_throw()
    assert slots() == [0]


def test_a_freed_roll_waits_however_long_and_the_oldest_goes_first():
    first, second = faces(ROLL), faces(ROLL)
    play("undo --reason x\nundo --reason x\n" + "roll d1000000\n" * 9)
    assert [faces(ROLL), faces(ROLL)] == [first, second]
    assert faces(ROLL) not in (first, second)
    assert slots() == list(range(12))


def test_amend_there_and_back():
    campaign(ROLL)
    assert faces("amend 7 --reason x --with", ROLL + " --said Again") == first_throw()
    campaign('amend 7 --reason x --with "note Rain"')
    assert faces("amend 7 --reason x --with", ROLL) == first_throw()
    assert slots() == [0]


def test_dropping_a_roll_and_making_it_in_an_earlier_moves_place():
    play(f"note Rain\n{ROLL}")
    assert faces("amend 7 --drop 9 --reason x --with", ROLL) == first_throw()
    assert slots() == [0]
    assert faces(ROLL) != first_throw()


def test_an_exchange_undone_and_declared_anew():
    play(READY)
    order = faces("duel fire Anna")[:2]
    taken = slots()
    play("undo --reason x\nduel aim Anna arm --said Again")
    assert faces("duel fire Boris")[:2] == order
    assert slots() == taken


@pytest.mark.parametrize("again", ["--hidden", "--to Anna"])
def test_a_hidden_roll_even_once_revealed(again):
    assert faces(f"{ROLL} --hidden") == first_throw()
    play("reveal 7\nundo 7 --reason x")
    assert faces(f"{ROLL} {again}") == first_throw()
    assert slots() == [0]


def test_entered_faces_never_take_the_place_of_committed_ones():
    campaign(ROLL)
    assert (
        "keeps its faces" in campaign("amend 7 --reason x --with", ROLL + " --dice 5", code=1).err
    )
    assert "no new roll" in campaign("amend 7 --dice 5 --reason x --with", ROLL, code=1).err
    campaign("undo --reason x")
    assert "keeps its faces" in campaign(ROLL, "--dice", 5, code=1).err
    assert faces(ROLL) == first_throw()


def test_entered_faces_are_kept_or_replaced_in_the_open():
    play(f"{ROLL} --dice 5\nundo --reason x")
    assert faces(ROLL) == [[5]]
    assert "in place of #8" in campaign("amend 14 --reason Slip --with", ROLL + " --dice 6").out
    rolled = campaign("log --json --as public --type dice.rolled").json
    assert [each["faces"] for each in rolled] == [[5], [6]]
    assert slots() == []


def test_a_dry_run_neither_shows_nor_uses_the_committed_dice(monkeypatch):
    play("note Rain")
    with monkeypatch.context() as patched:
        patched.delattr("campaign_ledger.domain.dice.throwers.seed_of")
        campaign(ROLL, "--dry-run")
        campaign("amend 7 --reason x --dry-run --with", ROLL)
        play(ROLL, "--dry-run")
    assert slots() == []
    assert faces(ROLL) == first_throw()


def test_a_refused_move_or_script_shows_no_die_and_uses_no_slot():
    play("note Rain\nduel retire Anna")
    refused = [
        campaign(ROLL, code=1),
        play(f"undo --reason x\n{ROLL}\nduel accept Anna", code=1),
        campaign("amend 7 --reason x --drop 3 --with", ROLL, code=1),
    ]
    assert str(first_throw()[0][0]) not in "".join(each.out + each.err for each in refused)
    campaign("undo --reason x")
    assert faces(ROLL) == first_throw()


def test_a_crash_before_the_commit():
    crash = f"""
import os
from sqlalchemy import Engine, event
from campaign_ledger.cli.main import main

written = []
event.listen(Engine, "after_cursor_execute", lambda *args: written.append(args[2]))
event.listen(Engine, "commit", lambda _: "INSERT INTO entries" in str(written) and os._exit(9))
main({ROLL.split()!r})
"""
    crashed = subprocess.run([sys.executable, "-u", "-c", crash], capture_output=True, check=False)
    assert (crashed.returncode, crashed.stdout, slots()) == (9, b"", [])
    assert faces(ROLL) == first_throw()
