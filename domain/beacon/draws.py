"""Following calls and draws through the entries. `verify`, audits and receipts all use this."""

from collections.abc import Callable
from typing import Literal, NamedTuple

from campaign_ledger.domain.beacon.moves import (
    BeaconOff,
    BeaconOn,
    Call,
    Called,
    Declined,
    Planned,
    due_text,
    named_chain,
)
from campaign_ledger.domain.beacon.plans import compare, plan_entries
from campaign_ledger.domain.beacon.signatures import signs
from campaign_ledger.domain.campaign.course import Note
from campaign_ledger.domain.campaign.disputes import Dispute
from campaign_ledger.domain.engine.chain import Chain
from campaign_ledger.domain.engine.corrections import MoveEntries
from campaign_ledger.domain.engine.entries import Entry
from campaign_ledger.domain.engine.ledger_state import Beacon, LedgerState
from campaign_ledger.domain.engine.rolls import Committed, Salted
from campaign_ledger.domain.engine.turns import TURNS, Bypassed, Drawn, DrawnToo, Turn
from campaign_ledger.domain.errors import Damaged

Blindness = Literal["sealed-roll", "sealed-move", "refusal", "long-draw"]
"""What a viewer cannot check, and so could have been made up to shift the slots after it."""

WHILE_CALLED = (Note, Dispute, BeaconOff)
"""All that can be recorded between a call and its draw."""
HEADS = frozenset({BeaconOn, BeaconOff, Declined, *Call.__subclasses__()})
MARKS = frozenset({*HEADS, Planned, *TURNS})
"""Every type of event that has to do with the beacon."""


class Draw(NamedTuple):
    """How one called move got its dice."""

    chain: Chain
    round: int
    call: int
    call_end: int
    """The last entry of its call, which a checkpoint has to cover."""
    start: int
    """The first entry that was written with the round known, or the beacon off."""
    turn: int
    signature: str | None
    """None where the beacon was switched off first."""
    drawn: int | None
    """The entry that holds the signature."""
    blind: tuple[int, Blindness] | None = None
    """The draw's first entry, up to this move's end, that the viewer cannot check."""


RefusalCheck = Callable[[MoveEntries, MoveEntries], bool]
"""Whether the viewer can tell that a refusal is right. It is given the call, then the refusal."""


class Draws:
    """It takes whole moves as they were written, and raises `Damaged` at the first out of place."""

    def __init__(self, beacon: Beacon, refusal_holds: RefusalCheck | None = None) -> None:
        self.beacon = beacon
        self._refusal_holds = refusal_holds
        self._calls: dict[int, MoveEntries] = {}
        self._after_call = False
        self._last: Draw | None = None
        """While a draw is under way."""
        self._off_at = 0
        self._late_table = 0
        self._slot = 0

    def move(self, written: MoveEntries) -> Draw | None:
        """None for a move that was not called."""
        turn, head, draw = _turn_in(written), written.move, None
        if turn:
            draw = self._turn(written, *turn)
        elif self.beacon.calls and (self._last or not self.beacon.on):
            raise _skipped(written.number, self.beacon.calls[0])
        elif isinstance(head, Call):
            self._call(written, head)
        else:
            self._other(written)
        state = LedgerState(beacon=self.beacon)
        for entry in written.entries:
            if entry.event and type(entry.event) in MARKS:
                state = entry.event.enter(state, entry.seq)
        self.beacon, self._after_call = state.beacon, isinstance(head, Call)
        self._last = draw if self.beacon.calls else None
        return draw

    def _call(self, written: MoveEntries, call: Call) -> None:
        beacon, seq, plans = self.beacon, written.number, plan_entries(written)
        if isinstance(call, Called):
            in_place, self._late_table, self._off_at = not beacon.calls, 0, 0
            self._slot = call.first_slot
        else:
            in_place = self._after_call and call.round == beacon.round
        if not (
            beacon.on
            and in_place
            and plans
            and all(each.slot is None for each in written.entries)
            and all(each.event is None or type(each.event) is Planned for each in plans)
            and call.chain == named_chain(beacon.chain)
            and call.due == _due(beacon.chain, call.round)
        ):
            raise Damaged(seq, "The call at #{seq} is out of place, or not well formed.")
        if call.round <= beacon.last_rounds.get(beacon.chain.hash, 0):
            raise Damaged(seq, "The call at #{seq} names a round that was already known.")
        self._calls[seq] = written

    def _other(self, written: MoveEntries) -> None:
        beacon, entries = self.beacon, written.entries
        rolls = [each.seq for each in entries if each.slot is not None]
        if isinstance(written.move, Declined):
            raise _uncalled(written.number)
        if beacon.calls and (
            not isinstance(written.move, WHILE_CALLED)
            or any(each.sealed or isinstance(each.event, Committed | Salted) for each in entries)
        ):
            raise Damaged(
                written.number,
                "Move #{seq} stands between the call at #{call} and its draw.",
                call=beacon.calls[0],
            )
        if rolls and beacon.on:
            raise uncalled_roll(rolls[0])
        if isinstance(written.move, BeaconOff):
            self._off_at = written.number

    def _turn(self, written: MoveEntries, seq: int, turn: Turn) -> Draw:
        beacon, last = self.beacon, self._last
        kind = (DrawnToo if last else Drawn) if beacon.on else Bypassed
        named = (type(turn), (turn.call,), turn.round, turn.chain)
        if named != (kind, beacon.calls[:1], beacon.round, named_chain(beacon.chain)):
            raise _uncalled(written.number)
        call = self._calls.pop(turn.call)
        signature, drawn = (last.signature, last.drawn) if last else (None, None)
        if isinstance(turn, Drawn):
            require_signature(beacon.chain, turn, seq)
            signature, drawn = turn.signature, seq
        self._check_slots(written)
        self._check_tables(written, seq, turn)
        blind = self._blindness(call, written)
        return Draw(
            beacon.chain,
            turn.round,
            call.number,
            call.entries[-1].seq,
            last.start if last else self._off_at or written.number,
            seq,
            signature,
            drawn,
            (last and last.blind) or blind,
        )

    def _check_slots(self, written: MoveEntries) -> None:
        """With the round known, another slot or a new salt would be other dice to pick from."""
        for entry in written.entries:
            if isinstance(entry.event, Salted):
                raise Damaged(entry.seq, "No move accounts for entry #{seq}.")
            if entry.slot not in (None, self._slot):
                raise Damaged(
                    entry.seq,
                    "Entry #{seq} takes slot {slot}, which is not the next committed slot.",
                    slot=entry.slot,
                )
            self._slot += entry.slot is not None

    def _check_tables(self, written: MoveEntries, seq: int, turn: Turn) -> None:
        """A post tells of a late table by the mark alone."""
        for entry in written.entries:
            if isinstance(entry.event, Committed):
                self._late_table = entry.seq
            elif self._late_table and entry.slot is not None and not turn.late_table:
                raise Damaged(seq, "Entry #{seq} hides that its table was made after the call.")

    def _blindness(self, call: MoveEntries, written: MoveEntries) -> tuple[int, Blindness] | None:
        if isinstance(written.move, Declined):
            if len(written.entries) != 2:
                raise _uncalled(written.number)
            holds = self._refusal_holds and self._refusal_holds(call, written)
            return None if holds else (written.number, "refusal")
        same, seen = compare(call, written)
        if not same:
            raise Damaged(
                written.number,
                "Move #{seq} is not the move that was called at #{call}.",
                call=call.number,
            )
        sealed = [each.seq for each in written.entries if each.slot is not None and not each.event]
        if not seen:
            return written.number, "sealed-roll" if sealed else "sealed-move"
        return (sealed[0], "sealed-roll") if sealed else None


def require_signature(chain: Chain, drawn: Drawn, seq: int) -> None:
    if not signs(chain.public_key, drawn.round, drawn.signature):
        raise Damaged(
            seq, "The signature at #{seq} is not the beacon's for round {round}.", round=drawn.round
        )


def uncalled_roll(seq: int) -> Damaged:
    return Damaged(seq, "Roll #{seq} was made while the beacon was on, but belongs to no draw.")


def _turn_in(written: MoveEntries) -> tuple[int, Turn] | None:
    """On the way, it checks that each of the beacon's events stands where it can."""
    found = None
    for entry in written.entries:
        if type(entry.event) in MARKS and not _in_place(entry, written, found is not None):
            raise Damaged(entry.seq, "No move accounts for entry #{seq}.")
        if isinstance(entry.event, Turn):
            found = entry.seq, entry.event
    return found


def _in_place(entry: Entry, written: MoveEntries, has_turn: bool) -> bool:
    if isinstance(entry.event, Planned):
        return isinstance(written.move, Call)
    first = entry.seq == written.number
    if isinstance(entry.event, Turn):
        may = type(written.move) not in HEADS or isinstance(written.move, Declined)
        return may and not (entry.sealed or first or has_turn)
    return first and not entry.sealed


def _due(chain: Chain, round: int) -> str | None:
    try:
        return due_text(chain, round)
    except (OverflowError, ValueError, OSError):
        return None


def _uncalled(seq: int) -> Damaged:
    return Damaged(seq, "Move #{seq} is drawn, but no such call is waiting for it.")


def _skipped(seq: int, call: int) -> Damaged:
    return Damaged(seq, "The draw leaves out the move called at #{call}.", call=call)
