"""The standings, where each point came from, and the tallies."""

from fastapi import APIRouter
from fastapi.responses import HTMLResponse

from campaign_ledger.domain.messages import term
from campaign_ledger.projections.counting import tallies_of
from campaign_ledger.projections.scores import score
from campaign_ledger.web.admission import PageVisit
from campaign_ledger.web.chart import chart_of
from campaign_ledger.web.games import Tab, games_played
from campaign_ledger.web.leaves import leaf
from campaign_ledger.web.pages import page
from campaign_ledger.web.visits import Visit
from campaign_ledger.wording.language import _, _p
from campaign_ledger.wording.page import Table
from campaign_ledger.wording.scores import item_text, npc_lines
from campaign_ledger.wording.tallies import LABELS, value_label

ROUTES = APIRouter()
TABS = [Tab(40, "standings", term("tab", "Standings"))]
_ON_A_PAGE = 30


@ROUTES.get("/standings")
def standings(visit: PageVisit) -> HTMLResponse:
    found = score(visit.view, detail=True)
    rows, tallies = found["standings"], leaf(visit, "tallies", found["tallies"], _ON_A_PAGE)
    # A weighted value's points have no one moment, so a chart of them would mislead.
    timed = not any("weight" in item for row in rows for item in row["items"])
    return page(
        visit,
        "screens/standings.html",
        _("Final standings") if found["final"] else _("Standings so far"),
        ranks=leaf(visit, "ranks", rows, _ON_A_PAGE),
        ids={each.name: who for who, each in visit.campaign.roster.items()},
        disputed=bool(found["disputes"]),
        chart=chart_of(rows) if timed else None,
        tallies=tallies,
        npc_lines=list(npc_lines(visit.view, found)),
        labels=LABELS,
        weights=_weights(visit) if visit.is_gm else None,
        sections=[own for each in games_played(visit).values() if (own := each.standings(visit))],
        item_text=item_text,
    )


def _weights(visit: Visit) -> Table | None:
    rows = [(value_label(key), each.points) for key, each in tallies_of(visit.view).weights.items()]
    return (
        Table((_p("field", "What counts"), _p("field", "Points for each")), rows) if rows else None
    )


@ROUTES.get("/points")
def points(visit: PageVisit, who: str) -> HTMLResponse:
    name = visit.campaign.name(visit.character(who))
    rows = score(visit.view, detail=True)["standings"]
    items = next((row["items"] for row in rows if row["name"] == name), [])
    return page(
        visit,
        "screens/points.html",
        f"{_('Points')}: {name}",
        items=leaf(visit, "points", items[::-1], _ON_A_PAGE),
        item_text=item_text,
    )
