"""Check 3: each move, decided again, gives its recorded events, no more and no fewer."""

from campaign_ledger.domain.beacon.moves import Call, Declined
from campaign_ledger.domain.beacon.refusals import refusal_holds
from campaign_ledger.domain.campaign.course import Reveal, Started
from campaign_ledger.domain.dice.throwers import EnteredDice
from campaign_ledger.domain.engine.corrections import (
    Amend,
    Correction,
    Insert,
    MoveEntries,
    Undo,
    revisions_in,
)
from campaign_ledger.domain.engine.entries import Entry
from campaign_ledger.domain.engine.events import Revealed
from campaign_ledger.domain.engine.history import sealed_in_move
from campaign_ledger.domain.engine.moves import Move
from campaign_ledger.domain.engine.rerolls import is_late
from campaign_ledger.domain.engine.reuse import ReuseRaised, known_reuse
from campaign_ledger.domain.engine.rolls import Committed
from campaign_ledger.domain.engine.turns import Turn
from campaign_ledger.domain.messages import msg
from campaign_ledger.projections.source import Sight, Snapshot, Source
from campaign_ledger.projections.verification import decisions, shapes
from campaign_ledger.projections.verification.believed import Believed, wrong_reveal
from campaign_ledger.projections.verification.corrections import CorrectionCheck
from campaign_ledger.projections.verification.findings import Failure, Findings
from campaign_ledger.projections.verification.older_rules import RulesRevisions

_REMEMBERED_MOVES = 2000


class RulesCheck:
    """It follows history as it was believed, one move at a time."""

    def __init__(self, source: Source, sight: Sight, findings: Findings) -> None:
        self.believed = Believed(source, sight)
        self.rules_revisions = RulesRevisions()
        self._findings = findings
        self._recent: dict[int, MoveEntries] = {}
        """Since the last correction. These are the moves that the next ones tend to reveal."""

    def resume(self, start: Snapshot) -> None:
        self.believed.resume(start)
        for entry in self.believed.view().entries(0, [Started.kind, ReuseRaised.kind]):
            self._follow_reuse(entry)

    def move(self, written: MoveEntries) -> None:
        believed, move, before = self.believed, written.move, self.believed.campaign
        listed = self._take_in(written)
        try:
            complete = self._check(written, move, listed)
        except (LookupError, AssertionError, ValueError, StopIteration) as error:
            text = msg("Move #{move} does not fit the history before it.", move=written.number)
            raise Failure(written.number, text) from error
        for entry in written.entries:
            believed.ledger_state = entry.entered_in(believed.ledger_state)
        believed.sealed -= listed
        believed.size = written.entries[-1].seq
        self._findings.moves += 1
        if not complete:
            self._findings.waiting.append(written.number)
        if isinstance(move, Correction):
            believed.waypoints.add(written.number, believed.campaign)
            self._count_correction(written, move)
        else:
            believed.waypoints.add(written.number, before)
            self._count(written, new=True)

    def _take_in(self, written: MoveEntries) -> set[int]:
        """Note what a move seals. Returns the entries that it reveals."""
        listed: set[int] = set()
        for entry in written.entries:
            if entry.sealed:
                self.believed.sealed.add(entry.seq)
            event = entry.event
            if event is None:
                self.believed.lacking = True
            elif type(event) is Revealed:
                listed.update(event.entries)
            elif type(event) in (Started, ReuseRaised):
                self._follow_reuse(entry)
        return listed

    def _follow_reuse(self, entry: Entry) -> None:
        assert isinstance(entry.event, Started | ReuseRaised)
        if entry.event.reuse is not None:
            if entry.event.reuse <= self.believed.reuse:
                raise shapes.unexplained(entry)
            self.believed.reuse = known_reuse(entry.event.reuse, entry.move)

    def _check(self, written: MoveEntries, move: Move | None, listed: set[int]) -> bool:
        """False where some of it waits for a secret."""
        believed = self.believed
        if written.number == 1:
            if [type(entry.event) for entry in written.entries] != [Started, Committed]:
                raise shapes.unexplained(written.entries[-1])
            believed.campaign = written.applied_to(believed.campaign)
            return True
        if isinstance(move, Correction):
            self._recent.clear()
            return CorrectionCheck(believed, written, move, listed).run()
        if isinstance(move, Call | Declined):
            return self._check_call(written, move)
        return self._check_plain(written, move, listed)

    def _check_call(self, written: MoveEntries, move: Call | Declined) -> bool:
        """A call decides nothing. A called move may be refused only as the rules would."""
        believed = self.believed
        turn = next((each for each in written.events() if isinstance(each, Turn)), None)
        if not isinstance(move, Declined) or turn is None:
            return all(entry.event for entry in written.entries)
        if turn.call not in believed.ledger_state.beacon.calls:
            raise LookupError("no such call")
        call = believed.view().written_at(turn.call)
        holds = refusal_holds(call, written, believed.campaign, believed.ledger_state, EnteredDice)
        return holds or bool(move.after_dice)

    def _check_plain(self, written: MoveEntries, move: Move | None, listed: set[int]) -> bool:
        believed, number = self.believed, written.number
        shapes.check_shape(written)
        if is_late(move):
            raise shapes.unexplained(written.entries[0])
        basis = believed.basis(believed.ledger_state.spares, hidden_spares=believed.hidden_spares)
        decided = decisions.redecide(written, believed.campaign, basis, kept=False)
        believed.campaign = decided.campaign
        if isinstance(move, Reveal):
            due = self._still_sealed(move.entry)
        else:
            due = believed.disclosed(decided.disclosures, self._version, asker=number, move=number)
        if not due <= listed or (decided.finished and due != listed):
            raise wrong_reveal(number)
        self._recent[number] = written
        if len(self._recent) > _REMEMBERED_MOVES:
            self._recent = dict(list(self._recent.items())[_REMEMBERED_MOVES // 2 :])
        return decided.complete

    def _version(self, move: int) -> MoveEntries:
        return self._recent.get(move) or self.believed.view().version(move)

    def _still_sealed(self, entry: int | None) -> set[int]:
        sealed = self.believed.sealed
        if entry is None:
            return sealed
        return sealed & {each.seq for each in sealed_in_move(self.believed.view(), entry)}

    def _count_correction(self, written: MoveEntries, correction: Correction) -> None:
        word, replaced = self._findings.on_gms_word, correction.replace or ()
        word.undos += type(correction) is Undo
        word.amendments += (type(correction) is Amend) + len(replaced)
        word.insertions += type(correction) is Insert
        new = {correction.corrected(written.number), *replaced}
        for version in revisions_in(written.entries)[1]:
            self._count(version, new=version.number in new)

    def _count(self, version: MoveEntries, *, new: bool) -> None:
        """A move that is only decided again is not `new`, and keeps the rules that it had."""
        findings, word, move = self._findings, self._findings.on_gms_word, version.move
        if version.on_gms_word:
            findings.adjusted.add(version.number)
        else:
            findings.adjusted.discard(version.number)
        word.adjustments = len(findings.adjusted)
        if new and move and self.rules_revisions.goes_back(move):
            findings.older_rules.append(version.number)
