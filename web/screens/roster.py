"""The roster, a character's sheet, and their portrait."""

from fastapi import APIRouter
from fastapi.responses import HTMLResponse, Response
from markupsafe import Markup

from campaign_ledger.domain.engine.names import name_key
from campaign_ledger.domain.engine.registry import GAMES
from campaign_ledger.domain.messages import term
from campaign_ledger.web.admission import PageVisit
from campaign_ledger.web.games import Tab, screens_of
from campaign_ledger.web.leaves import leaf
from campaign_ledger.web.pages import page
from campaign_ledger.web.problems import not_found
from campaign_ledger.web.templates import render
from campaign_ledger.web.visits import Visit
from campaign_ledger.wording.characters import games_of
from campaign_ledger.wording.games import wording_for
from campaign_ledger.wording.language import _p
from campaign_ledger.wording.pictures import picture_type

ROUTES = APIRouter()
TABS = [Tab(30, "roster", term("tab", "Roster"))]
_ON_A_PAGE = 30


@ROUTES.get("/roster")
def roster(visit: PageVisit, find: str = "", retired: bool = False) -> HTMLResponse:
    """One's own character first, and those who have left last. A search finds the unlisted too."""
    everyone = visit.campaign.roster if find or retired else visit.campaign.listed
    found = [who for who, each in everyone.items() if name_key(find) in name_key(each.name)]
    found.sort(key=lambda who: (who != visit.me, everyone[who].status != "active"))
    shown = leaf(visit, "characters", found, _ON_A_PAGE)
    return page(
        visit,
        "screens/roster.html",
        _p("tab", "Roster"),
        rows=[(who, _summaries(visit, who)) for who in shown.items],
        shown=shown,
        find=find,
        unlisted=len(visit.campaign.roster) - len(everyone),
        searchable=len(everyone) > _ON_A_PAGE,
    )


def _summaries(visit: Visit, who: str) -> list[Markup | str]:
    return [
        screens_of(game).summary(visit, who) or wording_for(game).summary(visit.campaign, who)
        for game in games_of(visit.campaign, who)
    ]


@ROUTES.get("/sheet")
def sheet(visit: PageVisit, who: str | None = None) -> HTMLResponse:
    who, campaign = visit.character(who or visit.me or ""), visit.campaign
    sheets = [
        (
            GAMES[game].title,
            screens_of(game).sheet(visit, who)
            or render("blocks.html", visit=visit, blocks=wording_for(game).sheet(campaign, who)),
        )
        for game in games_of(campaign, who)
    ]
    character = campaign.roster[who]
    return page(
        visit, "screens/sheet.html", character.name, who=who, character=character, sheets=sheets
    )


@ROUTES.get("/portraits/{digest}")
def portrait(visit: PageVisit, digest: str) -> Response:
    if (picture := visit.seat.portrait(digest)) is None:
        raise not_found()
    return Response(picture, media_type=picture_type(picture))
