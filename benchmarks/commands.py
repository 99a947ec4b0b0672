"""Everyday commands, each as a whole process: against the floor, and against a young campaign."""

import shutil
from collections.abc import Iterator, Mapping
from pathlib import Path

from benchmarks.campaigns import Generated
from benchmarks.table import Row, Target
from benchmarks.timing import FLOOR, campaign, mean_costs, note
from campaign_ledger.domain.engine.rolls import Rolled
from campaign_ledger.storage import Ledger

MOVES = (
    "roll 2d6",
    "duel plan Duellist leg",
    "magic harm Wizard 0",
    "exi ability Hero Sneaking",
    "3x3 check Brawler strength",
)
_AS_QUICK = Target("at most", 1.2, "× the smallest")
_NEAR_THE_FLOOR = Target("at most", 1.4, "× the floor")
_PROVING = Target("at most", 2, "× the floor")
_TARGETS = {
    **dict.fromkeys(
        (*MOVES, "status", "show Duellist", "show", "score"), (_AS_QUICK, _NEAR_THE_FLOOR)
    ),
    **dict.fromkeys(
        ("log --last 20", "show --at N", "status --as Duellist", "status --as public"), (_AS_QUICK,)
    ),
    **dict.fromkeys(("audit N", "receipt N"), (_PROVING,)),
    "--help": (Target("below", 1, "× the floor"),),
}


def command_rows(campaigns: Mapping[int, Generated], scratch: Path, rounds: int) -> Iterator[Row]:
    """Moves and reads have a copy each, so that what is read is the same in every run."""
    played, read = (
        {n: shutil.copy(each.ledger, scratch / f"{use}-{n}.db") for n, each in campaigns.items()}
        for use in ("played", "read")
    )
    rolls = {size: _middle_roll(each) for size, each in campaigns.items()}
    for line, targets in _TARGETS.items():
        commands = {
            size: campaign(
                (played if line in MOVES else read)[size],
                *(str(rolls[size]) if word == "N" else word for word in line.split()),
            )
            for size in campaigns
        }
        costs = mean_costs({0: FLOOR, **commands}, rounds)
        seconds = {size: cost.cpu for size, cost in costs.items()}
        note(
            f"{line}: " + ", ".join(f"{each:.3f}" for each in seconds.values()) + " s, floor first"
        )
        for target in targets:
            base = min(campaigns) if target is _AS_QUICK else 0
            if figures := {
                size: seconds[size] / seconds[base] for size in commands if size != base
            }:
                yield Row(f"`{line}`", figures, target)


def _middle_roll(generated: Generated) -> int:
    """The first public roll from the middle of the campaign on."""
    with Ledger.open(generated.ledger) as ledger:
        view = ledger.view("public")
        return next(view.entries(view.size // 2, [Rolled.kind])).seq
