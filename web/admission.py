"""The one check of the seat, which stands before every route of a campaign."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from hmac import compare_digest
from typing import Annotated
from urllib.parse import urlsplit

from fastapi import Depends, Request
from fastapi.concurrency import run_in_threadpool
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer
from starlette.datastructures import FormData

from campaign_ledger.application.club import Club
from campaign_ledger.application.desk import Desk, Guest
from campaign_ledger.application.guests import Role
from campaign_ledger.domain.engine.names import GM, PUBLIC, ViewerId
from campaign_ledger.domain.messages import msg
from campaign_ledger.web.guards import chosen_language, is_private_line
from campaign_ledger.web.problems import Problem, not_found
from campaign_ledger.web.visits import AS, Visit, cookie_name
from campaign_ledger.wording.language import use_language

_MOST_FIELDS = 2000


async def _by_cookie(request: Request, campaign: str, tag: str) -> AsyncIterator[Visit]:
    own = GM if tag.startswith(AS) else tag
    async with _admitted(
        request, campaign, request.cookies.get(cookie_name(campaign, own))
    ) as visit:
        if visit.guest.tag != own:
            raise uninvited()
        if request.method != "GET":
            require_own_page(request, visit.csrf)
        yield visit if own == tag else await run_in_threadpool(_as_another, visit, tag)


def _as_another(gm: Visit, tag: str) -> Visit:
    if gm.request.method != "GET":
        raise Problem(403, msg("You are only looking. Go back to the GM's seat to make a move."))
    viewers = {gm.desk.tag_of(who): who for who in gm.campaign.roster} | {PUBLIC: PUBLIC}
    if (viewer := viewers.get(tag.removeprefix(AS))) is None:
        raise not_found()
    role: Role = "public" if viewer == PUBLIC else "player"
    return Visit(gm.request, gm.desk, Guest(role, ViewerId(viewer), tag, gm.guest.token))


async def _by_bearer(
    request: Request,
    campaign: str,
    bearer: Annotated[HTTPAuthorizationCredentials | None, Depends(HTTPBearer(auto_error=False))],
) -> AsyncIterator[Visit]:
    async with _admitted(request, campaign, bearer.credentials if bearer else None) as visit:
        yield visit


BY_COOKIE = Depends(_by_cookie, scope="function")
BY_BEARER = Depends(_by_bearer, scope="function")
PageVisit = Annotated[Visit, BY_COOKIE]
ApiVisit = Annotated[Visit, BY_BEARER]


async def _gms(visit: PageVisit) -> Visit:
    visit.require_gm()
    return visit


async def _posted(visit: PageVisit) -> AsyncIterator[FormData]:
    """A body is read only once its sender is known."""
    async with visit.request.form(max_files=4, max_fields=_MOST_FIELDS) as form:
        yield form


GmVisit = Annotated[Visit, Depends(_gms)]
Posted = Annotated[FormData, Depends(_posted, scope="function")]


@asynccontextmanager
async def _admitted(request: Request, campaign: str, token: str | None) -> AsyncIterator[Visit]:
    found = await run_in_threadpool(_look_up, request.app.state.club, campaign, token or "")
    if not found:
        raise uninvited()
    desk, guest, language = found
    use_language(chosen_language(request) or request.app.state.settings.lang or language)
    require_safe_line(request, guest)
    # Spectators share a seat, so each address has an allowance of its own.
    address = request.client.host if request.client and guest.viewer == "public" else ""
    async with request.app.state.rates.turn((desk.id, guest.tag, address)):
        request.state.visit = Visit(request, desk, guest)
        yield request.state.visit


def _look_up(club: Club, campaign: str, token: str) -> tuple[Desk, Guest, str] | None:
    desk = club.desk(campaign) if token else None
    guest = desk and desk.admit(token)
    return (desk, guest, desk.language) if desk and guest else None


def require_safe_line(request: Request, guest: Guest | None = None) -> None:
    if (guest is None or guest.role == "gm") and not is_private_line(request):
        raise Problem(
            403, msg("The GM's seat works only on the server's own computer, or over HTTPS.")
        )


def require_own_page(request: Request, csrf: str) -> None:
    """A cookie comes with another site's requests too. The token and the origin do not."""
    public = urlsplit(request.app.state.settings.url or "")
    own = (
        f"{request.url.scheme}://{request.headers.get('host')}",
        f"{public.scheme}://{public.netloc}",
    )
    sent = request.headers.get("x-csrf-token", "")
    if request.headers.get("origin") not in own or not compare_digest(sent.encode(), csrf.encode()):
        raise Problem(
            403, msg("This did not come from the campaign's own page. Reload it, and try again.")
        )


def uninvited() -> Problem:
    return Problem(401, msg("You need an invitation. Ask the GM for a link."))
