"""What must hold of a move or a correction even where it cannot be decided again."""

from collections.abc import Sequence

from campaign_ledger.domain.campaign.disputes import Disputed, Settled
from campaign_ledger.domain.engine.corrections import Amend, Correction, MoveEntries, Revised
from campaign_ledger.domain.engine.entries import Entry
from campaign_ledger.domain.engine.events import Revealed
from campaign_ledger.domain.engine.moves import Move
from campaign_ledger.domain.engine.reuse import ReuseRaised
from campaign_ledger.domain.engine.rolls import Committed, Freed, Rolled, Salted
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
    number: int, correction: Correction, own: Sequence[Entry], listed: Sequence[MoveEntries]
) -> dict[int, MoveEntries]:
    """The revisions of correction `number`, by the move that each revises."""
    for entry in own[1:]:
        if entry.event and not isinstance(entry.event, Freed | Revised | Revealed | ReuseRaised):
            raise unexplained(entry)
    numbers = [each.number for each in listed]
    void = [each.number for each in listed if not each.entries]
    undone = () if isinstance(correction, Amend) else (correction.target,)
    lengths = [entry.event.entries for entry in own if isinstance(entry.event, Revised)]
    if (
        numbers[:1] != [correction.target]
        or not 1 < correction.target < number
        or numbers != sorted(set(numbers))
        or correction.target in correction.drop
        or void != [*undone, *correction.drop]
        or lengths != [len(each.entries) for each in listed]
        or not all(each.revisable for each in listed)
    ):
        raise bad_correction(number)
    for revision in listed:
        check_shape(revision)
    return dict(zip(numbers, listed, strict=True))


def check_same_move(
    number: int, correction: Correction, old: MoveEntries, new: MoveEntries
) -> None:
    """A correction may replace its target, and no other move. Nothing is voided twice."""
    if new.entries and old.number == correction.target:
        return
    if not old.entries:
        raise bad_correction(number)
    if old.move and new.move and old.move != new.move:
        raise unexplained(new.entries[0])


def unexplained(entry: Entry) -> Failure:
    return Failure(entry.seq, "No move accounts for entry #{seq}.")


def bad_correction(move: int) -> Failure:
    return Failure(move, "Correction #{move} revises the wrong moves.", move=move)
