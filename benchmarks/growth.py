"""Whether work grows only with the job: each at its usual size, and at ten times that."""

import json
import shutil
import sys
from collections.abc import Callable, Iterator, Mapping
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path
from statistics import fmean

from benchmarks.campaigns import Generated, generated
from benchmarks.growth_campaigns import Trace, fight, roster, season
from benchmarks.parts import seconds_for_what_is_written
from benchmarks.table import Row, Target
from benchmarks.timing import Command, Cost, campaign, mean_costs, note, run

SCALES = (1, 10)
FIGHTERS, ROSTER, MOVES, CORRECTIONS, BLANK_LINES = 6, 300, 2_000, 20, 2**26 // 10 - 10
"""The usual sizes. Corrections grow in number, in a season of the usual length."""

_ENTRIES_A_MOVE = 7
_ENOUGH_SECONDS = 4
"""Work that has been timed for so long is not run again."""
_SECONDS_OF_TURNS = 30
_OF_VERIFY = Target("at most", 4, "× `verify`")
_MEMORY = Target("below", 250, " MB")
_LINEAR = Target("at most", 1.5, "× the usual time for each character")


class Growth:
    def __init__(self, cache: Path, scratch: Path, rounds: int) -> None:
        """Work that takes no turns is run up to `rounds` times, and once at ten times the size."""
        self._cache, self._scratch, self._rounds = cache / "growth", scratch, rounds
        self._report = ("report", "--out", scratch / "page.html")

    def rows(self) -> Iterator[Row]:
        yield from self.fights()
        yield from self.rosters()
        yield from self.histories()
        yield from self.corrections()
        yield from self.blank_lines()
        yield from self.pages()

    def fights(self) -> Iterator[Row]:
        figures = {}
        for scale, made in self._made(fight, FIGHTERS).items():
            verify = self._cost(scale, made.ledger, "verify")
            figures[scale] = self._cost(scale, made.ledger, *self._report).cpu / verify.cpu
        yield Row(f"`report`, an Exi fight of {FIGHTERS}", figures, _OF_VERIFY)

    def rosters(self) -> Iterator[Row]:
        """A roster of one gives the time that is not the roster's, such as the start."""
        rosters = {0: roster(self._cache, 1), **self._made(roster, ROSTER)}
        works: dict[str, Callable[[Generated], Command]] = {
            "`report`": lambda made: (made.ledger, *self._report),
            "`import`": lambda made: (made.empty_ledger, "import", made.script),
            "`verify`": lambda made: (made.ledger, "verify"),
            "an early `undo`": lambda made: (made.ledger, "undo", "3", "--reason", "Misread"),
        }
        for work, words in works.items():
            lines = {scale: words(made) for scale, made in rosters.items()}
            # The first two differ by little, so they take many turns.
            costs = mean_costs(lines, 4 * self._rounds, lambda line: self._run(*line))
            start, small, large = (each.cpu for each in costs.values())
            note(f"{work}: {start:.2f}, {small:.2f} and {large:.2f} s, a roster of one first")
            figure = (large - start) / max(small - start, 0.01) / 10
            yield Row(f"{work}, a roster of {ROSTER}", {10: figure}, _LINEAR)

    def histories(self) -> Iterator[Row]:
        for story, campaigns in (
            ("duels", self._made(season, MOVES)),
            ("four games", self._made(generated, MOVES * _ENTRIES_A_MOVE)),
        ):
            verify = {n: self._cost(n, made.ledger, "verify").cpu for n, made in campaigns.items()}
            for work, words in (
                ("`report`", self._report),
                ("`post --since 0`", ("post", "--since", "0")),
            ):
                costs = {n: self._cost(n, made.ledger, *words) for n, made in campaigns.items()}
                what = f"{work}, {MOVES:,} moves of {story}"
                yield Row(what, {n: each.cpu / verify[n] for n, each in costs.items()}, _OF_VERIFY)
                yield Row(what, {n: each.megabytes for n, each in costs.items()}, _MEMORY)

    def corrections(self) -> Iterator[Row]:
        plain = self._made(season, MOVES)[1].ledger
        traces: tuple[Trace, ...] = ("passing", "lasting", "spreading")
        for trace in traces:
            campaigns = self._made(partial(_corrected, trace=trace), CORRECTIONS)
            yield Row(
                f"`verify`, {CORRECTIONS} corrections with a {trace} effect in {MOVES:,} moves",
                {n: self._verify_against(made.ledger, plain) for n, made in campaigns.items()},
                Target("at most", 3, "× with none"),
            )
        none = self._cost(1, plain, "verify").cpu
        yield Row(
            "the same: only the parts that the entries written need, with no other move decided",
            {n: seconds_for_what_is_written(made.ledger) / none for n, made in campaigns.items()},
            Target("at most", 3, "× `verify` with none"),
        )

    def blank_lines(self) -> Iterator[Row]:
        """Against one comment of the same size, which has only to be read."""
        ledger, script = roster(self._cache, 1).empty_ledger, self._scratch / "blank.play"
        figures = {}
        for scale in SCALES:
            seconds = []
            for filling in (b"\n", b"#"):
                with script.open("wb") as file:
                    file.writelines([filling * BLANK_LINES] * scale + [b"\nnote Dawn\n"])
                seconds.append(self._cost(scale, ledger, "import", script).cpu)
            figures[scale] = seconds[0] / seconds[1]
        work = f"`import`, {BLANK_LINES / 2**20:.1f} MB of blank lines"
        yield Row(work, figures, Target("at most", 1.5, "× reading as much"))

    def pages(self) -> Iterator[Row]:
        for what, campaigns, most in (
            (f"{MOVES:,} moves of duels", self._made(season, MOVES), 2),
            (f"a roster of {ROSTER}", self._made(roster, ROSTER), 10),
        ):
            program = (sys.executable, "-m", "benchmarks.growth_pages")
            usual, large = (
                json.loads(run((*program, self._copy(made.ledger))).output)
                for made in campaigns.values()
            )
            for page, seconds in usual.items():
                note(f"{page}, {what}: {1000 * seconds:.0f} and {1000 * large[page]:.0f} ms")
                target = Target("at most", most, "× the usual")
                yield Row(f"the console's {page}, {what}", {10: large[page] / seconds}, target)

    def _verify_against(self, ledger: Path, baseline: Path) -> float:
        """They take turns, since the machine's speed drifts."""
        spent = base = 0.0
        while spent + base < _SECONDS_OF_TURNS:
            base += self._run(baseline, "verify").cpu
            spent += self._run(ledger, "verify").cpu
        return spent / base

    def _made(self, make: Callable[[Path, int], Generated], usual: int) -> Mapping[int, Generated]:
        # A child's peak memory starts from its parent's, so they are made elsewhere.
        with ProcessPoolExecutor(1) as pool:
            return {n: pool.submit(make, self._cache, usual * n).result() for n in SCALES}

    def _cost(self, scale: int, *line: str | Path) -> Cost:
        runs, rounds = [self._run(*line)], 1 if scale > 1 else self._rounds
        while len(runs) < rounds and sum(each.cpu for each in runs) < _ENOUGH_SECONDS:
            runs.append(self._run(*line))
        cost = runs[0]._replace(cpu=fmean(each.cpu for each in runs))
        note(f"{Path(line[0]).parent.name}, {line[1]}: {cost.cpu:.2f} s, {cost.megabytes:.0f} MB")
        return cost

    def _run(self, ledger: str | Path, *words: str | Path) -> Cost:
        """On a new copy, which has no cache from an earlier run."""
        return run(campaign(self._copy(Path(ledger)), *words))

    def _copy(self, ledger: Path) -> Path:
        return Path(shutil.copy(ledger, self._scratch / "growth.db"))


def _corrected(cache: Path, corrections: int, trace: Trace) -> Generated:
    return season(cache, MOVES, corrections, trace)
