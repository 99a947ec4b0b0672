"""A correction as it is asked for, before the moves that it names are looked up."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from campaign_ledger.domain.engine.corrections import Amend, Correction, Insert, Undo
from campaign_ledger.domain.engine.fix import LaterMove as LaterMove
from campaign_ledger.domain.engine.moves import Move
from campaign_ledger.domain.engine.rerolls import is_late
from campaign_ledger.domain.errors import Refused


@dataclass(frozen=True)
class WantedCorrection:
    """Void the move that holds `entry`, or the last that stands; or put `move` in its place."""

    entry: int | None
    reason: str
    drop: Iterable[int] = ()
    move: Move | None = None
    faces: Sequence[int] | None = None
    """Entered for `move`."""
    before: bool = False
    """`move` goes before that move instead."""
    drop_illegal: bool = False
    replace: Sequence[LaterMove] = ()

    def __post_init__(self) -> None:
        for move in filter(None, (self.move, *(each.move for each in self.replace))):
            if not move.revisable:
                raise Refused(
                    "correction", "A salt, reveal, dispute or correction cannot replace a move."
                )
            if is_late(move):
                raise Refused("correction", "A reroll is recorded by itself, not by a correction.")

    @property
    def replacement(self) -> Move | None:
        return self.move

    @property
    def model(self) -> type[Correction]:
        return Undo if self.move is None else Insert if self.before else Amend
