"""Undoing, amending and inserting a move, with what it will change shown first."""

from pathlib import Path

from fastapi import APIRouter
from fastapi.responses import HTMLResponse, JSONResponse
from markupsafe import Markup
from pydantic import ValidationError
from starlette.datastructures import FormData

from campaign_ledger.application.forms import forms, model_of
from campaign_ledger.application.inputs.files import Files
from campaign_ledger.application.submissions import Fix, Submission
from campaign_ledger.domain.engine.correction_targets import move_named
from campaign_ledger.domain.engine.corrections import MoveEntries
from campaign_ledger.domain.engine.moves import Move
from campaign_ledger.domain.errors import CampaignError
from campaign_ledger.domain.messages import msg
from campaign_ledger.web.admission import GmVisit, Posted
from campaign_ledger.web.correction_forms import corrected, foreseen
from campaign_ledger.web.form_groups import by_game
from campaign_ledger.web.later_moves import with_later_moves
from campaign_ledger.web.move_forms import filled_fields, submission_of
from campaign_ledger.web.pages import filled_in, page
from campaign_ledger.web.past_forms import as_posted, visit_in
from campaign_ledger.web.posted_moves import key_of, text
from campaign_ledger.web.problems import BadField, not_found
from campaign_ledger.web.screens.audit import existing
from campaign_ledger.web.visits import Visit
from campaign_ledger.wording.language import _
from campaign_ledger.wording.narration import tell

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
    fix = _fix(posted, number, files)
    sent = Submission(fix, None, key_of(posted), files)
    if text(posted, "$preview"):
        return filled_in(foreseen(visit, posted, fix, sent))
    return corrected(visit, posted, fix, sent)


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

    def read() -> tuple[Fix, Submission]:
        new = submission_of(model, posted)
        assert isinstance(new.action, list)
        return _fix(posted, number, new.files)._replace(
            replacement=new.action[0], before=before
        ), new

    if not text(posted, "$preview"):
        return corrected(visit, posted, *read())
    try:
        parts = foreseen(visit, posted, *read())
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
