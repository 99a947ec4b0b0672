"""Seeded play with the beacon on. Whatever an honest GM can record must verify for everyone."""

import os
from contextlib import suppress
from pathlib import Path
from random import Random

import pytest

from campaign_ledger.application import Seat
from campaign_ledger.domain.engine.registry import GAMES
from campaign_ledger.domain.errors import BadInput, Refused
from campaign_ledger.domain.proofs.receipt_checks import check_receipt
from campaign_ledger.projections.auditing import audit_trail
from tests.application.random_moves import any_move, story
from tests.beacon import kit
from tests.kit import Table
from tests.trust import forging, stranger
from tests.trust.random_play import play_at_random

SEEDS = range(int(os.environ.get("DRAW_SEEDS", 1)))


class DrawingTable(Table):
    """It draws after most moves, so that some share a call."""

    def __init__(self, batch, clock, rng):
        super().__init__(batch, Path())
        self.clock, self.rng = clock, rng
        self.given(f"dice beacon on --chain {kit.chain_file()}")

    def when(self, line):
        try:
            return super().when(line)
        finally:
            self.draw(0.7)

    def draw(self, chance):
        if (beacon := self.batch.ledger_state.beacon).calls and self.rng.random() < chance:
            self.clock.now += kit.WAIT + 3
            self.batch.draw(kit.signed_on_test_chain(beacon.round))


def assert_sound(ledger, rng):
    found = ledger.verify()
    assert (found.problems, found.verdict) == ([], "verified")
    export, public = b"".join(ledger.export()), ledger.view("public")
    assert forging.verify_bytes(export).problems == []
    rolls = [seq for seq in stranger.verify(export) if public.entry(seq).slot is not None]
    assert found.beacon.drawn_rolls == len(rolls) > 0
    for seq in rng.sample(rolls, min(len(rolls), 3)):
        assert audit_trail(public, seq).beacon.verdict == "drawn"
        assert check_receipt(ledger.receipt(seq)).shown.beacon.verdict == "drawn"
    assert "Drawn as called" in Seat(ledger, "public").post(0)


@pytest.mark.parametrize("seed", SEEDS)
def test_a_season_with_corrections(clock, seed):
    rng = Random(seed)
    with forging.start(table_size=64, seed=seed) as ledger:
        with ledger.batch() as batch:
            play_at_random(table := DrawingTable(batch, clock, rng), rng, 40)
            table.draw(1)
            table.given("roll d6").draw(1)
        assert_sound(ledger, rng)


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("game", GAMES)
def test_every_game(clock, game, seed):
    """Its example with committed dice, so that some of it is refused, and other moves between."""
    rng = Random(seed)
    with forging.start(table_size=64, seed=seed) as ledger:
        with ledger.batch() as batch:
            table = DrawingTable(batch, clock, rng)
            for move, dice in story(game)[: 20 if len(SEEDS) == 1 else None]:
                others = [any_move(rng, game, batch.view())] if rng.random() < 0.2 else []
                for each, faces in [
                    (move, dice if rng.random() < 0.2 else None),
                    *((m, None) for m in others),
                ]:
                    with suppress(Refused, BadInput):
                        batch.record(each, dice=faces)
                table.draw(0.6)
            table.draw(1)
            table.given("roll d6").draw(1)
        assert_sound(ledger, rng)
