"""`verify` in several processes."""

from unittest.mock import patch

import pytest

from campaign_ledger.projections.verification import verify
from campaign_ledger.projections.view import CACHE_EVERY
from campaign_ledger.storage import shared_verification
from tests.trust.forging import editor, playing, start

SCRIPT = "duel join Anna\n" + "roll d6 --hidden\nundo --reason x\n" * 3 + "reveal\nroll d6"


@pytest.fixture
def record():
    with start(script=SCRIPT) as ledger, patch.object(shared_verification, "LEAST_SHARE", 1):
        yield ledger


def test_processes_find_what_one_does(record):
    alone = record.verify(kept := [record.checkpoint(7)])
    with patch.object(verify, "verify", side_effect=AssertionError):
        assert record.verify(kept, workers=2) == alone


def test_they_check_the_viewers_caches_too(record):
    with playing(record) as table:
        table.given("duel join Boris --perk endurance\n" + "note Rain\n" * CACHE_EVERY)
    views = [record.view(viewer) for viewer in ("public", "Boris")]
    assert all(view.state for view in views)
    with patch.object(verify, "verify", side_effect=AssertionError):
        assert record.verify(workers=2).verdict == "verified"
    caches = record.store().caches
    place = caches.places("public")[-1]
    caches.replace("public", (), {})
    caches.replace("public", (), {place: caches.get("Boris", place)})
    found = record.verify(workers=2)
    assert [each.check for each in found.problems] == ["projections"]


@pytest.mark.parametrize("workers", [2, 8])
def test_the_stretches_hold_each_entry_once(record, workers):
    store = record.store()
    jobs = sorted(shared_verification._stretches(store, workers))
    assert [seq for job in jobs for seq in range(job.after, job.upto)] == list(range(store.size))
    assert {job.after for job in jobs[1:]} <= set(store.snapshot_places())


def test_they_name_the_same_entry(record):
    with editor() as connection:
        connection.execute("DELETE FROM entries WHERE seq = 20")
    found = record.verify(workers=2)
    assert (found.verdict, found.first_bad) == ("failed", 20)
