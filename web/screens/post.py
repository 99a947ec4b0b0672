"""The next post for the forum, from where the last one ended."""

from typing import get_args

from fastapi import APIRouter
from fastapi.responses import HTMLResponse, JSONResponse
from starlette.datastructures import FormData

from campaign_ledger.application import Seat
from campaign_ledger.application.bookmarks import Bookmark, Bookmarks, Style
from campaign_ledger.domain.engine.names import PUBLIC
from campaign_ledger.domain.messages import msg, term
from campaign_ledger.web.admission import GmVisit, Posted
from campaign_ledger.web.games import Tab
from campaign_ledger.web.pages import done, page
from campaign_ledger.web.posted_moves import number_in, text
from campaign_ledger.web.problems import BadField
from campaign_ledger.web.visits import Visit
from campaign_ledger.wording.language import LANGUAGES, _, _p, speaking
from campaign_ledger.wording.markups.forums import Format

ROUTES = APIRouter()
TABS = [Tab(60, "post", term("tab", "Post"), ("gm",))]

_MARKUPS: tuple[Format, ...] = get_args(Format)
_ADDITIONS = ("standings", "roster", "rules", "private", "finale")
_LEAST_LIMIT, _MOST_LIMIT = 500, 1_000_000


@ROUTES.get("/post")
def next_post(visit: GmVisit) -> HTMLResponse:
    """Until there is news, the last post stays, so that it can be copied again."""
    ledger, size = visit.desk.ledger, visit.view.size
    style, finished = _style(visit), visit.campaign.finished
    finale = finished and visit.desk.setting("post.finale") == "on"
    began, ended, _was = Bookmarks(ledger).last() or Bookmark(0, 0)
    since = min(began if ended >= size else ended, size)
    author = Seat(ledger, visit.seat.viewer if style.private else PUBLIC, at=size)
    lang = visit.desk.setting("post.lang") or visit.campaign.lang
    with speaking(lang):
        post = author.post_answer(since, **style._asdict(), finale=finale)
    return page(
        visit,
        "screens/post.html",
        _("The next post"),
        post=post,
        lang=lang,
        markup=style.form,
        limit=style.limit,
        added=style._asdict() | {"finale": finale},
        finished=finished,
        since=since,
        copied=ended >= size and not finale,
        earlier=began if began < since else None,
    )


def _style(visit: Visit) -> Style:
    with visit.desk.ledger.desk_rows() as rows:
        saved = rows.settings()
    markup = next((each for each in _MARKUPS if each == saved.get("post.markup")), _MARKUPS[0])
    limit = saved.get("post.limit", "")
    added = {each for each in _ADDITIONS if saved.get(f"post.{each}") == "on"}
    return Style(
        markup,
        int(limit) if limit.isdecimal() else None,
        standings="standings" in added,
        roster="roster" in added,
        rules="rules" in added,
        private="private" in added and markup == "dm",
    )


@ROUTES.post("/post/options")
def choose(visit: GmVisit, posted: Posted) -> JSONResponse:
    if "limit" in posted:
        given = text(posted, "limit")
        limit = _number(posted, "limit", _LEAST_LIMIT, _MOST_LIMIT) if given else ""
        visit.desk.set("post.limit", str(limit))
    if (markup := text(posted, "markup")) in _MARKUPS:
        visit.desk.set("post.markup", markup)
    if (lang := text(posted, "lang")) in LANGUAGES:
        visit.desk.set("post.lang", lang)
    for each in _ADDITIONS:
        if (value := text(posted, each)) in ("on", "off"):
            visit.desk.set(f"post.{each}", value)
    return done()


@ROUTES.post("/post/copied")
def copied(visit: GmVisit, posted: Posted) -> JSONResponse:
    """It ends where the copied text did, whatever has been recorded since."""
    if not text(posted, "finale"):
        since, upto = (_number(posted, each, 0, visit.view.size) for each in ("since", "upto"))
        Bookmarks(visit.desk.ledger).keep(min(since, upto), upto, _style(visit))
    return done(_p("post", "Copied. Paste it in the thread."))


@ROUTES.post("/post/bookmark")
def move_bookmark(visit: GmVisit, posted: Posted) -> JSONResponse:
    since = visit.view.entry(_number(posted, "first", 1, visit.view.size)).move - 1
    Bookmarks(visit.desk.ledger).keep(since, since, _style(visit))
    return done()


def _number(posted: FormData, field: str, least: int, most: int) -> int:
    number = number_in(text(posted, field), field)
    if not least <= number <= most:
        raise BadField(field, msg("Give a number from {least} to {most}.", least=least, most=most))
    return number
