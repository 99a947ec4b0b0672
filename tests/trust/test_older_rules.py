"""A move that goes back to an older revision of its rules is reported, and is no failure."""

from contextlib import contextmanager
from unittest.mock import patch

import pytest

from campaign_ledger.domain.duel.game import DuelGame
from campaign_ledger.storage.store import snapshots
from campaign_ledger.wording.findings import findings_data, gms_word_rows
from tests.trust.forging import Draft, playing, start, verify_bytes, verify_in_stretches


@contextmanager
def older_program(ledger):
    with patch.object(DuelGame, "revision", 1), playing(ledger) as table:
        yield table


@pytest.fixture
def upgraded():
    """Three moves by the first rules, and one by today's. Each has a snapshot."""
    with patch.object(snapshots, "SNAPSHOT_EVERY", 1), start() as ledger:
        with older_program(ledger) as table:
            table.given("duel join Anna\n" + "duel adjust Anna --points 1 --reason x\n" * 2)
        with playing(ledger) as table:
            table.given("duel adjust Anna --honor 1 --reason x")
        yield ledger


def test_old_moves_that_a_correction_decides_again_keep_their_rules(upgraded):
    first = Draft(upgraded).all("duel.adjust")[0]
    with playing(upgraded) as table:
        table.given(f"amend {first} --with 'duel adjust Anna --points 5 --reason x' --reason x")
    draft = Draft(upgraded)
    assert [draft.event(seq)["rules"] for seq in draft.all("duel.adjust")] == [1, 1, 2, 2, 1]
    found = upgraded.verify()
    assert (found.verdict, found.older_rules) == ("verified", [])
    assert verify_in_stretches(upgraded) == found


def test_a_new_move_by_older_rules_is_reported_to_everyone(upgraded):
    move = upgraded.view().size + 1
    with older_program(upgraded) as table:
        table.given("duel adjust Anna --honor 1 --reason x")
    found = upgraded.verify()
    assert (found.verdict, findings_data(found)["older_rules"]) == ("verified", [move])
    assert ("Moves decided by older rules", 1) in [row[:2] for row in gms_word_rows(found)]
    assert verify_bytes(b"".join(upgraded.export())).older_rules == [move]
    # No one stretch can tell, so the whole is checked in one process.
    assert verify_in_stretches(upgraded) is None


def test_so_is_an_amendment(upgraded):
    last = Draft(upgraded).all("duel.adjust")[-1]
    with older_program(upgraded) as table:
        table.given(f"amend {last} --with 'duel adjust Anna --honor 2 --reason x' --reason x")
    assert upgraded.verify().older_rules == [last]
