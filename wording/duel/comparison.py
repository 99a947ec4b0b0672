"""The standings of `what-if`."""

from collections.abc import Iterator, Sequence

from campaign_ledger.projections.duel.standings import Compared
from campaign_ledger.wording.language import _, _p
from campaign_ledger.wording.page import Block, Line, Table, number

_SHOWN = ("rank", "points", "victories")
COLUMNS = (("duel", "points"), ("duel", "victories"))
"""The values of a sheet that this table already shows."""


def comparison_page(rows: Sequence[Compared]) -> Iterator[Block]:
    if rows:
        yield Line(_("Standings: as played → instead"), "strong")
        head = (_p("standings", "Place"), _("Name"), _("Points"), _("Victories"))
        yield Table(head, list(map(_row, rows)))


def _row(row: Compared) -> tuple[str, ...]:
    rank, points, victories = (_both(row["played"][key], row["instead"][key]) for key in _SHOWN)
    return rank, row["name"], points, victories


def _both(old: int, new: int) -> str:
    return number(old) if old == new else f"{number(old)} → {number(new)}"
