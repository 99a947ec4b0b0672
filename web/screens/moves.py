"""Every move that a seat could make, and the form of each."""

from functools import partial

from fastapi import APIRouter
from fastapi.responses import HTMLResponse, JSONResponse
from starlette.datastructures import FormData

from campaign_ledger.application.forms import model_of
from campaign_ledger.application.replies import Reply
from campaign_ledger.application.submissions import Submission
from campaign_ledger.domain.engine.descriptions import slots_of
from campaign_ledger.domain.messages import term
from campaign_ledger.web.admission import PageVisit, Posted
from campaign_ledger.web.form_groups import by_game
from campaign_ledger.web.games import Tab
from campaign_ledger.web.move_forms import (
    carried_out,
    fields_of,
    handed_in,
    previewed,
    submission_of,
)
from campaign_ledger.web.pages import filled_in, page
from campaign_ledger.web.posted_moves import draft_of, text
from campaign_ledger.web.problems import not_found
from campaign_ledger.web.visits import Visit
from campaign_ledger.wording.language import _p, translated

ROUTES = APIRouter()
TABS = [Tab(20, "moves", term("tab", "Moves"), ("gm", "player"))]


@ROUTES.get("/moves")
def all_moves(visit: PageVisit, who: str | None = None) -> HTMLResponse:
    actor = visit.character(who) if who and visit.is_gm else None
    groups = by_game(visit.forms(actor), visit.campaign)
    return page(visit, "screens/moves.html", _p("tab", "Moves"), groups=groups, actor=actor)


@ROUTES.get("/moves/{kind}")
def form(visit: PageVisit, kind: str, back: str = "") -> HTMLResponse:
    """The query fills in its fields, with characters by name."""
    if (model := model_of(kind)) is None:
        raise not_found()
    query = visit.request.query_params
    values = {each.key: query.getlist(each.key) for each in slots_of(model) if each.key in query}
    form = visit.form(kind)
    draft = form and form.given(draft_of(model, FormData([*query.multi_items()]), visit.campaign))
    fields = draft and fields_of(visit, draft, values)
    title = translated(model.about.label, "move")
    return page(visit, "screens/move.html", title, form=form, fields=fields, back=back)


@ROUTES.post("/moves/{kind}")
def record(visit: PageVisit, kind: str, posted: Posted) -> JSONResponse:
    if (model := model_of(kind)) is None:
        raise not_found()
    if text(posted, "$preview"):
        form = visit.form(kind)
        if form is None:
            return filled_in({})
        return previewed(visit, form, posted, lambda: _preview(visit, submission_of(model, posted)))
    back = text(posted, "$back")
    go = f"{visit.base}/{back.removeprefix(visit.base).lstrip('/')}" if "$back" in posted else None
    return carried_out(visit, posted, submission_of(model, posted), partial(handed_in, visit), go)


def _preview(visit: Visit, submission: Submission) -> Reply:
    """A newcomer has no seat to preview on. Their sheet is checked when it is sent."""
    return (
        Reply("gm-decides") if visit.guest.role == "newcomers" else visit.seat.preview(submission)
    )
