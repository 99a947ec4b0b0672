"""A newcomer takes the seat of the character that their sheet has made."""

from fastapi import APIRouter
from fastapi.responses import Response

from campaign_ledger.domain.errors import Refused
from campaign_ledger.web.admission import PageVisit
from campaign_ledger.web.entrance import seated
from campaign_ledger.web.pages import done
from campaign_ledger.web.visits import base_of

ROUTES = APIRouter()


@ROUTES.post("/claim")
def claim(visit: PageVisit) -> Response:
    if (guest := visit.desk.claim(visit.ticket) if visit.ticket else None) is None:
        raise Refused("request", "No sheet of yours has been approved.")
    return seated(visit.request, visit.desk, guest, done(go=f"{base_of(visit.desk, guest)}/"))
