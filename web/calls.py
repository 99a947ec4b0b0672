"""The card that every page has while a call waits for its draw, and the one that makes a call."""

from markupsafe import Markup

from campaign_ledger.domain.beacon.moves import due_text
from campaign_ledger.domain.engine.chain import QUICKNET
from campaign_ledger.domain.engine.game import load_game
from campaign_ledger.web.templates import render
from campaign_ledger.web.visits import Visit
from campaign_ledger.wording.beacon import called_moves, due_time, other_chain_line


def call_card(visit: Visit) -> Markup:
    """It holds the checkpoint itself, so that a browser has that the moment it shows the call."""
    if visit.guest.role == "newcomers" or not (beacon := visit.view.ledger_state.beacon).on:
        return Markup()
    if not beacon.calls:
        return _ready_card(visit) if visit.is_gm else Markup()
    from campaign_ledger.application.drawing import seconds_left

    other = [] if beacon.chain == QUICKNET else [other_chain_line(beacon.chain.hash)]
    return render(
        "screens/call.html",
        visit=visit,
        beacon=beacon,
        lines=[*called_moves(visit.view), *other],
        due=due_text(beacon.chain, beacon.round),
        time=due_time(beacon),
        left=round(seconds_left(beacon), 1),
        checkpoint=visit.desk.ledger.checkpoint(visit.view.size),
    )


def _ready_card(visit: Visit) -> Markup:
    """One by one, each of these would wait for a draw of its own."""
    campaign, first_page = visit.campaign, visit.request.url.path == visit.url()
    counts = {game: len(load_game(game).due(campaign)) for game in campaign.games if first_page}
    ready = {game: count for game, count in counts.items() if count > 1}
    return render("screens/ready.html", visit=visit, ready=ready)
