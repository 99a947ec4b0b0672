"""Invitations, and opening the server to the room."""

import segno
from fastapi import APIRouter
from fastapi.responses import HTMLResponse, JSONResponse

from campaign_ledger.domain.engine.game import games_played
from campaign_ledger.domain.engine.names import ViewerId
from campaign_ledger.domain.messages import term
from campaign_ledger.web.admission import GmVisit, Posted
from campaign_ledger.web.games import Tab
from campaign_ledger.web.leaves import leaf
from campaign_ledger.web.pages import done, filled_in, page
from campaign_ledger.web.posted_moves import text
from campaign_ledger.web.sharing import Sharing
from campaign_ledger.web.templates import render
from campaign_ledger.web.visits import Visit
from campaign_ledger.wording.language import _, _p

ROUTES = APIRouter()
TABS = [Tab(70, "players", term("tab", "Players"), ("gm",))]
_ON_A_PAGE = 30


def _sharing(visit: Visit) -> Sharing:
    sharing: Sharing = visit.request.app.state.sharing
    return sharing


@ROUTES.get("/players")
def players(visit: GmVisit, who: str | None = None) -> HTMLResponse:
    """NPCs come last, as they seldom have a player."""
    campaign, games = visit.campaign, games_played(visit.campaign)
    everyone = [visit.character(who)] if who else list(campaign.listed)
    everyone.sort(key=lambda each: any(game.is_npc(campaign, each) for game in games))
    return page(
        visit,
        "screens/players.html",
        _p("tab", "Players"),
        sharing=_sharing(visit),
        invited=visit.desk.invited(),
        shown=leaf(visit, "seats", everyone, _ON_A_PAGE),
    )


def _whom(visit: Visit, posted: Posted) -> str:
    role = text(posted, "role")
    return (
        role if role in ("public", "newcomers") else ViewerId(visit.character(text(posted, "who")))
    )


@ROUTES.post("/players/invite")
def invite(visit: GmVisit, posted: Posted) -> JSONResponse:
    guest, address = visit.desk.invite(_whom(visit, posted)), _sharing(visit).address()
    link = f"{address or visit.settings.local_url}/c/{visit.desk.id}/join/{guest.token}"
    code = segno.make(link).png_data_uri(scale=1, border=3)
    return filled_in(
        {"invitation": render("screens/invitation.html", link=link, code=code, shared=address)}
    )


@ROUTES.post("/players/revoke")
def revoke(visit: GmVisit, posted: Posted) -> JSONResponse:
    visit.desk.revoke(_whom(visit, posted))
    return done(_("That seat's links no longer work."), visit.url("players"))


@ROUTES.post("/players/share")
async def share(visit: GmVisit, posted: Posted) -> JSONResponse:
    if text(posted, "on"):
        _sharing(visit).open(visit.request.app)
    else:
        await _sharing(visit).close()
    return done(go=visit.url("players"))
