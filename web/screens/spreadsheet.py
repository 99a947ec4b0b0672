"""A roster from an uploaded spreadsheet, with a look at it first."""

from fastapi import APIRouter
from fastapi.responses import HTMLResponse, JSONResponse

from campaign_ledger.application.duel.roster import read_roster
from campaign_ledger.application.submissions import Submission
from campaign_ledger.domain.errors import BadInput, Refused
from campaign_ledger.domain.messages import msg
from campaign_ledger.web.admission import GmVisit, Posted
from campaign_ledger.web.move_forms import handed_in, told
from campaign_ledger.web.pages import done, filled_in, page
from campaign_ledger.web.posted_moves import key_of, text, uploaded
from campaign_ledger.web.problems import BadField
from campaign_ledger.wording.language import _

ROUTES = APIRouter()


@ROUTES.get("/roster/spreadsheet")
def form(visit: GmVisit) -> HTMLResponse:
    return page(visit, "screens/spreadsheet.html", _("Add duellists from a spreadsheet"))


@ROUTES.post("/roster/spreadsheet")
def read(visit: GmVisit, posted: Posted) -> JSONResponse:
    name, files = uploaded(posted)
    try:
        joins = read_roster(
            files, name, text(posted, "encoding") or None, text(posted, "sheet") or None
        )
        submission = Submission(list(joins), key=key_of(posted), files=files)
        if not text(posted, "$look"):
            return done(told(visit, handed_in(visit, submission)), visit.url("roster"))
        if (reply := visit.seat.preview(submission)).refusal:
            raise reply.refusal
    except (BadInput, Refused) as error:
        row = error.place and error.place.rpartition(":")[2]
        why = msg("Row {row}: {why}", row=row, why=error.message) if row else error.message
        raise BadField("file", why) from None
    return filled_in({"preview": told(visit, reply)})
