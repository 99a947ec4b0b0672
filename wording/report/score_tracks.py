"""The report's standings and tallies, as they stood after each move."""

from collections.abc import Mapping, Sequence
from typing import Generic, TypeVar

from campaign_ledger.domain.engine.names import PUBLIC
from campaign_ledger.projections.scores import (
    Standing,
    TallyRow,
    as_public,
    score,
    standings,
    tally_rows,
)
from campaign_ledger.projections.tallies import Seen, Tallies, counted_kinds, scorings_for
from campaign_ledger.projections.timeline import Moment, timeline
from campaign_ledger.projections.view import View
from campaign_ledger.wording.language import _
from campaign_ledger.wording.page import Table, heading
from campaign_ledger.wording.report.blocks import Blocks
from campaign_ledger.wording.report.running_tables import RunningTables
from campaign_ledger.wording.report.touched import changed, touched_by
from campaign_ledger.wording.report.track import Track
from campaign_ledger.wording.scores import (
    item_lines,
    standings_heading,
    standings_table,
    tally_tables,
)

R = TypeVar("R", Standing, TallyRow)

_POINTS = 2
"""Their column in the standings."""


class _Changes(Generic[R]):
    """A table's rows, by the character's place. None is for one who has lost their row."""

    def __init__(self) -> None:
        self.by_step: dict[int, dict[int, R | None]] = {}
        self._latest: dict[int, R | None] = {}

    def put(self, step: int, place: int, own_rows: Sequence[R]) -> None:
        row = own_rows[0] if own_rows else None
        if row != self._latest.get(place):
            self._latest[place] = self.by_step.setdefault(step, {})[place] = row


class ScoreTracks:
    """It notes the rows that each moment changes, and words them after the last."""

    def __init__(self, view: View, places: Mapping[str, int]) -> None:
        self._view, self._places = view, places
        self._scorings = scorings_for(view.campaign)
        self._kinds = counted_kinds(self._scorings)
        self._tallies, self._previous = Tallies(), Tallies()
        """The second is a copy from before the move, to compare with."""
        self._standing_rows: _Changes[Standing] = _Changes()
        self._tally_rows: _Changes[TallyRow] = _Changes()
        self._finished: list[bool] = []
        """At each step."""
        self._ever_weighted = False

    def follow(self, moment: Moment, touched: Sequence[str]) -> None:
        campaign, tallies = moment.campaign, self._tallies
        for who in dict.fromkeys([*touched, *self._count(moment)]):
            if who in campaign.roster:
                # Scores have rows only for those on the roster.
                alone = campaign._replace(roster={who: campaign.roster[who]})
                self._standing_rows.put(moment.step, self._places[who], standings(alone, tallies))
                self._tally_rows.put(moment.step, self._places[who], tally_rows(alone, tallies))
        self._finished.append(campaign.finished)
        self._ever_weighted |= bool(tallies.weights)

    def standings(self, blocks: Blocks) -> Track:
        """With weights or awards, which no chart shows, the last step lists everyone's points."""
        if self._ever_weighted and self._view.viewer != PUBLIC:
            return self._of_the_public().standings(blocks)
        track, table = Track(), RunningTables(blocks, _ranking, ranked_by=_POINTS)
        titles = {final: standings_heading(final=final) for final in (False, True)}
        for step, final in enumerate(self._finished):
            table.update(self._standing_rows.by_step.get(step, {}))
            if shown := table.now():
                shown[:0] = blocks.add([titles[final]])
            if step == len(self._finished) - 1 and (self._tallies.weights or self._tallies.awarded):
                shown += blocks.add(item_lines(score(self._view, detail=True)["standings"]))
            track.set(step, shown)
        return track

    def tallies(self, blocks: Blocks) -> Track:
        track, tables = Track([(0, [])]), RunningTables(blocks, tally_tables)
        title = blocks.add([heading(_("Tallies"))])
        for step, rows in self._tally_rows.by_step.items():
            tables.update(rows)
            shown = tables.now()
            track.set(step, shown and [*title, *shown])
        return track

    def _of_the_public(self) -> "ScoreTracks":
        """Points count only what is public, and a weighted value may be a secret one."""
        view = as_public(self._view)
        public = ScoreTracks(view, self._places)
        for moment in timeline(view):
            public.follow(moment, touched_by(moment))
        return public

    def _count(self, moment: Moment) -> list[str]:
        """Add a move to the tallies, and give all whose rows that may have changed."""
        entries, now = moment.version.entries, self._tallies
        seen = [Seen(e.seq, e.event) for e in entries if e.event and e.event.kind in self._kinds]
        if not seen:
            return []
        was = self._previous
        now.count(self._scorings, moment.version.number, seen)
        due = [who for who, own in now.counts.items() if own != was.counts.get(who)]
        was.counts |= {who: dict(now.counts[who]) for who in due}
        if (now.weights, now.awarded) != (was.weights, was.awarded):
            due += changed(was.awarded, now.awarded)
            due += moment.campaign.roster if now.weights != was.weights else ()
            was.weights, was.awarded = dict(now.weights), dict(now.awarded)
        return due


def _ranking(rows: Sequence[Standing]) -> list[Table]:
    return [standings_table(rows, narrow=True)]
