"""`copy`, `rebuild`, `salvage`, and what a damaged ledger does."""

import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from campaign_ledger.domain.campaign.course import Note, Reveal
from campaign_ledger.storage import Ledger
from campaign_ledger.storage.store import snapshots
from tests.kit import campaign
from tests.storage.stores import HIDDEN, ROLL, beside, roll, rows, sql

TABLES = ["entries", "openings", "reveals", "tree_nodes", "snapshots", "move_keys", "portraits"]


@pytest.fixture
def play(monkeypatch):
    """Something in every table."""
    monkeypatch.setattr(snapshots, "SNAPSHOT_EVERY", 50)

    def play(ledger):
        early = roll(ledger, 40)
        with ledger.batch() as batch:
            batch.record(Reveal(entry=early[1].move), key="post 1")
            batch.undo(early[30].move, reason="A slip")
            batch.keep_portrait(b"picture" * 3000)
        roll(ledger, 40)
        return early[1].move

    return play


def test_a_copy_there_and_back_is_the_same(ledger, url, play):
    revealed = play(ledger)
    there = campaign("copy --json --to", url).json
    campaign("copy --to back.db --ledger", url)
    assert there["root"] == ledger.checkpoint().splitlines()[2]
    for table in TABLES:
        assert rows("back.db", table) == rows(url, table) == rows("campaign.db", table) != []
    with Ledger.open("back.db") as back:
        assert back.checkpoint() == ledger.checkpoint()
        assert back.record(Reveal(entry=revealed), key="post 1").repeated
        assert back.record(ROLL).entries[1].event == ledger.record(ROLL).entries[1].event


def test_a_copy_never_overwrites_and_refuses_an_export(kept, place):
    assert "already exists" in campaign("copy --to", place, code=3).err
    campaign("export --as gm --out e.jsonl")
    for line in ("copy --to x.db", "salvage --to x.db", "rebuild"):
        assert "An export" in campaign(f"{line} --ledger e.jsonl", code=3).err
    assert not Path("x.db").exists()


def test_rebuild_restores_all_that_is_derived(kept, place, play):
    play(kept)
    before = [rows(place, table) for table in TABLES]
    sql(place, "UPDATE tree_nodes SET hash = 'x' WHERE {mine}")
    sql(place, "UPDATE reveals SET seq = seq + 8 WHERE {mine}")
    sql(place, "UPDATE snapshots SET seq = seq + 1 WHERE {mine}")
    assert "campaign rebuild" in campaign("roll d6", code=3).err
    assert campaign("rebuild --json").json["snapshots"] == len(rows(place, "snapshots"))
    assert [rows(place, table) for table in TABLES] == before


def test_the_next_move_redoes_damaged_snapshots(kept, place, play):
    play(kept)
    before, state = rows(place, "snapshots"), kept.view().state
    sql(place, "UPDATE snapshots SET state = 'x' WHERE {mine}")
    assert kept.view().state == state
    kept.record(ROLL)
    assert rows(place, "snapshots")[: len(before)] == before


# The four rolls are #3–6, #7–10 (hidden), #11–14 and #15–18 (hidden).
DAMAGE = {
    "changed": ("UPDATE entries SET state = 'x' WHERE {mine} AND seq = 13", 12, 10),
    "missing": ("DELETE FROM entries WHERE {mine} AND seq = 11", 10, 10),
    "no opening": ("DELETE FROM openings WHERE {mine} AND seq = 10", 9, 6),
    "changed opening": ("UPDATE openings SET salt = 'x' WHERE {mine} AND seq = 16", 15, 14),
    "lost end": ("DELETE FROM entries WHERE {mine} AND seq > 16", 16, 14),
    "short head": ("UPDATE campaigns SET size = 14 WHERE {me}", 18, 18),
    "wrong root": ("UPDATE campaigns SET frontier = master WHERE {me}", 18, 18),
}


@pytest.mark.parametrize(("statement", "last_good", "whole"), DAMAGE.values(), ids=DAMAGE)
def test_damage_is_reported_and_salvaged(kept, place, statement, last_good, whole):
    roll(kept, 4)
    note, target = kept.checkpoint(whole), beside(place)
    sql(place, statement)
    before = rows(place, "entries")
    for line in (["roll d6"], ["copy --to", target], ["rebuild"], ["export --as gm --out e"]):
        assert f"last good entry is #{last_good}." in campaign(*line, code=3).err
    campaign("verify", code=1)
    assert rows(place, "entries") == before
    assert ("repeats dice already seen" in campaign("salvage --to", target).out) == (whole < 18)
    with Ledger.open(target) as saved:
        assert saved.checkpoint() == note
        saved.record(HIDDEN)
        assert saved.verify([note]).verdict == "verified"


@pytest.mark.parametrize(
    "change", ["size = 3", "frontier = master", "master = signing_key", "signing_key = master"]
)
def test_nothing_is_added_to_or_signed_over_a_damaged_head(kept, place, change):
    roll(kept, 2)
    sql(place, f"UPDATE campaigns SET {change} WHERE {{me}}")
    for line in ("roll d6", "checkpoint", "checkpoint --at 2", "export", "copy --to x.db"):
        assert campaign(line, code=3).out == ""


def test_an_earlier_checkpoint_is_not_signed_over_a_damaged_node(kept, place):
    with kept.batch() as batch:
        for _ in range(260):
            batch.record(Note(text="x"))
    sql(place, "UPDATE tree_nodes SET hash = 'x' WHERE {mine} AND level = 8")
    assert campaign("checkpoint --at 300", code=3).out == ""


def test_a_file_that_is_cut_short_or_overwritten(ledger):
    """Whatever was written before the file reached the damaged place is saved."""
    file, held = Path("campaign.db"), {}
    for i in range(24):
        ledger.record(Note(text="long " * 1500) if i == 3 else HIDDEN if i % 2 else ROLL)
        held[file.stat().st_size] = ledger.view().size
    whole, size = file.read_bytes(), ledger.view().size
    cut = sorted(held)[-3]
    for name, data, at_least in [
        ("cut", whole[:cut], held[sorted(held)[-6]]),
        ("nicked", whole[:-10], held[cut]),
        ("headless", bytes(100) + whole[100:], size),
        ("overwritten", whole[:cut] + b"\xff" * (len(whole) - cut), held[sorted(held)[-6]]),
    ]:
        Path(name).write_bytes(data)
        assert "last good entry" in campaign("roll d6 --ledger", name, code=3).err
        saved = campaign(f"salvage --json --to {name}.db --ledger", name).json
        assert at_least <= saved["entries"] == size - saved["lost"], name
        assert saved["root"] == ledger.checkpoint(saved["entries"]).splitlines()[2]
        assert Path(name).read_bytes() == data


@pytest.mark.parametrize("table", ["sqlite_master", "move_keys", "sqlite_autoindex_portraits_1"])
def test_a_lost_page_that_holds_no_entry_loses_none(ledger, table):
    ledger.record(ROLL, key="post-1")
    with closing(sqlite3.connect("campaign.db")) as file:
        pages = dict(file.execute("SELECT name, rootpage FROM sqlite_master")) | {
            "sqlite_master": 1
        }
    data = bytearray(Path("campaign.db").read_bytes())
    data[(pages[table] - 1) * 4096 : pages[table] * 4096] = bytes(4096)
    Path("hurt.db").write_bytes(data)
    assert "never replaced" in campaign("export --out hurt.db", code=2).err
    campaign("salvage --ledger hurt.db --to saved.db")
    assert campaign("checkpoint --ledger saved.db").out == ledger.checkpoint()
