"""In no game does a correction, or a move after one, throw what a free committed roll would fit."""

import os
import re
from contextlib import suppress
from random import Random

import pytest

from campaign_ledger.domain.dice.moves import FreeRoll
from campaign_ledger.domain.engine.registry import GAMES
from campaign_ledger.domain.errors import BadInput, Refused
from campaign_ledger.wording.errors import error_text
from tests.application.random_moves import any_move, story
from tests.trust.forging import playing, start, verify_bytes

# Set TRUST_SEEDS for a longer search.
SEEDS = range(int(os.environ.get("TRUST_SEEDS", "1")))
ROLLS = ("dice.rolled", "dice.reused")


def likeness(roll):
    return roll.rule, roll.who, roll.against, roll.detail, roll.hidden, tuple(sorted(roll.sides))


def rolls_in(version):
    return [entry for entry in version.entries if entry.event.kind in ROLLS]


def second_throws(view, recorded):
    """Worked out from the history that stands, with no regard to what it says is freed."""
    if not (thrown := [entry for entry in recorded.entries if entry.slot is not None]):
        return []
    held = {getattr(e.event, "roll", e.seq) for _, e in view.standing_entries(ROLLS)}
    made = view.entries(0, ["dice.rolled"])
    free = {likeness(e.event) for e in made if e.slot is not None and e.seq not in held}
    return [e.seq for e in thrown if likeness(e.event) in free]


def free_roll(rng):
    dice = rng.sample(["d6", "d6", "d8"], rng.choice([2, 3]))
    return FreeRoll(expression="+".join(dice), hidden=rng.random() < 0.3)


def corrected(batch, target, move, drop):
    """With the drops that its refusals advise."""
    for _ in range(3):
        try:
            if move:
                return batch.amend(target, move, reason="x", drop=drop)
            return batch.undo(target, reason="x", drop=drop)
        except Refused as refusal:
            advised = re.findall(r"--drop (\d+)", error_text(refusal))
            if not 0 < len(advised) < 12:
                raise
            drop = [*drop, *map(int, advised)]
    return None


def something(batch, rng, game, since, undone):
    """A move, or a correction. Most aim at rolls: they repeat a move, or vary one before it."""
    view, chance = batch.view(), rng.random()
    moves = [each for each in view.standing(since) if each.revisable and each.entries]
    if not (rolling := [each for each in moves if rolls_in(each)]):
        return batch.record(free_roll(rng))
    rolling = rng.choice(rolling)
    if chance < 0.3:
        move = rng.choice([*undone[-2:], rolling.move, free_roll(rng), any_move(rng, game, view)])
        return batch.record(move)
    target = rng.choice([each for each in moves if each.number <= rolling.number][-6:])
    drop = [rolling.number] if rolling != target and rng.random() < 0.4 else []
    undone += [target.move, rolling.move]
    if chance < 0.45:
        return corrected(batch, target.number, None, drop)
    alike = [move for move, _ in story(game) if type(move) is type(target.move)]
    move = rng.choice([rolling.move, rng.choice(alike or [free_roll(rng)])])
    return corrected(batch, target.number, move, drop)


def play_the_example(batch, rng, game):
    """With committed dice, up to one of its rolls. Gives the entry before its last few moves."""
    numbers, rolling = [], rng.randint(3, 9)
    for move, _ in story(game):
        with suppress(Refused, BadInput):
            recorded = batch.record(move)
            numbers.append(recorded.move)
            if not (rolling := rolling - bool(rolls_in(recorded))):
                break
    return numbers[-10:][0] - 1


def assert_verifies(ledger):
    assert ledger.verify().verdict == "verified"
    assert verify_bytes(b"".join(ledger.export("public"))).problems == []


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("game", GAMES)
def test_no_committed_roll_is_freed_and_thrown_anew(game, seed):
    rng, undone, reused = Random(seed), [], 0
    with start(table_size=16, seed=seed) as ledger:
        with ledger.batch() as batch:
            since = play_the_example(batch, rng, game)
            for _ in range(30):
                with suppress(Refused, BadInput):
                    if recorded := something(batch, rng, game, since, undone):
                        assert second_throws(batch.view(), recorded) == []
                        reused += sum(e.event.kind == "dice.reused" for e in recorded.entries)
        assert reused
        assert_verifies(ledger)


AMBUSH = """
3x3 join Anna --strength 1 --agility 1
3x3 join Vera --strength 1 --agility 4
3x3 join Boris
3x3 arm Anna knife --class 1 --kind melee --harm cut
3x3 arm Vera knife --class 1 --kind melee --harm cut
note Rain
3x3 fight Anna Vera Boris
3x3 declare Vera --attack Boris --with knife --unaware
3x3 declare Anna --attack Boris --with knife --unaware
3x3 declare Boris
3x3 round Anna
"""


def test_whether_a_later_move_needs_its_roll_can_hang_on_that_roll():
    """If Anna's first blow is heavy, Vera's fells Boris, and Anna's second needs no roll."""
    amend = 'amend 19 --with "3x3 attack Anna Boris --with knife --unaware" --reason x'
    seen = set()
    for seed in range(6):
        with start(f"{seed}.db", AMBUSH, seed=seed, table_size=16) as ledger:
            with playing(ledger) as table:
                try:
                    table.when(amend)
                    seen.add(rolls_in(table.last)[0].event.kind)
                except Refused as refusal:
                    seen.add(refusal.rule)
                    table.when(" ".join([amend, *re.findall(r"--drop \d+", error_text(refusal))]))
                assert second_throws(table.batch.view(), table.last) == []
            assert_verifies(ledger)
    assert seen == {"dice.rolled", "dice.reused", "dice.no-reroll"}
