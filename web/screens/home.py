"""The first page: what waits for this seat, and what has just happened."""

from fastapi import APIRouter
from fastapi.responses import HTMLResponse
from markupsafe import Markup
from sse_starlette import EventSourceResponse

from campaign_ledger.domain.messages import term
from campaign_ledger.projections.situation import awaited
from campaign_ledger.web.admission import PageVisit
from campaign_ledger.web.games import Tab, games_played
from campaign_ledger.web.live import Watcher
from campaign_ledger.web.pages import page
from campaign_ledger.web.templates import render
from campaign_ledger.web.visits import Visit
from campaign_ledger.wording.games import wording_for
from campaign_ledger.wording.language import _p
from campaign_ledger.wording.page import Line
from campaign_ledger.wording.situation import prompt

ROUTES = APIRouter()
TABS = [Tab(0, "", term("tab", "Now"))]


@ROUTES.get("/")
def home(visit: PageVisit) -> HTMLResponse:
    cards: list[Markup] = []
    for game, screens in games_played(visit).items():
        own = screens.cards(visit)
        cards += _plain_card(visit, game) if own is None else own
    return page(visit, "screens/home.html", _p("tab", "Now"), cards=cards)


def _plain_card(visit: Visit, game: str) -> list[Markup]:
    campaign = visit.campaign
    prompts = [prompt(game, each, campaign) for its, each in awaited(campaign) if its == game]
    blocks = [*wording_for(game).situation(campaign), *map(Line, prompts)]
    return [render("screens/situation.html", visit=visit, blocks=blocks)] if blocks else []


@ROUTES.get("/events")
async def events(visit: PageVisit) -> EventSourceResponse:
    watcher: Watcher = visit.request.app.state.watcher
    return watcher.stream(visit)
