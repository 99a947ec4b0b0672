"""Kills, full disks, read-only files, lost servers and Ctrl-C."""

import ctypes
import os
import shutil
import tempfile
from pathlib import Path
from random import Random

import pytest
from sqlalchemy import Connection

from campaign_ledger.domain.errors import LedgerError
from campaign_ledger.storage import Ledger
from campaign_ledger.storage.databases import sqlite
from campaign_ledger.storage.store.appender import Appender
from tests.kit import campaign
from tests.storage.stores import HIDDEN, ROLL, in_processes, needs_fork, sql
from tools.crash_trial import trial

LONG_NOTE = f"note {'x' * 19_000}"


@needs_fork
def test_killed_writers_lose_nothing(place):
    assert trial(place, 4, Random(1))["acknowledged"] >= 4


def test_the_file_alone_holds_everything(ledger):
    ledger.record(HIDDEN)
    assert os.listdir() == ["campaign.db"]
    shutil.copyfile("campaign.db", "alone.db")
    with Ledger.open("alone.db") as alone:
        assert list(alone.export("gm")) == list(ledger.export("gm"))


def within_size(limit, line):
    import resource

    resource.setrlimit(resource.RLIMIT_FSIZE, (limit, limit))
    return campaign(line, code=None)


@needs_fork
def test_a_disk_that_takes_no_more(ledger):
    before = Path("campaign.db").read_bytes()
    for limit, line in [(len(before), LONG_NOTE), (9000, "copy --to b.db"), (99, "export --out e")]:
        (result,) = in_processes(within_size, [(limit, line)])
        assert result.code == 3, result
        assert ledger.verify().verdict == "verified"
        assert (os.listdir(), Path("campaign.db").read_bytes()) == (["campaign.db"], before)


def test_a_full_disk(ledger, monkeypatch):
    connect = sqlite.connect_to_ledger

    def with_no_room(*arguments):
        connection = connect(*arguments)
        connection.execute("PRAGMA max_page_count = 1")
        return connection

    monkeypatch.setattr(sqlite, "connect_to_ledger", with_no_room)
    assert "is full. Nothing was recorded" in campaign(LONG_NOTE, code=3).err
    assert ledger.view().size == 2


def test_a_server_whose_disk_is_full_or_that_is_read_only(server):
    place = server.new_database()
    campaign("init T --table-size 2 --ledger", place)
    body = "$$ BEGIN RAISE disk_full; END $$"
    sql(place, f"CREATE FUNCTION no_room() RETURNS trigger LANGUAGE plpgsql AS {body}")
    sql(place, "CREATE TRIGGER t BEFORE UPDATE ON campaigns EXECUTE FUNCTION no_room()")
    assert "is full" in campaign("roll d6 --ledger", place, code=3).err
    read_only = f"{place}?options=-cdefault_transaction_read_only%3Don"
    assert "read-only" in campaign("roll d6 --ledger", read_only, code=3).err
    assert campaign("verify --json --ledger", read_only).json["entries"] == 2


def obey_permissions():
    """Root may write to any file. It stays root, as the product's own files may be root's alone."""
    if os.geteuid() == 0:
        version_3, no_capabilities = (ctypes.c_uint32 * 2)(0x20080522), (ctypes.c_uint32 * 6)()
        assert ctypes.CDLL(None).capset(version_3, no_capabilities) == 0


def as_ordinary_user(path):
    obey_permissions()
    return [campaign(f"{line} --ledger", path, code=None) for line in ("roll d6", "verify")]


@needs_fork
@pytest.mark.parametrize(("file_mode", "folder_mode"), [(0o444, 0o777), (0o666, 0o555)])
def test_a_read_only_file_or_folder(ledger, file_mode, folder_mode):
    with tempfile.TemporaryDirectory() as folder:
        path = Path(shutil.copy("campaign.db", folder))
        path.chmod(file_mode)
        path.parent.chmod(folder_mode)
        ((written, read),) = in_processes(as_ordinary_user, [(path,)])
        assert (written.code, read.code) == (3, 0)
        assert "read-only" in written.err
        assert path.read_bytes() == Path("campaign.db").read_bytes()


def into_a_closed_folder(folder):
    lines = ["init T --table-size 2 --ledger", "demo --ledger", "copy --to", "salvage --to"]
    lines += ["export --out", "report --out", "checker --out", "post --out", "exi template --out"]
    os.chdir(folder)
    obey_permissions()
    return [campaign(line, "new", code=None) for line in lines]


@needs_fork
def test_an_unwritable_folder_has_one_exit_code(ledger):
    with tempfile.TemporaryDirectory() as folder:
        Path(shutil.copy("campaign.db", folder)).chmod(0o444)
        Path(folder).chmod(0o555)
        (results,) = in_processes(into_a_closed_folder, [(folder,)])
    for result in results:
        assert (result.code, "Cannot write new: permission" in result.err) == (3, True), result


def test_a_server_that_goes_away(server, url, monkeypatch):
    commit = Connection.commit

    def vanish_first(connection):
        server.stop("immediate")
        commit(connection)

    with Ledger.create(url, "Test", table_size=64) as ledger:
        acknowledged = ledger.record(ROLL)
        try:
            with monkeypatch.context() as patch:
                patch.setattr(Connection, "commit", vanish_first)
                unknown = campaign("roll d6 --ledger", url, code=3)
            gone = campaign("roll d6 --ledger", url, code=3).err
            assert "Cannot reach" in gone
            assert "Nothing was recorded" in gone
        finally:
            server.start()
        assert unknown.out == ""
        assert "either wholly recorded or absent" in unknown.err
        assert "Nothing was recorded" not in unknown.err
        assert ledger.record(ROLL).move == acknowledged.entries[-1].seq + 1
        assert ledger.verify().verdict == "verified"


@pytest.fixture
def interrupted(kept, monkeypatch):
    add = Appender.add

    def add_half_a_move(appender, entry):
        add(appender, entry)
        appender.flush()
        if entry.seq == 4:
            raise KeyboardInterrupt

    monkeypatch.setattr(Appender, "add", add_half_a_move)
    yield kept
    assert (kept.view().size, kept.verify().verdict) == (2, "verified")


def test_ctrl_c_within_a_move(interrupted):
    assert campaign("roll d6", code=130).out == ""


def test_half_a_move_is_not_committed_when_its_error_is_swallowed(interrupted):
    with (
        pytest.raises(LedgerError, match="broke off"),
        interrupted.batch() as batch,
        pytest.raises(KeyboardInterrupt),
    ):
        batch.record(ROLL)
