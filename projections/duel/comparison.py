"""The standings of two histories, side by side."""

from typing import TypedDict

from campaign_ledger.domain.engine.state import Campaign
from campaign_ledger.projections.duel.standings import standings


class Place(TypedDict):
    rank: int
    points: int
    victories: int


class Compared(TypedDict):
    name: str
    played: Place
    instead: Place


def compared(played: Campaign, instead: Campaign) -> list[Compared]:
    """In the order of the first. The same moves have put the same nobles in both."""
    old, new = _places(played), _places(instead)
    return [Compared(name=name, played=place, instead=new[name]) for name, place in old.items()]


def _places(campaign: Campaign) -> dict[str, Place]:
    return {
        row["name"]: Place(rank=row["rank"], points=row["points"], victories=row["victories"])
        for row in standings(campaign)
    }
