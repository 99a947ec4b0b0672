"""Leaping over the moves that read no changed record gives the verdict of deciding them all."""

import os
from contextlib import nullcontext, suppress
from random import Random
from typing import NamedTuple
from unittest.mock import patch

import pytest

from campaign_ledger.domain.engine.revisions import RevisedHistory
from campaign_ledger.domain.engine.state import Campaign, GameState
from campaign_ledger.domain.errors import Refused
from campaign_ledger.projections.verification import decisions, waypoints
from campaign_ledger.projections.verification.records import changed_records, records_read
from tests.trust.forging import playing, start
from tests.trust.random_play import NAMES, awaited_move, join

SEEDS = range(int(os.environ.get("TRUST_SEEDS", "3")))


class Purse(NamedTuple):
    coins: int


class Market(NamedTuple):
    purses: dict
    shown: object = None


MARKET = GameState("market", Market({}))


def market(shown=None, **coins):
    return MARKET.put(Campaign(), Market({who: Purse(n) for who, n in coins.items()}, shown))


def test_a_difference_is_told_only_if_it_is_all_in_records():
    old = market(a=1, b=2)
    assert changed_records(old, market(a=1, b=2)) == {}
    assert changed_records(old, market(a=1, b=3)) == {("market", "purses", "b"): Purse(3)}
    for other in (market(a=1), market(b=3, a=1), market("x", a=1, b=3), old._replace(title="x")):
        assert changed_records(old, other) is None


@pytest.mark.parametrize(
    ("move", "read"),
    [
        (lambda m: m, ""),
        (lambda m: m._replace(shown=m.purses["a"].coins), "a"),
        (lambda m: m._replace(shown=sum(coins for (coins,) in m.purses.values())), "ab"),
        (lambda m: m._replace(shown=m.purses["b"] == Purse(2)), "b"),
        (lambda m: m._replace(shown=isinstance(m.purses["b"], Purse)), "b"),
        (lambda m: m._replace(purses={**m.purses, "a": Purse(1)}), "a"),
        (lambda m: m._replace(purses={"b": m.purses["b"]}), "a"),
        (lambda m: m._replace(shown=m.purses["b"]), "b"),
        (lambda m: m._replace(shown=m.purses["a"][0]), None),
        (lambda m: m._replace(shown=type(m.purses["a"]).__name__), None),
    ],
)
def test_every_use_of_a_record_is_noticed(move, read):
    def decide(campaign):
        return MARKET.put(campaign, move(MARKET.of(campaign)))

    before = market(a=1, b=2)
    expected = read if read is None else {("market", "purses", who) for who in read}
    assert records_read(decide, before, decide(before)) == expected


def test_moves_between_others_are_not_decided_for_every_correction():
    bouts = "duel challenge Boris Vera\nduel refuse Vera\n" * 15
    with start(script="duel join Anna\nduel join Boris\nduel join Vera") as ledger:
        with playing(ledger) as table:
            table.when("duel adjust Anna --points 1 --reason x")
            prize = table.last.move
            table.given(bouts)
            table.when("duel adjust Vera --points 1 --reason x")
            last = table.last.move
            for points in range(2, 12):
                line = f"duel adjust Anna --points {points} --reason x"
                table.when(f"amend {prize} --with '{line}' --reason x")
            table.given(f"undo {last} --reason x\nduel adjust Anna --points 1 --reason x")
        with patch.object(decisions, "redecide", wraps=decisions.redecide) as decided:
            assert ledger.verify().verdict == "verified"
    # As written, for the first correction, and twice for the second; not for the other eight.
    assert decided.call_count < 5 * 35


def _correction(rng, view, prizes):
    value = rng.choice(["honor", "vice", "points", "wounds"])
    prize = f"duel adjust {rng.choice(NAMES)} --{value} {rng.randint(1, 4)} --reason x"
    place = f"amend {rng.choice(prizes)}"
    if rng.random() < 0.3:
        place = f"insert --before {rng.randint(prizes[0], view.size)}"
    return f"{place} --with '{prize}' --reason x --drop-illegal"


def _season(table, rng):
    table.given("\n".join(join(rng, name) for name in NAMES))
    prizes = []
    for name in NAMES:
        table.when(f"duel adjust {name} --points 1 --reason x")
        prizes.append(table.last.move)
    for step in range(60):
        view, correcting = table.batch.view(), step > 20 and rng.random() < 0.3
        with suppress(Refused):
            table.when(
                _correction(rng, view, prizes) if correcting else awaited_move(rng, view.campaign)
            )
    return prizes


@pytest.mark.parametrize("honest", [True, False])
@pytest.mark.parametrize("seed", SEEDS)
def test_a_random_season_gets_the_same_findings(seed, honest):
    rng = Random(seed)
    with start(seed=seed) as ledger:
        with playing(ledger) as table:
            prizes = _season(table, rng)
            with nullcontext() if honest else patch.object(RevisedHistory, "_compare"):
                for name in NAMES[seed % 4 :]:
                    line = f"duel adjust {name} --honor 9 --reason x"
                    table.when(f"amend {prizes[0]} --with '{line}' --reason x --drop-illegal")
        leaping = ledger.verify()
        with patch.object(waypoints, "changed_records", return_value=None):
            assert ledger.verify() == leaping
    assert leaping.verdict == "verified" or not honest
