"""The GM's switch for the beacon, and a draw by hand when the server's own does not come."""

from fastapi import APIRouter
from fastapi.responses import JSONResponse

from campaign_ledger.application.beacon_words import read_signature, read_wait
from campaign_ledger.application.submissions import AllDue, Submission
from campaign_ledger.domain.beacon.moves import FORUM_WAIT, BeaconOff, BeaconOn
from campaign_ledger.domain.messages import msg
from campaign_ledger.web.admission import GmVisit, Posted
from campaign_ledger.web.move_forms import handed_in, told
from campaign_ledger.web.pages import done
from campaign_ledger.web.posted_moves import key_of, text
from campaign_ledger.web.problems import BadField, not_found
from campaign_ledger.web.visits import Visit
from campaign_ledger.wording.language import _, speaking

ROUTES = APIRouter()


@ROUTES.post("/beacon")
def switch(visit: GmVisit, posted: Posted) -> JSONResponse:
    wait, reason = text(posted, "wait"), text(posted, "reason")
    move = _on(visit, wait) if text(posted, "on") == "True" else _off(visit, reason)
    submission = Submission([move], key=key_of(posted))
    return done(told(visit, handed_in(visit, submission)))


@ROUTES.post("/beacon/call")
def call_all(visit: GmVisit, posted: Posted) -> JSONResponse:
    if (game := text(posted, "game")) not in visit.campaign.games:
        raise not_found()
    submission = Submission([], key=key_of(posted), due=AllDue(game))
    return done(told(visit, handed_in(visit, submission)))


@ROUTES.post("/beacon/draw")
def draw(visit: GmVisit, posted: Posted) -> JSONResponse:
    """The relays are the server's own: no address ever comes from a request."""
    from campaign_ledger.application import drawing

    typed = text(posted, "signature")
    signature = read_signature(typed) if typed else None
    return done(told(visit, drawing.draw(visit.desk.ledger, signature=signature, wait=False)))


def _on(visit: Visit, wait: str) -> BeaconOn:
    """The console cannot name a chain, so it keeps the one that the campaign last had."""
    earlier = (each.event for each in visit.view.entries(0, [BeaconOn.kind]))
    chains = [each.chain for each in earlier if isinstance(each, BeaconOn)]
    return BeaconOn(
        wait=read_wait(wait) if wait else FORUM_WAIT, chain=chains[-1] if chains else None
    )


def _off(visit: Visit, reason: str) -> BeaconOff:
    if not reason and visit.view.ledger_state.beacon.calls:
        raise BadField("reason", msg("A call is waiting. Tell the players why it is not drawn."))
    with speaking(visit.campaign.lang):
        return BeaconOff(reason=reason or _("the GM's choice, with no call waiting"))
