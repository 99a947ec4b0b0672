import pytest

from campaign_ledger.storage import Ledger
from tests.storage.stores import beside


@pytest.fixture(scope="session")
def shared_database(server):
    return server.new_database()


@pytest.fixture
def url(shared_database):
    return beside(shared_database)


@pytest.fixture(params=["sqlite", "postgres"])
def place(request):
    """Where no campaign is yet, in each store."""
    return "campaign.db" if request.param == "sqlite" else request.getfixturevalue("url")


@pytest.fixture
def kept(place, monkeypatch):
    """A new campaign in each store, which commands use too."""
    monkeypatch.setenv("CAMPAIGN_LEDGER", place)
    with Ledger.create(place, "Test", table_size=64) as created:
        yield created
