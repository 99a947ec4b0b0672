"""The released stores get the desk's tables at the first need, or stay as they were."""

import multiprocessing
import os
import shutil
import signal
import sqlite3
from contextlib import closing
from itertools import count
from pathlib import Path

import pytest
from sqlalchemy import Engine, event

from campaign_ledger.application.club import Club
from campaign_ledger.application.desk import Desk
from campaign_ledger.domain.errors import LedgerError
from campaign_ledger.storage import Ledger
from campaign_ledger.storage.databases import sqlite
from tests.compatibility.answers import assert_same_export
from tests.compatibility.test_golden import RELEASES
from tests.compatibility.test_postgres_dump import url as url
from tests.kit import campaign, play
from tests.storage.stores import needs_fork, sql

GOLDEN = {each.name: each for each in RELEASES if each.name.startswith("1")}


@pytest.fixture
def released(request, tmp_path):
    if request.param == "postgres":
        return request.getfixturevalue("url")
    shutil.copytree(GOLDEN[request.param], tmp_path, dirs_exist_ok=True)
    return "campaign.db"


def version(location):
    return sql(location, "SELECT version FROM ledger_version")[0][0]


def assert_whole():
    assert campaign("verify --checkpoint checkpoint.txt --json").json["verdict"] == "verified"
    assert_same_export("public.jsonl")


@pytest.mark.parametrize("released", [*GOLDEN, "postgres"], indirect=True)
def test_the_first_invitation_migrates_it(released):
    with closing(Club(released)) as club:
        (hosted,) = club.campaigns()
        desk = club.desk(hosted.id)
        desk.carry_on()
        assert (desk.admit("x"), desk.invited(), club.find("x")) == (None, set(), None)
        assert (club.pulses([desk.id]), version(released)) == ({desk.id: (hosted.entries, 0)}, 1)
        token = campaign("invite gm --json").json["token"]
        assert (desk.admit(token).role, version(released)) == ("gm", 2)
        assert club.pulses([desk.id]) == {desk.id: (hosted.entries, 1)}
    assert_whole()


@pytest.mark.parametrize("released", ["1-duel", "postgres"], indirect=True)
def test_commands_leave_it_as_it_is(released):
    play("roll 2d6")
    campaign("copy --to backup.db")
    assert (version(released), version("backup.db")) == (1, 2)


@pytest.mark.parametrize("released", ["1-duel"], indirect=True)
def test_it_opens_where_it_cannot_be_written(released, monkeypatch):
    uri = f"{Path(released).resolve().as_uri()}?mode=ro"
    monkeypatch.setattr(
        sqlite, "connect", lambda *_: sqlite3.connect(uri, uri=True, isolation_level=None)
    )
    assert_whole()
    with Ledger.open(released) as ledger, pytest.raises(LedgerError, match="read-only"):
        Desk(ledger).invite("gm")


def migrate_until(location, last):
    """Killed after the `last` of its changing statements and commits."""
    steps = count(1)

    def step(connection, cursor=None, statement="CREATE", *_):
        if statement.lstrip().startswith(("CREATE", "UPDATE", "INSERT")) and next(steps) == last:
            os.kill(os.getpid(), signal.SIGKILL)

    def spill(driver, _):
        # So that a kill finds changed pages in the file, and not only in memory.
        if isinstance(driver, sqlite3.Connection):
            driver.execute("PRAGMA cache_size = 1")

    event.listen(Engine, "after_cursor_execute", step)
    event.listen(Engine, "commit", step)
    event.listen(Engine, "connect", spill)
    with Ledger.open(location) as ledger:
        Desk(ledger).invite("gm")


@needs_fork
@pytest.mark.parametrize("released", ["1-duel", "postgres"], indirect=True)
def test_a_kill_at_any_point_leaves_it_whole(released):
    """4 tables, 4 indexes, the version and the commit; then the invitation's own row."""
    with Ledger.open(released) as ledger:
        checkpoint = ledger.checkpoint()
    for last in range(1, 12):
        child = multiprocessing.get_context("fork").Process(
            target=migrate_until, args=(released, last)
        )
        child.start()
        child.join(60)
        assert (child.exitcode, version(released)) == (-signal.SIGKILL, 1 if last <= 10 else 2)
        with Ledger.open(released) as ledger:
            assert (ledger.checkpoint(), Desk(ledger).invited()) == (checkpoint, set())
    campaign("invite gm")
    assert_whole()
