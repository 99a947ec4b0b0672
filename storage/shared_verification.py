"""A long `verify`, with the stretches between snapshots checked side by side."""

import gc
import signal
from bisect import bisect_left
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from contextlib import AbstractContextManager
from functools import partial
from multiprocessing import get_context

from campaign_ledger.domain.beacon.moves import BeaconOn
from campaign_ledger.domain.engine.names import GM
from campaign_ledger.domain.errors import LedgerError
from campaign_ledger.domain.proofs.checkpoints import Checkpoint
from campaign_ledger.projections.source import Progress
from campaign_ledger.projections.verification.findings import Findings
from campaign_ledger.projections.verification.verify import Stretch, check_stretch, join_stretches
from campaign_ledger.projections.view import View
from campaign_ledger.storage.internals import LedgerInternals
from campaign_ledger.storage.store.store import Store

LEAST_SHARE = 10_000
"""Entries. A process takes as long to start as to check about this many."""

_MOST_WORKERS = 8
_STRETCHES_EACH = 6

Opener = Callable[[], AbstractContextManager[LedgerInternals]]


def verified_by(
    workers: int,
    reopen: Opener,
    store: Store,
    kept: Sequence[Checkpoint],
    progress: Progress | None,
) -> Findings | None:
    """None if it is too short to share, or if anything is amiss."""
    workers = min(workers, _MOST_WORKERS, store.size // LEAST_SHARE)
    try:
        # A call and its draw can lie in different stretches.
        if workers < 2 or next(View(store, GM, store.size).entries(0, [BeaconOn.kind]), None):
            return None
        ends = _ends(store, workers * _STRETCHES_EACH)
        check = partial(_check, reopen, store.size, kept)
        # Windows can only spawn, so every system does.
        pool = ProcessPoolExecutor(workers, get_context("spawn"), _set_up, gc.get_threshold())
        try:
            stretches = pool.map(check, [0, *ends], ends)
            return join_stretches(store, kept, _reported(stretches, ends, progress))
        finally:
            pool.shutdown(cancel_futures=True)
    except (LedgerError, BrokenExecutor):
        return None


def _ends(store: Store, count: int) -> list[int]:
    """Evenly spread snapshots, and then the last entry."""
    places = sorted({*store.snapshot_places(), store.size})
    return sorted(
        {places[bisect_left(places, store.size * n / count)] for n in range(1, count + 1)}
    )


def _reported(
    stretches: Iterator[Stretch | None], ends: Sequence[int], progress: Progress | None
) -> Iterator[Stretch | None]:
    for stretch, end in zip(stretches, ends, strict=True):
        if progress:
            progress(end, ends[-1])
        yield stretch


def _set_up(*collecting: int) -> None:
    gc.set_threshold(*collecting)
    # Ctrl-C reaches every process, and only the first has anything to say.
    signal.signal(signal.SIGINT, signal.SIG_DFL)


def _check(
    reopen: Opener, size: int, kept: Sequence[Checkpoint], after: int, upto: int
) -> Stretch | None:
    with reopen() as ledger:
        try:
            return check_stretch(ledger.store(), size, kept, after, upto)
        except LedgerError:
            return None
