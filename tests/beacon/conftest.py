import pytest


@pytest.fixture
def clock():
    from tests.beacon.kit import stopped_clock

    with stopped_clock() as stopped:
        yield stopped


@pytest.fixture
def game(clock):
    """A campaign on quicknet, whose dice are the same in every run."""
    from tests.beacon.kit import started

    with started() as ledger:
        yield ledger


@pytest.fixture
def relay():
    from tests.beacon.kit import stand_in

    with stand_in() as started:
        yield started
