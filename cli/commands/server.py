"""`serve`."""

import re
import sys
from contextlib import closing, suppress
from secrets import token_urlsafe
from threading import Thread
from typing import TYPE_CHECKING, Annotated

from campaign_ledger.application.answers import Answer
from campaign_ledger.cli.command import Commands
from campaign_ledger.cli.context import Call
from campaign_ledger.cli.parameters import spelled
from campaign_ledger.domain.errors import BadInput
from campaign_ledger.wording.language import N_, _
from campaign_ledger.wording.page import Line

if TYPE_CHECKING:
    from fastapi import FastAPI

COMMANDS = Commands()
USUAL_PORT = 8440


@COMMANDS.tool(
    "serve",
    N_("Run the campaign in a browser: the GM's console, and a seat for every player."),
    "serve",
    'serve --ledger "postgresql://gm@localhost/games" --workers 4 --url https://games.example.org',
)
def serve(
    call: Call,
    host: Annotated[
        str, spelled("--host H", "0.0.0.0 lets others on the network in.")
    ] = "127.0.0.1",
    port: Annotated[
        int | None,
        spelled("--port N", "8440 if it is free; 0 takes any free one.", min=0, max=65535),
    ] = None,
    url: Annotated[
        str | None, spelled("--url PUBLIC_ADDRESS", "The address that players use.")
    ] = None,
    workers: Annotated[
        int, spelled("--workers N", "Processes, for a busy server.", min=1, max=64)
    ] = 1,
    no_open: Annotated[bool, spelled("--no-open", "Do not open a browser.")] = False,
) -> None:
    import webbrowser

    from campaign_ledger.application.club import Club
    from campaign_ledger.web import server
    from campaign_ledger.web.settings import Settings

    if url and not re.fullmatch(r"https?://[^/\s?#@]+/?", url):
        raise BadInput("Write --url as https://games.example.org, with no path.")
    with closing(Club(call.location)) as club:
        club.campaigns()
    try:
        listener = server.listen(host, USUAL_PORT if port is None else port)
    except BadInput:
        if port is not None:
            raise
        listener = server.listen(host, 0)
    settings = Settings(
        call.location,
        token_urlsafe(32),
        host,
        listener.getsockname()[1],
        url and url.rstrip("/"),
        workers,
        call.chosen_language(),
    )
    safe = settings.url if (settings.url or "").startswith("https:") else settings.local_url
    link = f"{safe}/host/{settings.host_token}"
    page = [
        Line(_("The console is running. Keep this window open; Ctrl-C stops it."), "strong"),
        Line(_("This link is yours alone:")),
        Line(link),
    ]
    call.answer(
        Answer(lambda: {"url": settings.url or settings.local_url, "gm_link": link}, lambda: page)
    )
    sys.stdout.flush()
    if not no_open:
        Thread(target=webbrowser.open, args=[link], daemon=True).start()
    with suppress(KeyboardInterrupt):
        server.run(f"{__name__}:worker", settings, listener)


def worker() -> "FastAPI":
    from campaign_ledger.cli.script_lines import parse_request
    from campaign_ledger.web.app import create_app
    from campaign_ledger.web.server import workers_settings

    return create_app(workers_settings(), parse_request)
