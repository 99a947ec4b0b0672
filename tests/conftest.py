import gc
import os
from importlib.util import find_spec

import pytest
from hypothesis import HealthCheck, settings

from campaign_ledger.projections.verification.verify import verify
from campaign_ledger.storage import Ledger
from campaign_ledger.wording.language import use_labels, use_language
from tools.own_server import find_binaries, own_server

pytest.register_assert_rewrite(
    "tests.kit", "tests.beacon.kit", "tests.domain.table", "tests.web.kit"
)

# As in the command. At its usual pace the collector takes a tenth of the suite's time.
gc.set_threshold(200_000, 50, 100)

# Also for the servers that longer-lived fixtures start.
os.environ["CAMPAIGN_RELAY"] = "none"

settings.register_profile(
    "seeded", derandomize=True, database=None, deadline=None, suppress_health_check=HealthCheck
)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def _own_folder(tmp_path, monkeypatch):
    """Each test runs in an empty folder, in English, with no setting, and no relay to ask."""
    monkeypatch.chdir(tmp_path)
    for name in [name for name in os.environ if name.startswith("CAMPAIGN_")]:
        monkeypatch.delenv(name)
    monkeypatch.setenv("CAMPAIGN_RELAY", "none")
    use_language("en")
    use_labels(False)


@pytest.fixture(scope="session")
def server():
    """Each xdist worker starts its own."""
    if not (find_binaries() and find_spec("psycopg")) and not os.environ.get("CI"):
        pytest.skip("PostgreSQL is not installed")
    with own_server() as started:
        yield started


@pytest.fixture
def ledger():
    """A new `campaign.db` in the test's folder."""
    with Ledger.create("campaign.db", "Test", table_size=64) as created:
        yield created


@pytest.fixture
def table(ledger, tmp_path):
    """Whatever a test plays must verify afterwards, for the GM and for the public."""
    from tests.kit import Table

    with ledger.batch() as batch:
        yield Table(batch, tmp_path)
    findings = ledger.verify()
    assert (findings.problems, findings.verdict) == ([], "verified")
    assert ledger.verify(viewer="public").problems == []


@pytest.fixture
def rules():
    """Whatever a test plays must verify afterwards, for the GM and for the public."""
    from tests.domain.table import Table

    yield (table := Table())
    if table.decided:
        findings = verify(table.memory, "gm")
        assert (findings.problems, findings.verdict) == ([], "verified")
        assert verify(table.memory, "public").problems == []


@pytest.fixture(scope="module")
def browser():
    from playwright.sync_api import expect, sync_playwright

    from tools.own_browser import own_browser

    expect.set_options(timeout=20_000)
    with sync_playwright() as playwright:
        if (launched := own_browser(playwright)) is None:
            (pytest.fail if os.environ.get("CI") else pytest.skip)("Chromium is not on PATH.")
        yield launched


def pytest_sessionfinish():
    """pytest collects garbage as it ends. A worker that takes long over it is interrupted."""
    gc.freeze()
