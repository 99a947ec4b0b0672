"""Work that goes through a whole campaign: its speed, and its memory."""

import shutil
import sys
from collections.abc import Iterator, Mapping
from pathlib import Path
from statistics import fmean

from benchmarks.campaigns import Generated
from benchmarks.parts import parts_rows
from benchmarks.stock import loading
from benchmarks.table import Row, Target
from benchmarks.timing import FLOOR, Command, campaign, mean_costs, note, run
from campaign_ledger.storage import Ledger

SMALLEST = 10_000
"""With fewer entries, a rate would only measure the start."""

_MEMORY = Target("below", 250, " MB")
_HUNGRY = ("export", "replay", "replay --json", "rebuild")
_REPLAY = Target("at least", 5, "× the stock rate")
_VERIFY = Target("at least", 1.5, "× the stock rate, by the clock")
_TARGETS = {
    "a full replay, with no snapshot": _REPLAY,
    "`verify`": _VERIFY,
    "`verify`, with two viewers' caches to check": _VERIFY,
    "`verify`, if it did not decide the moves again": _VERIFY,
    "`import`": Target("at least", 500, " lines in the floor's time"),
    **{f"memory of `{line}`": _MEMORY for line in ("verify", *_HUNGRY)},
}
_ENTRIES_TO_TIME = 800_000
"""Shorter campaigns are timed up to eight times, and the mean counts."""


def long_work_rows(campaigns: Mapping[int, Generated], stock: Path, scratch: Path) -> Iterator[Row]:
    measured = {
        size: [
            *_reading(each, stock, size, scratch),
            _importing(each, scratch),
            *_memory(each, scratch),
        ]
        for size, each in campaigns.items()
        if size >= SMALLEST
    }
    if measured:
        for work, target in _TARGETS.items():
            yield Row(work, {size: dict(each)[work] for size, each in measured.items()}, target)
        size = min(measured)
        yield from parts_rows(campaigns[size], stock, size, _REPLAY.limit, _VERIFY.limit)


def _reading(
    generated: Generated, stock: Path, size: int, scratch: Path
) -> Iterator[tuple[str, float]]:
    entries = _size(generated.ledger)
    replay: Command = (sys.executable, "-m", "benchmarks.replay_program", generated.ledger)
    undeciding = (sys.executable, "-m", "benchmarks.undeciding_program")
    viewed = shutil.copy(generated.ledger, scratch / "viewed.db")
    for viewer in ("public", "Duellist"):
        run(campaign(viewed, "status", "--as", viewer))
    runs = [
        (
            _own_seconds(loading(stock, generated), entries),
            _own_seconds(replay, entries),
            run(campaign(generated.ledger, "verify")),
            run(campaign(viewed, "verify")),
            run((*undeciding, "verify", "--ledger", generated.ledger)),
        )
        for _ in range(min(max(_ENTRIES_TO_TIME // size, 1), 8))
    ]
    seconds = ((a, b, *(each.wall for each in checks)) for a, b, *checks in runs)
    loaded, replayed, verified, with_caches, undecided = map(fmean, zip(*seconds, strict=True))
    check = runs[0][2]
    if not check.output.startswith("verified"):
        sys.exit(check.output)
    note(
        f"{entries:,} entries a second: stock {entries / loaded:,.0f}, "
        f"replay {entries / replayed:,.0f}, verify {entries / verified:,.0f}"
    )
    yield "a full replay, with no snapshot", loaded / replayed
    yield "`verify`", loaded / verified
    yield "`verify`, with two viewers' caches to check", loaded / with_caches
    yield "`verify`, if it did not decide the moves again", loaded / undecided
    yield "memory of `verify`", check.megabytes


def _own_seconds(command: Command, entries: int) -> float:
    """By the program's own clock, which leaves its start out."""
    loaded, seconds = run(command).output.split()
    if int(loaded) != entries:
        sys.exit(f"{command[1]} loaded {loaded} events, not {entries}.")
    return float(seconds)


def _importing(generated: Generated, scratch: Path) -> tuple[str, float]:
    ledger = shutil.copy(generated.empty_ledger, scratch / "imported.db")
    before = _floor()
    seconds = run(campaign(ledger, "import", generated.script)).cpu
    floor = (before + _floor()) / 2
    if _size(ledger) != _size(generated.ledger):
        sys.exit("The script played out differently. Delete the cache, and try again.")
    with generated.script.open("rb") as script:
        lines = sum(1 for _ in script)
    note(f"import: {lines:,} lines in {seconds:.1f} s; the floor {floor:.3f} s")
    return "`import`", lines / seconds * floor


def _floor() -> float:
    return mean_costs({"floor": FLOOR}, 10)["floor"].cpu


def _memory(generated: Generated, scratch: Path) -> Iterator[tuple[str, float]]:
    ledger = shutil.copy(generated.ledger, scratch / "rebuilt.db")
    for line in _HUNGRY:
        cost = run(campaign(ledger, *line.split()))
        note(f"{line}: {cost.cpu:.1f} s")
        yield f"memory of `{line}`", cost.megabytes


def _size(file: str | Path) -> int:
    with Ledger.open(file) as ledger:
        return ledger.view().size
