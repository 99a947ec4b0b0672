"""The first page: what waits for this seat, and what has just happened."""

from collections.abc import Iterator
from datetime import timedelta
from functools import partial
from typing import NamedTuple

from fastapi import APIRouter
from fastapi.responses import HTMLResponse, JSONResponse
from markupsafe import Markup
from sse_starlette import EventSourceResponse

from campaign_ledger.application.desk import Request
from campaign_ledger.domain.campaign.characters import Joining
from campaign_ledger.domain.engine.game import load_game
from campaign_ledger.domain.engine.state import Campaign
from campaign_ledger.domain.messages import term
from campaign_ledger.projections.games import Waiting, projections_for
from campaign_ledger.projections.known_sums import KnownSums
from campaign_ledger.projections.scores import score
from campaign_ledger.projections.situation import awaited, open_disputes
from campaign_ledger.web.admission import GmVisit, PageVisit, Posted
from campaign_ledger.web.games import Tab, games_played
from campaign_ledger.web.leaves import leaf
from campaign_ledger.web.live import Watcher
from campaign_ledger.web.pages import done, is_my_move, page
from campaign_ledger.web.posted_moves import text
from campaign_ledger.web.request_cards import card_of
from campaign_ledger.web.templates import render
from campaign_ledger.web.visits import Visit
from campaign_ledger.wording.ages import age_of, age_text
from campaign_ledger.wording.beacon import wait_text
from campaign_ledger.wording.games import wording_for
from campaign_ledger.wording.language import _, _p
from campaign_ledger.wording.narration import tell
from campaign_ledger.wording.page import Line
from campaign_ledger.wording.scores import standings_heading, standings_table
from campaign_ledger.wording.situation import prompt, salt_reminder

ROUTES = APIRouter()
TABS = [Tab(0, "", term("tab", "Now"))]

_LATE = timedelta(days=1)
_MOST_REQUESTS = 6
_MOST_NAMED = 3
_MOST_RANKS = 10
_MOST_SEATS = 30
_LAST_MOVES = 4
_ENOUGH_LINES = 10


class Awaited(NamedTuple):
    who: str
    since: int
    age: str
    late: bool


@ROUTES.get("/")
def home(visit: PageVisit) -> HTMLResponse:
    cards: list[Markup] = []
    games = games_played(visit)
    for game in sorted(games, key=partial(_rank_of_game, visit)):
        own = games[game].cards(visit)
        cards += _plain_card(visit, game) if own is None else own
    requests, finished = visit.desk.requests(visit.guest), visit.campaign.finished
    ranks = score(visit.view)["standings"][:_MOST_RANKS] if finished else []
    values = {
        "cards": cards,
        "requests": [
            card_of(visit, each) for each in requests[: _MOST_REQUESTS if visit.is_gm else None]
        ],
        "disputes": open_disputes(visit.view),
        "result": [standings_heading(final=True), standings_table(ranks, narrow=True)]
        if ranks
        else [],
        "story": list(_last_moves(visit)),
        "salt": not finished and bool(list(salt_reminder(visit.view.ledger_state))),
    }
    if not visit.is_gm:
        return page(visit, "screens/home.html", _guests_title(visit, requests), **values)
    title = _gms_title(visit, len(requests) + len(open_disputes(visit.view)))
    return page(
        visit,
        "screens/home_of_gm.html",
        title,
        more_requests=len(requests) > _MOST_REQUESTS,
        awaited=_awaited_players(visit),
        see_as=leaf(visit, "see-as", list(visit.campaign.listed.items()), _MOST_SEATS),
        wait_text=wait_text,
        switches=visit.desk.switches(),
        first_sheets=[] if visit.campaign.roster or finished else visit.joins(),
        **values,
    )


def _rank_of_game(visit: Visit, game: str) -> tuple[bool, bool]:
    """A game that waits for the player comes first, and then those that they play."""
    me, campaign = visit.me, visit.campaign
    if me is None:
        return False, False
    own = projections_for(campaign)[game]
    awaits = any(each.who == me and not each.gms for each in own.waiting(campaign))
    return not awaits, not own.plays(campaign, me)


def _gms_title(visit: Visit, unanswered: int) -> str:
    campaign, waiting = visit.campaign, _as_the_gm_sees(visit.campaign)
    if visit.view.ledger_state.beacon.calls:
        return _("Waiting for the draw")
    if count := unanswered + sum(each.gms for each in waiting):
        return _("Waiting for you: {count}", count=count)
    return _others_title(campaign, waiting) if campaign.roster else _("Pick a game")


def _as_the_gm_sees(campaign: Campaign) -> list[Waiting]:
    """An NPC's move is the GM's own to make."""
    return [
        each._replace(gms=each.gms or load_game(game).is_npc(campaign, each.who))
        for game, each in awaited(campaign)
    ]


def _guests_title(visit: Visit, requests: list[Request]) -> str:
    campaign, me = visit.campaign, visit.me
    if me is None:
        return _("The campaign is over") if campaign.finished else _p("tab", "Now")
    if is_my_move(visit):
        return _("Your move")
    if visit.view.ledger_state.beacon.calls:
        return _("Waiting for the draw")
    games = projections_for(campaign)
    waiting = [
        each
        for game, each in awaited(campaign)
        if me in (each.who, each.other, *games[game].fighting_with(campaign, each.who))
    ]
    if any(each.gms for each in waiting) or any(each.status == "waiting" for each in requests):
        return _("Waiting for the GM")
    return _others_title(campaign, waiting)


def _others_title(campaign: Campaign, waiting: list[Waiting]) -> str:
    if names := list(dict.fromkeys(campaign.name(each.who) for each in waiting)):
        shown = names[:_MOST_NAMED] + ["…"] * (len(names) > _MOST_NAMED)
        return _("Waiting for: {names}", names=shown)
    return _("The campaign is over") if campaign.finished else _("Nothing waits for you")


def _awaited_players(visit: Visit) -> list[Awaited]:
    """Each once, and the longest awaited first."""
    found: dict[str, Awaited] = {}
    for each in sorted(_as_the_gm_sees(visit.campaign), key=lambda each: each.since):
        if not each.gms and each.who not in found:
            age = age_of(visit.view.entry(each.since).at)
            found[each.who] = Awaited(each.who, each.since, age_text(age), age >= _LATE)
    return list(found.values())


def _last_moves(visit: Visit) -> Iterator[list[Line]]:
    """The latest first. A new sheet's numbers are no story."""
    view, seq, told = visit.view, visit.view.size, 0
    for _count in range(_LAST_MOVES):
        if (move := view.entry(seq).move) == 1 or told >= _ENOUGH_LINES:
            return
        version = KnownSums(view)(view.version(move))
        lines = tell(version, visit.campaign.name)
        lines = lines[:1] if version.entries and isinstance(version.move, Joining) else lines
        yield lines
        seq, told = move - 1, told + len(lines)


def _plain_card(visit: Visit, game: str) -> list[Markup]:
    campaign = visit.campaign
    prompts = [prompt(game, each, campaign) for its, each in awaited(campaign) if its == game]
    blocks = [*wording_for(game).situation(campaign), *map(Line, prompts)]
    return [render("blocks.html", visit=visit, blocks=blocks)] if blocks else []


@ROUTES.post("/switches")
def switch(visit: GmVisit, posted: Posted) -> JSONResponse:
    visit.desk.switch(text(posted, "name"), text(posted, "on") == "True")
    visit.request.app.state.sentry.watch(visit.desk.id)
    return done()


@ROUTES.get("/events")
async def events(visit: PageVisit) -> EventSourceResponse:
    watcher: Watcher = visit.request.app.state.watcher
    return watcher.stream(visit)
