"""All four checks, in one pass over the entries."""

from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from itertools import islice
from typing import NamedTuple, TypeVar

from campaign_ledger.domain.engine.corrections import MoveEntries
from campaign_ledger.domain.engine.entries import Entry
from campaign_ledger.domain.engine.names import GM
from campaign_ledger.domain.errors import Damaged, NewerVersion
from campaign_ledger.domain.messages import msg
from campaign_ledger.domain.proofs.checkpoints import Checkpoint
from campaign_ledger.projections.kept_pages import KeptPages
from campaign_ledger.projections.source import REPORT_EVERY, Progress, Sight, Source
from campaign_ledger.projections.verification.caches import check_caches, false_snapshot
from campaign_ledger.projections.verification.dice import DiceCheck
from campaign_ledger.projections.verification.findings import Check, Failure, Findings, Problem
from campaign_ledger.projections.verification.history import HistoryCheck, HistoryStretch
from campaign_ledger.projections.verification.older_rules import RulesRevisions
from campaign_ledger.projections.verification.rules import RulesCheck
from campaign_ledger.projections.view import View, by_move

T = TypeVar("T")

_BATCH = 1000


def verify(
    source: Source,
    viewer: str,
    kept: Sequence[Checkpoint] = (),
    progress: Progress | None = None,
    *,
    at: int | None = None,
) -> Findings:
    """With `at`, only up to the end of the move that holds that entry, and as known then."""
    size = source.size
    if at is not None:
        # Where that move cannot be read, the whole check will say why.
        with suppress(Damaged):
            size = View(source, viewer, size).at(at).size
    sight = Sight(viewer, size)
    return _Verification(_rereading(source, sight), sight, kept).run(progress)


class Stretch(NamedTuple):
    """The entries from one snapshot to another, in which nothing is wrong."""

    findings: Findings
    history: HistoryStretch
    revised: Sequence[int]
    rules_revisions: RulesRevisions


class StretchChecker:
    """For the GM. Its stretches share what they have read."""

    def __init__(self, source: Source, size: int, kept: Sequence[Checkpoint]) -> None:
        self._sight, self._kept = Sight(GM, size), kept
        self._source = _rereading(source, self._sight)

    def check(self, after: int, upto: int, progress: Progress | None = None) -> Stretch | None:
        """It takes the snapshot at `after` on trust, and checks the one at `upto`."""
        return _Verification(self._source, self._sight, self._kept).stretch(after, upto, progress)


def join_stretches(
    source: Source, kept: Sequence[Checkpoint], stretches: Iterable[Stretch | None]
) -> Findings | None:
    """None unless all is well. Only `verify` says what is wrong, so the verdict is the same.

    The viewers' caches are left to `check_caches`.
    """
    return _Verification(source, Sight(GM, source.size), kept).joined(stretches)


def _rereading(source: Source, sight: Sight) -> Source:
    """Each correction of an early move reads all that stands after it. This holds about 40 MB."""
    return KeptPages(source, sight, page=64, pages=400).as_source()


class _Verification:
    def __init__(self, source: Source, sight: Sight, kept: Sequence[Checkpoint]) -> None:
        viewer, size = self._sight = sight
        self._source = source
        self._findings = Findings(size)
        self._findings.on_gms_word.after_checkpoint = size
        self._history = HistoryCheck(source, viewer, kept, self._findings)
        self._dice = DiceCheck(source, self._findings)
        self._rules = RulesCheck(source, sight, self._findings)
        places = source.snapshot_places() if viewer == GM else ()
        self._snapshots = {seq for seq in places if seq <= size}
        self._running: set[Check] = {"history", "dice", "rules", "projections"}
        self._too_new: tuple[int, NewerVersion] | None = None

    def run(self, progress: Progress | None) -> Findings:
        move, last = self._read(progress)
        self._do("history", HistoryCheck.end, self._history)
        self._end_entries(move, whole=not self._source.flaw and last >= self._findings.entries)
        self._do("projections", self._check_caches, self._sight.viewer)
        if self._too_new:
            self._report_too_new(*self._too_new)
        return self._findings

    def stretch(self, after: int, upto: int, progress: Progress | None) -> Stretch | None:
        if after:
            start = self._source.snapshot(after)
            if start is None or start.seq != after:
                return None
            self._history.resume(after)
            self._dice.resume(start.ledger_state)
            self._rules.resume(start)
        self._snapshots = {seq for seq in self._snapshots if after < seq <= upto}
        move, last = self._read_in_batches(after, upto, progress)
        self._end_entries(move, whole=last == upto)
        found = self._findings
        if found.problems or found.unfinished or found.waiting or found.beacon:
            return None
        revised = [
            move for move, marker in self._rules.believed.revisions.items() if marker.seq > after
        ]
        return Stretch(found, self._history.stretch(), revised, self._rules.rules_revisions)

    def joined(self, stretches: Iterable[Stretch | None]) -> Findings | None:
        for stretch in stretches:
            if not (stretch and self._rules.rules_revisions.go_on_with(stretch.rules_revisions)):
                return None
            self._do("history", self._history.join, stretch.history)
            self._findings.add(stretch.findings, stretch.revised)
        self._do("history", HistoryCheck.end, self._history)
        return None if self._findings.problems or self._too_new else self._findings

    def _read(self, progress: Progress | None) -> tuple[list[Entry], int]:
        """The last move, which has yet to be checked, and the last entry."""
        move: list[Entry] = []
        last = 0
        for entry in islice(self._source.checked_entries(self._sight, 0), self._findings.entries):
            if move and entry.move != move[0].move and entry.fault is None:
                self._end_move(move)
                move = []
            last = entry.seq
            self._do("history", self._history.entry, entry)
            if isinstance(entry.fault, NewerVersion):
                self._too_new = self._too_new or (entry.seq, entry.fault)
            if entry.fault or "history" not in self._running:
                self._stop("dice", "rules", "projections")
            if not self._running:
                break
            self._do("dice", self._dice.entry, entry)
            if "rules" in self._running:
                move.append(entry)
            if progress and entry.seq % REPORT_EVERY == 0:
                progress(entry.seq, self._findings.entries)
        return move, last

    def _read_in_batches(
        self, after: int, upto: int, progress: Progress | None
    ) -> tuple[Sequence[Entry], int]:
        """Each check takes many entries in its turn, which keeps its code in the processor's cache.

        So unlike `_read`, this may not find the first thing that is wrong.
        """
        entries = islice(self._source.checked_entries(self._sight, after), upto - after)
        move: Sequence[Entry] = ()
        while batch := list(islice(entries, _BATCH)):
            for entry in batch:
                self._do("history", self._history.entry, entry)
            if self._findings.problems or any(entry.fault for entry in batch):
                break
            for entry in batch:
                self._do("dice", self._dice.entry, entry)
            *moves, move = (each.entries for each in by_move([*move, *batch]))
            for each in moves:
                self._end_move(each)
            after = batch[-1].seq
            if progress:
                progress(after, self._findings.entries)
        return move, after

    def _end_entries(self, move: Sequence[Entry], *, whole: bool) -> None:
        if not whole:
            self._stop("dice", "rules", "projections")
        elif move:
            self._end_move(move)
        self._do("dice", DiceCheck.end, self._dice)
        # A snapshot that is left stands where no move ends.
        for seq in sorted(self._snapshots):
            self._do("projections", self._check_snapshot, seq)

    def _report_too_new(self, seq: int, error: NewerVersion) -> None:
        """In a record that is not what was signed, an unknown entry is taken for an altered one."""
        if not self._findings.problems:
            raise error
        if all(each.check != "rules" for each in self._findings.problems):
            text = msg("Entry #{seq} has a type or version that is not known here.", seq=seq)
            self._findings.problems.append(Problem("rules", seq, text))

    def _end_move(self, entries: Sequence[Entry]) -> None:
        self._do("rules", self._rules.move, MoveEntries(entries[0].move, entries))
        if "rules" not in self._running:
            self._stop("projections")
        if entries[-1].seq in self._snapshots:
            self._do("projections", self._check_snapshot, entries[-1].seq)

    def _check_snapshot(self, seq: int) -> None:
        """Check 4. A snapshot that cannot be read is never used, so it can do no harm."""
        self._snapshots.remove(seq)
        # The last is always read back, which also shows that a state survives being stored.
        state = self._rules.believed.state
        if self._snapshots and state.seq == seq and self._source.has_snapshot(state):
            self._findings.snapshots += 1
            return
        snapshot = self._source.snapshot(seq)
        if snapshot and snapshot.seq == seq:
            if snapshot != state:
                raise false_snapshot(seq)
            self._findings.snapshots += 1

    def _check_caches(self, own: str) -> None:
        viewers = self._source.caches.viewers() if own == GM else [own]
        check_caches(self._source, viewers, self._findings.entries)

    def _do(self, check: Check, step: Callable[[T], None], argument: T) -> None:
        if check in self._running:
            try:
                step(argument)
            except (Failure, Damaged) as failure:
                self._running.remove(check)
                between = failure.between if isinstance(failure, Failure) else None
                self._findings.problems.append(
                    Problem(check, failure.seq, failure.message, between)
                )
            except NewerVersion as error:
                self._too_new = self._too_new or (self._rules.believed.size + 1, error)
                self._stop(check)

    def _stop(self, *checks: Check) -> None:
        self._findings.unfinished |= self._running & set(checks)
        self._running -= set(checks)
