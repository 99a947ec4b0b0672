"""The report's standings and tallies, as they stood after each move."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise, starmap

from campaign_ledger.domain.engine.names import PUBLIC
from campaign_ledger.domain.engine.state import Campaign
from campaign_ledger.projections.scores import Standing, as_public, score, standings, tally_rows
from campaign_ledger.projections.tallies import Seen, Tallies, counted_kinds, scorings_for
from campaign_ledger.projections.timeline import Moment, timeline
from campaign_ledger.projections.view import View
from campaign_ledger.wording.language import _
from campaign_ledger.wording.page import Table, heading
from campaign_ledger.wording.report.blocks import Blocks
from campaign_ledger.wording.report.cast import Track
from campaign_ledger.wording.report.running_tables import RunningTables
from campaign_ledger.wording.report.touched import changed, touched_between
from campaign_ledger.wording.scores import (
    item_lines,
    standings_heading,
    standings_table,
    tally_tables,
)

Places = Mapping[str, int]
Steps = Sequence[tuple[Moment, Sequence[str]]]
"""Each with those whom it touched."""

_POINTS = 2
"""Their column in the standings."""


def score_tracks(view: View, moments: Sequence[Moment], blocks: Blocks) -> tuple[Track, Track]:
    """The standings and the tallies. Points count only what is public."""
    places = {who: place for place, who in enumerate(view.campaign.roster)}
    steps = public = _touching(moments)
    if view.viewer != PUBLIC and any(each.weights for each in _counted(view, steps)):
        public = _touching(timeline(as_public(view)))
    return _standings(view, public, blocks, places), _tallies(view, steps, blocks, places)


def _touching(moments: Sequence[Moment]) -> Steps:
    states = pairwise([Campaign(), *(each.campaign for each in moments)])
    return list(zip(moments, starmap(touched_between, states), strict=True))


def _standings(view: View, steps: Steps, blocks: Blocks, places: Places) -> Track:
    """The last also says where the points came from, unless a game's own chart has them all."""
    track, table = Track(), RunningTables(blocks, _ranking, ranked_by=_POINTS)
    for step, (campaign, tallies, due) in enumerate(_due(view, steps)):
        rows = {places[who]: standings(_alone(campaign, who), tallies) for who in due}
        table.update({place: own[0] if own else None for place, own in rows.items()})
        if shown := table.now():
            shown[:0] = blocks.add([standings_heading(final=campaign.finished)])
        if step == len(steps) - 1 and (tallies.weights or tallies.awarded):
            shown += blocks.add(item_lines(score(view, detail=True)["standings"]))
        track.set(step, shown)
    return track


def _ranking(rows: Sequence[Standing]) -> list[Table]:
    return [standings_table(rows, narrow=True)]


def _tallies(view: View, steps: Steps, blocks: Blocks, places: Places) -> Track:
    track, tables = Track(), RunningTables(blocks, tally_tables)
    title = blocks.add([heading(_("Tallies"))])
    for step, (campaign, tallies, due) in enumerate(_due(view, steps)):
        rows = {places[who]: tally_rows(_alone(campaign, who), tallies) for who in due}
        tables.update({place: own[0] if own else None for place, own in rows.items()})
        shown = tables.now()
        track.set(step, shown and [*title, *shown])
    return track


def _alone(campaign: Campaign, who: str) -> Campaign:
    """Scores have rows only for those on the roster."""
    return campaign._replace(roster={who: campaign.roster[who]})


def _due(view: View, steps: Steps) -> Iterator[tuple[Campaign, Tallies, list[str]]]:
    """Each with all whose rows may have changed."""
    was = Tallies()
    for (moment, touched), now in zip(steps, _counted(view, steps), strict=True):
        campaign, due = moment.campaign, list(touched)
        if now.counts != was.counts:
            counted = [who for who, own in now.counts.items() if own != was.counts.get(who)]
            was.counts |= {who: dict(now.counts[who]) for who in counted}
            due += counted
        if (now.weights, now.awarded) != (was.weights, was.awarded):
            due += changed(was.awarded, now.awarded)
            due += campaign.roster if now.weights != was.weights else ()
            was.weights, was.awarded = dict(now.weights), dict(now.awarded)
        yield campaign, now, [who for who in due if who in campaign.roster]


def _counted(view: View, steps: Steps) -> Iterator[Tallies]:
    """The tallies are one object, which the next step changes."""
    scorings, tallies = scorings_for(view.campaign), Tallies()
    kinds = counted_kinds(scorings)
    for moment, _touched in steps:
        entries = moment.version.entries
        if seen := [Seen(e.seq, e.event) for e in entries if e.event and e.event.kind in kinds]:
            tallies.count(scorings, moment.version.number, seen)
        yield tallies
