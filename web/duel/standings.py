"""The standings, the season's chart, and every duel."""

from fastapi import APIRouter
from fastapi.responses import HTMLResponse

from campaign_ledger.projections.duel import duels, score
from campaign_ledger.web.admission import PageVisit
from campaign_ledger.web.duel.chart import chart_of
from campaign_ledger.web.duel.leaves import leaf
from campaign_ledger.web.duel.pictures import Cast
from campaign_ledger.web.pages import page
from campaign_ledger.wording.language import _
from campaign_ledger.wording.narration import reason_text

ROUTES = APIRouter()


@ROUTES.get("/standings")
def standings(visit: PageVisit) -> HTMLResponse:
    found = score(visit.view, detail=True)
    return page(
        visit,
        "duel/standings.html",
        _("Final standings") if found["final"] else _("Standings so far"),
        cast=Cast(visit),
        ranks=leaf(visit, "ranks", found["standings"], 30),
        disputed=bool(found["disputes"]),
        chart=chart_of(found["standings"]),
        duels=leaf(visit, "duels", duels(visit.view)[::-1], 10),
        reason_text=reason_text,
    )
