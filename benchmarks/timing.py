"""Running a program, and what it cost."""

import os
import subprocess
import sys
import time
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from statistics import fmean
from tempfile import TemporaryFile
from typing import NamedTuple, TypeVar

K = TypeVar("K")
Command = Sequence[str | Path]

FLOOR = (
    sys.executable,
    "-c",
    "import typer, sqlalchemy, eventsourcing.application; from pydantic import BaseModel",
)
# An installed program has its bytecode, and the user's settings must not change what is measured.
_ENVIRONMENT = {
    name: value
    for name, value in os.environ.items()
    if name != "PYTHONDONTWRITEBYTECODE" and not name.startswith("CAMPAIGN_")
}


class Cost(NamedTuple):
    cpu: float
    """Seconds, the system's share included."""
    wall: float
    megabytes: float
    """At the peak."""
    output: str
    """How it begins."""


def campaign(ledger: str | Path, *words: str | Path) -> Command:
    return (Path(sys.executable).with_name("campaign"), "--ledger", ledger, *words)


def run(command: Command) -> Cost:
    """A command that fails ends the benchmark, since its time would mean nothing."""
    with TemporaryFile() as output, TemporaryFile() as errors:
        start = time.perf_counter()
        child = subprocess.Popen(
            command, stdout=output, stderr=errors, env=_ENVIRONMENT, cwd=Path(__file__).parents[1]
        )
        _, child.returncode, usage = os.wait4(child.pid, 0)
        wall = time.perf_counter() - start
        output.seek(0)
        errors.seek(0)
        said = output.read(1000).decode(errors="replace")
        if child.returncode:
            why = errors.read().decode(errors="replace")
            sys.exit(f"{' '.join(map(str, command))} failed:\n{said}{why}")
    peak = usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024)
    return Cost(usage.ru_utime + usage.ru_stime, wall, peak / 1e6, said)


def mean_costs(
    commands: Mapping[K, Command], rounds: int, runner: Callable[[Command], Cost] = run
) -> dict[K, Cost]:
    """The commands take turns, so that a busy spell slows all alike.

    The least time would favour the shortest command, which most often fits into a quiet spell.
    """
    warm = {key: runner(command) for key, command in commands.items()}
    runs = [{key: runner(command) for key, command in commands.items()} for _ in range(rounds)]
    return {
        key: warm[key]._replace(
            cpu=fmean(each[key].cpu for each in runs), wall=fmean(each[key].wall for each in runs)
        )
        for key in commands
    }


def note(doing: str) -> None:
    print(f"{time.strftime('%H:%M:%S')} {doing}", file=sys.stderr, flush=True)
