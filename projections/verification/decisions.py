"""One move, decided again from its recorded rolls and compared with its recorded events."""

from collections import deque
from collections.abc import Sequence
from typing import NamedTuple

from campaign_ledger.domain.engine.corrections import LateReroll, MoveEntries, own_entries
from campaign_ledger.domain.engine.decision import Decision, Disclosure
from campaign_ledger.domain.engine.dice_supply import Dice, Throw, Thrower, WantedRoll
from campaign_ledger.domain.engine.entries import Entry, PendingEvent
from campaign_ledger.domain.engine.fields import MOST_DICE
from campaign_ledger.domain.engine.history import History
from campaign_ledger.domain.engine.ledger_state import LedgerState, Spare
from campaign_ledger.domain.engine.moves import Move, referee
from campaign_ledger.domain.engine.rerolls import allowed_reroll, is_late, late_roll
from campaign_ledger.domain.engine.rolls import Purpose, Reused, Roll, Rolled
from campaign_ledger.domain.engine.state import Campaign
from campaign_ledger.domain.errors import CampaignError, NewerVersion, Refused, SecretNeeded
from campaign_ledger.domain.messages import msg
from campaign_ledger.projections.verification.findings import Failure


class CheckBasis(NamedTuple):
    """What the checker has to go on."""

    ledger_state: LedgerState
    spares: Sequence[Spare]
    reuse: int
    """The revision of the rule of reuse: for a move that is decided again, its correction's."""
    lacking: bool
    """Some entry so far is sealed from the viewer."""
    blind: bool
    """The viewer cannot tell which hidden rolls a correction has freed."""
    audiences: bool
    """Whether openings say who may see them. A ledger's do, and an export's do not."""


class Redecided(NamedTuple):
    campaign: Campaign
    complete: bool
    disclosures: Sequence[Disclosure] = ()
    finished: bool = False
    """The rules ran to the move's end, though some sealed events may be unknown."""


class RecordedDice(Thrower):
    def __init__(self, version: MoveEntries, *, blind: bool, new_rolls: bool) -> None:
        self._number = version.number
        self._unopened = any(entry.event is None for entry in version.entries)
        self._blind = blind
        self._rolls = deque(e for e in version.entries if new_rolls and isinstance(e.event, Rolled))

    def throw(self, wanted: WantedRoll) -> Throw:
        self._require_sight(wanted)
        if not self._rolls:
            text = msg("Move #{move} lacks a roll that the rules call for.", move=self._number)
            raise Failure(self._number, text)
        entry = self._rolls.popleft()
        rolled = entry.event
        assert isinstance(rolled, Rolled)
        if not wanted.is_thrown_as(rolled):
            raise _differs(entry)
        return Throw(rolled.faces, bytes.fromhex(rolled.seed) if rolled.seed else None, entry.slot)

    def overrides(self, wanted: WantedRoll, spare: Spare) -> bool:
        self._require_sight(wanted)
        rolled = self._rolls[0].event if self._rolls else None
        return isinstance(rolled, Rolled) and not rolled.seed and rolled.replaces == spare.entry

    def _require_sight(self, wanted: WantedRoll) -> None:
        if wanted.hidden and (self._blind or self._unopened):
            raise SecretNeeded


def redecide(
    version: MoveEntries,
    campaign: Campaign,
    basis: CheckBasis,
    *,
    kept: bool,
    known: Move | None = None,
) -> Redecided:
    """`kept` is for a move that a correction left as it was: its own rolls are among the spares.

    `known` is the move as it was written before, in case this version of it is sealed.
    """
    move = version.move or known
    if move is None:
        if not kept:
            _check_public_rolls(version, basis)
        return Redecided(version.applied_to(campaign), complete=False)
    if (move.rules or 0) < 1:
        raise _differs(version.entries[0])
    dice = Dice(
        RecordedDice(version, blind=basis.blind, new_rolls=not kept), basis.spares, basis.reuse
    )
    decision = Decision(campaign, basis.ledger_state, version.number, dice)
    finished = True
    try:
        referee(move, decision)
    except SecretNeeded:
        finished = False
    except NewerVersion:
        raise
    except CampaignError as error:
        raise refused_move(version.entries[0].seq, version.number, error) from error
    entries = own_entries(version.entries)
    recorded = version.as_kept() if kept else list(map(_as_record, entries))
    complete = finished
    for entry, actual, expected in zip(entries, recorded, decision.records, strict=False):
        if (actual.seen_by is None) != (expected.seen_by is None):
            raise _differs(entry)
        if actual.event is None or expected.event is None:
            complete = False
        elif actual.event != expected.event or (
            basis.audiences and actual.seen_by != expected.seen_by
        ):
            raise _differs(entry)
    if len(entries) < len(decision.records) or not (complete or basis.lacking):
        text = msg("Move #{move} lacks an event that the rules give.", move=version.number)
        raise Failure(version.entries[0].seq, text)
    if finished and len(entries) > len(decision.records):
        raise _differs(entries[len(decision.records)])
    if not finished and not kept:
        _check_public_rolls(version, basis)
    after = decision.campaign if complete else version.applied_to(campaign)
    return Redecided(after, complete, decision.disclosures, finished)


def check_reroll(before: History, correction: LateReroll, inserted: MoveEntries) -> bool:
    """Whether the viewer can tell that the rules allowed it when it was asked for."""
    move = inserted.move
    assert is_late(move)
    try:
        late = late_roll(before, move.named_roll() or 0)
        if (late.move.number, late.held()) != (correction.target, move.held) or correction.replace:
            raise _differs(inserted.entries[0])
        allowed_reroll(before, move)
    except SecretNeeded:
        return False
    except Refused as error:
        raise refused_move(inserted.number, inserted.number, error) from error
    return True


def refused_move(seq: int, move: int, error: CampaignError) -> Failure:
    return Failure(seq, "The rules refuse move #{move}: {why}", move=move, why=error.message)


def _check_public_rolls(version: MoveEntries, basis: CheckBasis) -> None:
    """Even where a move waits, it takes no secret to see that no roll was chosen or made twice."""
    rolls = [(e, e.event) for e in version.entries if isinstance(e.event, Roll) and not e.sealed]
    if not basis.spares and not any(isinstance(roll, Reused) for _, roll in rolls):
        return
    public = MoveEntries(version.number, [entry for entry, _ in rolls])
    dice = Dice(RecordedDice(public, blind=False, new_rolls=True), basis.spares, basis.reuse)
    for entry, roll in rolls:
        purpose = Purpose(roll.rule or "", roll.who, roll.against, roll.detail)
        try:
            _, (expected,) = dice.roll(
                WantedRoll(purpose, roll.sides[:MOST_DICE], None, roll.terms)
            )
        except (Failure, CampaignError):
            raise _differs(entry) from None
        if expected.event != roll:
            raise _differs(entry)


def _as_record(entry: Entry) -> PendingEvent:
    if entry.sealed is None:
        return PendingEvent(entry.event)
    return PendingEvent(entry.event, entry.opening.seen_by if entry.opening else ())


def _differs(entry: Entry) -> Failure:
    if isinstance(entry.event, Roll):
        return Failure(entry.seq, "Entry #{seq} is not the roll that the rules call for.")
    return Failure(entry.seq, "Entry #{seq} is not what the rules give.")
