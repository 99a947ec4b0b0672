"""What a viewer works out of a sealed sum, against the sum that was recorded."""

import random

import pytest

from campaign_ledger.application import Seat
from campaign_ledger.domain.engine.sums import Reckoned
from campaign_ledger.projections.known_sums import KnownSums
from tests.kit import Table
from tests.trust.random_play import play_at_random

PUBLIC = {"duel.delay", "duel.aimed", "duel.fear", "duel.severe-wound"}
OPENING = """
    duel join Ilya --perk mark-of-vice --perk sarcasm
    duel join Nina --perk iron-will --perk accuracy:2
    duel challenge Ilya Nina
    duel accept Nina
    duel plan Ilya leg --delay 1
    duel plan Nina chest --delay 2
    duel fire Ilya --dice 9,1,9,7,2
"""


def modifiers(event):
    return {(each.reason, each.amount) for each in event.modifiers if each.amount}


@pytest.mark.parametrize("seed", [1, 2])
def test_it_is_the_recorded_sum_but_for_perks(ledger, tmp_path, seed):
    with ledger.batch() as batch:
        table = Table(batch, tmp_path).given(OPENING)
        play_at_random(table, random.Random(seed), 70)
    gm, compared = ledger.view("gm"), 0
    fired = [entry.seq for entry in gm.entries(0, ["duel.exchange-began"])]
    for size in (*fired[:4], gm.size):
        public = ledger.view("public", size)
        assert Seat(ledger, "public", at=size).post(0)
        for version in map(KnownSums(public), public.standing()):
            for entry in version.entries:
                if isinstance(entry.event, Reckoned) and entry.sealed and not entry.opening:
                    known, real = modifiers(entry.event), modifiers(gm.entry(entry.seq).event)
                    assert {each for each in real if each[0] in PUBLIC} <= known
                    # Iron will is the one perk here that cancels a modifier.
                    assert known - real <= {("duel.severe-wound", -2)}
                    compared += 1
    assert compared
