"""Seeded duels between holders of Fortune, with a reroll after any result."""

import os
from collections import Counter
from random import Random

import pytest

from campaign_ledger.domain.duel.state import SEASON
from campaign_ledger.domain.engine.reroll_events import Spent
from campaign_ledger.projections.duel import late_moves
from campaign_ledger.projections.situation import awaited
from tests.trust.forging import playing, start

ORDERS = ("never", "never", "fatal", "order,miss", "hit", "ask")


def dice_that_stand(view):
    """Each purpose's faces, with those that a reroll has spent, or that wait out a halt."""
    events = (event for version in view.standing() for event in version.events())
    rolls = [each.dice if isinstance(each, Spent) else each for each in events]
    rolls += [each.roll for each in view.ledger_state.spares]
    return Counter((each.purpose, each.faces) for each in rolls if hasattr(each, "purpose"))


def next_line(rng, campaign):
    _, (who, what, *_) = awaited(campaign)[0]
    aim = rng.choice(["body", "leg", "head", "air", "arm --spare"])
    return {
        "answer": f"duel accept {who}",
        "declaration": f"duel aim {who} {aim} --fortune {rng.choice(ORDERS)}",
        "fire": f"duel fire {who}",
        "fortune": f"duel fortune {who} keep",
        "decision": f"duel {rng.choice(['stop', 'continue'])} {who}",
    }[what]


def play_a_duel(table, rng, pair):
    """Returns how many dice were rerolled after the result."""
    batch, rerolls = table.batch, 0
    table.given("".join(f"duel join {who} --perk fortune\n" for who in pair))
    table.when(f"duel challenge {pair[0]} {pair[1]}")
    while awaited(batch.campaign):
        table.when(next_line(rng, batch.campaign))
        while rng.random() < 0.6 and (late := list(late_moves(batch.view(), rng.choice(pair)))):
            move, _ = rng.choice(late)
            before = dice_that_stand(batch.view())
            batch.record(move)
            rerolls += 1
            assert before - dice_that_stand(batch.view()) == Counter(), move
            assert not list(late_moves(batch.view(), move.who))
        if not any(duel.exchange for duel in SEASON.of(batch.campaign).duels):
            assert batch.ledger_state.spares == ()
    return rerolls


@pytest.mark.parametrize("seed", range(int(os.environ.get("TRUST_SEEDS", "2"))))
def test_a_reroll_loses_no_face_and_frees_none(seed):
    rng = Random(seed)
    with start(table_size=4, seed=seed) as ledger:
        with playing(ledger) as table:
            assert sum(play_a_duel(table, rng, (f"A{n}", f"B{n}")) for n in range(4))
        findings = ledger.verify()
        assert (findings.problems, findings.verdict) == ([], "verified")
        assert ledger.verify(viewer="public").problems == []
