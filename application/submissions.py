"""What is handed in to be recorded: moves, or a correction."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from campaign_ledger.application.inputs.files import Files
from campaign_ledger.domain.campaign.characters import Joining
from campaign_ledger.domain.campaign.editing import Edit
from campaign_ledger.domain.engine.fields import characters_in
from campaign_ledger.domain.engine.fix import Fix as Fix
from campaign_ledger.domain.engine.game import load_game
from campaign_ledger.domain.engine.moves import Move
from campaign_ledger.domain.errors import CampaignError, Refused
from campaign_ledger.projections.recorded import Recorded

if TYPE_CHECKING:
    from campaign_ledger.storage.batch import Batch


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
            done = [batch.correct(self.action, dice=self.dice, key=self.key)]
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
