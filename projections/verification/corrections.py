"""Part of check 3: a correction revises just those moves that it changes, as the rules give."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import islice

from campaign_ledger.domain.engine.corrections import (
    Correction,
    LateReroll,
    MoveEntries,
    revisions_in,
)
from campaign_ledger.domain.engine.game import require_rulings_kept
from campaign_ledger.domain.engine.history import reached_by
from campaign_ledger.domain.engine.ledger_state import Spare
from campaign_ledger.domain.engine.loose_rolls import LooseRolls, given_up
from campaign_ledger.domain.engine.reroll_events import Spent
from campaign_ledger.domain.engine.reuse import FIRST_REUSE
from campaign_ledger.domain.engine.rolls import Freed, Reused, Rolled
from campaign_ledger.domain.engine.state import Campaign
from campaign_ledger.domain.errors import Refused
from campaign_ledger.domain.messages import msg
from campaign_ledger.projections.verification import decisions, shapes
from campaign_ledger.projections.verification.believed import Believed, wrong_reveal
from campaign_ledger.projections.verification.findings import Failure
from campaign_ledger.projections.verification.records import (
    Place,
    Records,
    records_read,
    with_records,
)
from campaign_ledger.projections.view import applied_before


class CorrectionCheck:
    """It goes over history again from the corrected move, and leaves `believed` corrected."""

    def __init__(
        self, believed: Believed, written: MoveEntries, correction: Correction, listed: set[int]
    ) -> None:
        """`listed` are the entries that the correction reveals."""
        self._believed, self._correction, self._listed = believed, correction, listed
        self._number, self._before = written.number, believed.view()
        self._first = correction.corrected(written.number)
        self._own, self._found = revisions_in(written.entries)
        self._revisions = shapes.checked_revisions(
            written.number, correction, self._own, self._found, self._before.order
        )
        self._unmet = set(self._revisions)
        """The revised moves that have yet to be reached."""
        self._complete = all(entry.event for entry in self._own)
        self._watching = False
        """Some records stay changed, so it pays to know which moves read them."""

    def run(self) -> bool:
        """False where some of it waits for a secret."""
        believed, before, correction = self._believed, self._before, self._correction
        if before.version_at(correction.target).number != correction.target:
            raise shapes.bad_correction(self._number)
        if isinstance(correction, LateReroll):
            self._complete &= decisions.check_reroll(before, correction, self._found[0])
        self._campaign = self._campaign_before(correction.target)
        self._loose = LooseRolls(believed.ledger_state.spares, list(self._given_up()))
        self._go_over_history()
        if self._unmet:
            raise shapes.bad_correction(self._number)
        self._check_freed()
        try:
            require_rulings_kept(believed.campaign, self._campaign, believed.ledger_state)
        except Refused as error:
            raise decisions.refused_move(self._number, self._number, error) from error
        believed.campaign = self._campaign
        believed.revisions.add(self._own)
        return self._complete

    def _go_over_history(self) -> None:
        inert = False
        for old in self._moves_to_decide():
            version = self._revisions.get(old.number, old)
            if version is not old:
                self._unmet.remove(old.number)
                shapes.check_same_move(self._number, self._correction, old, version)
            offered, is_first = self._loose.offer(old), old.number == self._first
            if is_first and len(self._revisions) == 1:
                inert = all(_is_inert(each, self._campaign) for each in (old, version))
            read: set[Place] | None = set()
            if inert and not is_first:
                self._campaign, read = version.applied_to(self._campaign), None
            elif version.entries:
                read = self._decide(old, version, offered)
            self._believed.reads[old.number] = read
            self._loose.leave(_unused(offered, version))
            if is_first and self._believed.reuse == FIRST_REUSE:
                self._loose.hand_back()

    def _moves_to_decide(self) -> Iterator[MoveEntries]:
        """While the state is as it was but for some records, only a few moves need deciding.

        They are those that are revised, that reveal one of these, or that may read those records.
        """
        believed, before, waypoints = self._believed, self._before, self._believed.waypoints
        disclosers = {each for n in self._revisions for each in believed.disclosers.get(n, ())}
        versions = reached_by(before, self._correction, self._number)
        while (old := next(versions, None)) is not None:
            changed = waypoints.correct(old.number, self._campaign)
            if changed is not None and self._rest_stands():
                self._watching = bool(changed)
                stops = self._unmet | disclosers | self._next_readers(old.number, changed)
                if not stops and not changed:
                    self._campaign = believed.campaign
                    return
                if stops and (hop := waypoints.between(old.number, stops, before.order)):
                    waypoints.carry(changed, old.number, hop.move)
                    self._campaign = with_records(hop.campaign, changed)
                    versions = before.standing_from(hop.move)
                    continue
            disclosers.discard(old.number)
            if old.revisable:
                yield old
            else:
                believed.reads[old.number] = set()

    def _next_readers(self, first: int, changed: Records) -> set[int]:
        """From a move on: the next as written that may read a changed record, and inserted ones."""

        def may_read(move: int) -> bool:
            read = self._believed.reads.get(move)
            return read is None or not read.isdisjoint(changed)

        if not changed:
            return set()
        order, written = self._before.order, self._believed.waypoints.moves_from(first)
        inserted = (move for move in order.before if order.place(move) > first)
        return {*islice(filter(may_read, written), 1), *filter(may_read, inserted)}

    def _rest_stands(self) -> bool:
        """Whether the moves after a state that is as it was must give what they gave before.

        A viewer who lacks a secret cannot tell that the states are equal. And a later ruling is
        decided on the freed rolls too.
        """
        believed = self._believed
        later_rulings = self._campaign.rulings != believed.campaign.rulings
        return not believed.lacking and not (later_rulings and believed.ledger_state.spares)

    def _decide(
        self, old: MoveEntries, version: MoveEntries, offered: Sequence[Spare]
    ) -> set[Place] | None:
        """Returns what it reads. That takes deciding it twice, so not the first time over it."""
        kept, basis = version is old, self._believed.basis(offered, hidden_spares=True)
        replaced = old.number == self._first or old.number in (self._correction.replace or ())
        before, known = self._campaign, None if replaced else old.move
        decide = partial(decisions.redecide, version, basis=basis, kept=kept, known=known)
        try:
            decided = decide(before)
        except Failure as failure:
            if not kept and (failure.seq or 0) > self._number:
                raise
            # The old entries were sound when they were written: the fault is the correction's.
            raise Failure(
                self._number,
                "Correction #{move} does not give move #{other} what the rules give it.",
                move=self._number,
                other=version.number,
            ) from failure
        self._campaign = decided.campaign
        self._complete &= decided.complete
        due = self._believed.disclosed(
            decided.disclosures, self._version, asker=old.number, move=self._number
        )
        if due and not due & self._believed.sealed <= self._listed:
            raise wrong_reveal(self._number)
        if not (self._watching and old.number in self._believed.reads):
            return None
        return records_read(lambda watched: decide(watched).campaign, before, decided.campaign)

    def _version(self, move: int) -> MoveEntries:
        """What stands of a move after this correction."""
        return self._revisions.get(move) or self._before.version(move)

    def _campaign_before(self, move: int) -> Campaign:
        before = self._before
        if (waypoint := self._believed.waypoints.nearest(move, before.order)) is None:
            return before.campaign_before(move)
        return applied_before(move, before.standing_from(waypoint.move), waypoint.campaign)

    def _given_up(self) -> Iterator[Spare]:
        """The rolls that the revisions of later moves no longer use.

        A move that still needs such a roll fails in its own turn.
        """
        for new in self._found[1:]:
            dropped = new.number in self._correction.drop
            if not 0 < new.number <= self._before.size:
                raise shapes.bad_correction(self._number)
            if dropped or self._believed.reuse > FIRST_REUSE:
                old = self._before.version(new.number)
                yield from given_up(old, _unused(old.rolls(), new), dropped=dropped)

    def _check_freed(self) -> None:
        believed, own = self._believed, self._own
        believed.hidden_spares |= any(entry.sealed for entry in own)
        expected = [each for each in self._loose.spares if each not in believed.ledger_state.spares]
        freed = [Spare(e.event.roll, e.event.dice) for e in own if isinstance(e.event, Freed)]
        if believed.lacking:
            expected, freed = ([s for s in each if not s.roll.hidden] for each in (expected, freed))
        if freed != expected:
            text = msg("Correction #{move} frees the wrong rolls.", move=self._number)
            raise Failure(self._number, text)


def _is_inert(version: MoveEntries, campaign: Campaign) -> bool:
    """It takes no secret to see that later moves do not depend on a note or a free roll."""
    return not version.sealed_entries() and version.applied_to(campaign) == campaign


def _unused(offered: Sequence[Spare], version: MoveEntries) -> list[Spare]:
    if not offered:
        return []
    used = {entry.seq for entry in version.entries}
    for event in version.events():
        if isinstance(event, Reused | Spent):
            used.add(event.roll)
        elif isinstance(event, Rolled) and event.replaces:
            used.add(event.replaces)
    return [spare for spare in offered if spare.entry not in used]
