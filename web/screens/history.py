"""The story, newest first."""

from typing import NamedTuple

from fastapi import APIRouter
from fastapi.responses import HTMLResponse

from campaign_ledger.domain.engine.corrections import MoveEntries
from campaign_ledger.domain.engine.fields import characters_in
from campaign_ledger.domain.messages import term
from campaign_ledger.projections.known_sums import KnownSums
from campaign_ledger.projections.view import View
from campaign_ledger.web.admission import PageVisit
from campaign_ledger.web.games import Tab
from campaign_ledger.web.pages import page
from campaign_ledger.wording.language import _p
from campaign_ledger.wording.narration import tell
from campaign_ledger.wording.page import Line
from campaign_ledger.wording.times import time_text

ROUTES = APIRouter()
TABS = [Tab(50, "history", term("tab", "History"))]

_PAGE = 120
"""Entries, and the rest of the moves that they are part of."""


class Step(NamedTuple):
    number: int
    time: str
    who: str | None
    lines: list[Line]
    void: bool
    disputed: bool


@ROUTES.get("/history")
def history(visit: PageVisit, upto: int | None = None) -> HTMLResponse:
    view = visit.view
    last = view.size if upto is None else min(max(upto, 1), view.size)
    first = view.entry(max(last - _PAGE + 1, 1)).move
    versions = list(view.standing(first - 1, last))
    versions = list(map(KnownSums(view), versions))
    return page(
        visit,
        "screens/history.html",
        _p("tab", "History"),
        steps=[_step(view, each) for each in reversed(versions)],
        older=first - 1,
        latest=last == view.size,
    )


def _step(view: View, version: MoveEntries) -> Step:
    """A void move is told as it was first written."""
    campaign, number = view.campaign, version.number
    written = view.version_at(number) if version.revised_at else version
    told = version if version.entries else written
    named = (who for event in told.events() for who in characters_in(event))
    own = {entry.seq for each in (written, version) for entry in each.entries}
    return Step(
        number,
        time_text(written.entries[0].at),
        next((who for who in named if who in campaign.roster), None),
        tell(told, campaign.name),
        void=not version.entries,
        disputed=any(each.about in own for each in view.ledger_state.disputes),
    )
