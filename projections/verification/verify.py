"""All four checks, in one pass over the entries."""

from collections.abc import Callable, Sequence
from typing import TypeVar

from campaign_ledger.domain.corrections import Version
from campaign_ledger.domain.entries import Entry
from campaign_ledger.domain.errors import Damaged, NewerVersion
from campaign_ledger.domain.messages import msg
from campaign_ledger.domain.names import GM
from campaign_ledger.domain.proofs.checkpoints import Checkpoint
from campaign_ledger.projections.source import Sight, Snapshot, Source
from campaign_ledger.projections.verification.dice import DiceCheck
from campaign_ledger.projections.verification.findings import Check, Failure, Findings, Problem
from campaign_ledger.projections.verification.history import HistoryCheck
from campaign_ledger.projections.verification.rules import RulesCheck

T = TypeVar("T")
Progress = Callable[[int, int], None]
"""Called now and then with how much is done, and how much there is."""


def verify(
    source: Source, viewer: str, kept: Sequence[Checkpoint] = (), progress: Progress | None = None
) -> Findings:
    return _Verification(source, viewer, kept).run(progress)


class _Verification:
    def __init__(self, source: Source, viewer: str, kept: Sequence[Checkpoint]) -> None:
        self._source = source
        self._viewer = viewer
        self._findings = Findings(source.size)
        self._findings.on_gms_word.after_checkpoint = source.size
        self._history = HistoryCheck(source, viewer, kept, self._findings)
        self._dice = DiceCheck(source, self._findings)
        self._rules = RulesCheck(source, viewer, self._findings)
        self._snapshots = set(source.snapshot_places()) if viewer == GM else set()
        self._running: set[Check] = {"history", "dice", "rules", "projections"}
        self._too_new: NewerVersion | None = None

    def run(self, progress: Progress | None) -> Findings:
        move: list[Entry] = []
        for entry in self._source.checked_entries(Sight(self._viewer, self._source.size)):
            if move and entry.move != move[0].move and entry.fault is None:
                self._end_move(move)
                move = []
            self._do("history", self._history.entry, entry)
            if isinstance(entry.fault, NewerVersion):
                self._too_new = self._too_new or entry.fault
            if entry.fault or "history" not in self._running:
                self._stop("dice", "rules", "projections")
            if not self._running:
                break
            self._do("dice", self._dice.entry, entry)
            if "rules" in self._running:
                move.append(entry)
            if progress and entry.seq % 1000 == 0:
                progress(entry.seq, self._source.size)
        self._do("history", HistoryCheck.end, self._history)
        if move and not self._source.flaw:
            self._end_move(move)
        self._do("dice", DiceCheck.end, self._dice)
        if self._too_new and not self._findings.problems:
            raise self._too_new
        return self._findings

    def _end_move(self, entries: list[Entry]) -> None:
        self._do("rules", self._rules.move, Version(entries[0].move, entries))
        if "rules" not in self._running:
            self._stop("projections")
        if entries[-1].seq in self._snapshots:
            self._do("projections", self._check_snapshot, entries[-1].seq)

    def _check_snapshot(self, seq: int) -> None:
        """Check 4. A snapshot that cannot be read is never used, so it can do no harm."""
        self._snapshots.remove(seq)
        snapshot = self._source.snapshot(seq)
        if snapshot and snapshot.seq == seq:
            if snapshot != Snapshot(seq, self._rules.campaign, self._rules.books):
                text = msg(
                    "The snapshot after #{seq} differs from a replay. `rebuild` mends that.",
                    seq=seq,
                )
                raise Failure(None, text)
            self._findings.snapshots += 1

    def _do(self, check: Check, step: Callable[[T], None], argument: T) -> None:
        if check in self._running:
            try:
                step(argument)
            except (Failure, Damaged) as failure:
                self._running.remove(check)
                self._findings.problems.append(Problem(check, failure.seq, failure.message))
            except NewerVersion as error:
                self._too_new = self._too_new or error
                self._stop(check)

    def _stop(self, *checks: Check) -> None:
        self._findings.unfinished |= self._running & set(checks)
        self._running -= set(checks)
