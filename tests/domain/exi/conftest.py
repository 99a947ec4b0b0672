import pytest

from tests.domain.exi.party import PARTY


@pytest.fixture
def party(rules):
    return rules.given(*PARTY)
