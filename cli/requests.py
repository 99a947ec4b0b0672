"""What a recording command asks for, and the one runner that records and prints it."""

import sys
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import TYPE_CHECKING, NamedTuple

from campaign_ledger.application import Seat
from campaign_ledger.application.answers import Answer
from campaign_ledger.application.submissions import Submission
from campaign_ledger.cli.context import Call, ask, show
from campaign_ledger.domain.engine.dice_supply import BadFaces
from campaign_ledger.domain.errors import BadInput, CampaignError
from campaign_ledger.projections.view import View
from campaign_ledger.wording.language import _
from campaign_ledger.wording.page import Line

if TYPE_CHECKING:
    from campaign_ledger.application.replies import Reply


class Query(NamedTuple):
    """A recording command that, as it was typed, only reads."""

    answer: Callable[[View], Answer]
    without_ledger: Callable[[], Answer] | None = None


class Request(NamedTuple):
    submission: Submission
    asks: bool
    dry_run: bool


def run_request(call: Call, request: Request | Query) -> Answer:
    """Nothing is printed until the move is committed."""
    if isinstance(request, Query):
        return call.read(request.answer)
    run = _with_asked_dice if request.asks else _run
    reply = run(call.seat(), request.submission, request.dry_run)
    if reply.move:
        call.recorded(reply.move)
    return Answer(reply.data, reply.page, warnings=reply.warnings)


def _run(seat: Seat, submission: Submission, dry_run: bool) -> "Reply":
    reply = seat.preview(submission) if dry_run else seat.submit(submission)
    if reply.refusal:
        raise reply.refusal
    return reply


def _with_asked_dice(seat: Seat, submission: Submission, dry_run: bool) -> "Reply":
    """Try the move with the faces so far, so that no prompt waits while the lock is held."""
    faces: list[int] = []
    while True:
        try:
            return _run(seat, replace(submission, dice=faces), dry_run)
        except BadFaces as wanting:
            if wanting.face is not None:
                show([Line(_("That die has no face {face}.", face=wanting.face))], sys.stderr)
            faces = [*faces[: wanting.accepted], *_ask_faces(seat, wanting)]


def _ask_faces(seat: Seat, wanting: BadFaces) -> Sequence[int]:
    from campaign_ledger.domain.dice.faces import read_faces
    from campaign_ledger.wording.sums import dice_name, purpose_text

    purpose, sides, *_rest = wanting.wanted
    label = purpose_text(purpose, seat.view().campaign.name)
    while (typed := ask(f"{label}, {dice_name(sides)}:")) is not None:
        with suppress(CampaignError):
            if len(faces := read_faces(typed)) == len(sides):
                return faces
        show([Line(_("Give one whole number for each die."))], sys.stderr)
    raise BadInput("The input ended before every die was given. Nothing was recorded.")
