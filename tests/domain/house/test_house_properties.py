"""Random play, against a plain model of the counters, and as each viewer has it."""

from contextlib import suppress
from random import Random

import pytest

from campaign_ledger.domain.errors import BadInput, Refused
from campaign_ledger.domain.house import MOVES
from campaign_ledger.domain.house.moves import Give, SetCounter
from campaign_ledger.projections import roster
from tests.kit import Table, of_kind

NAMES = ("Ann", "Bob", "Orc")
BOUNDS = {"hp": (0, 10), "gold": (0, 30), "dread": (-3, 6)}
SETUP = [
    "house counter hp --start 5 --least 0 --most 10",
    "house counter gold --start 5 --least 0 --most 30",
    "house counter dread --start 5 --least -3 --most 6 --secret",
    "house macro blow 2d4kh+@dread",
    *("house join Ann", "house join Bob", "house join Orc --npc"),
]


def random_line(random):
    who, other = random.sample(NAMES, 2)
    counter, number = random.choice(list(BOUNDS)), random.randint(1, 8)
    amount = random.choice([number, "d4!", "blow", "@hp-2", "4dF"])
    by = random.choice(["", f"--by {other}", "--hidden"])
    return random.choice(
        [
            f"house set {who} {counter} {number}",
            f"house add {who} {counter} {amount} {by} --reason x",
            f"house take {who} {counter} {amount} {by} --reason x",
            f"house give {who} {other} {counter} {number}",
            f"house condition {who} dazed {random.choice(['', '--off'])}",
            f"house order {who} {other} {random.choice(['', '--roll blow'])}",
            f"roll blow --by {who}",
            "house next",
            "house end",
        ]
    )


def values(view):
    return {
        (each["id"], k): n for each in roster(view) for k, n in each["house"]["counters"].items()
    }


def test_counters_follow_a_plain_model_and_reach_only_those_who_may_know(table, ledger):
    random, made = Random(0), set()
    model = {(who, counter): 5 for who in NAMES for counter in BOUNDS}
    for line in [*SETUP, *(random_line(random) for _ in range(250))]:
        with suppress(Refused):
            events, move = table.when(line), table.last.entries[0].event
            made.add(type(move))
            if isinstance(move, Give):
                model[move.who, move.counter] -= move.number
                model[move.other, move.counter] += move.number
            elif hasattr(move, "who") and hasattr(move, "counter"):
                key, (least, most) = (move.who, move.counter), BOUNDS[move.counter]
                if isinstance(move, SetCounter):
                    wanted = move.number
                else:
                    amount = move.amount
                    if amount == "@hp-2":
                        amount = model[move.by or move.who, "hp"] - 2
                    elif isinstance(amount, str):
                        amount = of_kind(events, "dice.reckoned")[0].total
                    wanted = model[key] + (amount if move.kind == "house.add" else -amount)
                model[key] = max(least, min(wanted, most))
            assert values(table.batch.view()).items() <= model.items(), line
            assert all(BOUNDS[k][0] <= n <= BOUNDS[k][1] for (_, k), n in model.items()), line
    assert {each for each in MOVES if each.kind not in ("house.score", "house.award")} <= made
    assert values(table.batch.view()) == model
    for viewer in ("Ann", "Bob", "Orc", "public"):
        assert values(table.batch.view(viewer)) == {
            (who, counter): n
            for (who, counter), n in model.items()
            if who != "Orc" and (counter != "dread" or who == viewer)
        }


@pytest.mark.parametrize("seed", range(4))
def test_corrections_and_reveals_verify_for_everyone_and_show_no_stale_value(
    seed, ledger, tmp_path
):
    random, moves = Random(seed), []
    with ledger.batch() as batch:
        table = Table(batch, tmp_path).given("\n".join(SETUP))
        for _ in range(50):
            line, roll = random_line(random), random.random()
            if moves and roll < 0.3:
                move = random.choice(moves)
                fixes = [f"undo {move} --reason x", f'amend {move} --with "{line}" --reason x']
                line = random.choice([*fixes, f"reveal {move}"])
            with suppress(Refused, BadInput):
                table.when(line)
                moves += [table.last.move] * (roll >= 0.3)
    assert ledger.verify().verdict == "verified"
    for viewer in ("Ann", "Orc", "public"):
        assert ledger.verify(viewer=viewer).problems == []
        assert values(ledger.view(viewer)).items() <= values(ledger.view()).items()
