"""The report's standings and tallies, as they stood after each move."""

from collections.abc import Iterator, Sequence

from campaign_ledger.domain.engine.names import PUBLIC
from campaign_ledger.projections.scores import as_public, score, standings, tally_rows
from campaign_ledger.projections.tallies import Seen, Tallies, counted_kinds, scorings_for
from campaign_ledger.projections.timeline import Moment, timeline
from campaign_ledger.projections.view import View
from campaign_ledger.wording.page import Block
from campaign_ledger.wording.scores import (
    item_lines,
    standings_heading,
    standings_table,
    tallies_page,
)


def standings_at(view: View, moments: Sequence[Moment]) -> Iterator[list[Block]]:
    """The last also says where the points came from, unless a game's own chart has them all."""
    if view.viewer != PUBLIC and any(each.weights for _, each in _counted(view, moments)):
        moments = timeline(as_public(view))
    for moment, tallies in _counted(view, moments):
        blocks: list[Block] = []
        if rows := standings(moment.campaign, tallies):
            final = moment.campaign.finished
            blocks += (standings_heading(final=final), standings_table(rows, narrow=True))
        if moment is moments[-1] and (tallies.weights or tallies.awarded):
            blocks += item_lines(score(view, detail=True)["standings"])
        yield blocks


def tallies_at(view: View, moments: Sequence[Moment]) -> Iterator[list[Block]]:
    for moment, tallies in _counted(view, moments):
        yield list(tallies_page(tally_rows(moment.campaign, tallies)))


def _counted(view: View, moments: Sequence[Moment]) -> Iterator[tuple[Moment, Tallies]]:
    """The tallies are one object, which the next step changes."""
    scorings, tallies = scorings_for(view.campaign), Tallies()
    kinds = counted_kinds(scorings)
    for moment in moments:
        entries = moment.version.entries
        if seen := [Seen(e.seq, e.event) for e in entries if e.event and e.event.kind in kinds]:
            tallies.count(scorings, moment.version.number, seen)
        yield moment, tallies
