"""The table: everyone's counters and macros on one page, and the setup behind them."""

from functools import partial

from fastapi import APIRouter
from fastapi.responses import HTMLResponse, JSONResponse
from starlette.datastructures import FormData

from campaign_ledger.application.house.setup_files import read_setup, template
from campaign_ledger.application.inputs.files import Upload
from campaign_ledger.application.submissions import Submission
from campaign_ledger.domain.errors import BadInput, Refused
from campaign_ledger.domain.house.moves import Add, Take
from campaign_ledger.domain.house.state import HOUSE
from campaign_ledger.domain.messages import msg
from campaign_ledger.web.admission import GmVisit, PageVisit, Posted
from campaign_ledger.web.house.panels import panel_of, table_values
from campaign_ledger.web.leaves import leaf
from campaign_ledger.web.move_forms import carried_out, handed_in, submission_of, told
from campaign_ledger.web.pages import done, page
from campaign_ledger.web.posted_moves import key_of, text, uploaded
from campaign_ledger.web.problems import BadField
from campaign_ledger.wording.house.narration import rule_words
from campaign_ledger.wording.language import _, _p

ROUTES = APIRouter()

_AT_A_TIME = 24


@ROUTES.get("/table")
def table(visit: PageVisit) -> HTMLResponse:
    """The seat's own character comes first, then those who take turns, in their order."""
    campaign, house = visit.campaign, HOUSE.of(visit.campaign)
    first = [visit.me, *(house.turns.order if house.turns else ()), *house.sheets]
    everyone = [
        who
        for who in dict.fromkeys([*first, *(campaign.roster if visit.is_gm else ())])
        if who and who in campaign.listed
    ]
    shown = leaf(visit, "panels", everyone, _AT_A_TIME, "house-")
    return page(
        visit,
        "house/table.html",
        _p("tab", "Table"),
        panels=[panel_of(visit, who) for who in shown.items],
        shown=shown,
        rules={name: ", ".join(rule_words(*each[1:])) for name, each in house.counters.items()},
        **table_values(visit),
    )


@ROUTES.post("/table/change")
def change(visit: PageVisit, posted: Posted) -> JSONResponse:
    """One form both adds and takes, and at a table nobody stops to type a reason."""
    reason = text(posted, "reason") or _("at the table")
    fields = FormData(
        [*((k, v) for k, v in posted.multi_items() if k != "reason"), ("reason", reason)]
    )
    return carried_out(
        visit,
        fields,
        submission_of(Take if text(posted, "$take") else Add, fields),
        partial(handed_in, visit),
    )


@ROUTES.post("/table/setup")
def setup(visit: GmVisit, posted: Posted) -> JSONResponse:
    if text(posted, "$sample"):
        name, files = _("Sample"), Upload(template().encode())
    else:
        name, files = uploaded(posted)
    try:
        moves = read_setup(files, name, None)
        submission = Submission(moves, key=key_of(posted), files=files)
        return done(told(visit, handed_in(visit, submission)))
    except (BadInput, Refused) as error:
        why = msg("{place}: {why}", place=error.place or name, why=error.message)
        raise BadField("file", why) from None
