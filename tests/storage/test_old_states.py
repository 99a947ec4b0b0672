"""A command seldom collects garbage, so a state that is caught in a cycle stays in memory."""

import gc

import pytest

from campaign_ledger.domain.engine.state import Campaign
from tests.kit import play


@pytest.fixture
def states_in_cycles():
    def found():
        gc.collect()
        return [each for each in gc.garbage if isinstance(each, Campaign)]

    gc.collect()
    gc.set_debug(gc.DEBUG_SAVEALL)
    yield found
    gc.set_debug(0)
    gc.garbage.clear()


def test_an_import_leaves_no_earlier_state_in_a_cycle(ledger, states_in_cycles):
    play("\n".join(f"duel join Duellist{number}" for number in range(100)))
    # The command's own last states may go with it.
    assert {len(each.roster) for each in states_in_cycles()} & set(range(1, 60)) == set()
