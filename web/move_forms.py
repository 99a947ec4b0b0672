"""A move's form: its fields, its preview, real dice asked for one at a time, and its result."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from itertools import takewhile
from pathlib import Path

from fastapi.responses import JSONResponse
from markupsafe import Markup
from pydantic import ValidationError
from starlette.datastructures import FormData

from campaign_ledger.application.forms import Form
from campaign_ledger.application.inputs.files import Files
from campaign_ledger.application.replies import Reply
from campaign_ledger.application.submissions import Submission
from campaign_ledger.domain.dice.faces import read_faces
from campaign_ledger.domain.engine.dice_supply import BadFaces, WantedRoll
from campaign_ledger.domain.engine.moves import Move
from campaign_ledger.domain.engine.rolls import Rolled
from campaign_ledger.domain.errors import CampaignError
from campaign_ledger.domain.messages import msg
from campaign_ledger.web.games import Values, screens_of
from campaign_ledger.web.pages import done, filled_in
from campaign_ledger.web.posted_moves import draft_of, key_of, posted_move, text, typed_in
from campaign_ledger.web.problems import BadField
from campaign_ledger.web.templates import render
from campaign_ledger.web.visits import Visit
from campaign_ledger.wording.errors import reason_of
from campaign_ledger.wording.language import _
from campaign_ledger.wording.situation import salt_reminder
from campaign_ledger.wording.sums import dice_name, purpose_text


def fields_of(visit: Visit, form: Form, values: Values) -> Markup:
    """The inside of a form: the game's own design, or else one made from the model."""
    own = screens_of(form.type).fields(visit, form, values)
    return own or render("fields.html", visit=visit, form=form, values=values)


def filled_fields(visit: Visit, form: Form, posted: FormData) -> Markup:
    draft = form.given(draft_of(type(form.example), posted, visit.campaign))
    return fields_of(visit, draft, typed_in(posted))


def submission_of(model: type[Move], posted: FormData) -> Submission:
    files = Files(Path())
    return Submission([posted_move(model, posted, files)], key=key_of(posted), files=files)


def handed_in(visit: Visit, submission: Submission) -> Reply:
    return visit.desk.submit(visit.guest, submission, ticket=visit.ticket).reply


def previewed(
    visit: Visit, form: Form, posted: FormData, preview: Callable[[], Reply]
) -> JSONResponse:
    """With the pickers as the values so far leave them. A half-filled form is no error yet."""
    try:
        shown = told(visit, preview())
    except (CampaignError, ValidationError):
        shown = Markup()
    return filled_in({"fields": filled_fields(visit, form, posted), "preview": shown})


def carried_out(
    visit: Visit,
    posted: FormData,
    submission: Submission,
    submit: Callable[[Submission], Reply],
    go: str | None = None,
) -> JSONResponse:
    """With real dice, it is tried with the faces so far, and asks for the next roll."""
    faces = _faces(posted) if text(posted, "$real") else None
    try:
        reply = submit(replace(submission, dice=faces))
    except BadFaces as wanting:
        given = (faces or [])[: wanting.accepted]
        wrong = wanting.face is not None and _("That die has no face {face}.", face=wanting.face)
        label, dice = roll_label(visit, wanting.wanted), len(wanting.wanted.sides)
        asking = render("next_roll.html", label=label, dice=dice, given=given, wrong=wrong)
        return filled_in({"dice": asking})
    return done(told(visit, reply), go)


def roll_label(visit: Visit, roll: WantedRoll) -> str:
    return f"{purpose_text(roll.purpose, visit.campaign.name)}: {dice_name(roll.sides)}"


def _faces(posted: FormData) -> list[int]:
    typed = " ".join(filter(None, (text(posted, "$faces"), text(posted, "$face"))))
    try:
        return list(read_faces(typed)) if typed else []
    except CampaignError:
        raise BadField("$face", msg("Give one whole number for each die.")) from None


def told(visit: Visit, reply: Reply) -> Markup:
    """A preview stops at its first roll, since throwaway dice would only mislead."""
    # The first page has a form for the salt, in place of the command line's reminder.
    reminder = list(salt_reminder(visit.view.ledger_state))
    blocks: Iterable[object] = (each for each in reply.told() if each not in reminder)
    rolls = [
        entry.seq
        for each in reply.recorded
        for entry in each.entries
        if isinstance(entry.event, Rolled)
    ]
    unrolled = reply.status == "allowed" and bool(rolls)
    if unrolled:
        blocks = takewhile(lambda block: (getattr(block, "entry", None) or 0) < rolls[0], blocks)
    refusal = reply.refusal and reason_of(reply.refusal)
    return render(
        "reply.html",
        visit=visit,
        reply=reply,
        blocks=list(blocks),
        unrolled=unrolled,
        refusal=refusal,
    )
