"""Paths, output files and schema versions."""

import os
from pathlib import Path, PureWindowsPath

import pytest

from campaign_ledger.domain.errors import LedgerError, NewerVersion
from campaign_ledger.storage import Ledger
from campaign_ledger.storage.databases import schema
from campaign_ledger.storage.databases.sqlite import file_uri
from campaign_ledger.storage.files import output_file
from tests.kit import campaign
from tests.storage.stores import ROLL, sql


def folder():
    return {path: path.is_file() and path.read_bytes() for path in Path().rglob("*")}


@pytest.mark.parametrize("line", ["status", "roll d6", "rebuild", "campaigns", "salvage --to x"])
def test_what_is_no_ledger_is_refused_and_left_alone(line):
    Path("dir").mkdir()
    Path("empty").touch()
    sql("foreign.db", "CREATE TABLE t (x)")
    before = folder()
    for path in ("absent.db", "no/such.db", "dir", "empty", "foreign.db"):
        assert path in campaign(f"{line} --ledger", path, code=3).err.replace(os.sep, "/")
    assert folder() == before


@pytest.mark.skipif(os.name != "posix", reason="modes, and characters that Windows forbids")
@pytest.mark.parametrize("links", [True, False])
def test_a_new_ledger_is_private_whatever_its_name(links, monkeypatch):
    def no_links(draft, path):
        handles = [Path(each).resolve() for each in Path("/proc/self/fd").glob("*")]
        assert draft.resolve() not in handles
        raise PermissionError

    if not links:
        monkeypatch.setattr(os, "link", no_links)
    name = "Søren's #1 ?mode=ro %41 игра.db"
    campaign("init T --table-size 2 --ledger", name)
    campaign("copy --to b.db --ledger", name)
    assert {p.name: p.stat().st_mode & 0o777 for p in folder()} == {name: 0o600, "b.db": 0o600}


@pytest.mark.parametrize(
    ("path", "uri"),
    [
        (r"C:\My games\#1.db", "file:///C:/My%20games/%231.db"),
        (r"\\nas\games\a.db", "file:////nas/games/a.db"),
        (r"\\?\UNC\nas\games\a.db", "file:////nas/games/a.db"),
        (r"\\?\C:\a.db", "file:///C:/a.db"),
    ],
)
def test_windows_paths(path, uri):
    assert file_uri(PureWindowsPath(path)) == uri


def test_a_stale_journal_is_not_adopted():
    Path("campaign.db-journal").write_bytes(b"old")
    assert "earlier ledger" in campaign("init T --table-size 2", code=3).err


def test_an_output_is_whole_or_absent_and_never_replaces_a_ledger(ledger):
    Path("out").write_text("earlier")
    Path("headless.db").write_bytes(bytes(100) + Path("campaign.db").read_bytes()[100:])
    before = folder()

    def write_half():
        with output_file(Path("out")) as file:
            file.write(b"half")
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        write_half()
    for name in ("campaign.db", "headless.db"):
        assert "never replaced" in campaign("export --out", name, code=2).err
    assert folder() == before


def test_a_newer_ledger_is_refused_untouched(ledger):
    sql("campaign.db", f"UPDATE ledger_version SET version = {schema.SCHEMA_VERSION + 1}")
    before = folder()
    for line in ("status", "roll d6", "verify", "rebuild", "copy --to x", "salvage --to x"):
        assert "newer Campaign Ledger" in campaign(line, code=3).err
    with pytest.raises(NewerVersion):
        ledger.record(ROLL)
    assert folder() == before


@pytest.mark.parametrize("store", ["sqlite", "postgres"])
def test_a_migration_is_whole_or_absent(store, request, monkeypatch):
    place = "a.db" if store == "sqlite" else request.getfixturevalue("server").new_database()
    with Ledger.create(place, "Old", table_size=2) as old:
        note, first = old.checkpoint(), schema.SCHEMA_VERSION

    def step(statement):
        return lambda connection: connection.exec_driver_sql(statement)

    monkeypatch.setattr(schema, "SCHEMA_VERSION", first + 2)
    monkeypatch.setattr(schema, "PLAYABLE_FROM", first + 2)
    monkeypatch.setitem(schema.MIGRATIONS, first, step("CREATE TABLE added (x int)"))
    monkeypatch.setitem(schema.MIGRATIONS, first + 1, step("INSERT INTO absent VALUES (7)"))
    with pytest.raises(LedgerError):
        Ledger.open(place)
    assert sql(place, "SELECT version FROM ledger_version") == [(first,)]
    monkeypatch.setitem(schema.MIGRATIONS, first + 1, step("INSERT INTO added VALUES (7)"))
    for _ in range(2):
        with Ledger.open(place) as new:
            assert new.verify([note]).verdict == "verified"
    assert sql(place, "SELECT x, version FROM added, ledger_version") == [(7, first + 2)]
