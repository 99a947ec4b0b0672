"""What holds for every request, whoever sends it: its host, its size, and the answer's headers."""

from contextlib import suppress
from functools import cache
from ipaddress import ip_address
from urllib.parse import urlsplit
from zoneinfo import ZoneInfo, available_timezones

from fastapi import Request
from starlette.datastructures import MutableHeaders
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from campaign_ledger.domain.messages import msg
from campaign_ledger.web.problems import Problem, problem_response
from campaign_ledger.web.settings import LARGEST_BODY, LARGEST_UPLOAD, Settings
from campaign_ledger.wording.language import LANGUAGES, use_labels, use_language
from campaign_ledger.wording.times import use_zone

_HEADERS = {
    "Content-Security-Policy": "default-src 'none'; script-src 'self'; style-src 'self'; "
    "img-src 'self' data:; connect-src 'self'; form-action 'self'; base-uri 'none'; "
    "frame-ancestors 'none'",
    "X-Frame-Options": "DENY",
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "no-referrer",
    "Cache-Control": "no-store",
}


class Guards:
    def __init__(self, app: ASGIApp, settings: Settings) -> None:
        self._app = app
        self._settings = settings

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            await self._app(scope, receive, send)
            return
        request, received = Request(scope), 0
        use_labels()
        use_zone(_browsers_zone(request))
        use_language(chosen_language(request) or self._settings.lang or _browsers(request))
        upload = request.headers.get("content-type", "").startswith("multipart/")
        limit = LARGEST_UPLOAD if upload and scope["path"].startswith("/c/") else LARGEST_BODY
        too_large = Problem(413, msg("This is larger than {limit} MB.", limit=limit >> 20))

        async def counted() -> Message:
            nonlocal received
            message = await receive()
            if (received := received + len(message.get("body", b""))) > limit:
                raise too_large
            return message

        async def with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                for name, value in _HEADERS.items():
                    headers.setdefault(name, value)
            await send(message)

        app, length = self._app, request.headers.get("content-length", "")
        if not self._is_known(host_of(request)):
            app = problem_response(request, Problem(400, msg("This server has another address.")))
        elif length.isdecimal() and int(length) > limit:
            app = problem_response(request, too_large)
        await app(scope, counted, with_headers)

    def _is_known(self, host: str) -> bool:
        """Another site can point a name of its own at this machine, but never a bare address."""
        with suppress(ValueError):
            return bool(ip_address(host))
        return host in (
            "localhost",
            self._settings.host,
            urlsplit(self._settings.url or "").hostname,
        )


def host_of(request: Request) -> str:
    with suppress(ValueError):
        return urlsplit(f"//{request.headers.get('host', '')}").hostname or ""
    return ""


def is_private_line(request: Request) -> bool:
    """The loopback address or HTTPS. Through a proxy, a request's host is not a loopback one."""
    ends = (host_of(request), request.client.host if request.client else "")
    return request.url.scheme == "https" or all(map(is_loopback, ends))


def is_loopback(host: str) -> bool:
    with suppress(ValueError):
        return ip_address(host).is_loopback
    return host == "localhost"


def chosen_language(request: Request) -> str | None:
    chosen = request.query_params.get("lang") or request.cookies.get("lang")
    return chosen if chosen in LANGUAGES else None


def _browsers(request: Request) -> str:
    asked = (each.strip()[:2] for each in request.headers.get("accept-language", "").split(","))
    return next((each for each in asked if each in LANGUAGES), "en")


def _browsers_zone(request: Request) -> ZoneInfo | None:
    name = request.cookies.get("zone", "")
    return ZoneInfo(name) if name and name in _zones() else None


_zones = cache(available_timezones)
