"""Paste posts: a day of the thread, the moves that it amounts to, and one button to record them."""

import re
from collections.abc import Iterator, Sequence
from hashlib import sha256
from pathlib import Path

from fastapi import APIRouter
from fastapi.responses import HTMLResponse, JSONResponse
from pydantic import ValidationError
from starlette.datastructures import FormData

from campaign_ledger.application.duel.posts.reading import ReadMove, read_posts
from campaign_ledger.application.duel.posts.script import script_of
from campaign_ledger.application.inputs.files import Files
from campaign_ledger.application.inputs.words import split_words
from campaign_ledger.application.submissions import Submission
from campaign_ledger.domain.duel.fortune_calls import Fortune
from campaign_ledger.domain.duel.moves import MOVES
from campaign_ledger.domain.engine.moves import Move
from campaign_ledger.domain.errors import BadInput, Refused
from campaign_ledger.domain.messages import msg
from campaign_ledger.web.admission import GmVisit, Posted
from campaign_ledger.web.move_forms import told
from campaign_ledger.web.pages import done, filled_in, page
from campaign_ledger.web.posted_moves import text
from campaign_ledger.web.problems import BadField
from campaign_ledger.web.templates import render
from campaign_ledger.web.visits import Visit
from campaign_ledger.wording.errors import reason_of
from campaign_ledger.wording.language import _
from campaign_ledger.wording.pasted_posts import move_text
from campaign_ledger.wording.validation import as_campaign_error

ROUTES = APIRouter()

_COMMANDS = {each.command() for each in MOVES if each.about.by != "gm" and not each.about.rolls}
_COMMANDS |= {Fortune.command()}
_NAMES_A_FILE = re.compile(r"(?:^|\n)\W+portrait[=\n](?!https?://)", re.IGNORECASE)


@ROUTES.get("/paste")
def form(visit: GmVisit) -> HTMLResponse:
    return page(visit, "screens/paste.html", _("Paste posts"))


@ROUTES.post("/paste")
def read(visit: GmVisit, posted: Posted) -> JSONResponse:
    """Only a script that was shown for these very posts is recorded."""
    previewing = bool(text(posted, "$preview"))
    if not text(posted, "posts"):
        if previewing:
            return filled_in({"read": render("screens/paste_preview.html", posts=[])})
        raise BadField("posts", msg("Fill this in."))
    if previewing or text(posted, "shown") != _mark(posted):
        return _preview(visit, posted)
    files = Files(Path())
    try:
        moves = list(_moves(visit, text(posted, "script"), files))
        if not moves:
            raise BadField("posts", msg("There is no move to record."))
        submission = Submission(moves, key=text(posted, "$key") or None, files=files)
        reply = visit.desk.submit(visit.guest, submission).reply
    except (BadInput, Refused) as error:
        why = msg("Line {line}: {why}", line=error.place, why=reason_of(error))
        raise BadField("script", why if error.place else error.message) from None
    return done(told(visit, reply), visit.url())


def _mark(posted: FormData) -> str:
    given = [text(posted, each) for each in ("posts", "by", "source", "when")]
    return sha256(repr(given).encode()).hexdigest()[:16]


def _preview(visit: Visit, posted: FormData) -> JSONResponse:
    by, source, when = (text(posted, each) or None for each in ("by", "source", "when"))
    read_line = visit.request.app.state.read_line
    try:
        reading = read_posts(
            visit.view, text(posted, "posts"), read_line, by=by, source=source, when=when
        )
    except (BadInput, ValidationError) as error:
        problem = reason_of(as_campaign_error(error))
        return filled_in({"read": render("screens/paste_preview.html", posts=[], problem=problem)})
    moves: Sequence[ReadMove] = [each for post in reading.posts for each in post.moves]
    shown = render(
        "screens/paste_preview.html",
        visit=visit,
        posts=reading.posts,
        caution=reading.caution,
        legal=sum(not each.refusal for each in moves),
        script=script_of(reading, only_legal=True),
        mark=_mark(posted),
        move_text=move_text,
        reason_of=reason_of,
    )
    return filled_in({"read": shown})


def _moves(visit: Visit, script: str, files: Files) -> Iterator[Move]:
    """Only players' moves, and none that would open a file of the server's."""
    for number, line in enumerate(script.split("\n"), 1):
        try:
            if not (words := split_words(line)):
                continue
            if " ".join(words[:2]).lower() not in _COMMANDS:
                raise BadInput("Only a duellist's own moves can be recorded here.")
            if _NAMES_A_FILE.search("\n".join(words)):
                raise BadInput("Here a portrait can only be a link.")
            for move in visit.request.app.state.read_line(words, Path()).action:
                files.places.append(str(number))
                yield move
        except (BadInput, Refused, ValidationError) as error:
            placed = as_campaign_error(error)
            placed.place = str(number)
            raise placed from None
