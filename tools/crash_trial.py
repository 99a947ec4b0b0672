"""Kill writers with SIGKILL at random moments, and check that no acknowledged move is lost.

    python -m tools.crash_trial [--kills 200] [--seed 1]

It uses a temporary file, and a PostgreSQL server that it starts itself. It needs `fork`.
"""

import argparse
import json
import os
import signal
import tempfile
import time
import traceback
from collections import Counter
from itertools import count
from pathlib import Path
from random import Random
from typing import NoReturn

from campaign_ledger.domain.dice.moves import FreeRoll
from campaign_ledger.domain.proofs.merkle import leaf_hash
from campaign_ledger.storage import Ledger, Recorded
from tools.own_server import own_server

_KILLS_A_CAMPAIGN = 20
_LONGEST_LIFE = 0.04


def _fingerprint(recorded: Recorded) -> list[tuple[int, str]]:
    return [(entry.seq, leaf_hash(entry.data).hex()) for entry in recorded.entries]


def _write_for_ever(location: str, pipe: int) -> NoReturn:
    """A move is acknowledged, as by printing it, once `record` has returned."""
    try:
        ledger = Ledger.open(location)
        for number in count():
            recorded = ledger.record(FreeRoll(expression="2d6", hidden=number % 2 == 1))
            os.write(pipe, json.dumps(_fingerprint(recorded)).encode() + b"\n")
    except BaseException:
        traceback.print_exc()
    os._exit(1)


def _kill_a_writer(location: str, life: float) -> list[list[tuple[int, str]]]:
    reading, writing = os.pipe()
    if (child := os.fork()) == 0:
        _write_for_ever(location, writing)
    os.close(writing)
    with open(reading, "rb") as pipe:
        try:
            first = pipe.readline()
            time.sleep(life)
        finally:
            os.kill(child, signal.SIGKILL)
            status = os.waitpid(child, 0)[1]
        if os.waitstatus_to_exitcode(status) != -signal.SIGKILL:
            raise AssertionError("The writer failed by itself.")
        return [json.loads(line) for line in (first, *pipe)]


def trial(location: str, kills: int, random: Random) -> Counter[str]:
    """Raises `AssertionError` at the first loss."""
    tally: Counter[str] = Counter()
    acknowledged: dict[int, str] = {}
    with Ledger.create(location, "Crash trial", table_size=64) as ledger:
        ledger.record(FreeRoll(expression="d6"))
        moves = ledger.verify().moves
    for _ in range(kills):
        told = _kill_a_writer(location, random.uniform(0, _LONGEST_LIFE))
        acknowledged.update(pair for move in told for pair in move)
        tally["kills that left a journal"] += Path(f"{location}-journal").exists()
        with Ledger.open(location) as ledger:
            # The lock is free only once the server has finished with the dead writer.
            with ledger.batch():
                pass
            findings = ledger.verify()
            held = {entry.seq: leaf_hash(entry.data).hex() for entry in ledger.view().entries()}
        unacknowledged = findings.moves - moves - len(told)
        if findings.verdict != "verified":
            raise AssertionError(findings.problems)
        if not acknowledged.items() <= held.items() or unacknowledged not in (0, 1):
            raise AssertionError("An acknowledged move is lost.")
        moves = findings.moves
        tally.update(
            {"kills": 1, "acknowledged": len(told), "whole but unacknowledged": unacknowledged}
        )
    return tally


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=200)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    random = Random(options.seed)
    with tempfile.TemporaryDirectory() as folder, own_server() as server:
        for store, base in (("SQLite", f"{folder}/"), ("PostgreSQL", f"{server.new_database()}#")):
            tally: Counter[str] = Counter()
            for done in range(0, options.kills, _KILLS_A_CAMPAIGN):
                kills = min(_KILLS_A_CAMPAIGN, options.kills - done)
                tally += trial(f"{base}trial{done}", kills, random)
            print(f"{store}: nothing lost;", dict(tally), flush=True)


if __name__ == "__main__":
    main()
