"""Moves that wait for the GM: what each asks for, and the answers to it."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from fastapi import APIRouter
from fastapi.responses import HTMLResponse, JSONResponse, Response
from markupsafe import Markup
from starlette.datastructures import FormData

from campaign_ledger.application.desk import Request
from campaign_ledger.application.replies import Reply
from campaign_ledger.application.submissions import Submission
from campaign_ledger.domain.campaign.characters import Joining
from campaign_ledger.domain.engine.descriptions import Slot, slots_of
from campaign_ledger.domain.engine.fields import Frozen, characters_in, with_characters
from campaign_ledger.domain.engine.moves import Move
from campaign_ledger.domain.engine.rolls import Rolled
from campaign_ledger.domain.errors import Refused
from campaign_ledger.web.admission import GmVisit, PageVisit, Posted
from campaign_ledger.web.leaves import leaf
from campaign_ledger.web.move_forms import carried_out, fields_of, previewed, submission_of, told
from campaign_ledger.web.pages import done, filled_in, page
from campaign_ledger.web.posted_moves import draft_of, text, values_of
from campaign_ledger.web.problems import not_found
from campaign_ledger.web.visits import Visit
from campaign_ledger.wording.ages import age_of, age_text
from campaign_ledger.wording.games import wording_for
from campaign_ledger.wording.language import _, say, translated
from campaign_ledger.wording.narration import tell
from campaign_ledger.wording.page import Block, Line, Table, number
from campaign_ledger.wording.pictures import picture_type

ROUTES = APIRouter()
_ON_A_PAGE = 10


class Told(NamedTuple):
    request: Request
    label: str
    facts: list[Block]
    """What it asks for; once it is approved, what came of it."""
    preview: Markup = Markup()
    allowed: bool = True
    pictured: bool = False
    sheet: Sequence[Block] = ()

    @property
    def recent(self) -> bool:
        return age_of(self.request.at).days < 7

    @property
    def age(self) -> str:
        return age_text(age_of(self.request.at))


def told_to(visit: Visit, request: Request) -> Told:
    move = request.move
    label = translated(move.about.label, "move")
    if request.recorded:
        lines = tell(visit.view.version(request.recorded), visit.campaign.name)
        return Told(request, label, [*lines])
    asked: list[Block] = [Table((), rows)] if (rows := list(_facts(move))) else []
    if not visit.is_gm:
        return Told(request, label, asked)
    if question := visit.questions.get(request.id):
        waits = _(
            "It waits for a choice by {name}, or by you.", name=visit.campaign.name(question.who)
        )
        return Told(request, label, [*asked, Line(waits, "quiet")], allowed=False)
    reply = visit.seat.preview(move)
    pictured = str(getattr(move, "portrait", None)).startswith("sha256:")
    preview, allowed = told(visit, reply), not reply.refusal
    return Told(request, label, asked, preview, allowed, pictured, _sheet(move, reply))


def _facts(move: Move) -> Iterator[tuple[str, str]]:
    """What was filled in. A field that holds a whole sheet is left to the preview."""
    for slot in slots_of(type(move)):
        value, how = getattr(move, slot.field), slot.input
        if value == type(move).model_fields[slot.field].default or how.actor or how.picture:
            continue
        value = getattr(value, how.part) if how.part else value
        if value is not None and not isinstance(value, Frozen) and how.sets in (None, value):
            yield translated(how.label, "field"), _in_words(move, slot, value)


def _in_words(move: Move, slot: Slot, value: object) -> str:
    if isinstance(value, bool) or slot.input.sets:
        return _("Yes") if value else _("No")
    if isinstance(value, Frozen):
        return ": ".join(_in_words(move, slot, each) for _name, each in value)
    if isinstance(value, tuple):
        return (", " if slot.many else " × ").join(_in_words(move, slot, each) for each in value)
    if isinstance(value, int):
        return number(value)
    key = f"{move.kind.partition('.')[0]}.{slot.input.terms}{value}"
    listed = slot.input.choices or slot.fixed_choices()
    term = listed and not slot.character and wording_for(key).terms.get(key)
    return say(term) if term else str(value)


def _sheet(move: Move, reply: Reply) -> list[Block]:
    """A new sheet as it would stand, unless throwaway dice have gone into it."""
    events = [entry.event for each in reply.recorded for entry in each.entries if entry.event]
    named = [who for each in events[1:] for who in characters_in(each)]
    if not isinstance(move, Joining) or not named or any(isinstance(e, Rolled) for e in events):
        return []
    return [*wording_for(move.kind).sheet(reply.recorded[0].after, named[0])]


def _waiting(visit: Visit, id: int) -> Request:
    for each in visit.desk.requests(visit.guest):
        if each.id == id:
            return each
    raise Refused("request", "This request no longer waits. It was answered or withdrawn.")


@ROUTES.get("/requests")
def all_requests(visit: GmVisit) -> HTMLResponse:
    shown = leaf(visit, "waiting", visit.desk.requests(visit.guest), _ON_A_PAGE)
    requests = [told_to(visit, each) for each in shown.items]
    return page(visit, "screens/requests.html", _("Requests"), requests=requests, shown=shown)


@ROUTES.get("/requests/{id}")
def editor(visit: GmVisit, id: int) -> HTMLResponse:
    request = _waiting(visit, id)
    with_ids = with_characters(request.move, visit.campaign.find)
    values, form = values_of(with_ids, visit.campaign), visit.form(request.move.kind)
    typed = FormData([(key, each) for key in values for each in values[key]])
    draft = form and form.given(draft_of(type(request.move), typed, visit.campaign))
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
