"""Gathering what bears on one roll or move."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from campaign_ledger.domain.beacon.moves import Call
from campaign_ledger.domain.beacon.verdicts import Judged, Witness, weakest_draw
from campaign_ledger.domain.campaign.disputes import Disputed, Settled
from campaign_ledger.domain.engine.corrections import Correction, MoveEntries
from campaign_ledger.domain.engine.entries import Entry
from campaign_ledger.domain.engine.game import Ruling, load_game
from campaign_ledger.domain.engine.registry import game_of
from campaign_ledger.domain.engine.sums import Reckoned
from campaign_ledger.domain.errors import Damaged
from campaign_ledger.domain.messages import Message
from campaign_ledger.domain.proofs.rolls import RollVerdict, weakest
from campaign_ledger.domain.proofs.testimony import Testimony
from campaign_ledger.projections.auditing.index import Index, Objection, index_of
from campaign_ledger.projections.auditing.rolls import (
    AuditedRoll,
    audited_rolls,
    is_roll,
    throws_in,
)
from campaign_ledger.projections.auditing.voided import VoidedRoll, voided_near
from campaign_ledger.projections.auditing.witness import witness_of
from campaign_ledger.projections.changes import ChangedMove, changed_moves
from campaign_ledger.projections.senders import Sender, sender_of
from campaign_ledger.projections.view import View


class RulingThen(NamedTuple):
    ruling: Ruling
    value: str
    move: int | None
    """None for the default."""


class Change(NamedTuple):
    """A correction, and what it made of the move."""

    move: int
    correction: Correction | None
    version: MoveEntries


class Trail(NamedTuple):
    seq: int
    version: MoveEntries
    """The version of the move that is audited."""
    verdict: RollVerdict | None
    """The weakest of its rolls'; None if there is nothing to prove."""
    name: Callable[[str], str] = str
    fault: Message | None = None
    one_roll: bool = False
    rolls: Sequence[AuditedRoll] = ()
    declarations: Sequence[MoveEntries] = ()
    sources: Sequence[MoveEntries] = ()
    """The other moves that modifiers come from."""
    rulings: Sequence[RulingThen] = ()
    disputes: Sequence[Objection] = ()
    first_written: MoveEntries | None = None
    changes: Sequence[Change] = ()
    voided: Sequence[VoidedRoll] = ()
    changed: Sequence[ChangedMove] = ()
    """For a correction, what it made of other moves."""
    sender: Sender | None = None
    """Of the move as it was first recorded."""
    drawn_as: int | None = None
    """For a call, the move that holds its dice."""
    known: MoveEntries | None = None
    """The version as a post tells it; see `with_known_sums`."""

    @property
    def beacon(self) -> Judged | None:
        """The weakest of its rolls'."""
        return weakest_draw(each.beacon for each in self.rolls)

    @property
    def stands(self) -> bool:
        return not self.changes or self.changes[-1].version.revised_at == self.version.revised_at


def audit_trail(view: View, seq: int, testimony: Testimony | None = None) -> Trail:
    """Entry `seq` if it is a roll, and otherwise the whole move that holds it.

    What was read for one audit serves the next of the same view.
    """
    index = index_of(view)
    try:
        if seq > view.size and index.prover.history_fault:
            raise Damaged(seq, index.prover.history_fault)
        witness = witness_of(view, testimony) if testimony else Witness()
        return _trail(index, view.entry(seq), witness)
    except Damaged as error:
        return Trail(seq, MoveEntries(seq, ()), "failed", fault=error.message)


def with_known_sums(view: View, trail: Trail) -> Trail:
    """With each sealed sum worked out as far as the viewer can, as a post does.

    That takes the state before the move, so only a page that is to be read asks for it.
    """
    if not (trail.stands and any(each.sum_is_sealed for each in throws_in(trail.version))):
        return trail
    try:
        known = index_of(view).known(trail.version)
    except Damaged:
        # Damage before the move is no fault of its rolls.
        return trail
    sums = {each.entry.seq: each for each in throws_in(known) if each.reckoned}
    rolls = [
        each._replace(worked_out=sums.get(each.throw.entry.seq))
        if each.throw.sum_is_sealed
        else each
        for each in trail.rolls
    ]
    return trail._replace(known=known, rolls=rolls)


def _trail(index: Index, entry: Entry, witness: Witness) -> Trail:
    version, one_roll = index.holding(entry), is_roll(entry)
    versions, markers = index.versions(version.number), index.markers_of(version.number)
    if not one_roll and (entry.seq == version.number or not version.entries):
        # A move keeps its number, so the number means its latest form.
        version = next(each for each in reversed(versions) if each.entries)
    # A version that no longer stands is explained by the history in which it last stood.
    outdated = (each.correction - 1 for each in markers if each.seq > version.entries[-1].seq)
    as_of = next(outdated, index.view.size)
    rolls = audited_rolls(index, version, entry.seq if one_roll else None, witness)
    sums = [each.throw.reckoned for each in rolls if each.throw.reckoned]
    declared = {
        move
        for event in version.events()
        if not isinstance(event, Reckoned)
        for move in event.rests_on()
    }

    def quoted(moves: set[int]) -> list[MoveEntries]:
        key = index.view.order.key
        earlier = (n for n in sorted(moves, key=key) if n > 0 and key(n) < key(version.number))
        return [index.version_as_of(n, as_of) for n in earlier]

    verdict = weakest(each.proof.verdict for each in rolls)
    fault = next((each.proof.fault for each in rolls if each.proof.fault), None)
    fault = fault or index.prover.history_fault
    return Trail(
        entry.seq,
        version,
        "failed" if fault else verdict or (None if entry.event else "sealed"),
        index.name,
        fault,
        one_roll,
        rolls,
        declarations=quoted(declared),
        sources=quoted({move for each in sums for move in each.rests_on()} - declared),
        rulings=list(_rulings(index, version, sums, as_of)),
        disputes=_disputes(index, versions, rolls),
        first_written=versions[0],
        drawn_as=index.prover.draws.drawn_as(version.number)
        if isinstance(version.move, Call)
        else None,
        sender=sender_of(index.view, version.number),
        changes=[
            Change(marker.correction, _correction(index, marker.correction), revision)
            for marker, revision in zip(markers, versions[1:], strict=True)
        ],
        voided=voided_near(index, version, [each.throw for each in rolls]),
        changed=_changed(index, version) if isinstance(version.move, Correction) else (),
    )


def _changed(index: Index, correction: MoveEntries) -> list[ChangedMove]:
    moves = index.revised_by(correction.number)
    before, after = (
        [index.version_as_of(move, seq) for move in moves]
        for seq in (correction.number, correction.entries[-1].seq)
    )
    return changed_moves(before, after)


def _rulings(
    index: Index, version: MoveEntries, sums: Sequence[Reckoned], as_of: int
) -> Iterator[RulingThen]:
    """Those that the sums name, and any other of the move's game that the GM had set."""
    settings = index.settings(version.number, as_of)
    named = {name for each in sums for name in each.rulings or ()}
    games = {game_of(name) for name in (*named, *(event.kind for event in version.events()))}
    for game in sorted(filter(None, games)):
        for ruling in load_game(game).rulings:
            if ruling.name in settings:
                yield RulingThen(ruling, *settings[ruling.name])
            elif ruling.name in named:
                yield RulingThen(ruling, ruling.values[0], None)


def _disputes(
    index: Index, versions: Sequence[MoveEntries], rolls: Sequence[AuditedRoll]
) -> list[Objection]:
    """About any entry of the move, in any version, or about a roll that it took over."""
    about = {each.proof.entry for each in rolls}
    for version in versions:
        about |= {entry.seq for entry in version.entries} | {version.revised_at or version.number}
        about |= {e.entry for e in version.events() if isinstance(e, Disputed | Settled)}
    return sorted(each for seq in about for each in index.objections.get(seq, ()))


def _correction(index: Index, move: int) -> Correction | None:
    event = index.view.entry(move).event
    return event if isinstance(event, Correction) else None
