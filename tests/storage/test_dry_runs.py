"""A dry run is a whole batch that takes no lock and writes nothing."""

import sqlite3
from hashlib import sha256
from pathlib import Path

import pytest

from campaign_ledger.domain.campaign.course import Note, Reveal
from campaign_ledger.domain.errors import LedgerError, Refused
from campaign_ledger.storage import Ledger
from campaign_ledger.storage.databases import database, schema, sqlite
from campaign_ledger.storage.store import snapshots
from tests.kit import campaign
from tests.storage.stores import HIDDEN, ROLL, roll, sql


def seen(view):
    return [entry.event for entry in view.entries()]


def everything(batch, secret):
    """With entered dice, so that a dry run and a real one agree. Returns what could be seen."""
    first = batch.record(ROLL, dice=[1, 2], key="post")
    assert batch.record(ROLL, dice=[1, 2], key="post").repeated
    hidden = batch.record(HIDDEN, dice=[7])
    before = batch.view("public")
    batch.record(Reveal(entry=secret))
    assert batch.view().has_secrets()
    batch.record(Reveal(entry=hidden.move))
    assert not batch.view().has_secrets()
    assert before.has_secrets()
    with pytest.raises(Refused, match="Nothing there is sealed"):
        batch.record(Reveal())
    batch.amend(hidden.move, HIDDEN, faces=[8], reason="A slip")
    batch.undo(first.move, reason="A slip")
    batch.keep_portrait(b"picture")
    assert batch.view().source.portrait(sha256(b"picture").hexdigest()) == b"picture"
    views = (before, batch.view("public"), batch.view(), batch.view().at(hidden.move))
    return [(seen(view), view.state, view.has_secrets()) for view in views]


def test_it_does_what_a_batch_does_while_another_holds_the_lock(kept, place, monkeypatch):
    monkeypatch.setattr(database, "LOCK_WAIT", 0.2)
    monkeypatch.setattr(snapshots, "SNAPSHOT_EVERY", 5)
    secret = roll(kept, 2)[1].move
    before = [sql(place, f"SELECT * FROM {table}") for table in schema.metadata.tables]
    with Ledger.open(place) as other, other.batch(), kept.batch(dry_run=True) as batch:
        tried = everything(batch, secret)
    assert [sql(place, f"SELECT * FROM {table}") for table in schema.metadata.tables] == before
    with kept.batch() as batch:
        assert everything(batch, secret) == tried


def test_others_write_meanwhile_and_it_sees_none_of_that(kept, place, monkeypatch):
    monkeypatch.setattr(database, "LOCK_WAIT", 0.2)
    monkeypatch.setattr(snapshots, "SNAPSHOT_EVERY", 1)
    secret = roll(kept, 2)[1].move
    with kept.batch(dry_run=True) as batch:
        kept.record(Reveal(), key="post")
        kept.view("public").campaign  # noqa: B018
        assert not batch.record(ROLL, key="post").repeated
        assert batch.view("public").entry(secret).event is None
        assert batch.view().has_secrets()
        assert batch.record(Reveal(entry=secret)).opened
    with pytest.raises(LedgerError, match="has ended"):
        batch.record(Note(text="Late"))


def test_it_works_on_a_file_that_cannot_be_written(ledger, monkeypatch):
    secret = roll(ledger, 2)[1].move
    read_only = f"{Path('campaign.db').resolve().as_uri()}?mode=ro"
    monkeypatch.setattr(
        sqlite, "connect", lambda *_: sqlite3.connect(read_only, uri=True, isolation_level=None)
    )
    assert "read-only" in campaign("roll d6", code=3).err
    with Ledger.open("campaign.db") as opened, opened.batch(dry_run=True) as batch:
        everything(batch, secret)


def test_an_export_tells_whether_it_has_secrets_and_takes_no_dry_run(ledger):
    roll(ledger, 2)
    campaign("export --out sealed.jsonl")
    ledger.record(Reveal())
    campaign("export --out open.jsonl")
    with Ledger.open("sealed.jsonl") as sealed, Ledger.open("open.jsonl") as opened:
        views = (sealed.view(), sealed.view(at=3), opened.view(), opened.view(at=7))
        assert [view.has_secrets() for view in views] == [True, False, False, True]
    assert "only be read" in campaign("roll d6 --dry-run --ledger open.jsonl", code=3).err


def test_throwaway_dice_say_so_when_freed_and_reused(ledger):
    with ledger.batch(dry_run=True) as batch:
        moves = [batch.record(ROLL), batch.undo(reason="x"), batch.record(ROLL)]
    for move in moves:
        assert "throwaway" in str(move.data())
        assert "entered" not in str(move.data())
