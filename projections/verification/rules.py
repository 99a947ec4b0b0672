"""Check 3: each move, decided again, gives its recorded events, no more and no fewer."""

from collections.abc import Iterable, Iterator, Sequence

from campaign_ledger.domain.beacon.moves import Call, Declined
from campaign_ledger.domain.campaign.course import Reveal, Started
from campaign_ledger.domain.engine.corrections import (
    Amend,
    Correction,
    Insert,
    LateReroll,
    MoveEntries,
    Revised,
    Undo,
    revisions_in,
)
from campaign_ledger.domain.engine.decision import Disclosure
from campaign_ledger.domain.engine.entries import Entry
from campaign_ledger.domain.engine.events import Revealed
from campaign_ledger.domain.engine.game import require_rulings_kept
from campaign_ledger.domain.engine.history import reached_by, sealed_in_move
from campaign_ledger.domain.engine.ledger_state import LedgerState, Spare
from campaign_ledger.domain.engine.moves import Move
from campaign_ledger.domain.engine.reroll_events import Spent
from campaign_ledger.domain.engine.rerolls import is_late
from campaign_ledger.domain.engine.reuse import FIRST_REUSE, ReuseRaised, known_reuse
from campaign_ledger.domain.engine.revisions import LooseRolls, given_up
from campaign_ledger.domain.engine.rolls import Committed, Freed, Reused, Rolled
from campaign_ledger.domain.engine.state import Campaign
from campaign_ledger.domain.errors import Refused
from campaign_ledger.domain.messages import msg
from campaign_ledger.projections.source import Snapshot, Source
from campaign_ledger.projections.verification import decisions, shapes
from campaign_ledger.projections.verification.draws import check_rules
from campaign_ledger.projections.verification.findings import Failure, Findings
from campaign_ledger.projections.verification.waypoints import Waypoints
from campaign_ledger.projections.view import Revisions, Snapshots, View, applied_before

_REMEMBERED_MOVES = 2000


class RulesCheck:
    """It follows history as it was believed, and goes back over it at each correction."""

    def __init__(self, source: Source, viewer: str, findings: Findings) -> None:
        self.campaign = Campaign()
        self.ledger_state = LedgerState()
        self._source = source
        self._viewer = viewer
        self._findings = findings
        self._waypoints = Waypoints()
        self.revisions = Revisions([])
        self._disclosers: dict[int, set[int]] = {}
        """For a move, those that have made some of it public."""
        self._trusted: Snapshots = lambda _: None
        self._recent: dict[int, MoveEntries] = {}
        self._size = 0
        self._sealed: set[int] = set()
        """The entries that have yet to be revealed."""
        self._lacking = False
        self._hidden_spares = False
        self._reuse = FIRST_REUSE

    def resume(self, start: Snapshot) -> None:
        """For the GM, from a stored snapshot. What came before it is another check's."""
        self._size, self.campaign, self.ledger_state = start
        self._trusted, view = self._source.snapshot, self._view()
        self.revisions.add(view.entries(0, [Revised.kind]))
        self._sealed = set(self._source.unrevealed(start.seq, start.seq))
        self._follow_reuse(MoveEntries(1, list(view.entries(0, [Started.kind, ReuseRaised.kind]))))

    @property
    def state(self) -> Snapshot:
        return Snapshot(self._size, self.campaign, self.ledger_state)

    def move(self, written: MoveEntries) -> None:
        self._lacking = self._lacking or any(entry.event is None for entry in written.entries)
        self._sealed.update(written.sealed_entries())
        listed = {seq for e in written.events() if isinstance(e, Revealed) for seq in e.entries}
        self._follow_reuse(written)
        before = self.campaign
        try:
            if written.number == 1:
                complete = self._start(written)
            elif isinstance(written.move, Correction):
                complete = self._correction(written, written.move, listed)
            elif isinstance(written.move, Call | Declined):
                complete = check_rules(written, self.state, self._view)
            else:
                complete = self._plain(written, listed)
        except (LookupError, AssertionError, ValueError, StopIteration) as error:
            text = msg("Move #{move} does not fit the history before it.", move=written.number)
            raise Failure(written.number, text) from error
        for entry in written.entries:
            self.ledger_state = entry.entered_in(self.ledger_state)
        self._sealed -= listed
        corrects = isinstance(written.move, Correction)
        self._waypoints.add(written.number, self.campaign if corrects else before)
        self._count(written, complete)
        self._size = written.entries[-1].seq

    def _follow_reuse(self, written: MoveEntries) -> None:
        for entry in written.entries:
            if isinstance(entry.event, Started | ReuseRaised) and entry.event.reuse is not None:
                if entry.event.reuse <= self._reuse:
                    raise shapes.unexplained(entry)
                self._reuse = known_reuse(entry.event.reuse, written.number)

    def _start(self, written: MoveEntries) -> bool:
        if [type(entry.event) for entry in written.entries] != [Started, Committed]:
            raise shapes.unexplained(written.entries[-1])
        self.campaign = written.applied_to(self.campaign)
        return True

    def _plain(self, written: MoveEntries, listed: set[int]) -> bool:
        shapes.check_shape(written)
        if is_late(written.move):
            raise shapes.unexplained(written.entries[0])
        basis = self._basis(self.ledger_state.spares, self._hidden_spares)
        decided = decisions.redecide(written, self.campaign, basis, kept=False)
        self.campaign = decided.campaign
        if isinstance(written.move, Reveal):
            due = self._still_sealed(written.move.entry)
        else:
            due = self._disclosed(written.number, written.number, decided.disclosures)
        if not due <= listed or (decided.finished and due != listed):
            raise _wrong_reveal(written.number)
        self._recent[written.number] = written
        if len(self._recent) > _REMEMBERED_MOVES:
            self._recent = dict(list(self._recent.items())[_REMEMBERED_MOVES // 2 :])
        return decided.complete

    def _correction(self, written: MoveEntries, correction: Correction, listed: set[int]) -> bool:
        number, (own, found) = written.number, revisions_in(written.entries)
        before, first = self._view(), correction.corrected(number)
        revisions = shapes.checked_revisions(number, correction, own, found, before.order)
        if before.version_at(correction.target).number != correction.target:
            raise shapes.bad_correction(number)
        unmet, new_moves = set(revisions), {first, *(correction.replace or ())}
        complete = not isinstance(correction, LateReroll) or decisions.check_reroll(
            before, correction, found[0]
        )
        campaign = self._campaign_before(before, correction.target)
        early = list(self._given_up(before, correction, found[1:]))
        loose, inert = LooseRolls(self.ledger_state.spares, early), False
        disclosers = {each for move in revisions for each in self._disclosers.get(move, ())}
        # From here on `_recent` holds what stands after this correction.
        self._recent = dict(revisions)
        versions = reached_by(before, correction, number)
        while (old := next(versions, None)) is not None:
            if self._waypoints.is_as_before(old.number, campaign) and self._rest_stands(campaign):
                if not unmet and not disclosers:
                    campaign = self.campaign
                    break
                if hop := self._waypoints.between(old.number, unmet | disclosers, before.order):
                    campaign, versions = hop.campaign, before.standing_from(hop.move)
                    continue
            disclosers.discard(old.number)
            if not old.revisable:
                continue
            new, is_target = revisions.get(old.number), old.number == first
            if new is not None:
                unmet.remove(old.number)
                shapes.check_same_move(number, correction, old, new)
            version = self._recent[old.number] = old if new is None else new
            offered = loose.offer(old)
            if is_target:
                inert = len(revisions) == 1 and all(_is_inert(v, campaign) for v in (old, version))
            if inert and not is_target:
                campaign = version.applied_to(campaign)
            elif version.entries:
                known = None if old.number in new_moves else old.move
                decided = self._again(number, version, known, campaign, offered, kept=new is None)
                campaign, complete = decided.campaign, complete and decided.complete
                due = self._disclosed(number, old.number, decided.disclosures) & self._sealed
                if not due <= listed:
                    raise _wrong_reveal(number)
            loose.leave(_unused(offered, version))
            if is_target and self._reuse == FIRST_REUSE:
                loose.hand_back()
            if len(self._recent) > _REMEMBERED_MOVES + len(revisions):
                self._recent = dict(revisions)
        if unmet:
            raise shapes.bad_correction(number)
        self._check_freed(written, own, loose.spares)
        try:
            require_rulings_kept(self.campaign, campaign, self.ledger_state)
        except Refused as error:
            raise decisions.refused_move(number, number, error) from error
        self.campaign = campaign
        self._recent.clear()
        self.revisions.add(own)
        return complete and all(entry.event for entry in own)

    def _campaign_before(self, before: View, move: int) -> Campaign:
        if (waypoint := self._waypoints.nearest(move, before.order)) is None:
            return before.campaign_before(move)
        return applied_before(move, before.standing_from(waypoint.move), waypoint.campaign)

    def _rest_stands(self, campaign: Campaign) -> bool:
        """Whether the moves after a state that is as it was must give what they gave before.

        A viewer who lacks a secret cannot tell that the states are equal. And a later ruling is
        decided on the freed rolls too.
        """
        later_rulings = campaign.rulings != self.campaign.rulings
        return not self._lacking and not (later_rulings and self.ledger_state.spares)

    def _given_up(
        self, before: View, correction: Correction, later: Sequence[MoveEntries]
    ) -> Iterator[Spare]:
        """As the revisions have it. A move that still needs such a roll fails in its own turn."""
        for new in later:
            dropped = new.number in correction.drop
            if not 0 < new.number <= before.size:
                raise shapes.bad_correction(before.size + 1)
            if dropped or self._reuse > FIRST_REUSE:
                old = before.version(new.number)
                yield from given_up(old, _unused(old.rolls(), new), dropped=dropped)

    def _again(
        self,
        correction: int,
        version: MoveEntries,
        known: Move | None,
        campaign: Campaign,
        offered: Sequence[Spare],
        *,
        kept: bool,
    ) -> decisions.Redecided:
        basis = self._basis(offered, hidden_spares=True)
        try:
            return decisions.redecide(version, campaign, basis, kept=kept, known=known)
        except Failure as failure:
            if not kept and (failure.seq or 0) > correction:
                raise
            # The old entries were sound when they were written: the fault is the correction's.
            raise Failure(
                correction,
                "Correction #{move} does not give move #{other} what the rules give it.",
                move=correction,
                other=version.number,
            ) from failure

    def _check_freed(self, written: MoveEntries, own: Sequence[Entry], spares: list[Spare]) -> None:
        self._hidden_spares = self._hidden_spares or any(entry.sealed for entry in own)
        expected = [each for each in spares if each not in self.ledger_state.spares]
        freed = [Spare(e.event.roll, e.event.dice) for e in own if isinstance(e.event, Freed)]
        if self._lacking:
            expected, freed = ([s for s in each if not s.roll.hidden] for each in (expected, freed))
        if freed != expected:
            text = msg("Correction #{move} frees the wrong rolls.", move=written.number)
            raise Failure(written.number, text)

    def _disclosed(self, move: int, asker: int, disclosures: Iterable[Disclosure]) -> set[int]:
        """The entries that a move must reveal, for itself or for one that it decides again."""
        due: set[int] = set()
        for number, kind in disclosures:
            self._disclosers.setdefault(number, set()).add(asker)
            version = self._recent.get(number) or self._view().version(number)
            seen = any(event.kind == kind for event in version.events())
            if kind and not seen and any(entry.event is None for entry in version.entries):
                raise _wrong_reveal(move)
            due.update(version.sealed_entries(kind))
        return due

    def _still_sealed(self, entry: int | None) -> set[int]:
        if entry is None:
            return self._sealed
        return self._sealed & {each.seq for each in sealed_in_move(self._view(), entry)}

    def _basis(self, spares: Sequence[Spare], hidden_spares: bool) -> decisions.CheckBasis:
        blind, audiences = self._lacking and hidden_spares, not self._source.is_export
        return decisions.CheckBasis(
            self.ledger_state, spares, self._reuse, self._lacking, blind, audiences
        )

    def _view(self) -> View:
        """History as it stood before this move, with all that the viewer has learnt since."""
        view = View(self._source, self._viewer, self._size, snapshots=self._trusted)
        view.state, view.all_revisions = self.state, self.revisions
        view.sight = view.sight._replace(as_of=self._findings.entries)
        return view

    def _count(self, written: MoveEntries, complete: bool) -> None:
        findings, word = self._findings, self._findings.on_gms_word
        findings.moves += 1
        if not complete:
            findings.waiting.append(written.number)
        versions: list[MoveEntries] = []
        if isinstance(move := written.move, Correction):
            word.undos += type(move) is Undo
            word.amendments += (type(move) is Amend) + len(move.replace or ())
            word.insertions += type(move) is Insert
            versions = revisions_in(written.entries)[1]
        for version in (written, *versions):
            if version.on_gms_word:
                findings.adjusted.add(version.number)
            else:
                findings.adjusted.discard(version.number)
        word.adjustments = len(findings.adjusted)


def _is_inert(version: MoveEntries, campaign: Campaign) -> bool:
    """It takes no secret to see that later moves do not depend on a note or a free roll."""
    return not version.sealed_entries() and version.applied_to(campaign) == campaign


def _unused(offered: Sequence[Spare], version: MoveEntries) -> list[Spare]:
    used = {entry.seq for entry in version.entries}
    for event in version.events():
        if isinstance(event, Reused | Spent):
            used.add(event.roll)
        elif isinstance(event, Rolled) and event.replaces:
            used.add(event.replaces)
    return [spare for spare in offered if spare.entry not in used]


def _wrong_reveal(move: int) -> Failure:
    return Failure(move, "Move #{move} does not reveal what the rules say.", move=move)
