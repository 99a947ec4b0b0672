"""Check 3: each move, decided again, gives its recorded events, no more and no fewer."""

from bisect import bisect_right
from collections.abc import Iterable, Sequence

from campaign_ledger.domain.books import Books, Spare
from campaign_ledger.domain.campaign import Revealed, Started
from campaign_ledger.domain.corrections import (
    Amend,
    Correction,
    Revised,
    Version,
    revisions_in,
)
from campaign_ledger.domain.dice.events import Committed, Freed, Reused, Rolled, Salted
from campaign_ledger.domain.disputes import Disputed, Settled
from campaign_ledger.domain.entries import Entry
from campaign_ledger.domain.events import Changed
from campaign_ledger.domain.messages import msg
from campaign_ledger.domain.play import Disclosure
from campaign_ledger.domain.revising import oldest_first
from campaign_ledger.domain.state import Campaign
from campaign_ledger.projections.source import Snapshot, Source
from campaign_ledger.projections.verification.findings import Failure, Findings
from campaign_ledger.projections.verification.redeciding import Terms, redecide
from campaign_ledger.projections.view import View

_NEVER_IN_A_REVISABLE_MOVE = (Revised, Freed, Salted, Disputed, Settled)
_NEEDS_NO_MOVE = (Committed, Salted, Rolled, Revealed)
_SNAPSHOT_EVERY = 1000
_REMEMBERED_MOVES = 2000


class RulesCheck:
    """It follows history as it was believed, and goes back over it at each correction."""

    def __init__(self, source: Source, viewer: str, findings: Findings) -> None:
        self.campaign = Campaign()
        self.books = Books()
        self._source = source
        self._viewer = viewer
        self._findings = findings
        self._snapshots: list[Snapshot] = []
        self._recent: dict[int, Version] = {}
        self._lacking = False
        self._hidden_spares = False

    def move(self, written: Version) -> None:
        self._lacking = self._lacking or any(entry.event is None for entry in written.entries)
        try:
            if written.number == 1:
                complete = self._start(written)
            elif isinstance(written.move, Correction):
                complete = self._correction(written, written.move)
            else:
                complete = self._plain(written)
        except (LookupError, AssertionError, ValueError) as error:
            text = msg("Move #{move} does not fit the history before it.", move=written.number)
            raise Failure(written.number, text) from error
        for entry in written.entries:
            self.books = self.books.after(entry)
        self._count(written, complete)
        end = written.entries[-1].seq
        if end >= (self._snapshots[-1].seq if self._snapshots else 0) + _SNAPSHOT_EVERY:
            self._snapshots.append(Snapshot(end, self.campaign, self.books))

    def _start(self, written: Version) -> bool:
        if [type(entry.event) for entry in written.entries] != [Started, Committed]:
            raise _unexplained(written.entries[-1])
        self.campaign = written.applied_to(self.campaign)
        return True

    def _plain(self, written: Version) -> bool:
        _check_shape(written)
        terms = self._terms(self.books.spares, self._hidden_spares)
        self.campaign, complete, disclosures = redecide(written, self.campaign, terms, kept=False)
        if disclosures:
            self._check_disclosures(written, disclosures)
        self._recent[written.number] = written
        if len(self._recent) > _REMEMBERED_MOVES:
            self._recent = dict(list(self._recent.items())[_REMEMBERED_MOVES // 2 :])
        return complete

    def _correction(self, written: Version, correction: Correction) -> bool:
        own, listed = revisions_in(written.entries)
        revisions = _checked_revisions(written, correction, own, listed)
        before = self._view(written.number - 1)
        campaign = before.campaign_before(correction.target)
        spares, complete = list(self.books.spares), True
        for old in before.standing(correction.target - 1):
            if not old.revisable:
                continue
            new = revisions.pop(old.number, None)
            offered = [*old.rolls(), *spares]
            version = old if new is None else new
            _check_same_move(old, new, correction)
            if version.entries:
                terms = self._terms(offered, hidden_spares=True)
                campaign, decided, _ = redecide(version, campaign, terms, kept=new is None)
                complete = complete and decided
            spares = oldest_first(_unused(offered, version))
        if revisions:
            raise _bad_correction(written.number)
        self._check_freed(written, own, spares)
        self.campaign = campaign
        self._recent.clear()
        self._snapshots = [each for each in self._snapshots if each.seq < correction.target]
        return complete and all(entry.event for entry in own)

    def _check_freed(self, written: Version, own: Sequence[Entry], spares: list[Spare]) -> None:
        self._hidden_spares = self._hidden_spares or any(entry.sealed for entry in own)
        expected = [each for each in spares if each not in self.books.spares]
        freed = [Spare(e.event.roll, e.event.dice) for e in own if isinstance(e.event, Freed)]
        if self._lacking:
            expected, freed = ([s for s in each if not s.roll.hidden] for each in (expected, freed))
        if freed != expected:
            text = msg("Correction #{move} frees the wrong rolls.", move=written.number)
            raise Failure(written.number, text)

    def _check_disclosures(self, written: Version, disclosures: Iterable[Disclosure]) -> None:
        listed = {seq for e in written.events() if isinstance(e, Revealed) for seq in e.entries}
        for disclosure in disclosures:
            version = self._recent.get(disclosure.move) or self._view(written.number - 1).version(
                disclosure.move
            )
            if not listed.issuperset(version.sealed_entries(disclosure.kind)):
                text = msg("Move #{move} does not reveal what it must.", move=written.number)
                raise Failure(written.number, text)

    def _terms(self, spares: Sequence[Spare], hidden_spares: bool) -> Terms:
        blind = self._lacking and hidden_spares
        return Terms(self.books, spares, self._lacking, blind, not self._source.is_export)

    def _view(self, size: int) -> View:
        """History as it stood at `size`, with all that the viewer knows today."""
        view = View(self._source, self._viewer, size, snapshots=self._snapshot)
        view.sight = view.sight._replace(as_of=self._source.size)
        return view

    def _snapshot(self, upto: int) -> Snapshot | None:
        index = bisect_right(self._snapshots, upto, key=lambda each: each.seq)
        return self._snapshots[index - 1] if index else None

    def _count(self, written: Version, complete: bool) -> None:
        findings, word = self._findings, self._findings.on_gms_word
        findings.moves += 1
        if not complete:
            findings.waiting.append(written.number)
        if isinstance(written.move, Amend):
            word.amendments += 1
        elif isinstance(written.move, Correction):
            word.undos += 1
        elif any(isinstance(e.event, Changed) and e.event.on_gms_word for e in written.entries):
            word.adjustments += 1


def _check_shape(version: Version) -> None:
    """What must hold even of a move that cannot be decided again."""
    if version.revisable:
        for entry in version.entries:
            if isinstance(entry.event, _NEVER_IN_A_REVISABLE_MOVE):
                raise _unexplained(entry)
    elif version.move is None:
        for entry in version.entries:
            if entry.event and not isinstance(entry.event, _NEEDS_NO_MOVE):
                raise _unexplained(entry)


def _checked_revisions(
    written: Version, correction: Correction, own: Sequence[Entry], listed: Sequence[Version]
) -> dict[int, Version]:
    for entry in own[1:]:
        if entry.event and not isinstance(entry.event, Freed | Revised | Revealed):
            raise _unexplained(entry)
    numbers = [each.number for each in listed]
    void = {each.number for each in listed if not each.entries}
    undone = () if isinstance(correction, Amend) else (correction.target,)
    lengths = [entry.event.entries for entry in own if isinstance(entry.event, Revised)]
    if (
        numbers[:1] != [correction.target]
        or not 1 < correction.target < written.number
        or numbers != sorted(set(numbers))
        or void != {*undone, *correction.drop}
        or lengths != [len(each.entries) for each in listed]
        or not all(each.revisable for each in listed)
    ):
        raise _bad_correction(written.number)
    for revision in listed:
        _check_shape(revision)
    return dict(zip(numbers, listed, strict=True))


def _check_same_move(old: Version, new: Version | None, correction: Correction) -> None:
    """A correction may replace its target, and no other move."""
    if new is None or not new.entries:
        return
    first = new.entries[0]
    if old.number == correction.target:
        return
    if not old.entries or bool(old.entries[0].sealed) != bool(first.sealed):
        raise _bad_correction(first.move)
    if old.move and new.move and old.move != new.move:
        raise _unexplained(first)


def _unused(offered: Sequence[Spare], version: Version) -> list[Spare]:
    used = {entry.seq for entry in version.entries}
    for event in version.events():
        if isinstance(event, Reused):
            used.add(event.roll)
        elif isinstance(event, Rolled) and event.replaces:
            used.add(event.replaces)
    return [spare for spare in offered if spare.entry not in used]


def _unexplained(entry: Entry) -> Failure:
    return Failure(entry.seq, msg("No move accounts for entry #{seq}.", seq=entry.seq))


def _bad_correction(move: int) -> Failure:
    return Failure(move, msg("Correction #{move} revises the wrong moves.", move=move))
