"""The table's rulings in plain words, and what others would have made of the campaign."""

from fastapi import APIRouter
from fastapi.responses import HTMLResponse

from campaign_ledger.application.reads.what_if import what_if
from campaign_ledger.domain.engine.game import Ruling, find_ruling, load_game
from campaign_ledger.domain.engine.registry import GAMES
from campaign_ledger.web.admission import GmVisit
from campaign_ledger.web.pages import page
from campaign_ledger.web.ruling_labels import value_label
from campaign_ledger.wording.language import _, say

ROUTES = APIRouter()


@ROUTES.get("/tools/rulings")
def rulings(visit: GmVisit) -> HTMLResponse:
    games = sorted(GAMES, key=lambda game: game not in visit.campaign.games)
    return page(
        visit,
        "screens/rulings.html",
        _("Rulings"),
        games=[(game, say(GAMES[game].title), load_game(game).rulings) for game in games],
        label=value_label,
    )


@ROUTES.get("/tools/what-if")
def otherwise(visit: GmVisit, ruling: str = "", value: str = "") -> HTMLResponse:
    asked: Ruling | None = find_ruling(ruling) if ruling else None
    # The first block names the ruling by its id.
    blocks = asked and list(visit.seat.read(what_if, [(asked.name, value)]).page())[1:]
    return page(
        visit,
        "screens/what_if.html",
        _("What if?"),
        rulings=[each for game in visit.campaign.games for each in load_game(game).rulings],
        asked=asked,
        value=value,
        blocks=blocks,
        label=value_label,
    )
