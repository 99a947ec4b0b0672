"""Every error as an RFC 9457 problem, or for a browser that asked for a page, as a page."""

import re
from http import HTTPStatus

from fastapi import FastAPI, Request
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse, Response
from pydantic import ValidationError
from starlette.exceptions import HTTPException

from campaign_ledger.domain.errors import BadInput, CampaignError, LedgerError, Refused
from campaign_ledger.domain.messages import Message, msg
from campaign_ledger.web.templates import render
from campaign_ledger.wording.errors import reason_of
from campaign_ledger.wording.validation import fault

_BY_RULE = {"seat": 403, "seen": 412, "too-many": 429}
_SEAT = re.compile(r"(/c/[\w-]+/(?!join/)[\w-]+)/")
_FIELD = re.compile(r"\{field\[(?:\w+\.[\w-]+\.)?(\w+)(?:=([\w-]+))?\]\}")


class Problem(CampaignError):
    """What the server itself turns away."""

    def __init__(self, status: int, message: Message) -> None:
        super().__init__(message)
        self.status = status


class BadField(BadInput):
    """Input that cannot be read, with the form's field that holds it."""

    def __init__(self, field: str, message: Message) -> None:
        super().__init__(message)
        self.field = field


def not_found() -> Problem:
    return Problem(404, msg("There is no such page."))


def as_error(error: Exception) -> CampaignError:
    if isinstance(error, ValidationError | RequestValidationError):
        first = error.errors()[0]
        path = [part for part in first["loc"] if isinstance(part, str)]
        place = path[isinstance(error, RequestValidationError) :]
        return BadField(".".join(place), msg("Cannot use this value: {why}.", why=fault(first)))
    if isinstance(error, HTTPException):
        unreadable = Problem(error.status_code, msg("This request cannot be read."))
        return not_found() if error.status_code == 404 else unreadable
    assert isinstance(error, CampaignError)
    return error


def status_of(error: CampaignError) -> int:
    if isinstance(error, Problem):
        return error.status
    if isinstance(error, Refused):
        return _BY_RULE.get(error.rule, 409)
    return 503 if isinstance(error, LedgerError) else 422


def problem_data(error: CampaignError) -> dict[str, object]:
    status = status_of(error)
    data: dict[str, object] = {"type": "about:blank", "title": HTTPStatus(status).phrase}
    data |= {"status": status, "detail": _detail(error)}
    if isinstance(error, Refused):
        data["rule"] = error.rule
    if isinstance(error, BadField):
        data["field"] = error.field
    elif named := _FIELD.search(error.message.template):
        data["field"] = ".".join(filter(None, named.groups()))
    return data


def _detail(error: CampaignError) -> str:
    """The store's own errors name its place on the server, which is no guest's business."""
    away = msg("The ledger cannot be reached just now. Try again in a moment.")
    return reason_of(CampaignError(away) if isinstance(error, LedgerError) else error)


def problem_response(request: Request, cause: Exception) -> Response:
    error = as_error(cause)
    status, data = status_of(error), problem_data(error)
    headers = {401: {"WWW-Authenticate": "Bearer"}, 429: {"Retry-After": "1"}}.get(status, {})
    if isinstance(cause, HTTPException):
        headers |= cause.headers or {}
    if request.method == "GET" and "text/html" in request.headers.get("accept", ""):
        page = render("problem.html", detail=data["detail"], home=_way_back(request, status))
        return Response(page, status, headers, "text/html")
    return JSONResponse(data, status, headers, "application/problem+json")


def _way_back(request: Request, status: int) -> str | None:
    """The first page of the seat. An address that has no route never came to its check."""
    if visit := getattr(request.state, "visit", None):
        return visit.base if status < 500 else None
    seat = _SEAT.match(request.url.path)
    return seat[1] if seat and status == 404 else None


def answer_problems(app: FastAPI) -> None:
    async def handle(request: Request, error: Exception) -> Response:
        return problem_response(request, error)

    for kind in (CampaignError, ValidationError, RequestValidationError, HTTPException):
        app.add_exception_handler(kind, handle)
