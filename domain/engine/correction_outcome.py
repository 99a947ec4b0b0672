"""Deciding a correction: all that it appends, and the state after it."""

from collections.abc import Callable, Mapping, Sequence
from copy import copy

from campaign_ledger.domain.engine.correction_targets import (
    later_moves,
    move_to_precede,
    standing_move,
)
from campaign_ledger.domain.engine.corrections import (
    Correction,
    Insert,
    LateReroll,
    MoveEntries,
    Revised,
)
from campaign_ledger.domain.engine.dice_supply import Thrower
from campaign_ledger.domain.engine.entries import PendingEvent
from campaign_ledger.domain.engine.fix import Fix
from campaign_ledger.domain.engine.game import require_rulings_kept
from campaign_ledger.domain.engine.history import History, Outcome, reached_by
from campaign_ledger.domain.engine.illegal_moves import NowIllegal
from campaign_ledger.domain.engine.ledger_state import Spare
from campaign_ledger.domain.engine.moves import Move, prepared
from campaign_ledger.domain.engine.new_rolls import NewRollsOnly
from campaign_ledger.domain.engine.rerolls import Rerolling, allowed_reroll, is_late
from campaign_ledger.domain.engine.revisions import Replacement, RevisedHistory
from campaign_ledger.domain.engine.timed_moves import Timed
from campaign_ledger.domain.errors import Refused
from campaign_ledger.domain.messages import Filled, msg

_MOST_PASSES = 8


def decide_correction(
    history: History, wanted: Fix, thrower: Thrower, entered: Callable[[Sequence[int]], Thrower]
) -> Outcome:
    """`thrower` makes any new rolls, but for a new move with faces of its own."""

    def replacement(place: int, move: Move, faces: Sequence[int] | None) -> Replacement:
        move = prepared(move, history.campaign)
        if isinstance(move, Timed):
            at = history.entry(history.order.place(place)).at
            move = move.placed(at, history.campaign_before(place), lambda: history)
        return Replacement(move, None if faces is None else entered(faces))

    _require_replacements(wanted)
    inserts = wanted.model is Insert
    if inserts:
        target = move_to_precede(history, wanted.entry or 0)
    elif wanted.replacement:
        target = standing_move(history, wanted.entry or 0, may_be_void=True).number
    else:
        target = standing_move(history, wanted.entry).number
    drop = later_moves(history, target, wanted.drop, "drop", itself=inserts)
    entries = [each.entry for each in wanted.replace]
    replace = later_moves(history, target, entries, "replace", itself=inserts)
    if len({*drop, *replace}) < len(drop) + len(entries):
        raise Refused("correction", "A later move can be voided or replaced only once.")
    correction = wanted.model(
        target=target, reason=wanted.reason, drop=drop, replace=replace or None
    )
    later = {standing_move(history, each.entry).number: each for each in wanted.replace}
    new = {number: replacement(number, each.move, each.faces) for number, each in later.items()}
    if wanted.replacement:
        new[correction.corrected(history.size + 1)] = replacement(
            target, wanted.replacement, wanted.faces
        )
    return _outcome(history, correction, new, thrower, drop_illegal=wanted.drop_illegal)


def decide_reroll(history: History, move: Rerolling, thrower: Thrower) -> Outcome:
    """The moves that answered the old result lapse if the new one leaves no room for them."""
    move = prepared(move, history.campaign)
    late = allowed_reroll(history, move)
    correction = LateReroll(target=late.move.number, drop=move.outdated(late))
    inserted = Replacement(move.model_copy(update={"held": late.held()}))
    new = {correction.corrected(history.size + 1): inserted}
    return _outcome(history, correction, new, NewRollsOnly(thrower), drop_illegal=True)


def _require_replacements(wanted: Fix) -> None:
    for move in filter(None, (wanted.replacement, *(each.move for each in wanted.replace))):
        if not move.revisable:
            raise Refused(
                "correction", "A salt, reveal, dispute or correction cannot replace a move."
            )
        if is_late(move):
            raise Refused("correction", "A reroll is recorded by itself, not by a correction.")


def _outcome(
    history: History,
    correction: Correction,
    new: Mapping[int, Replacement],
    thrower: Thrower,
    *,
    drop_illegal: bool,
) -> Outcome:
    """Dropped moves give up their rolls, which can make further moves illegal."""
    while True:
        try:
            revised, throwers = _revised(history, correction, new, thrower)
            break
        except NowIllegal as refusal:
            if not drop_illegal:
                raise
            if isinstance(correction, LateReroll) and correction.target in refusal.illegal:
                raise refusal.illegal[correction.target].error from None
            drop = sorted({*correction.drop, *refusal.illegal}, key=history.order.key)
            correction = correction.model_copy(update={"drop": tuple(drop)})
    require_rulings_kept(history.campaign, revised.campaign, history.ledger_state)
    for each in throwers:
        each.close()
    return _laid_out(history, correction, revised, new)


def _revised(
    history: History, correction: Correction, new: Mapping[int, Replacement], thrower: Thrower
) -> tuple[RevisedHistory, list[Thrower]]:
    """Which rolls later moves give up is known only once they are decided, and can depend on who
    takes those rolls. So history is decided again until it gives up what was assumed.
    """
    then = history.campaign_before(correction.target)
    dropped = [roll for each in correction.drop for roll in history.version(each).rolls()]
    assumed: dict[Spare, int] = {}
    for _ in range(_MOST_PASSES):
        # A pass that is discarded must use up no slot and no entered face.
        dice = copy(thrower)
        moves = {number: Replacement(move, copy(its)) for number, (move, its) in new.items()}
        revised = RevisedHistory(then, history.ledger_state, dice, [*dropped, *assumed])
        revised.run(reached_by(history, correction, history.size + 1), moves, correction.drop)
        unsettled = assumed.items() ^ revised.needed_earlier.items()
        if not unsettled:
            return revised, [dice, *(its for _, its in moves.values() if its)]
        assumed = revised.needed_earlier
    holder, entry = min((holder, spare.entry) for spare, holder in unsettled)
    raise Refused(
        "dice.no-reroll",
        "This correction would be a second throw of roll #{entry}: an earlier move now has a "
        "claim to it, and so has move #{move}. {advice}",
        entry=entry,
        move=holder,
        advice=msg("Add {options} to void that move too.", options=Filled("drop", [holder])),
    )


def _laid_out(
    history: History,
    correction: Correction,
    revised: RevisedHistory,
    new: Mapping[int, Replacement],
) -> Outcome:
    # An inserted move's number was needed to decide it, so the freed rolls cannot come first.
    before = correction.target if isinstance(correction, Insert) else None
    records = [PendingEvent(correction), *([] if before else revised.freed())]
    placed: dict[int, list[tuple[int, PendingEvent]]] = {}
    revealed: set[int] = set()
    for old, events in revised.revisions:
        records.append(PendingEvent(Revised(target=old.number, entries=len(events), before=before)))
        placed[old.number] = list(enumerate(events, history.size + len(records) + 1))
        records += [*events, *(revised.freed() if before else [])]
        before = None
        if old.number not in new and _was_revealed(old):
            revealed.update(_sealed(placed[old.number], None))
    for asker, (move, kind) in revised.disclosures:
        if move in placed:
            revealed.update(_sealed(placed[move], kind))
        elif asker in placed:
            revealed.update(history.version(move).sealed_entries(kind))
    replaced = [each.old for each in revised.revisions]
    # A reveal cannot be taken back, so an amendment never makes one by itself.
    warnings = revised.warnings + [
        msg(
            "Move #{move} had been revealed, but its new secrets are sealed. "
            "{action[campaign.reveal]} on #{move} makes them public.",
            move=old.number,
        )
        for old in replaced
        if _was_revealed(old) and not revealed.issuperset(_sealed(placed[old.number], None))
    ]
    return Outcome(records, revised.campaign, revealed, warnings, replaced)


def _was_revealed(version: MoveEntries) -> bool:
    openings = [entry.opening for entry in version.entries if entry.opening]
    return bool(openings) and all(each.revealed for each in openings)


def _sealed(placed: Sequence[tuple[int, PendingEvent]], kind: str | None) -> list[int]:
    return [
        seq
        for seq, (event, seen_by, _) in placed
        if event and seen_by is not None and kind in (None, event.kind)
    ]
