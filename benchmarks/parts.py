"""The parts of long work that cannot go, added up one by one against a target's time."""

import json
import os
import sys
from collections.abc import Iterator, Mapping
from concurrent.futures import ThreadPoolExecutor
from itertools import accumulate
from pathlib import Path
from statistics import fmean

from benchmarks.campaigns import Generated
from benchmarks.stock import loading
from benchmarks.table import Row, Target
from benchmarks.timing import campaign, mean_costs, run

_TURNS = 5
_SHARE = Target("at most", 1, "× the target's time")
_REPLAY = {
    "fetch": "fetching alone",
    "hash": "and hashing",
    "parse": "and parsing",
    "validate some": "and validating the events that change a state",
    "apply": "and applying them",
    "stack": "and fetching through SQLAlchemy, into eventsourcing's records",
}
_VERIFY = {
    "start": "starting alone",
    "fetch": "and fetching",
    "hash": "and hashing",
    "tree": "and building the tree",
    "parse": "and parsing",
    "form": "and checking the canonical form",
    "validate all": "and validating",
    "dice": "and proving the dice",
    "decide": "and deciding every move again",
    "saved": "and checking the snapshots",
    "stack": "and fetching through SQLAlchemy, into eventsourcing's records",
}


def parts_rows(
    made: Generated, stock: Path, size: int, replay_rate: float, verify_rate: float
) -> Iterator[Row]:
    """The rates are the targets. `verify` is granted every core, with none ever idle."""
    loads, alone, cores = [_stock_seconds(stock, made)], [], os.cpu_count() or 1
    together: list[dict[str, float]] = []
    for _ in range(_TURNS):
        alone.append(seconds_of_parts(made.ledger))
        loads.append(_stock_seconds(stock, made))
        # Cores that are all busy can each be slower than one alone.
        with ThreadPoolExecutor(cores) as threads:
            together += threads.map(seconds_of_parts, [made.ledger] * cores)
        loads.append(_stock_seconds(stock, made))
    means = {part: fmean(each[part] for each in alone) for part in alone[0]}
    shared = {part: fmean(each[part] for each in together) / cores for part in means}
    shared["start"] = mean_costs({0: campaign(made.empty_ledger, "verify")}, _TURNS)[0].cpu
    yield from _added_up("a replay", _REPLAY, means, fmean(loads) / replay_rate, size)
    yield from _added_up("`verify`", _VERIFY, shared, fmean(loads) / verify_rate, size)


def seconds_of_parts(ledger: Path) -> dict[str, float]:
    seconds: dict[str, float] = json.loads(
        run((sys.executable, "-m", "benchmarks.parts_program", ledger)).output
    )
    return seconds


def seconds_for_what_is_written(ledger: Path) -> float:
    """`verify`'s parts, if it could tell at no cost which moves a correction leaves alone."""
    seconds = seconds_of_parts(ledger)
    return sum(seconds[part] for part in _VERIFY if part != "start") - seconds["decide kept"]


def _stock_seconds(stock: Path, made: Generated) -> float:
    return float(run(loading(stock, made)).output.split()[1])


def _added_up(
    work: str, parts: Mapping[str, str], seconds: Mapping[str, float], allowed: float, size: int
) -> Iterator[Row]:
    totals = accumulate(seconds[part] for part in parts)
    for words, total in zip(parts.values(), totals, strict=True):
        yield Row(f"{work}: {words}", {size: total / allowed}, _SHARE)
