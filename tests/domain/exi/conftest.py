import pytest

from tests.domain.exi.party import seat


@pytest.fixture
def party(table):
    return seat(table)
