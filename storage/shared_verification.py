"""A long `verify`, shared among processes: each takes the next job that no other has begun."""

import gc
import signal
from bisect import bisect_right
from collections.abc import Callable, Iterator, MutableSequence, Sequence
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from contextlib import AbstractContextManager
from functools import partial
from multiprocessing import get_context
from typing import NamedTuple, cast

from campaign_ledger.domain.beacon.moves import BeaconOn
from campaign_ledger.domain.engine.names import GM
from campaign_ledger.domain.errors import LedgerError
from campaign_ledger.domain.proofs.checkpoints import Checkpoint
from campaign_ledger.projections.source import Progress
from campaign_ledger.projections.verification.caches import check_caches
from campaign_ledger.projections.verification.findings import Findings
from campaign_ledger.projections.verification.verify import Stretch, StretchChecker, join_stretches
from campaign_ledger.projections.view import View
from campaign_ledger.storage.internals import LedgerInternals
from campaign_ledger.storage.store.store import Store

LEAST_SHARE = 10_000
"""Entries. A process takes as long to start as to check about this many."""

_MOST_WORKERS = 8
_FREE = -1

Opener = Callable[[], AbstractContextManager[LedgerInternals]]


class _Job(NamedTuple):
    """The entries from one snapshot to another; or, if it names viewers, their caches."""

    after: int
    upto: int
    viewers: Sequence[str] = ()


class _Amiss(Exception):
    """Something is wrong. Only a check in one process says what."""


class _Work:
    """The jobs, with memory that all processes share.

    It has no lock, which a killed process could keep. At worst, two do the same job.
    """

    def __init__(self, jobs: Sequence[_Job], size: int, kept: Sequence[Checkpoint]) -> None:
        self._jobs, self._size, self._kept = jobs, size, kept
        shared = get_context("spawn")
        self._done = cast("MutableSequence[int]", shared.RawArray("q", [_FREE] * len(jobs)))
        """How many entries of each job."""
        self._given_up = shared.RawValue("b", False)

    def give_up(self) -> None:
        self._given_up.value = True

    def do(self, store: Store, progress: Progress | None = None) -> dict[int, Stretch]:
        """The stretches that this process has checked, by where each starts."""
        found, checker = {}, StretchChecker(store, self._size, self._kept)
        try:
            for number, (after, upto, viewers) in enumerate(self._jobs):
                if self._done[number] != _FREE:
                    continue
                report = partial(self._report, progress, number)
                report(after, self._size)
                if viewers:
                    check_caches(store, viewers, upto, report)
                elif stretch := checker.check(after, upto, report):
                    found[after] = stretch
                else:
                    raise _Amiss
                report(upto, self._size)
        except Exception:
            # Each job takes the others' entries on trust, and false ones can cause any error.
            self.give_up()
        return found

    def _report(self, progress: Progress | None, number: int, seq: int, _: int) -> None:
        self._done[number] = seq - self._jobs[number].after
        if self._given_up.value:
            raise _Amiss
        if progress:
            total = sum(job.upto - job.after for job in self._jobs)
            progress(sum(max(each, 0) for each in self._done), total)

    def in_order(self, found: dict[int, Stretch]) -> Iterator[Stretch | None]:
        starts = sorted(job.after for job in self._jobs if not job.viewers)
        return (None if self._given_up.value else found.get(each) for each in starts)


def verified_by(
    workers: int,
    reopen: Opener,
    store: Store,
    kept: Sequence[Checkpoint],
    progress: Progress | None,
) -> Findings | None:
    """None if it is too short to share, or if anything is amiss. This process is one of them."""
    workers = min(workers, _MOST_WORKERS, store.size // LEAST_SHARE)
    try:
        # A call and its draw can lie in different stretches.
        if workers < 2 or next(View(store, GM, store.size).entries(0, [BeaconOn.kind]), None):
            return None
        work = _Work([*_caches(store, workers), *_stretches(store, workers)], store.size, kept)
        # Windows can only spawn, so every system does.
        setting = (work, gc.get_threshold())
        with ProcessPoolExecutor(workers - 1, get_context("spawn"), _set_up, setting) as pool:
            try:
                helpers = [pool.submit(_help, reopen) for _ in range(workers - 1)]
                found = work.do(store, progress)
                for helper in helpers:
                    found |= helper.result()
                return join_stretches(store, kept, work.in_order(found))
            finally:
                work.give_up()
    except (LedgerError, BrokenExecutor, OSError):
        return None


def _caches(store: Store, workers: int) -> list[_Job]:
    """These cannot be cut shorter, so they come first. Viewers in one job share their reading."""
    viewers = store.caches.viewers()
    count = min(workers // 2, len(viewers))
    return [_Job(0, store.size, viewers[first::count]) for first in range(count)]


def _stretches(store: Store, workers: int) -> Iterator[_Job]:
    """Ever shorter, so that the processes end together.

    They go back from the last entry, since it costs least to take up a campaign near its start.
    """
    places, upto = sorted({0, *(each for each in store.snapshot_places() if each > 0)}), store.size
    while upto:
        length = max(upto // (2 * workers), LEAST_SHARE // 8, 1)
        after = places[bisect_right(places, max(upto - length, 0)) - 1]
        yield _Job(after, upto)
        upto = after


_work: _Work
"""A helper's. Shared memory reaches a process only as it starts."""


def _set_up(work: _Work, collecting: Sequence[int]) -> None:
    global _work
    _work = work
    gc.set_threshold(*collecting)
    # Ctrl-C reaches every process, and only the first has anything to say.
    signal.signal(signal.SIGINT, signal.SIG_DFL)


def _help(reopen: Opener) -> dict[int, Stretch]:
    with reopen() as ledger:
        found = _work.do(ledger.store())
    # The first process waits for this one's end, which would otherwise collect every object.
    gc.freeze()
    return found
