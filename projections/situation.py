"""Who must do what next, what is disputed, and which rulings hold."""

from typing import TypedDict

from campaign_ledger.domain.beacon.moves import due_text
from campaign_ledger.domain.engine.game import all_rulings
from campaign_ledger.domain.engine.ledger_state import Beacon
from campaign_ledger.domain.engine.state import Campaign
from campaign_ledger.projections.games import Waiting, projections_for
from campaign_ledger.projections.view import View


class DisputeRow(TypedDict):
    entry: int
    by: str
    claim: str
    move: int


class RulingRow(TypedDict):
    name: str
    value: str
    default: str
    values: list[str]
    move: int | None


def awaited(campaign: Campaign) -> list[tuple[str, Waiting]]:
    """With the game that waits for each."""
    if campaign.finished:
        return []
    return [
        (game, each)
        for game, projection in projections_for(campaign).items()
        for each in projection.waiting(campaign)
    ]


def status(view: View) -> dict[str, object]:
    campaign = view.campaign
    table = view.ledger_state.tables[-1]
    data: dict[str, object] = {
        "title": campaign.title,
        "entries": view.size,
        "finished": campaign.finished,
        "waiting": [
            {
                "name": campaign.name(each.who),
                "for": each.what,
                "since": view.entry(each.since).at,
                "move": each.since,
                "game": game,
                "other": each.other and campaign.name(each.other),
            }
            for game, each in awaited(campaign)
        ],
        "disputes": open_disputes(view),
        "dice": {"table": table.number, "salted": table.words is not None},
    }
    if view.ledger_state.beacon.on:
        data["beacon"] = beacon_data(view.ledger_state.beacon)
    for game, projection in projections_for(campaign).items():
        situation, backlog = projection.situation(campaign), projection.backlog(view)
        if situation is not None or backlog:
            data[game] = {**(situation or {}), **(backlog or {})}
    return data


def beacon_data(beacon: Beacon) -> dict[str, object]:
    called = None
    if beacon.calls:
        due = due_text(beacon.chain, beacon.round)
        called = {"moves": list(beacon.calls), "round": beacon.round, "due": due}
    return {"on": beacon.on, "wait": beacon.wait, "chain": beacon.chain.hash, "called": called}


def open_disputes(view: View) -> list[DisputeRow]:
    return [
        DisputeRow(entry=each.about, by=each.by, claim=each.claim, move=each.move)
        for each in view.ledger_state.disputes
    ]


def rulings(view: View) -> list[RulingRow]:
    settings = view.campaign.rulings
    return [
        RulingRow(
            name=ruling.name,
            value=ruling.of(view.campaign),
            default=ruling.values[0],
            values=list(ruling.values),
            move=settings[ruling.name].move if ruling.name in settings else None,
        )
        for ruling in all_rulings()
    ]
