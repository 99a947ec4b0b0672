"""The library's own test case, and the database's refusal to change history."""

from contextlib import closing
from pathlib import Path

import pytest
from eventsourcing.tests import persistence

from campaign_ledger.storage.databases.location import read_location
from campaign_ledger.storage.internals import open_database
from campaign_ledger.storage.store.recorder import EntryRecorder
from tests.storage.stores import on_server, roll, rows, sql


class TestOnSqlite(persistence.AggregateRecorderTestCase):
    @pytest.fixture(autouse=True)
    def _database(self, ledger):
        with closing(open_database(Path("campaign.db"))) as self.database:
            yield

    def create_recorder(self):
        return EntryRecorder(self.database.writing)


class TestOnPostgres(TestOnSqlite):
    @pytest.fixture(autouse=True)
    def _database(self, ledger, url):
        ledger.copy(url)
        with closing(open_database(read_location(url))) as self.database:
            yield


@pytest.mark.parametrize("table", ["entries", "openings"])
def test_history_cannot_be_changed(kept, place, table):
    roll(kept, 2)
    before = rows(place, table)
    wholesale = "TRUNCATE {0}" if on_server(place) else "REPLACE INTO {0} SELECT * FROM {0}"
    for statement in ("UPDATE {0} SET state = 'x'", "DELETE FROM {0}", wholesale):
        with pytest.raises(Exception, match="append-only"):
            sql(place, statement.format(table), guarded=True)
    assert rows(place, table) == before
