"""What a call plans, and whether the move that is drawn is that one."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from campaign_ledger.domain.beacon.moves import Call, Planned
from campaign_ledger.domain.engine.corrections import (
    Correction,
    LateReroll,
    MoveEntries,
    revisions_in,
)
from campaign_ledger.domain.engine.entries import Entry
from campaign_ledger.domain.engine.moves import Move
from campaign_ledger.domain.engine.rolls import Committed, Rolled
from campaign_ledger.domain.engine.state import Campaign
from campaign_ledger.domain.errors import Refused

# The ledger fills these in when it decides a move.
_FILLED_IN = ("rules", "held", "recorded")


class Likeness(NamedTuple):
    same: bool
    """As far as the viewer sees."""
    seen: bool
    """Nothing that has to be compared is sealed from the viewer."""


def plan_entries(call: MoveEntries) -> list[Entry]:
    return [each for each in call.entries[1:] if each.sealed or type(each.event) is not Committed]


def plans_in(call: MoveEntries) -> list[Planned]:
    """Those that the viewer sees."""
    return [event for event in call.events() if isinstance(event, Planned)]


def as_sent(written: MoveEntries) -> MoveEntries:
    """A call as the move that it plans; any other move as it is."""
    if not isinstance(written.move, Call):
        return written
    return written._replace(entries=[replace(written.entries[0], event=plans_in(written)[0].what)])


def require_as_called(move: Move, campaign: Campaign) -> None:
    """The moves before it in its draw may have changed what it would mean."""
    if move.pinned(campaign) != move:
        raise Refused("dice.called", "It no longer means what it meant when it was called.")


def compare(call: MoveEntries, drawn: MoveEntries) -> Likeness:
    first, *others = plan_entries(call)
    plan, move = first.event, drawn.move
    if not isinstance(move, Correction):
        return _both(Likeness(not others, seen=True), _same_move(first, drawn))
    revisions = {each.number: each for each in revisions_in(drawn.entries)[1]}
    target = revisions.get(next(iter(revisions), 0), MoveEntries(0, ()))
    if not isinstance(plan, Planned) or not isinstance(plan.what, Correction):
        # A late reroll is called as a move, and recorded as the correction that inserts it.
        plain = isinstance(move, LateReroll) and not others
        return _both(Likeness(plain, seen=True), _same_move(first, target))
    new = [target] * bool(target.entries) + [revisions.get(each) for each in move.replace or ()]
    dropped, named = set(move.drop), set(plan.what.drop)
    same = (
        move.model_copy(update={"drop": plan.what.drop}) == plan.what
        and (dropped >= named if plan.drop_illegal else dropped == named)
        and len(new) == len(others)
    )
    pairs = zip(others, new, strict=False)
    typed = any(isinstance(each, Rolled) and each.entered for each in drawn.events())
    return _both(Likeness(same, seen=not typed), *(_same_move(*pair) for pair in pairs))


def _same_move(planned: Entry, version: MoveEntries | None) -> Likeness:
    if version is None or not version.entries:
        return Likeness(same=False, seen=True)
    plan, move = planned.event, version.entries[0].event
    if plan is None or move is None:
        return Likeness(same=True, seen=False)
    if not isinstance(plan, Planned) or not isinstance(move, Move):
        return Likeness(same=False, seen=True)
    same = _words(plan.what) == _words(move) and (move.rules or 0) >= (plan.what.rules or 0)
    if version.revised_at is None:
        same = same and _same_faces(plan.faces, version)
    # After an upgrade the rules are newer, and a GM could have chosen between the two.
    return Likeness(same, seen=move.rules == plan.what.rules)


def _same_faces(faces: Sequence[int] | None, version: MoveEntries) -> bool:
    """Real dice are part of what is called. A d10's 10 and a Fudge die are typed otherwise."""
    rolls = [each for each in version.events() if isinstance(each, Rolled) and each.entered]
    if faces is None:
        return not rolls
    if any(entry.slot is not None for entry in version.entries):
        return False
    thrown = [pair for roll in rolls for pair in zip(roll.faces, roll.sides, strict=True)]
    return any(entry.event is None for entry in version.entries) or (
        len(thrown) == len(faces)
        and all(
            face == given or (not 1 <= given <= sides and sides in (3, face))
            for given, (face, sides) in zip(faces, thrown, strict=True)
        )
    )


def _words(move: Move) -> dict[str, object]:
    return {key: value for key, value in move.stored().items() if key not in (*_FILLED_IN, "v")}


def _both(*parts: Likeness) -> Likeness:
    return Likeness(all(each.same for each in parts), all(each.seen for each in parts))
