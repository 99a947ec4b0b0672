"""Several writers get one order."""

import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from threading import Event

import pytest

from campaign_ledger.domain.errors import LedgerError
from campaign_ledger.storage import Ledger
from campaign_ledger.storage.databases import database
from tests.kit import campaign
from tests.storage.stores import ROLL, ROLL_ENTRIES, beside, in_processes, needs_fork, roll


def write(place, keys):
    with Ledger.open(place) as ledger:
        return [ledger.record(ROLL, key=key).move for key in keys]


@needs_fork
def test_eight_processes_leave_800_moves(kept, place):
    moves = in_processes(write, [(place, [None] * 100)] * 8)
    assert len({move for own in moves for move in own}) == 800
    findings = kept.verify()
    assert (findings.verdict, findings.moves) == ("verified", 801)
    assert [e.slot for e in kept.view().entries() if e.slot is not None] == list(range(800))


@needs_fork
def test_racing_retries_are_recorded_once(kept, place):
    moves = in_processes(write, [(place, ["a", "b\0", "ключ" * 2000])] * 4)
    assert moves == [[3, 3 + ROLL_ENTRIES, 3 + 2 * ROLL_ENTRIES]] * 4
    assert campaign("roll 2d6 --key a --json").json["move"] == 3
    assert kept.view().size == 2 + 3 * ROLL_ENTRIES


def test_threads_share_a_ledger(kept):
    def work(_):
        move = kept.record(ROLL).move
        assert kept.view().size > move
        return move

    with ThreadPoolExecutor(6) as threads:
        assert len(set(threads.map(work, range(30)))) == 30
    assert kept.verify().verdict == "verified"


def test_a_writer_that_never_pauses_starves_nobody(kept):
    done, begun = Event(), Event()

    def hog():
        while not done.is_set():
            with kept.batch():
                begun.set()
                done.wait(0.2)

    with ThreadPoolExecutor(1) as threads:
        hogging = threads.submit(hog)
        try:
            assert begun.wait(30)
            kept.record(ROLL)
        finally:
            done.set()
        hogging.result()
    assert kept.view().size == 2 + ROLL_ENTRIES


def test_long_readers_let_writers_in(kept, place, monkeypatch):
    roll(kept, 260)
    monkeypatch.setattr(database, "LOCK_WAIT", 0.5)
    written = []

    def meanwhile(done, total):
        written.extend(write(place, [None]))

    for work in (
        lambda: kept.verify(progress=meanwhile),
        lambda: list(kept.export(progress=meanwhile)),
        lambda: kept.copy(beside(place), progress=meanwhile),
        lambda: kept.rebuild(progress=meanwhile),
    ):
        written.clear()
        work()
        assert written
    assert kept.verify().verdict == "verified"


def test_a_held_lock_is_explained(kept, monkeypatch):
    monkeypatch.setattr(database, "LOCK_WAIT", 0.05)
    with kept.batch():
        assert "locked by another writer" in campaign("roll d6", code=3).err
        with pytest.raises(LedgerError, match="A batch is open"):
            kept.record(ROLL)
    assert kept.view().size == 2


def test_opening_a_file_again_keeps_the_first_lock(ledger):
    """POSIX drops a process's locks on a file when any of its handles is closed."""
    probe = "import sqlite3; sqlite3.connect('campaign.db', timeout=0).execute('BEGIN IMMEDIATE')"
    with ledger.batch():
        Ledger.open("campaign.db").close()
        campaign("checkpoint --out campaign.db", code=2)
        other = subprocess.run([sys.executable, "-c", probe], capture_output=True, text=True)
    assert "database is locked" in other.stderr


def test_of_racing_creators_one_wins(place):
    def create(title):
        try:
            Ledger.create(place, title, table_size=2).close()
        except LedgerError as error:
            return str(error)

    with ThreadPoolExecutor(4) as threads:
        errors = dict(zip("abcd", threads.map(create, "abcd"), strict=True))
    with Ledger.open(place) as ledger:
        assert errors.pop(ledger.view().campaign.title) is None
    assert all("already exists" in each for each in errors.values())


def test_a_batch_that_has_ended_acknowledges_nothing(kept):
    with kept.batch() as batch:
        view = batch.view()
    for late in (lambda: batch.record(ROLL), lambda: view.entry(1)):
        with pytest.raises(LedgerError, match="has ended"):
            late()
    assert kept.view().size == 2
