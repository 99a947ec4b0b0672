"""The HTTP API. Its reads are what the commands print with `--json --as` that seat."""

from collections.abc import Iterable
from functools import cache
from itertools import islice
from typing import Annotated, Any, cast

from fastapi import APIRouter, Body, Header, Query
from fastapi.responses import JSONResponse, PlainTextResponse, StreamingResponse
from sse_starlette import EventSourceResponse

from campaign_ledger.application import Seat
from campaign_ledger.application.forms import Form
from campaign_ledger.application.reads import campaign as reads
from campaign_ledger.application.submissions import Submission
from campaign_ledger.domain.engine.corrections import Amend, Insert, Undo
from campaign_ledger.domain.engine.fields import with_characters
from campaign_ledger.domain.engine.moves import Move
from campaign_ledger.domain.engine.names import GM, PUBLIC, name_key
from campaign_ledger.domain.messages import msg
from campaign_ledger.web.admission import ApiVisit
from campaign_ledger.web.api_bodies import (
    Approval,
    Chosen,
    Declined,
    Entry,
    Handed,
    fix_in,
    move_in,
)
from campaign_ledger.web.live import Watcher
from campaign_ledger.web.problems import Problem
from campaign_ledger.web.visits import Visit
from campaign_ledger.wording.markups.forums import Format

ROUTES = APIRouter()

As = Annotated[str, Query(alias="as", description="`public`, or whose secrets to include.")]


@ROUTES.get("/status")
def status(visit: ApiVisit) -> JSONResponse:
    return JSONResponse(visit.seat.status())


@ROUTES.get("/show")
def roster(visit: ApiVisit) -> JSONResponse:
    return JSONResponse(visit.seat.show())


@ROUTES.get("/show/{name:path}")
def show(visit: ApiVisit, name: str) -> JSONResponse:
    return JSONResponse(visit.seat.show(name))


@ROUTES.get("/score")
def score(visit: ApiVisit, detail: bool = False) -> JSONResponse:
    return JSONResponse(visit.seat.score(detail=detail))


@ROUTES.get("/duels")
def duels(visit: ApiVisit) -> JSONResponse:
    return JSONResponse(visit.seat.duels())


@ROUTES.get("/log")
def log(
    visit: ApiVisit, since: Entry = 0, limit: Annotated[int, Query(ge=0, le=10_000)] = 10_000
) -> JSONResponse:
    """The first `limit` entries after `since`."""
    answer = visit.seat.read(reads.log, None, None, since, None)
    return JSONResponse(list(islice(cast("Iterable[object]", answer.data()), limit)))


@ROUTES.get("/audit/{entry}")
def audit(visit: ApiVisit, entry: Entry) -> JSONResponse:
    return JSONResponse(visit.seat.audit(entry))


@ROUTES.get("/post")
def post(
    visit: ApiVisit, since: Entry | None = None, format: Format = "bbcode", viewer: As = PUBLIC
) -> JSONResponse:
    return JSONResponse(_seat_as(visit, viewer).post_answer(since, format).data())


@ROUTES.get("/export")
def export(visit: ApiVisit, viewer: As = PUBLIC) -> StreamingResponse:
    return StreamingResponse(_seat_as(visit, viewer).export(), media_type="application/jsonl")


@ROUTES.get("/checkpoint")
def checkpoint(visit: ApiVisit) -> PlainTextResponse:
    return PlainTextResponse(visit.seat.checkpoint())


@ROUTES.get("/moves")
def moves(visit: ApiVisit) -> JSONResponse:
    """What this seat could do now."""
    return JSONResponse(
        [
            {
                "type": form.type,
                "label": form.label,
                "schema": _schema(form),
                "request": form.request,
            }
            for form in visit.forms()
        ]
    )


@ROUTES.post("/moves", status_code=201, responses={202: {"description": "It waits for the GM."}})
def submit(
    visit: ApiVisit,
    body: Handed,
    idempotency_key: Annotated[str | None, Header(max_length=500)] = None,
) -> JSONResponse:
    corrects = body.move.get("type") in (Undo.kind, Amend.kind, Insert.kind)
    action = fix_in(body.move) if corrects else [move_in(body.move)]
    submission = Submission(action, body.dice, idempotency_key)
    reply, request = visit.desk.submit(visit.guest, submission, seen=body.seen)
    if reply.status != "recorded":
        return JSONResponse({"request": request}, 202)
    return JSONResponse({key: each for key, each in reply.data().items() if key != "repeated"}, 201)


@ROUTES.get("/requests")
def requests(visit: ApiVisit) -> JSONResponse:
    """Those that wait: all for the GM, and a player's own."""
    waiting = (each for each in visit.desk.requests(visit.guest) if each.status == "waiting")
    return JSONResponse([{"id": each.id, "move": _fields(each.move)} for each in waiting])


@ROUTES.post("/requests/{id}/approve")
def approve(
    visit: ApiVisit, id: Entry, body: Annotated[Approval | None, Body()] = None
) -> JSONResponse:
    visit.require_gm()
    move = move_in(body.move) if body and body.move else None
    return JSONResponse(visit.desk.approve(id, move=move, dice=body.dice if body else None).data())


@ROUTES.post("/requests/{id}/decline")
def decline(
    visit: ApiVisit, id: Entry, body: Annotated[Declined | None, Body()] = None
) -> JSONResponse:
    visit.require_gm()
    visit.desk.decline(id, (body and body.word) or "")
    return JSONResponse({"request": id})


@ROUTES.get("/questions")
def questions(visit: ApiVisit) -> JSONResponse:
    """What others' requests leave to this seat's character, such as a defence."""
    name = visit.campaign.name
    return JSONResponse(
        [
            {
                "request": each.id,
                "move": _fields(with_characters(each.move, name)),
                "who": name(each.who),
                "field": each.field,
                "choices": each.choices,
            }
            for each in visit.desk.questions(visit.guest)
        ]
    )


@ROUTES.post("/requests/{id}/choose")
def choose(visit: ApiVisit, id: Entry, body: Chosen) -> JSONResponse:
    """Answer a question. The request goes on waiting for the GM."""
    visit.desk.choose(visit.guest, id, body.choice)
    return JSONResponse({"request": id})


@ROUTES.get("/events")
async def events(visit: ApiVisit) -> EventSourceResponse:
    """Server-sent events, whose `id` is the ledger's size. `Last-Event-ID` resumes."""
    watcher: Watcher = visit.request.app.state.watcher
    return watcher.stream(visit)


def _seat_as(visit: Visit, viewer: str) -> Seat:
    if not visit.is_gm and name_key(viewer) != PUBLIC:
        if name_key(viewer) == GM or visit.campaign.find(viewer) != visit.me:
            raise Problem(403, msg("This seat cannot see as “{viewer}”.", viewer=viewer[:200]))
        return visit.seat
    return Seat(visit.desk.ledger, viewer)


def _fields(move: Move) -> dict[str, object]:
    return {key: each for key, each in move.stored().items() if key not in ("v", "rules")}


def _schema(form: Form) -> dict[str, Any]:
    """The model's own, with this seat's fields alone, their labels, and their present choices."""
    whole = _model_schema(type(form.example))
    properties = {}
    for field in form.fields:
        name = field.name.partition(".")[0]
        properties[name] = own = dict(whole["properties"][name])
        if name == field.name:
            own |= {"title": field.label, "description": field.help}
            if field.choices:
                listed = {
                    "examples" if field.free else "enum": [each.value for each in field.choices]
                }
                own |= {"items": listed} if field.many else listed
    return {**whole, "title": form.label, "description": form.help, "properties": properties}


@cache
def _model_schema(model: type[Move]) -> dict[str, Any]:
    return model.model_json_schema()
