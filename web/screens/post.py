"""The next post for the forum, from where the last one ended."""

from typing import get_args

from fastapi import APIRouter
from fastapi.responses import HTMLResponse, JSONResponse
from starlette.datastructures import FormData

from campaign_ledger.application import Seat
from campaign_ledger.domain.engine.names import PUBLIC
from campaign_ledger.domain.errors import CampaignError
from campaign_ledger.domain.messages import msg, term
from campaign_ledger.projections.news import last_sitting
from campaign_ledger.web.admission import GmVisit, Posted
from campaign_ledger.web.games import Tab
from campaign_ledger.web.pages import done, page
from campaign_ledger.web.posted_moves import text, whole_number
from campaign_ledger.web.problems import BadField
from campaign_ledger.web.visits import Visit
from campaign_ledger.wording.language import _, _p
from campaign_ledger.wording.markups.forums import Format

ROUTES = APIRouter()
TABS = [Tab(60, "post", term("tab", "Post"), ("gm",))]

_MARKUPS: tuple[Format, ...] = get_args(Format)
_ADDITIONS = ("standings", "roster", "private")
_BOOKMARK = "post.bookmark"
"""The entries after which the last post began, and with which it ended."""


@ROUTES.get("/post")
def next_post(visit: GmVisit) -> HTMLResponse:
    """Until there is news, the last post stays, so that it can be copied again."""
    desk, size = visit.desk, visit.view.size
    saved = desk.setting("post.markup")
    markup = next((each for each in _MARKUPS if each == saved), _MARKUPS[0])
    added = {each: desk.setting(f"post.{each}") == "on" for each in _ADDITIONS}
    added["private"] &= markup == "dm"
    bookmark = desk.setting(_BOOKMARK)
    began, ended = map(int, bookmark.split()) if bookmark else [last_sitting(visit.view)] * 2
    since = min(began if ended >= size else ended, size)
    author = Seat(desk.ledger, visit.seat.viewer if added["private"] else PUBLIC, at=size)
    post = author.post_answer(since, markup, **added)
    return page(
        visit,
        "screens/post.html",
        _("The next post"),
        post=post,
        markup=markup,
        added=added,
        since=since,
        copied=ended >= size,
        earlier=began if began < since else None,
    )


@ROUTES.post("/post/options")
def choose(visit: GmVisit, posted: Posted) -> JSONResponse:
    if (markup := text(posted, "markup")) in _MARKUPS:
        visit.desk.set("post.markup", markup)
    for each in _ADDITIONS:
        if (value := text(posted, each)) in ("on", "off"):
            visit.desk.set(f"post.{each}", value)
    return done()


@ROUTES.post("/post/copied")
def copied(visit: GmVisit, posted: Posted) -> JSONResponse:
    """It ends where the copied text did, whatever has been recorded since."""
    since, upto = (_entry(visit, posted, each, 0) for each in ("since", "upto"))
    visit.desk.set(_BOOKMARK, f"{min(since, upto)} {upto}")
    return done(_p("post", "Copied. Paste it in the thread."))


@ROUTES.post("/post/bookmark")
def move_bookmark(visit: GmVisit, posted: Posted) -> JSONResponse:
    since = visit.view.entry(_entry(visit, posted, "first", 1)).move - 1
    visit.desk.set(_BOOKMARK, f"{since} {since}")
    return done()


def _entry(visit: Visit, posted: FormData, field: str, least: int) -> int:
    try:
        number = whole_number(text(posted, field))
    except CampaignError as error:
        raise BadField(field, error.message) from None
    if not least <= number <= visit.view.size:
        raise BadField(field, msg("Give a number from 1 to {last}.", last=visit.view.size))
    return number
