"""The score of any campaign: one table of points, and each character's tallies."""

from collections.abc import Iterator, Mapping
from typing import NotRequired, TypedDict, cast

from campaign_ledger.domain.engine.names import PUBLIC
from campaign_ledger.domain.engine.state import Campaign
from campaign_ledger.domain.engine.tallies import TALLIES
from campaign_ledger.projections.counting import tallies_of
from campaign_ledger.projections.given_points import given_points
from campaign_ledger.projections.situation import DisputeRow, open_disputes
from campaign_ledger.projections.tallies import Item, Tallies, scorings_for
from campaign_ledger.projections.view import View

TallyRow = dict[str, str | int]
"""`name`, and the tallies that the character has."""


class Standing(TypedDict):
    rank: int
    name: str
    points: int
    victories: int
    honor: NotRequired[int]
    status: str
    items: NotRequired[list[Item]]


class Score(TypedDict):
    final: bool
    standings: list[Standing]
    tallies: list[TallyRow]
    disputes: list[DisputeRow]


def score(view: View, *, detail: bool = False) -> Score:
    """With `detail`, each standing lists the items that its points are the sum of.

    Points count only what is public, so every viewer has the same standings.
    """
    known = tallies_of(view)
    public = view if view.viewer == PUBLIC or not known.weights else as_public(view)
    tallies = known if public is view else tallies_of(public)
    rows = standings(public.campaign, tallies)
    if detail:
        items = _items(public, tallies)
        for row in rows:
            row["items"] = items.get(row["name"], [])
    return Score(
        final=view.campaign.finished,
        standings=rows,
        tallies=tally_rows(view.campaign, known),
        disputes=open_disputes(view),
    )


def as_public(view: View) -> View:
    public = View(view.source, PUBLIC, view.size)
    public.progress = view.progress
    return public


def tally_rows(campaign: Campaign, tallies: Tallies) -> list[TallyRow]:
    return [
        {"name": character.name} | {each: own[each] for each in TALLIES.ids if each in own}
        for who, character in campaign.roster.items()
        if (own := tallies.counts.get(who))
    ]


def standings(campaign: Campaign, tallies: Tallies) -> list[Standing]:
    """By points. Equals share a rank, and stand in the order of joining."""
    figures: dict[str, dict[str, int]] = {}
    for scoring in scorings_for(campaign):
        figures |= {who: dict(own) for who, own in scoring.figures(campaign).items()}
    more = [(who, item["points"]) for who, item in _weighted(campaign, tallies)]
    for who, points in (*tallies.awarded.items(), *more):
        figures.setdefault(who, {"points": 0, "victories": 0})["points"] += points
    rows: list[Standing] = []
    joined = (who for who in campaign.roster if who in figures)
    for place, who in enumerate(sorted(joined, key=lambda who: -figures[who]["points"]), 1):
        level = rows and rows[-1]["points"] == figures[who]["points"]
        character, rank = campaign.roster[who], rows[-1]["rank"] if level else place
        row = {"rank": rank, "name": character.name, **figures[who], "status": character.status}
        rows.append(cast("Standing", row))
    return rows


def _items(view: View, tallies: Tallies) -> dict[str, list[Item]]:
    """What was given at a moment comes in the order of history, and the weighted values last."""
    items = given_points(view)
    for who, item in _weighted(view.campaign, tallies):
        items.setdefault(who, []).append(item)
    return {view.campaign.name(who): own for who, own in items.items()}


def _weighted(campaign: Campaign, tallies: Tallies) -> Iterator[tuple[str, Item]]:
    for key, weight in tallies.weights.items():
        for who, count in _values(campaign, tallies, key).items():
            item = Item(
                seq=weight.seq,
                move=weight.move,
                event=weight.kind,
                points=count * weight.points,
                reason="weighted",
                opponent=None,
                note=key,
                count=count,
                weight=weight.points,
            )
            yield who, item


def _values(campaign: Campaign, tallies: Tallies, key: str) -> Mapping[str, int]:
    if key in TALLIES.ids:
        return {who: own[key] for who, own in tallies.counts.items() if own.get(key)}
    found = (each.values(campaign, key) for each in scorings_for(campaign))
    return {who: value for values in found for who, value in values.items()}
