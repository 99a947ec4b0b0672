"""A correction as it is asked for, before the moves that it names are looked up."""

from collections.abc import Sequence
from typing import NamedTuple

from campaign_ledger.domain.engine.corrections import Amend, Correction, Insert, Undo
from campaign_ledger.domain.engine.moves import Move


class LaterMove(NamedTuple):
    """A move for the place of the later one that holds `entry`, with any faces entered for it."""

    entry: int
    move: Move
    faces: Sequence[int] | None = None


class Fix(NamedTuple):
    """An undo, or with a `replacement` an amendment or an insertion."""

    reason: str
    entry: int | None = None
    """Any entry of the move. An undo without one takes the last move that stands."""
    replacement: Move | None = None
    faces: Sequence[int] | None = None
    """In place of the faces that were entered for that move."""
    drop: Sequence[int] = ()
    before: bool = False
    """The `replacement` is put in before that move, which stays."""
    drop_illegal: bool = False
    replace: Sequence[LaterMove] = ()

    @property
    def model(self) -> type[Correction]:
        return Undo if self.replacement is None else Insert if self.before else Amend
