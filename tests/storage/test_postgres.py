"""Many campaigns in one database, and passwords that stay out of messages."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

import pytest

from campaign_ledger.domain.campaign.course import Note
from campaign_ledger.domain.errors import BadInput
from campaign_ledger.storage import Ledger
from campaign_ledger.storage.databases import database
from campaign_ledger.storage.databases.location import read_location
from tests.kit import campaign
from tests.storage.stores import ROLL, beside, sql
from tools.own_server import PASSWORD


def test_campaigns_race_into_an_empty_database_and_are_listed(server):
    empty, names = server.new_database(), ["a", "b", "c", "Пётр"]
    with ThreadPoolExecutor(4) as threads:
        list(threads.map(lambda n: Ledger.create(f"{empty}#{n}", f"{n}!").close(), names))
    listed = campaign("campaigns --json --ledger", empty).json
    assert listed == [{"name": name, "title": f"{name}!", "entries": 2} for name in names]
    assert "Пётр!" in campaign("campaigns --ledger", empty).out
    assert "Add #name" in campaign("status --ledger", empty, code=3).err
    assert "Add #name" in campaign("init T --ledger", empty, code=3).err
    assert "no campaign at" in campaign("status --ledger", f"{empty}#d", code=3).err


def test_other_campaigns_do_not_wait(url, monkeypatch):
    monkeypatch.setattr(database, "LOCK_WAIT", 0.2)
    with Ledger.create(url, "One", table_size=2) as one, one.batch() as batch:
        batch.record(ROLL)
        batch.view()
        with Ledger.create(beside(url), "Two", table_size=2) as two:
            assert two.record(ROLL).move == 3


def test_more_open_ledgers_than_the_server_has_connections(url):
    Ledger.create(url, "One", table_size=2).close()
    ((most,),) = sql(url, "SHOW max_connections")
    with ExitStack() as stack:
        ledgers = [stack.enter_context(Ledger.open(url)) for _ in range(int(most) + 1)]
        assert ledgers[-1].record(ROLL).move == 3


def test_a_database_that_is_no_ledger(server):
    foreign = server.new_database()
    sql(foreign, "CREATE TABLE entries (x int)")
    for line in ("status", "campaigns", "salvage --to x.db"):
        assert "not a campaign ledger" in campaign(f"{line} --ledger", foreign, code=3).err
    assert "other tables" in campaign("init T --ledger", foreign, code=3).err
    assert sql(foreign, "SELECT tablename FROM pg_tables WHERE schemaname = 'public'") == [
        ("entries",)
    ]
    sql(foreign, "CREATE SCHEMA ledger")
    campaign("init T --table-size 2 --ledger", f"{foreign}?options=-csearch_path%3Dledger")


def test_text_with_nul(kept):
    with kept.batch() as batch:
        recorded = batch.record(Note(text="a\0b"))
        batch.save_key("\0", recorded.move)
        assert batch.move_with_key("\0") == recorded.move
    assert kept.view().entry(recorded.move).event.text == "a\0b"


def test_no_password_is_printed(server, url):
    base = url.partition("#")[0]
    bare = base.replace(f":{PASSWORD}", "")
    for line, place, code in [
        ("init T --table-size 2 --json", url, 0),
        ("init T --table-size 2", url, 3),
        ("init T --table-size 2 --json", f"{bare}?password={PASSWORD}#{beside('')}", 0),
        (f'copy --json --to "{beside(url)}"', url, 0),
        (f'salvage --to "{beside(url)}"', url, 0),
        ("status", server.url("absent"), 3),
        ("status", url.replace(PASSWORD, f"{PASSWORD}x"), 3),
        ("status", f"{bare}?password=x#{PASSWORD}", 3),
        ("status", f"{bare}?password=x&{PASSWORD}=y", 3),
        ("status", f"{base}?sslmode={PASSWORD}", 3),
    ]:
        result = campaign(f"{line} --ledger", place, code=code)
        assert PASSWORD not in result.out + result.err


@pytest.mark.parametrize(
    "typed",
    [
        "postgresql://gm:x@s3cret@host/db",
        "postgresql://gm:12#s3cret@host/db",
        "postgresql://gm:s3cret/db",
        "postgresql://host:1/db?password=s3cret@x",
        "postgresql://host/db;password=s3cret",
        "postgresql://host/db#name?password=s3cret",
        "postgresql:/gm:s3cret@host/db",
        "postgresql//gm:s3cret@host/db",
        "gm:s3cret@host/db",
        "host=x password=s3cret",
        "mysql://gm:s3cret@host/db",
    ],
)
def test_a_malformed_url_is_refused_and_not_repeated(typed):
    with pytest.raises(BadInput) as caught:
        read_location(typed)
    assert "s3cret" not in str(caught.value)


def test_an_empty_database_lists_nothing_and_advises_init(server):
    empty = server.new_database()
    assert campaign("campaigns --json --ledger", empty).json == []
    assert "campaign init" in campaign("status --ledger", empty, code=3).err


def test_the_address_that_is_printed_keeps_its_schema(server, monkeypatch):
    base = server.new_database()
    sql(base, "CREATE SCHEMA own")
    url = f"{base}?options=-csearch_path%3Down"
    printed = campaign("init Own --table-size 2 --json --ledger", url).json["ledger"]
    monkeypatch.setenv("PGPASSWORD", PASSWORD)
    assert campaign("status --json --ledger", printed).json["title"] == "Own"


def test_only_the_lookups_of_every_move_keep_their_plans(server):
    with Ledger.create(server.new_database(), "T", table_size=64) as ledger:
        for _ in range(8):
            ledger.record(ROLL)
        with ledger.store().connect() as connection:
            rows = connection.exec_driver_sql("SELECT statement FROM pg_prepared_statements")
            prepared = rows.scalars().all()
    assert any("FOR UPDATE" in each for each in prepared)
    assert not any("topic IN" in each or "INSERT" in each for each in prepared)
