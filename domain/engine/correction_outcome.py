"""What an undo or an amendment names, and what it appends."""

from collections.abc import Iterable, Sequence
from copy import copy
from dataclasses import dataclass

from campaign_ledger.domain.engine.corrections import Amend, Correction, MoveEntries, Revised, Undo
from campaign_ledger.domain.engine.dice_supply import Thrower
from campaign_ledger.domain.engine.entries import PendingEvent
from campaign_ledger.domain.engine.game import require_rulings_kept
from campaign_ledger.domain.engine.history import History, Outcome
from campaign_ledger.domain.engine.ledger_state import Spare
from campaign_ledger.domain.engine.moves import Move, prepared
from campaign_ledger.domain.engine.revisions import RevisedHistory
from campaign_ledger.domain.engine.state import Campaign
from campaign_ledger.domain.errors import Refused
from campaign_ledger.domain.messages import Filled, msg

_MOST_PASSES = 8


@dataclass(frozen=True)
class WantedCorrection:
    """Void the move that holds `entry`, or the last that stands; or put `move` in its place."""

    entry: int | None
    reason: str
    drop: Iterable[int] = ()
    move: Move | None = None

    def __post_init__(self) -> None:
        if self.move and not self.move.revisable:
            raise Refused(
                "correction", "A salt, reveal, dispute or correction cannot replace a move."
            )

    @property
    def model(self) -> type[Correction]:
        return Amend if self.move else Undo


def decide_correction(
    history: History, wanted: WantedCorrection, thrower: Thrower, its_thrower: Thrower | None = None
) -> Outcome:
    """`thrower` makes any new rolls. `its_thrower` has the faces entered for the new move."""
    before, ledger_state = history.campaign, history.ledger_state
    target = _target(history, wanted.entry, may_be_void=wanted.move is not None)
    dropped = _dropped(history, target.number, wanted.drop)
    correction = wanted.model(target=target.number, reason=wanted.reason, drop=dropped)
    then = history.campaign_before(target.number)
    move = wanted.move and prepared(wanted.move, before).pinned(then)
    if move and _has_same_audience(move, target, then):
        move = _with_old_words(move, target.move)
    revised, throwers = _revised(history, correction, move, then, thrower, its_thrower)
    require_rulings_kept(before, revised.campaign, ledger_state)
    for each in throwers:
        each.close()
    return _laid_out(history, correction, revised)


def _revised(
    history: History,
    correction: Correction,
    move: Move | None,
    then: Campaign,
    thrower: Thrower,
    its_thrower: Thrower | None,
) -> tuple[RevisedHistory, list[Thrower]]:
    """Which rolls later moves give up is known only once they are decided, and can depend on who
    takes those rolls. So history is decided again until it gives up what was assumed.
    """
    dropped = [roll for each in correction.drop for roll in history.version(each).rolls()]
    assumed: dict[Spare, int] = {}
    for _ in range(_MOST_PASSES):
        # A pass that is discarded must use up no slot and no entered face.
        new, its = copy(thrower), copy(its_thrower)
        revised = RevisedHistory(then, history.ledger_state, new, [*dropped, *assumed])
        revised.run(history.standing(correction.target - 1), move, its, correction.drop)
        unsettled = assumed.items() ^ revised.needed_earlier.items()
        if not unsettled:
            return revised, [new, its] if its else [new]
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


def _target(history: History, entry: int | None, *, may_be_void: bool = False) -> MoveEntries:
    """What stands of the move that holds an entry, or else the last move that still stands."""
    if entry is None:
        return _last_standing(history)
    version = history.version(history.version_at(entry).number)
    if not version.revisable:
        raise Refused(
            "correction",
            "Move #{move} cannot be corrected: the start, salts, reveals, disputes and "
            "corrections always stand. To bring back an undone move, amend it.",
            move=version.number,
        )
    if not version.entries and not may_be_void:
        raise Refused("correction", "Move #{move} is already void.", move=version.number)
    return version


def _dropped(history: History, target: int, entries: Iterable[int]) -> tuple[int, ...]:
    dropped = sorted({_target(history, entry).number for entry in entries})
    if dropped and dropped[0] <= target:
        raise Refused("correction", "{field[drop]} names moves after #{move}.", move=target)
    return tuple(dropped)


def _has_same_audience(move: Move, old: MoveEntries, campaign: Campaign) -> bool:
    """Words that were sealed for one player must not pass to another, or to everyone."""
    return bool(old.entries) and old.as_kept()[0].seen_by == move.seen_by(campaign)


def _with_old_words(move: Move, old: Move | None) -> Move:
    """A player's words are evidence, so an amendment keeps them unless it brings its own."""
    if old is None or type(old) is not type(move) or move.said or move.source or move.when:
        return move
    return move.model_copy(update={"said": old.said, "source": old.source, "when": old.when})


def _laid_out(history: History, correction: Correction, revised: RevisedHistory) -> Outcome:
    records = [PendingEvent(correction), *revised.freed()]
    placed: dict[int, list[tuple[int, PendingEvent]]] = {}
    revealed: set[int] = set()
    for old, new in revised.revisions:
        records.append(PendingEvent(Revised(target=old.number, entries=len(new))))
        placed[old.number] = list(enumerate(new, history.size + len(records) + 1))
        records += new
        if old.number != correction.target and _was_revealed(old):
            revealed.update(_sealed(placed[old.number], None))
    for asker, (move, kind) in revised.disclosures:
        if move in placed:
            revealed.update(_sealed(placed[move], kind))
        elif asker in placed:
            revealed.update(history.version(move).sealed_entries(kind))
    replaced = [each.old for each in revised.revisions]
    warnings = list(revised.replacement.warnings if revised.replacement else ())
    # A reveal cannot be taken back, so an amendment never makes one by itself.
    secrets = _sealed(placed[correction.target], None)
    if _was_revealed(replaced[0]) and not revealed.issuperset(secrets):
        warnings.append(
            msg(
                "Move #{move} had been revealed, but its new secrets are sealed. "
                "{action[campaign.reveal]} on #{move} makes them public.",
                move=correction.target,
            )
        )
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


def _last_standing(history: History) -> MoveEntries:
    seq = history.size
    while (number := history.entry(seq).move) > 1:
        version = history.version(number)
        if version.revisable and version.entries:
            return version
        seq = number - 1
    raise Refused("correction", "There is no move to undo.")
