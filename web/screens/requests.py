"""Moves that wait for the GM, and the answers to them."""

from fastapi import APIRouter
from fastapi.responses import HTMLResponse, JSONResponse, Response
from starlette.datastructures import FormData

from campaign_ledger.application.desk import Request
from campaign_ledger.application.replies import Reply
from campaign_ledger.application.submissions import Submission
from campaign_ledger.domain.engine.fields import with_characters
from campaign_ledger.domain.errors import Refused
from campaign_ledger.web.admission import GmVisit, PageVisit, Posted
from campaign_ledger.web.leaves import leaf
from campaign_ledger.web.move_forms import carried_out, fields_of, previewed, submission_of
from campaign_ledger.web.pages import done, filled_in, page
from campaign_ledger.web.posted_moves import draft_of, form_data, text, values_of
from campaign_ledger.web.problems import not_found
from campaign_ledger.web.request_cards import card_of
from campaign_ledger.web.visits import Visit
from campaign_ledger.wording.language import _, translated
from campaign_ledger.wording.pictures import picture_type

ROUTES = APIRouter()
_ON_A_PAGE = 10


def _waiting(visit: Visit, id: int) -> Request:
    for each in visit.desk.requests(visit.guest):
        if each.id == id:
            return each
    raise Refused("request", "This request no longer waits. It was answered or withdrawn.")


@ROUTES.get("/requests")
def all_requests(visit: GmVisit) -> HTMLResponse:
    shown = leaf(visit, "waiting", visit.desk.requests(visit.guest), _ON_A_PAGE)
    requests = [card_of(visit, each) for each in shown.items]
    return page(visit, "screens/requests.html", _("Requests"), requests=requests, shown=shown)


@ROUTES.get("/requests/{id}")
def editor(visit: GmVisit, id: int) -> HTMLResponse:
    request = _waiting(visit, id)
    with_ids = with_characters(request.move, visit.campaign.find)
    values, form = values_of(with_ids, visit.campaign), visit.form(request.move.kind)
    draft = form and form.given(draft_of(type(request.move), form_data(values), visit.campaign))
    return page(
        visit,
        "screens/request.html",
        translated(request.move.about.label, "move"),
        request=request,
        form=form,
        fields=draft and fields_of(visit, draft, values),
    )


@ROUTES.post("/requests/{id}")
def approve_edited(visit: GmVisit, id: int, posted: Posted) -> JSONResponse:
    model = type(_waiting(visit, id).move)
    if text(posted, "$preview"):
        if (form := visit.form(model.kind)) is None:
            return filled_in({})
        return previewed(
            visit, form, posted, lambda: visit.seat.preview(submission_of(model, posted))
        )
    return _approved(visit, id, posted, submission_of(model, posted), visit.url())


@ROUTES.post("/requests/{id}/approve")
def approve(visit: GmVisit, id: int, posted: Posted) -> JSONResponse:
    return _approved(visit, id, posted, Submission([_waiting(visit, id).move]))


def _approved(
    visit: Visit, id: int, posted: FormData, submission: Submission, go: str | None = None
) -> JSONResponse:
    def record(each: Submission) -> Reply:
        assert isinstance(each.action, list)
        return visit.desk.approve(id, move=each.action[0], dice=each.dice, files=each.files)

    return carried_out(visit, posted, submission, record, go)


@ROUTES.post("/requests/{id}/decline")
def decline(visit: GmVisit, id: int, posted: Posted) -> JSONResponse:
    visit.desk.decline(id, text(posted, "word"))
    return done(_("The request is declined."))


@ROUTES.post("/requests/{id}/withdraw")
def withdraw(visit: PageVisit, id: int) -> JSONResponse:
    visit.desk.withdraw(visit.guest, id)
    return done(_("The request is withdrawn."))


@ROUTES.get("/requests/{id}/portrait")
def portrait(visit: GmVisit, id: int) -> Response:
    if (picture := visit.desk.picture(id)) is None:
        raise not_found()
    return Response(picture, media_type=picture_type(picture))
