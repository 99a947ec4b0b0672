import pytest

from campaign_ledger.projections.verification.verify import verify

pytest.register_assert_rewrite("tests.domain.table")


@pytest.fixture
def rules():
    """Whatever a test plays must verify afterwards, for the GM and for the public."""
    from tests.domain.table import Table

    yield (table := Table())
    if table.decided:
        findings = verify(table.memory, "gm")
        assert (findings.problems, findings.verdict) == ([], "verified")
        assert verify(table.memory, "public").problems == []
