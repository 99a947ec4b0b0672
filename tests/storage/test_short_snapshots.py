"""With a long roster, a snapshot leaves out whoever has not changed since a whole one."""

import sqlite3
import zlib
from contextlib import closing

import pytest

from campaign_ledger.projections.view import View
from campaign_ledger.storage.store import snapshots
from tests.kit import campaign, play

SCRIPT = """
    duel join Anna
    duel join Boris
    duel join Ghost --bio HAUNTS
    3x3 join Ghost
    death Ghost --reason Cholera
    note One
    note Two
    duel adjust Anna --points 1 --reason Prize
    duel join Vera
    duel challenge Anna Boris
    duel accept Boris
    note Three
"""


@pytest.fixture(autouse=True)
def played(ledger, monkeypatch):
    """A snapshot follows each move. The first whole one with Ghost dead is that of the death."""
    monkeypatch.setattr(snapshots, "SNAPSHOT_EVERY", 1)
    first, death, rest = SCRIPT.partition("death Ghost --reason Cholera")
    play(first + death)
    monkeypatch.setattr(snapshots, "LONG_ROSTER", 3)
    play(rest)


def sql(statement, *values):
    with closing(sqlite3.connect("campaign.db")) as store, store:
        return store.execute(statement, values).fetchall()


def stored():
    return sql("SELECT seq, topic, state FROM snapshots WHERE campaign NOT LIKE '%/%' ORDER BY seq")


def last_whole():
    return max(seq for seq, topic, _ in stored() if topic == snapshots.TOPIC)


def assert_as_replayed(ledger):
    store = ledger.store()
    for seq, _, _ in stored():
        read, replayed = store.snapshot(seq), View(store, "gm", seq, snapshots=lambda _: None).state
        assert read == replayed
        assert list(read.campaign.roster) == list(replayed.campaign.roster)
    findings = ledger.verify()
    assert (findings.verdict, findings.snapshots) == ("verified", len(stored()))


def test_the_dead_are_left_out_until_they_change(ledger):
    short = [zlib.decompress(state) for seq, _, state in stored() if seq > last_whole()]
    assert len(short) == 7
    assert not any(b"Ghost" in each for each in short)
    assert campaign("show Ghost --json").json["bio"] == "HAUNTS"
    play("duel adjust Ghost --points 5 --reason Remembered\nnote Four")
    assert campaign("show Ghost --json").json["duel"]["points"] == 5
    assert_as_replayed(ledger)


def test_someone_whose_joining_is_undone_does_not_come_back(ledger, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(snapshots, "WHOLE_EVERY", 1)
        play("note Whole")
    campaign("undo --reason Mistake", ledger.view().campaign.roster["Vera"].joined)
    assert stored()[-1][0] > last_whole()
    assert list(ledger.view().campaign.roster) == ["Anna", "Boris", "Ghost"]
    assert_as_replayed(ledger)


@pytest.mark.parametrize("loss", ["DELETE FROM snapshots", "UPDATE snapshots SET state = 'x'"])
def test_without_their_whole_one_they_are_passed_over_and_redone(ledger, loss):
    state = ledger.view().state
    sql(f"{loss} WHERE seq = ?", last_whole())
    assert ledger.view().state == state
    play("note Four")
    assert_as_replayed(ledger)


def test_verify_finds_a_false_short_one_that_is_not_the_last():
    seq, _, state = stored()[-2]
    false = zlib.decompress(state).replace(b'["Vera"', b'["Vira"')
    sql("UPDATE snapshots SET state = ? WHERE seq = ?", zlib.compress(false), seq)
    assert f"snapshot after #{seq} differs" in campaign("verify", code=None).out


def test_a_sheet_that_cannot_be_read_is_found_when_needed_and_mended_by_rebuild(monkeypatch):
    monkeypatch.setattr(snapshots, "LONG_ROSTER", 64)
    campaign("exi template --out hero.toml")
    play("exi join hero.toml --name Hero")
    seq, _, state = stored()[-1]
    false = zlib.decompress(state).replace(b'"shape":"humanoid"', b'"shape":"cube"')
    assert b"cube" in false
    sql("UPDATE snapshots SET state = ? WHERE seq = ?", zlib.compress(false), seq)
    campaign("show Anna")
    assert "campaign rebuild" in campaign("show Hero", code=3).err
    campaign("verify", code=1)
    campaign("rebuild")
    campaign("show Hero")
