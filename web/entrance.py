"""The ways in: an invitation's link, the host's link, and the list of a browser's seats."""

from hmac import compare_digest
from secrets import token_hex
from typing import Annotated, Literal, cast

from fastapi import APIRouter, Depends, Form, Request
from fastapi.responses import HTMLResponse, RedirectResponse, Response

from campaign_ledger.application.club import Club
from campaign_ledger.application.desk import Desk, Guest
from campaign_ledger.domain.campaign.course import Language
from campaign_ledger.web.admission import require_own_page, require_safe_line, uninvited
from campaign_ledger.web.pages import done
from campaign_ledger.web.problems import not_found
from campaign_ledger.web.templates import asset, render
from campaign_ledger.web.visits import base_of, cookie_name, csrf_for

ROUTES = APIRouter()
_YEAR = 365 * 24 * 3600
_MOST_SEATS = 100


def keep(request: Request, response: Response, name: str, value: str) -> None:
    """Lax, so that a link from a chat opens signed in."""
    secure = request.url.scheme == "https"
    response.set_cookie(name, value, _YEAR, httponly=True, samesite="lax", secure=secure)


def seated(request: Request, desk: Desk, guest: Guest, response: Response) -> Response:
    require_safe_line(request, guest)
    keep(request, response, cookie_name(desk.id, guest.tag), guest.token)
    if guest.role == "newcomers":
        keep(request, response, "ticket", request.cookies.get("ticket") or token_hex(20))
    return response


def _club(request: Request) -> Club:
    return cast("Club", request.app.state.club)


def _is_host(request: Request, token: str | None = None) -> bool:
    sent = request.cookies.get("host", "") if token is None else token
    return compare_digest(sent.encode(), request.app.state.settings.host_token.encode())


async def _hosts_own(request: Request) -> None:
    if not _is_host(request):
        raise uninvited()
    require_safe_line(request)
    require_own_page(request, csrf_for(request.cookies["host"]))


@ROUTES.get("/c/{campaign}/join/{token}")
def join(request: Request, campaign: str, token: str) -> Response:
    """It uses nothing up, so a chat's preview of the link does no harm."""
    desk = _club(request).desk(campaign)
    guest = desk and desk.admit(token)
    found = (desk, guest) if desk and guest else None if desk else _club(request).find(token)
    if not found:
        raise uninvited()
    return seated(request, *found, RedirectResponse(f"{base_of(*found)}/", 303))


@ROUTES.get("/host/{token}")
def host(request: Request, token: str) -> Response:
    if not _is_host(request, token):
        raise uninvited()
    require_safe_line(request)
    response, campaigns = RedirectResponse("/", 303), _club(request).campaigns()
    keep(request, response, "host", token)
    if len(campaigns) == 1 and (desk := _club(request).desk(campaigns[0].id)):
        guest = _gm_of(request, desk)
        response.headers["location"] = f"{base_of(desk, guest)}/"
        return seated(request, desk, guest, response)
    return response


@ROUTES.get("/")
def seats(request: Request) -> HTMLResponse:
    club, held = _club(request), []
    for name, token in list(request.cookies.items())[:_MOST_SEATS]:
        desk = club.desk(name.split("-")[1]) if name.startswith("seat-") else None
        if desk and (guest := desk.admit(token)):
            public = desk.ledger.view("public").campaign
            held.append((base_of(desk, guest), public.title, guest.role, public.name(guest.viewer)))
    if not _is_host(request):
        if not held:
            raise uninvited()
        return HTMLResponse(render("entrance.html", held=held, hosted=None, csrf=""))
    require_safe_line(request)
    csrf = csrf_for(request.cookies["host"])
    page = render(
        "entrance.html", held=held, hosted=club.campaigns(), room=club.has_room(), csrf=csrf
    )
    return HTMLResponse(page)


@ROUTES.post("/campaigns", dependencies=[Depends(_hosts_own)])
def create(
    request: Request, title: Annotated[str, Form()], lang: Annotated[Language, Form()]
) -> Response:
    return _entered(request, _club(request).create(title.strip(), lang, {}))


@ROUTES.post("/demo", dependencies=[Depends(_hosts_own)])
def demo(request: Request) -> Response:
    return _entered(request, _club(request).create_demo(request.app.state.read_line))


@ROUTES.post("/campaigns/{campaign}", dependencies=[Depends(_hosts_own)])
def enter(request: Request, campaign: str) -> Response:
    if (desk := _club(request).desk(campaign)) is None:
        raise not_found()
    return _entered(request, desk)


def _entered(request: Request, desk: Desk) -> Response:
    guest = _gm_of(request, desk)
    return seated(request, desk, guest, done(go=f"{base_of(desk, guest)}/"))


def _gm_of(request: Request, desk: Desk) -> Guest:
    held = desk.admit(request.cookies.get(cookie_name(desk.id, "gm"), ""))
    return held if held and held.role == "gm" else desk.invite("gm")


@ROUTES.get("/static/console.{kind}")
def static(kind: Literal["css", "js"]) -> Response:
    headers = {"Cache-Control": f"max-age={_YEAR}, immutable"}
    return Response(
        asset(kind), headers=headers, media_type="text/css" if kind == "css" else "text/javascript"
    )
