"""What must hold of a move or a correction even where it cannot be decided again."""

from collections.abc import Sequence

from campaign_ledger.domain.campaign.disputes import Disputed, Settled
from campaign_ledger.domain.engine.corrections import (
    Correction,
    Insert,
    LateReroll,
    MoveEntries,
    Revised,
    Undo,
)
from campaign_ledger.domain.engine.entries import Entry
from campaign_ledger.domain.engine.events import Revealed
from campaign_ledger.domain.engine.move_order import MoveOrder
from campaign_ledger.domain.engine.moves import Move
from campaign_ledger.domain.engine.rerolls import is_late
from campaign_ledger.domain.engine.reuse import ReuseRaised
from campaign_ledger.domain.engine.rolls import Committed, Freed, Rolled, Salted
from campaign_ledger.domain.engine.turns import Turn
from campaign_ledger.projections.verification.findings import Failure

_NEVER_AFTER_A_REVISABLE_MOVE = {Revised, Freed, Salted, Disputed, Settled}
# These change no game. The formats allow them alone, so a file of dice only can be checked.
_NEEDS_NO_MOVE = (Committed, Salted, Rolled, Revealed)


def check_shape(version: MoveEntries) -> None:
    if version.revisable:
        for entry in version.entries[1:]:
            event = entry.event
            if type(event) in _NEVER_AFTER_A_REVISABLE_MOVE or isinstance(event, Move):
                raise unexplained(entry)
    elif version.move is None:
        for entry in version.entries:
            if entry.event and not isinstance(entry.event, _NEEDS_NO_MOVE):
                raise unexplained(entry)


def checked_revisions(
    number: int,
    correction: Correction,
    own: Sequence[Entry],
    listed: Sequence[MoveEntries],
    order: MoveOrder,
) -> dict[int, MoveEntries]:
    """The revisions of correction `number`, by the move that each revises."""
    for entry in own[1:]:
        if entry.event and not isinstance(
            entry.event, Freed | Revised | Revealed | ReuseRaised | Turn
        ):
            raise unexplained(entry)
    numbers = [each.number for each in listed]
    void = [each.number for each in listed if not each.entries]
    first, inserts = correction.corrected(number), isinstance(correction, Insert)
    undone = (first,) if isinstance(correction, Undo) else ()
    markers = [entry.event for entry in own if isinstance(entry.event, Revised)]
    earlier = numbers[inserts:]
    if (
        numbers[:1] != [first]
        or not 1 < correction.target < number
        or earlier != sorted(set(earlier) - {first} if inserts else set(earlier), key=order.key)
        or first in correction.drop
        or void != [*undone, *correction.drop]
        or not {*numbers[1:]} - {*void} >= {*(correction.replace or ())}
        or [each.entries for each in markers] != [len(each.entries) for each in listed]
        or [each.before for each in markers[inserts:]] != [None] * len(earlier)
        or (inserts and not (listed[0].inserted and markers[0].before == correction.target))
        or not all(each.revisable for each in listed)
    ):
        raise bad_correction(number)
    for revision in listed:
        check_shape(revision)
    return dict(zip(numbers, listed, strict=True))


def check_same_move(
    number: int, correction: Correction, old: MoveEntries, new: MoveEntries
) -> None:
    """A correction may replace the moves that it names, and no other. Nothing is voided twice."""
    is_first = old.number == correction.corrected(number)
    if not old.entries and not (is_first and new.entries):
        raise bad_correction(number)
    if is_first or old.number in (correction.replace or ()):
        if is_late(new.move) != (is_first and isinstance(correction, LateReroll)):
            raise bad_correction(number)
        return
    if old.move and new.move and old.move != new.move:
        raise unexplained(new.entries[0])


def unexplained(entry: Entry) -> Failure:
    return Failure(entry.seq, "No move accounts for entry #{seq}.")


def bad_correction(move: int) -> Failure:
    return Failure(move, "Correction #{move} revises the wrong moves.", move=move)
