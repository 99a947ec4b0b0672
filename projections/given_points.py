"""Every gain and loss of points. A reader saves the list, so the next reads only what is new."""

from collections.abc import Mapping
from functools import cache
from typing import NamedTuple

from pydantic import TypeAdapter

from campaign_ledger.projections import counting
from campaign_ledger.projections.tallies import Item, Scoring, scorings_for
from campaign_ledger.projections.view import View

_NAME = "points/1"
"""Raise its number when anything is listed otherwise."""

_Row = tuple[int, int, str, str, int, str, str | None, str | None]
"""An entry's number, its move and its event's type, and then the fields of a `Given`."""


class _Saved(NamedTuple):
    as_of: int
    rows: list[_Row]


def given_points(view: View) -> dict[str, list[Item]]:
    """By characters' ids, in the order of the history that stands."""
    givers = _givers(view)
    saved = _still_true(view, givers)
    rows = saved.rows + _listed(view, givers, saved.as_of)
    if rows and view.size == view.source.size and view.size - saved.as_of >= counting.SAVE_EVERY:
        view.source.caches.keep_note(view.viewer, _NAME, _form().dump_json(_Saved(view.size, rows)))
    name = cache(view.campaign.name)
    items: dict[str, list[Item]] = {}
    for seq, move, event, who, points, reason, opponent, note in rows:
        items.setdefault(who, []).append(
            {
                "seq": seq,
                "move": move,
                "event": event,
                "points": points,
                "reason": reason,
                "opponent": opponent and name(opponent),
                "note": note,
            }
        )
    return items


def saved_points_are_true(view: View) -> bool:
    if not counting.saved_note(view, _NAME):
        return True
    givers = _givers(view)
    as_of, rows = _still_true(view, givers)
    return rows + _listed(view, givers, as_of) == _listed(view, givers, 0)


def _givers(view: View) -> dict[str, Scoring]:
    """By the types of the events that give points."""
    return {event.kind: each for each in scorings_for(view.campaign) for event in each.giving}


def _listed(view: View, givers: Mapping[str, Scoring], after: int) -> list[_Row]:
    rows: list[_Row] = []
    for move, entry in view.standing_entries(list(givers), after) if givers else ():
        if event := entry.event:
            rows.append((entry.seq, move, event.kind, *givers[event.kind].given(event)))
    return rows


def _still_true(view: View, givers: Mapping[str, Scoring]) -> _Saved:
    note = counting.saved_note(view, _NAME)
    if not note:
        return _Saved(0, [])
    as_of, rows = _form().validate_json(note)
    upto = counting.unchanged_upto(view, as_of, givers)
    if upto < as_of:
        rows = [row for row in rows if view.order.place(row[1]) <= upto]
    return _Saved(upto, rows)


@cache
def _form() -> TypeAdapter[_Saved]:
    return TypeAdapter(_Saved)
