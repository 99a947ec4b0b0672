"""Finding what a correction names, and laying out what it appends."""

from collections.abc import Iterable, Sequence

from campaign_ledger.domain.engine.corrections import Correction, MoveEntries, Revised, revisions_in
from campaign_ledger.domain.engine.entries import Entry, PendingEvent
from campaign_ledger.domain.engine.moves import Move
from campaign_ledger.domain.engine.revisions import Revising
from campaign_ledger.domain.engine.state import Campaign
from campaign_ledger.domain.errors import Refused
from campaign_ledger.domain.messages import Message, msg
from campaign_ledger.projections.view import View


def find_target(view: View, entry: int | None, *, may_be_void: bool = False) -> MoveEntries:
    """What stands of the move that holds an entry, or else the last move that still stands."""
    if entry is None:
        return _last_standing(view)
    version = view.version(view.version_at(entry).number)
    if not version.revisable:
        raise Refused(
            "correction",
            msg(
                "Move #{move} cannot be corrected: the start, salts, reveals, disputes and "
                "corrections always stand. To bring back an undone move, amend it.",
                move=version.number,
            ),
        )
    if not version.entries and not may_be_void:
        raise Refused("correction", msg("Move #{move} is already void.", move=version.number))
    return version


def find_dropped(view: View, target: int, entries: Iterable[int]) -> tuple[int, ...]:
    dropped = sorted({find_target(view, entry).number for entry in entries})
    if dropped and dropped[0] <= target:
        raise Refused("correction", msg("--drop names moves after #{move}.", move=target))
    return tuple(dropped)


def has_same_audience(move: Move, old: MoveEntries, campaign: Campaign) -> bool:
    """Words that were sealed for one player must not pass to another, or to everyone."""
    return bool(old.entries) and old.as_kept()[0].seen_by == move.seen_by(campaign)


def sealed_again(old: MoveEntries, correction: Sequence[Entry]) -> list[Message]:
    """A reveal cannot be taken back, so an amendment never makes one by itself."""
    new = revisions_in(correction)[1][0]
    if not _was_revealed(old) or _was_revealed(new) or not new.sealed_entries():
        return []
    return [
        msg(
            "Move #{move} had been revealed, but its new secrets are sealed. `reveal {move}` "
            "makes them public.",
            move=old.number,
        )
    ]


def with_old_words(move: Move, old: Move | None) -> Move:
    """A player's words are evidence, so an amendment keeps them unless it brings its own."""
    if old is None or type(old) is not type(move) or move.said or move.source or move.when:
        return move
    return move.model_copy(update={"said": old.said, "source": old.source, "when": old.when})


def lay_out(
    view: View, correction: Correction, revising: Revising
) -> tuple[list[PendingEvent], set[int]]:
    """The correction's records, and the entries that it must reveal."""
    records = [PendingEvent(correction), *revising.freed()]
    placed: dict[int, list[tuple[int, PendingEvent]]] = {}
    revealed: set[int] = set()
    for old, new in revising.revisions:
        records.append(PendingEvent(Revised(target=old.number, entries=len(new))))
        placed[old.number] = list(enumerate(new, view.size + len(records) + 1))
        records += new
        if old.number != correction.target and _was_revealed(old):
            revealed.update(_sealed(placed[old.number], None))
    for asker, (move, kind) in revising.disclosures:
        if move in placed:
            revealed.update(_sealed(placed[move], kind))
        elif asker in placed:
            revealed.update(view.version(move).sealed_entries(kind))
    return records, revealed


def _was_revealed(version: MoveEntries) -> bool:
    openings = [entry.opening for entry in version.entries if entry.opening]
    return bool(openings) and all(each.revealed for each in openings)


def _sealed(placed: Sequence[tuple[int, PendingEvent]], kind: str | None) -> list[int]:
    return [
        seq
        for seq, (event, seen_by, _) in placed
        if event and seen_by is not None and kind in (None, event.kind)
    ]


def _last_standing(view: View) -> MoveEntries:
    seq = view.size
    while (number := view.entry(seq).move) > 1:
        version = view.version(number)
        if version.revisable and version.entries:
            return version
        seq = number - 1
    raise Refused("correction", msg("There is no move to undo."))
