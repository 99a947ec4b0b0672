"""Undoing, amending and inserting a move, with what it will change shown first."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import takewhile
from pathlib import Path

from fastapi import APIRouter
from fastapi.responses import HTMLResponse, JSONResponse
from markupsafe import Markup
from pydantic import ValidationError
from starlette.datastructures import FormData

from campaign_ledger.application.forms import forms, model_of
from campaign_ledger.application.inputs.files import Files
from campaign_ledger.application.replies import Reply
from campaign_ledger.application.submissions import Fix, Submission
from campaign_ledger.domain.engine.correction_outcome import move_named
from campaign_ledger.domain.engine.corrections import MoveEntries
from campaign_ledger.domain.engine.dice_supply import BadFaces
from campaign_ledger.domain.engine.illegal_moves import NowIllegal
from campaign_ledger.domain.engine.moves import Move
from campaign_ledger.domain.errors import CampaignError, Refused
from campaign_ledger.domain.messages import msg
from campaign_ledger.web.admission import GmVisit, Posted
from campaign_ledger.web.form_groups import by_game
from campaign_ledger.web.later_moves import claimants, later_moves, with_later_moves
from campaign_ledger.web.move_forms import carried_out, filled_fields, submission_of
from campaign_ledger.web.pages import filled_in, page
from campaign_ledger.web.past_forms import as_posted, visit_in
from campaign_ledger.web.posted_moves import text
from campaign_ledger.web.problems import BadField, not_found
from campaign_ledger.web.screens.audit import existing
from campaign_ledger.web.templates import render
from campaign_ledger.web.visits import Visit
from campaign_ledger.wording.corrections import changed_lines, correction_page
from campaign_ledger.wording.errors import reason_of
from campaign_ledger.wording.language import _
from campaign_ledger.wording.narration import tell
from campaign_ledger.wording.page import Block, Line
from campaign_ledger.wording.sums import dice_name, purpose_text

ROUTES = APIRouter()


@ROUTES.get("/entries/{entry}/undo")
def undo_form(visit: GmVisit, entry: int) -> HTMLResponse:
    version = _standing(visit, entry)
    return page(
        visit,
        "screens/undo.html",
        _("Undo move #{move}", move=version.number),
        version=version,
        story=tell(version, visit.campaign.name),
    )


@ROUTES.post("/entries/{entry}/undo")
def undo(visit: GmVisit, entry: int, posted: Posted) -> JSONResponse:
    number = _standing(visit, entry).number
    files = Files(Path())
    submission = Submission(_fix(posted, number, files), None, text(posted, "$key") or None, files)
    if text(posted, "$preview"):
        return filled_in(_foreseen(visit, posted, submission))
    return _corrected(visit, posted, submission)


@ROUTES.get("/entries/{entry}/amend")
def amend_form(visit: GmVisit, entry: int, kind: str | None = None) -> HTMLResponse:
    """With a `kind`, another move takes its place. An empty one asks which."""
    version = _standing(visit, entry)
    old = version.move or visit.view.version_at(version.number).move
    if kind is None and old:
        kind = old.kind
    title = _("Amend move #{move}", move=version.number)
    return _new_move_page(visit, version, "amend", title, kind, old, possible=version.revisable)


@ROUTES.get("/entries/{entry}/insert")
def insert_form(visit: GmVisit, entry: int, kind: str | None = None) -> HTMLResponse:
    version = _standing(visit, entry)
    title = _("A forgotten move before #{move}", move=version.number)
    return _new_move_page(visit, version, "insert", title, kind, None, possible=version.number > 1)


@ROUTES.post("/entries/{entry}/amend/{kind}")
def amend(visit: GmVisit, entry: int, kind: str, posted: Posted) -> JSONResponse:
    return _with_new_move(visit, entry, kind, posted, before=False)


@ROUTES.post("/entries/{entry}/insert/{kind}")
def insert(visit: GmVisit, entry: int, kind: str, posted: Posted) -> JSONResponse:
    return _with_new_move(visit, entry, kind, posted, before=True)


def _new_move_page(
    visit: Visit,
    version: MoveEntries,
    verb: str,
    title: str,
    kind: str | None,
    old: Move | None,
    *,
    possible: bool,
) -> HTMLResponse:
    then = visit_in(visit, visit.view.campaign_before(version.number))
    form = then.form(kind) if kind and possible else None
    others = forms(then.view, None) if possible and not form else ()
    return page(
        visit,
        "screens/amend.html",
        title,
        verb=verb,
        version=version,
        story=tell(version, visit.campaign.name),
        form=form,
        fields=form and filled_fields(then, form, as_posted(old, form.type, then.campaign)),
        others=by_game((each for each in others if each.example.revisable), visit.campaign),
    )


def _with_new_move(
    visit: Visit, entry: int, kind: str, posted: FormData, *, before: bool
) -> JSONResponse:
    number = _standing(visit, entry).number
    if (model := model_of(kind)) is None:
        raise not_found()

    def submission() -> Submission:
        new = submission_of(model, posted)
        assert isinstance(new.action, list)
        fix = _fix(posted, number, new.files)._replace(replacement=new.action[0], before=before)
        return replace(new, action=fix)

    if not text(posted, "$preview"):
        return _corrected(visit, posted, submission())
    try:
        parts = _foreseen(visit, posted, submission())
    except (CampaignError, ValidationError):
        parts = {"preview": Markup()}
    then = visit_in(visit, visit.view.campaign_before(number))
    if form := then.form(kind):
        parts["fields"] = filled_fields(then, form, posted)
    return filled_in(parts)


def _standing(visit: Visit, entry: int) -> MoveEntries:
    return move_named(visit.view, existing(visit, entry))


def _fix(posted: FormData, number: int, files: Files) -> Fix:
    """A preview does not wait for the reason."""
    reason = "…" if text(posted, "$preview") else text(posted, "$reason")
    if not reason:
        raise BadField("$reason", msg("Fill this in."))
    return with_later_moves(Fix(reason, number), posted, files)


def _fix_in(submission: Submission) -> Fix:
    assert isinstance(submission.action, Fix)
    return submission.action


def _replaces_faces(visit: Visit, fix: Fix) -> bool:
    """Real dice take the place of the move's own only if those were real too."""
    amends = fix.replacement is not None and not fix.before
    return amends and visit.view.version(fix.entry or 0).has_entered_dice


def _corrected(visit: Visit, posted: FormData, submission: Submission) -> JSONResponse:
    fix = _fix_in(submission)

    def submit(tried: Submission) -> Reply:
        own = 0
        if tried.dice is not None and _replaces_faces(visit, fix):
            faces, own = tried.dice, _own_faces(visit, fix, tried.dice)
            tried = replace(tried, action=fix._replace(faces=faces[:own]), dice=faces[own:])
        try:
            return visit.desk.submit(visit.guest, tried).reply
        except BadFaces as wanting:
            wanting.accepted += own
            raise

    try:
        return carried_out(visit, posted, submission, submit, visit.url("entries", fix.entry))
    except Refused as refusal:
        if not claimants(refusal):
            raise
        return filled_in(_shown(visit, posted, fix, Reply("refused", refusal=refusal)))


def _own_faces(visit: Visit, fix: Fix, faces: Sequence[int]) -> int:
    """How many of the faces the new move takes. The rest are for later moves' new rolls."""
    taken = 0
    while isinstance(
        wanting := visit.seat.preview(fix._replace(faces=faces[:taken])).refusal, BadFaces
    ):
        if taken >= len(faces) or wanting.face is not None:
            raise wanting
        taken += len(wanting.wanted.sides)
    return taken


def _foreseen(visit: Visit, posted: FormData, submission: Submission) -> dict[str, Markup]:
    """It is tried with no dice at all, so whatever it comes to is certain."""
    fix = _fix_in(submission)
    if text(posted, "$real") and _replaces_faces(visit, fix):
        fix = fix._replace(faces=())
    reply = visit.seat.preview(replace(submission, action=fix, dice=(), key=None))
    if not isinstance(reply.refusal, BadFaces):
        changes = [block for each in reply.recorded for block in list(correction_page(each))[1:]]
        return _shown(visit, posted, fix, reply, changes)
    purpose, sides, *_rest = reply.refusal.wanted
    roll = f"{purpose_text(purpose, visit.campaign.name)}: {dice_name(sides)}"
    blocks = [*_before_the_dice(visit, fix), Line(_("It needs a new roll: {roll}", roll=roll))]
    return _shown(visit, posted, fix, Reply("allowed"), blocks, unrolled=True)


def _before_the_dice(visit: Visit, fix: Fix) -> list[Line]:
    """The changed moves that come before the first new roll."""
    if not (rehearsed := visit.seat.preview(fix).recorded):
        return []
    changes = rehearsed[0].changes()
    certain = takewhile(
        lambda move: all(each.seq not in changes.new for each in move.after.entries), changes.moves
    )
    return list(changed_lines(list(certain), visit.campaign.name))


def _shown(
    visit: Visit,
    posted: FormData,
    fix: Fix,
    reply: Reply,
    blocks: Sequence[Block] = (),
    *,
    unrolled: bool = False,
) -> dict[str, Markup]:
    refusal = reply.refusal
    if isinstance(refusal, NowIllegal):
        refusal = CampaignError(
            msg("Some later moves would no longer stand. Void or replace each.")
        )
    elif refusal and claimants(refusal):
        advice = {"advice": msg("To go on, tick the moves to void with it.")}
        refusal = CampaignError(
            replace(refusal.message, values={**refusal.message.values, **advice})
        )
    return {
        "drop": later_moves(visit, posted, fix, reply.refusal, unrolled=unrolled),
        "preview": render(
            "reply.html",
            visit=visit,
            reply=reply,
            blocks=blocks,
            unrolled=unrolled,
            refusal=refusal and reason_of(refusal),
        ),
    }
