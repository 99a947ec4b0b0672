"""What a player needs to check the GM: checkpoints to keep, the export, and the checker."""

from fastapi import APIRouter
from fastapi.responses import HTMLResponse, PlainTextResponse, StreamingResponse

from campaign_ledger.application import Seat
from campaign_ledger.domain.engine.names import PUBLIC
from campaign_ledger.web.admission import PageVisit
from campaign_ledger.web.downloads import saved_as
from campaign_ledger.web.pages import page
from campaign_ledger.wording.language import _

ROUTES = APIRouter()


@ROUTES.get("/proofs")
def proofs(visit: PageVisit) -> HTMLResponse:
    title = _("How players can check you") if visit.is_gm else _("Check the GM")
    return page(visit, "screens/proofs.html", title)


@ROUTES.get("/proofs/checkpoint")
def checkpoint(visit: PageVisit) -> PlainTextResponse:
    return PlainTextResponse(visit.seat.checkpoint(), headers=saved_as("checkpoints", suffix="txt"))


@ROUTES.get("/proofs/export")
def export(visit: PageVisit, own: bool = False) -> StreamingResponse:
    """The GM's is always the public one, since it is for handing out."""
    secret = own and visit.me
    seat = visit.seat if secret else Seat(visit.desk.ledger, PUBLIC)
    name = saved_as("my record" if secret else "record", suffix="jsonl")
    return StreamingResponse(seat.export(), media_type="application/jsonl", headers=name)


@ROUTES.get("/proofs/checker")
def checker(visit: PageVisit) -> HTMLResponse:
    from campaign_ledger.wording.report.pages import checker_page

    return HTMLResponse(checker_page(), headers=saved_as("checker", suffix="html"))
