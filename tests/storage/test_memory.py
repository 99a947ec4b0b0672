"""A process that remembers states still notices what is done behind its back."""

import shutil
from pathlib import Path

import pytest

from campaign_ledger.domain.duel import Join
from campaign_ledger.domain.errors import Damaged
from campaign_ledger.storage import Ledger
from tests.storage.stores import ROLL, roll, sql


@pytest.mark.parametrize(
    "damage",
    [
        "DELETE FROM entries WHERE {mine} AND seq = 283",
        "DELETE FROM entries WHERE {mine} AND seq = 260",
        "UPDATE entries SET state = leaf WHERE {mine} AND seq = 283",
        "UPDATE entries SET leaf = state WHERE {mine} AND seq = 270",
        "DELETE FROM tree_nodes WHERE {mine}",
        "UPDATE campaigns SET size = 278 WHERE {me}",
        "UPDATE campaigns SET frontier = checksum WHERE {me}",
        "UPDATE campaigns SET master = signing_key WHERE {me}",
    ],
)
def test_nothing_is_added_to_or_signed_for_a_damaged_head(kept, place, damage):
    kept.remember()
    roll(kept, 70)
    assert kept.view().state.seq == 283  # The start, 70 rolls of 4 entries, and a second table.
    sql(place, damage)
    for call in (lambda: kept.record(ROLL), kept.checkpoint):
        with pytest.raises(Damaged):
            call()


@pytest.mark.parametrize("more", [0, 1])
def test_another_history_in_the_ledgers_place_is_read_anew(ledger, more):
    shutil.copy("campaign.db", "fork.db")
    ledger.remember()
    ledger.record(Join(name="Anna"))
    with Ledger.open("fork.db") as fork:
        fork.record(Join(name="Vera"))
        roll(fork, more)
    assert [list(ledger.view(each).campaign.roster) for each in ("gm", "public")] == [["Anna"]] * 2
    ledger.close()
    Path("fork.db").replace("campaign.db")
    assert [list(ledger.view(each).campaign.roster) for each in ("gm", "public")] == [["Vera"]] * 2


def test_snapshots_and_caches_are_still_saved_for_other_processes(kept, place):
    kept.remember()
    for _ in range(7):
        roll(kept, 20)
        assert kept.view("public").state.seq == kept.view().size
    with Ledger.open(place) as other:
        views = [other.view(each) for each in ("gm", "public")]
        assert [(each.state.seq, each.replayed) for each in views] == [(564, 61), (564, 61)]
