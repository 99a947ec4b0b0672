"""The duel game's own score, as the Python API and `what-if` have it."""

from typing import NotRequired, TypedDict, cast

from campaign_ledger.domain.duel.events import PointsChanged
from campaign_ledger.domain.duel.state import SEASON
from campaign_ledger.domain.engine.state import Campaign
from campaign_ledger.projections.given_points import given_points
from campaign_ledger.projections.situation import DisputeRow, open_disputes
from campaign_ledger.projections.view import View

Place = dict[str, int]
"""The rank, points and victories of a standing."""


class Item(TypedDict):
    seq: int
    move: int
    points: int
    reason: str
    opponent: str | None
    note: str | None


class Standing(TypedDict):
    rank: int
    name: str
    points: int
    victories: int
    honor: int
    status: str
    items: NotRequired[list[Item]]


class Score(TypedDict):
    final: bool
    standings: list[Standing]
    disputes: list[DisputeRow]


def standings(campaign: Campaign) -> list[Standing]:
    """Every noble by points. Equals share a rank, and stand in the order of joining."""
    nobles = [each for each in SEASON.of(campaign).duellists.items() if not each[1].commoner]
    rows: list[Standing] = []
    for place, (who, noble) in enumerate(sorted(nobles, key=lambda each: -each[1].points), 1):
        rows.append(
            Standing(
                rank=rows[-1]["rank"] if rows and rows[-1]["points"] == noble.points else place,
                name=campaign.name(who),
                points=noble.points,
                victories=noble.victories,
                honor=noble.honor,
                status=campaign.roster[who].status,
            )
        )
    return rows


def score(view: View, *, detail: bool = False) -> Score:
    """With `detail`, each standing lists the items that its points are the sum of."""
    rows = standings(view.campaign)
    if detail:
        items = _items(view)
        for row in rows:
            row["items"] = items.get(row["name"], [])
    return Score(final=view.campaign.finished, standings=rows, disputes=open_disputes(view))


def _items(view: View) -> dict[str, list[Item]]:
    return {
        view.campaign.name(who): [
            cast("Item", {key: value for key, value in item.items() if key != "event"})
            for item in items
            if item["event"] == PointsChanged.kind
        ]
        for who, items in given_points(view).items()
    }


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
        row["name"]: {"rank": row["rank"], "points": row["points"], "victories": row["victories"]}
        for row in standings(campaign)
    }
