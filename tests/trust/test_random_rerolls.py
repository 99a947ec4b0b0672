"""Late rerolls among corrections: what is recorded always verifies, for every viewer."""

import os
from contextlib import suppress
from random import Random

import pytest

from campaign_ledger.domain.errors import Refused
from tests.trust import random_play
from tests.trust.forging import playing, start, verify_bytes


@pytest.mark.parametrize("seed", range(int(os.environ.get("TRUST_SEEDS", "2"))))
def test_a_season_in_which_everyone_has_fortune(seed):
    rng = Random(seed)
    with start(table_size=4, seed=seed) as ledger:
        with playing(ledger) as table:
            table.given("\n".join(f"duel join {who} --perk fortune" for who in random_play.NAMES))
            for _ in range(110):
                with suppress(Refused):
                    table.when(next_line(rng, table.batch.view()))
        assert seed or list(ledger.view().entries(0, ["campaign.reroll"]))
        assert ledger.verify().problems == []
        assert verify_bytes(b"".join(ledger.export("public"))).problems == []


def next_line(rng, view):
    chance = rng.random()
    if chance < 0.6:
        return random_play.awaited_move(rng, view.campaign)
    if chance < 0.85:
        return random_play.late_fortune(rng, view)
    return "undo --reason x" if chance < 0.92 else random_play.correction(rng, view)
