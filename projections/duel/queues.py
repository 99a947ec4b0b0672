"""The challenges that each duellist has yet to answer."""

from typing import TypedDict

from campaign_ledger.domain.duel.state import SEASON, OpenChallenge
from campaign_ledger.projections.view import View


class Queued(TypedDict):
    challenger: str
    made: str
    move: int


def queues(view: View) -> dict[str, list[Queued]]:
    """By the name of the challenged, in the order of answering."""
    name = view.campaign.name
    return {
        name(challenged): [
            Queued(challenger=name(each.challenger), made=time_of(view, each), move=each.move)
            for each in queue
        ]
        for challenged, queue in SEASON.of(view.campaign).queues().items()
    }


def time_of(view: View, challenge: OpenChallenge) -> str:
    return challenge.posted or view.entry(challenge.move).at
