"""PgBouncer in transaction mode, and connections that are cut."""

import os
import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from campaign_ledger.storage import Ledger, campaigns
from campaign_ledger.storage.store.appender import Appender
from tests.kit import campaign, play
from tests.storage.stores import ROLL, ROLL_ENTRIES, beside, sql
from tools.own_pooler import find_pooler, own_pooler


@pytest.fixture
def pooler(server):
    if not find_pooler() and not os.environ.get("CI"):
        pytest.skip("PgBouncer is not installed")
    with own_pooler(server, size=2) as started:
        yield started


def test_a_campaigns_whole_life(server, pooler, monkeypatch):
    place = pooler.url(f"{server.new_database()}#a")
    monkeypatch.setenv("CAMPAIGN_LEDGER", place)
    campaign("init Пётр --table-size 8")
    play("roll 2d6\nroll d20 --hidden\n" * 10)
    for line in ("undo --reason x", "reveal", "status --as public", "rebuild", "export"):
        campaign(line)
    campaign("copy --to", copy := beside(place))
    assert [each["title"] for each in campaign("campaigns --json").json] == ["Пётр", "Пётр"]
    assert campaign("verify --json --ledger", copy).json["verdict"] == "verified"


def test_more_writers_than_the_pool_has_connections(pooler, url):
    with Ledger.create(pooler.url(url), "T", table_size=64) as ledger:
        with ThreadPoolExecutor(5) as threads:
            moves = list(threads.map(lambda _: ledger.record(ROLL).move, range(30)))
        assert sorted(moves) == list(range(3, 3 + 30 * ROLL_ENTRIES, ROLL_ENTRIES))
        assert ledger.verify().verdict == "verified"


def test_a_schema_that_is_set_for_the_role(server, pooler):
    direct = server.new_database()
    sql(direct, "CREATE TABLE entries (x int); CREATE SCHEMA ledger")
    sql(direct, f"ALTER ROLE gm IN DATABASE {direct.rpartition('/')[2]} SET search_path = ledger")
    campaign("init T --table-size 2 --ledger", pooler.url(direct))
    assert sql(direct, "SELECT count(*) FROM ledger.entries") == [(2,)]


@pytest.mark.parametrize("loss", ["server stops", "server crashes", "crash behind", "pooler dies"])
def test_a_connection_lost_before_the_commit(server, pooler, url, monkeypatch, loss):
    campaign("init T --table-size 2 --ledger", url)
    flush = Appender.flush

    def lose_it_first(appender):
        if loss == "pooler dies":
            pooler.cut()
        else:
            server.stop("fast" if loss == "server stops" else "immediate")
        flush(appender)

    place = url if loss.startswith("server") else pooler.url(url)
    try:
        with monkeypatch.context() as patch:
            patch.setattr(Appender, "flush", lose_it_first)
            said = campaign("roll d6 --ledger", place, code=3).err
    finally:
        if loss != "pooler dies":
            server.start()
    assert said.strip().endswith("was lost. Nothing was recorded; try again.")
    assert campaign("verify --json --ledger", url).json["entries"] == 2


def test_a_commit_whose_answer_is_lost_can_be_repeated_with_its_key(server, pooler):
    import psycopg

    direct = server.new_database()
    campaign("init T --table-size 2 --ledger", direct)
    body = "$$ BEGIN PERFORM pg_advisory_xact_lock(7); RETURN NULL; END $$"
    sql(direct, f"CREATE FUNCTION linger() RETURNS trigger LANGUAGE plpgsql AS {body}")
    sql(
        direct,
        "CREATE CONSTRAINT TRIGGER t AFTER UPDATE ON campaigns INITIALLY DEFERRED "
        "FOR EACH ROW EXECUTE FUNCTION linger()",
    )
    with psycopg.connect(direct) as holder, ThreadPoolExecutor(1) as threads:

        def cut_within_the_commit():
            for _ in range(400):
                if sql(
                    direct, "SELECT 1 FROM pg_locks WHERE locktype = 'advisory' AND NOT granted"
                ):
                    break
                time.sleep(0.05)
            pooler.cut()
            holder.rollback()

        holder.execute("SELECT pg_advisory_xact_lock(7)")
        threads.submit(cut_within_the_commit)
        said = campaign("roll d6 --key k --ledger", pooler.url(direct), code=3).err
    assert "it is not known whether anything was recorded" in said
    repeated = campaign("roll d6 --key k --json --ledger", direct).json
    assert (repeated["move"], repeated["repeated"]) == (3, True)


@pytest.mark.parametrize(
    ("line", "code", "told"),
    [("init T --table-size 2", 3, "The campaign is started in"), ("demo", 0, "Saved as")],
)
def test_a_connection_lost_after_the_commit(pooler, url, monkeypatch, line, code, told):
    find = campaigns.find_campaign

    def lose_it_first(*arguments):
        pooler.cut()
        return find(*arguments)

    with monkeypatch.context() as patch:
        patch.setattr(campaigns, "find_campaign", lose_it_first)
        said = campaign(f"{line} --ledger", pooler.url(url), code=code).err
    assert told in said
    assert "Nothing was recorded" not in said
    campaign("checkpoint --ledger", url)
