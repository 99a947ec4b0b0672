"""The moves that a correction names, each by any of its entries."""

from collections.abc import Iterable

from campaign_ledger.domain.engine.corrections import Insert, MoveEntries
from campaign_ledger.domain.engine.history import History
from campaign_ledger.domain.errors import Refused
from campaign_ledger.domain.messages import Filled


def move_named(history: History, entry: int) -> MoveEntries:
    """What stands of the move that holds an entry. An insertion means what it inserted."""
    named = history.version_at(entry)
    move = named.move
    return history.version(
        move.corrected(named.number) if isinstance(move, Insert) else named.number
    )


def standing_move(history: History, entry: int | None, *, may_be_void: bool = False) -> MoveEntries:
    """What stands of the move that holds an entry, or else the last move that still stands."""
    if entry is None:
        return _last_standing(history)
    version = move_named(history, entry)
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


def move_to_precede(history: History, entry: int) -> int:
    if (number := move_named(history, entry).number) == 1:
        raise Refused("correction", "Nothing can stand before the campaign's start.")
    return number


def later_moves(
    history: History, target: int, entries: Iterable[int], field: str, *, itself: bool
) -> tuple[int, ...]:
    """In order. `field` names them in a refusal, and `itself` lets the target be among them."""
    key = history.order.key
    moves = sorted({standing_move(history, entry).number for entry in entries}, key=key)
    if moves and key(moves[0]) <= key(target) and not (itself and moves[0] == target):
        raise Refused(
            "correction",
            "{options} must name a move after #{move}.",
            options=Filled(field, moves[:1]),
            move=target,
        )
    return tuple(moves)


def _last_standing(history: History) -> MoveEntries:
    seq = history.size
    while (number := history.entry(seq).move) > 1:
        version = move_named(history, number)
        if version.revisable and version.entries:
            return version
        seq = number - 1
    raise Refused("correction", "There is no move to undo.")
