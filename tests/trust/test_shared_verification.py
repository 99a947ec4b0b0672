"""`verify` in several processes."""

from unittest.mock import patch

import pytest

from campaign_ledger.projections.verification import verify
from campaign_ledger.storage import shared_verification
from tests.trust.forging import editor, start

SCRIPT = "duel join Anna\n" + "roll d6 --hidden\nundo --reason x\n" * 3 + "reveal\nroll d6"


@pytest.fixture
def record():
    with start(script=SCRIPT) as ledger, patch.object(shared_verification, "LEAST_SHARE", 1):
        yield ledger


def test_processes_find_what_one_does(record):
    alone = record.verify(kept := [record.checkpoint(7)])
    with patch.object(verify, "verify", side_effect=AssertionError):
        assert record.verify(kept, workers=2) == alone


def test_they_name_the_same_entry(record):
    with editor() as connection:
        connection.execute("DELETE FROM entries WHERE seq = 20")
    found = record.verify(workers=2)
    assert (found.verdict, found.first_bad) == ("failed", 20)
