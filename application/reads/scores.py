"""The score of a campaign, and where one character's points came from."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import accumulate
from typing import Literal

from campaign_ledger.application.answers import Answer
from campaign_ledger.projections import scores
from campaign_ledger.projections.counting import tally_changes
from campaign_ledger.projections.tallies import Item
from campaign_ledger.projections.view import View
from campaign_ledger.wording.page import Block
from campaign_ledger.wording.score_sheet import score_csv, score_file
from campaign_ledger.wording.scores import (
    no_standings,
    npc_lines,
    points_page,
    score_page,
    tally_page,
)
from campaign_ledger.wording.situation import dispute_lines

_KEPT = ("seq", "move", "reason", "note", "count", "weight")


def score(view: View, detail: bool = False, form: Literal["text", "csv"] = "text") -> Answer:
    found = scores.score(view, detail=detail)

    def page() -> Iterable[Block] | str:
        if form == "csv":
            return score_csv(found, detail=detail)
        return [
            *no_standings(found),
            *score_page(found),
            *npc_lines(view, found),
            *dispute_lines(view),
        ]

    return Answer(lambda: found, page)


def spreadsheet(view: View, detail: bool) -> bytes:
    return score_file(scores.score(view, detail=detail), detail=detail)


def why_points(view: View, name: str) -> Answer:
    name = view.campaign.name(view.campaign.find(name))
    rows = scores.score(view, detail=True)["standings"]
    items = next((row["items"] for row in rows if row["name"] == name), [])
    return Answer(lambda: list(_changes(items)), lambda: points_page(items))


def why_tally(view: View, name: str, tally: str) -> Answer:
    changes = list(tally_changes(view, view.campaign.find(name), tally))
    totals = accumulate(change for _move, change in changes)
    rows = [
        {"seq": move, "move": move, "change": change, "total": total, "reason": tally}
        for (move, change), total in zip(changes, totals, strict=True)
    ]
    return Answer(lambda: rows, lambda: tally_page(view, tally, changes))


def _changes(items: Sequence[Item]) -> Iterator[dict[str, object]]:
    """With the keys that `why` has for any other value."""
    for item, total in zip(items, accumulate(each["points"] for each in items), strict=True):
        kept = {key: each for key, each in item.items() if each is not None and key in _KEPT}
        yield kept | {"type": item["event"], "change": item["points"], "total": total}
