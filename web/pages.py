"""A seat's page in its frame, and the answer to a form."""

from collections.abc import Iterator, Mapping

from fastapi.responses import HTMLResponse, JSONResponse
from markupsafe import Markup

from campaign_ledger.domain.engine.registry import game_of
from campaign_ledger.projections.situation import awaited
from campaign_ledger.web.calls import call_card
from campaign_ledger.web.games import Tab, games_played
from campaign_ledger.web.templates import render
from campaign_ledger.web.visits import Visit


def page(visit: Visit, template: str, title: str, **values: object) -> HTMLResponse:
    """The template extends `page.html`."""
    frame = {
        "tabs": sorted(
            (tab for tab in _tabs(visit) if visit.guest.role in tab.roles),
            key=lambda tab: tab.place,
        ),
        "call_card": call_card(visit),
        "my_move": is_my_move(visit),
        "mark": visit.desk.mark(visit.guest, ticket=visit.ticket),
    }
    return HTMLResponse(render(template, visit=visit, title=title, **frame | values))


def is_my_move(visit: Visit) -> bool:
    """Not while the player's move in that game lies with the GM, as a request."""
    if visit.me and visit.questions:
        return True
    games = {its for its, each in awaited(visit.campaign) if each.who == visit.me and not each.gms}
    sent = visit.desk.requests(visit.guest) if games else ()
    return bool(games - {game_of(each.move.kind) for each in sent if each.status == "waiting"})


def _tabs(visit: Visit) -> Iterator[Tab]:
    yield from visit.request.app.state.tabs
    for game in games_played(visit).values():
        yield from game.tabs


def done(notice: Markup | str = "", go: str | None = None) -> JSONResponse:
    """A form has done its work. The page shows `notice`, and goes to `go` or is read again."""
    return JSONResponse({"done": True, "notice": Markup.escape(notice), "go": go})


def filled_in(parts: Mapping[str, Markup]) -> JSONResponse:
    """A form stays as it is, but for these of its `data-part` elements."""
    return JSONResponse({"parts": parts})
