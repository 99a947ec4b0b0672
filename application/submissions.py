"""What is handed in to be recorded: moves, or a correction."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from campaign_ledger.application.inputs.files import Files
from campaign_ledger.domain.campaign.characters import Joining
from campaign_ledger.domain.campaign.editing import Edit
from campaign_ledger.domain.engine.fields import characters_in
from campaign_ledger.domain.engine.game import load_game
from campaign_ledger.domain.engine.moves import Move
from campaign_ledger.domain.engine.wanted_correction import LaterMove, WantedCorrection
from campaign_ledger.domain.errors import CampaignError, Refused
from campaign_ledger.projections.recorded import Recorded

if TYPE_CHECKING:
    from campaign_ledger.storage.batch import Batch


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


class AllDue(NamedTuple):
    """Every move of a game that is ready to be made, such as each exchange that can be fired."""

    game: str


@dataclass(frozen=True)
class Submission:
    action: list[Move] | Fix
    dice: Sequence[int] | None = None
    key: str | None = None
    files: Files = field(default_factory=lambda: Files(Path()))
    due: AllDue | None = None
    """In place of the `action`'s moves."""

    def carry_out(self, batch: "Batch") -> list[Recorded]:
        if isinstance(self.action, Fix):
            done = [self._correct(batch, self.action)]
        else:
            done = [
                recorded
                for index, move in enumerate(
                    self._due(batch, self.due) if self.due else self.action
                )
                for made in self._with_notes(batch, move, index)
                for recorded in (made, *made.following)
            ]
        for portrait in self.files.pictures:
            batch.save_portrait(portrait)
        return done

    def _due(self, batch: "Batch", due: AllDue) -> list[Move]:
        ready = load_game(due.game).due(batch.ahead or batch.campaign).values()
        if moves := [each for each in ready if isinstance(each, Move)]:
            return moves
        raise Refused("due", "Nothing is ready. {action[status]} shows who is awaited.")

    def _correct(self, batch: "Batch", fix: Fix) -> Recorded:
        reason, entry, move, faces, drop, before, drop_illegal, replace = fix
        entry = entry if move is None else entry or 0
        wanted = WantedCorrection(entry, reason, drop, move, faces, before, drop_illegal, replace)
        return batch.correct(wanted, dice=self.dice, key=self.key)

    def _with_notes(self, batch: "Batch", move: Move, index: int) -> list[Recorded]:
        if not isinstance(move, Joining) or move.gm_notes is None:
            return [self._record(batch, move, index)]
        joined = self._record(batch, move.model_copy(update={"gm_notes": None}), index)
        events = filter(None, (each.event for each in joined.entries[1:]))
        done = [joined]
        for who in dict.fromkeys(who for event in events for who in characters_in(event)):
            notes = Edit(who=batch.campaign.name(who), gm_notes=move.gm_notes)
            done.append(batch.record(notes, key=self.key and f"{self.key}\n{index}\n{who}"))
        return done

    def _record(self, batch: "Batch", move: Move, index: int) -> Recorded:
        key = f"{self.key}\n{index}" if self.key and index else self.key
        try:
            return batch.record(move, dice=self.dice, key=key)
        except CampaignError as error:
            if self.files.places:
                error.place = self.files.places[index]
            raise
