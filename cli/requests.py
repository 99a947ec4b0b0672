"""What a recording command asks for, and the one runner that records and prints it."""

import sys
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, NamedTuple

from campaign_ledger.application.answers import Answer
from campaign_ledger.application.inputs.files import Files
from campaign_ledger.cli.context import Call, ask, show, warn
from campaign_ledger.domain.errors import BadInput, CampaignError
from campaign_ledger.domain.messages import msg
from campaign_ledger.wording.language import _
from campaign_ledger.wording.page import Line

if TYPE_CHECKING:
    from campaign_ledger.domain.engine.dice_supply import BadFaces
    from campaign_ledger.domain.engine.moves import Move
    from campaign_ledger.projections.recorded import Recorded
    from campaign_ledger.projections.view import View
    from campaign_ledger.storage.batch import Batch


class Fix(NamedTuple):
    """An undo, or with a `replacement` an amendment."""

    entry: int | None
    replacement: "Request | None"
    reason: str
    drop: Sequence[int]


class Query(NamedTuple):
    """A recording command that, as it was typed, only reads."""

    answer: Callable[["View"], Answer]


@dataclass(frozen=True)
class Request:
    action: "Sequence[Move] | Fix | Query"
    files: Files
    dice: Sequence[int] | None = None
    asks: bool = False
    key: str | None = None
    dry_run: bool = False

    def carry_out(self, batch: "Batch") -> list["Recorded"]:
        action, pictures = self.action, self.files.pictures
        if isinstance(action, Query):
            raise BadInput(msg("This line records nothing, so it cannot stand here."))
        if not isinstance(action, Fix):
            done = [self._record(batch, move, index) for index, move in enumerate(action)]
        elif action.replacement is None:
            done = [
                batch.undo(
                    action.entry,
                    reason=action.reason,
                    drop=action.drop,
                    dice=self.dice,
                    key=self.key,
                )
            ]
        else:
            assert action.entry is not None
            pictures = action.replacement.files.pictures
            done = [
                batch.amend(
                    action.entry,
                    action.replacement.one_move(),
                    reason=action.reason,
                    faces=action.replacement.dice,
                    drop=action.drop,
                    dice=self.dice,
                    key=self.key,
                )
            ]
        for picture in pictures:
            batch.keep_portrait(picture)
        return done

    def _record(self, batch: "Batch", move: "Move", index: int) -> "Recorded":
        key = f"{self.key}\n{index}" if self.key and index else self.key
        try:
            return batch.record(move, dice=self.dice, key=key or None)
        except CampaignError as error:
            if self.files.places:
                error.place = self.files.places[index]
            raise

    def one_move(self) -> "Move":
        if isinstance(self.action, Fix | Query) or len(self.action) != 1:
            raise BadInput(msg("--with takes a command that records exactly one move."))
        return self.action[0]


def run_request(call: Call, request: Request) -> Answer:
    """Nothing is printed until the move is committed."""
    if isinstance(request.action, Query):
        return request.action.answer(call.view())
    from campaign_ledger.wording.outcome import outcome

    done = _asking(call, request) if request.asks else _record(call, request)
    for message in (*request.files.warnings, *(each for one in done for each in one.warnings)):
        warn(message)
    notice = [dry_run_notice()] if request.dry_run else []
    return Answer(lambda: _data(done), lambda: [*outcome(done), *notice])


def dry_run_notice() -> Line:
    return Line(_("A dry run: nothing is recorded, and any new dice are throwaway ones."), "strong")


def _data(done: Sequence["Recorded"]) -> dict[str, object]:
    if len(done) == 1:
        return done[0].data()
    from campaign_ledger.projections.journal import entry_data

    events = [entry_data(entry) for each in done for entry in each.entries]
    return {"move": done[0].move, "moves": [each.move for each in done], "events": events}


def _record(call: Call, request: Request) -> list["Recorded"]:
    with call.ledger().batch(dry_run=request.dry_run) as batch:
        return request.carry_out(batch)


def _asking(call: Call, request: Request) -> list["Recorded"]:
    """Try the move with the faces so far, so that no prompt waits while the lock is held."""
    from campaign_ledger.domain.engine.dice_supply import BadFaces

    faces: list[int] = []
    while True:
        try:
            return _record(call, replace(request, dice=faces))
        except BadFaces as wanting:
            if wanting.face is not None:
                show([Line(_("That die has no face {face}.", face=wanting.face))], sys.stderr)
            faces = [*faces[: wanting.accepted], *_ask_faces(call, wanting)]


def _ask_faces(call: Call, wanting: "BadFaces") -> Sequence[int]:
    from campaign_ledger.domain.dice.notation import read_faces
    from campaign_ledger.wording.sums import dice_name, purpose_text

    purpose, sides, _seen_by = wanting.wanted
    label = purpose_text(purpose, call.view().campaign.name)
    while (typed := ask(f"{label}, {dice_name(sides)}:")) is not None:
        with suppress(CampaignError):
            if len(faces := read_faces(typed)) == len(sides):
                return faces
        show([Line(_("Give one whole number for each die."))], sys.stderr)
    raise BadInput(msg("The input ended before every die was given. Nothing was recorded."))
