"""All that the report shows, worded here, so that the page's script needs no game's rules."""

from collections.abc import Iterator, Mapping, Sequence
from typing import TypedDict

from campaign_ledger.domain.engine.registry import GAMES, game_of
from campaign_ledger.domain.engine.state import Campaign
from campaign_ledger.projections.courses import Courses
from campaign_ledger.projections.dice_stats import dice_stats
from campaign_ledger.projections.games import projections_for
from campaign_ledger.projections.situation import awaited
from campaign_ledger.projections.source import Progress
from campaign_ledger.projections.timeline import timeline
from campaign_ledger.projections.view import View
from campaign_ledger.wording.capitals import capitalised
from campaign_ledger.wording.dice_stats import stats_page
from campaign_ledger.wording.games import Names, word
from campaign_ledger.wording.language import _, say
from campaign_ledger.wording.markups.terminal import defused
from campaign_ledger.wording.page import Block, Line, heading
from campaign_ledger.wording.report.audits import Audits
from campaign_ledger.wording.report.blocks import Blocks
from campaign_ledger.wording.report.cast import Cast, Pictures
from campaign_ledger.wording.report.chronicle import Chronicle
from campaign_ledger.wording.report.fights import FightList
from campaign_ledger.wording.report.games import GameReport, report_for
from campaign_ledger.wording.report.lines import Lines, filled
from campaign_ledger.wording.report.marks import link
from campaign_ledger.wording.report.score_tracks import ScoreTracks
from campaign_ledger.wording.report.touched import touched_by
from campaign_ledger.wording.report.track import Track
from campaign_ledger.wording.situation import dispute_lines, prompt, situations

_MOST_CORRECTIONS = 3
_PROGRESS_EVERY = 100
"""Moves."""


class Chapter(TypedDict):
    heading: str
    tab: str
    fights: list[dict[str, object]]


class Story(TypedDict):
    """Lines and tables are given by their places in `blocks`, and characters by theirs.

    What is given as bytes is JSON already.
    """

    size: int
    blocks: Sequence[bytes | Mapping[str, object]]
    moves: list[bytes]
    standings: Track
    tallies: Track
    situation: Track
    corrected_by: Track
    characters: list[dict[str, Track]]
    games: dict[str, str]
    pictures: Mapping[str, str | None]
    chapters: list[Chapter]
    charts: list[dict[str, object]]
    audits: dict[int, list[int]]
    disputes: list[int]
    settled: list[int]
    bias: list[int]


def story_of(view: View, pictures: Pictures, progress: Progress | None = None) -> Story:
    """Each part takes what it needs from a moment as it passes, so that no state is kept."""
    lines = Lines(view.campaign.name)
    blocks = Blocks(lines)
    reports = [report_for(game) for game in projections_for(view.campaign)]
    places = {who: place for place, who in enumerate(view.campaign.roster)}
    cast, scores = Cast(blocks, pictures, _portraits(view)), ScoreTracks(view, places)
    chronicle, audits, courses = Chronicle(view, lines, places), Audits(view, lines), Courses()
    fights = {each: each.fight_list(view) for each in reports}
    situation, corrected_by = Track(), Track()
    for moment in timeline(view):
        touched = touched_by(moment)
        cast.follow(moment, touched)
        scores.follow(moment, touched)
        chronicle.follow(moment)
        audits.follow(moment)
        courses.follow(moment)
        for found in fights.values():
            found.follow(moment)
        if progress and moment.step % _PROGRESS_EVERY == _PROGRESS_EVERY - 1:
            progress(view.order.place(moment.version.number), view.size)
        situation.set(moment.step, blocks.add(_situation(moment.campaign)))
        corrected_by.set(moment.step, moment.corrected_by[:_MOST_CORRECTIONS])
    standings, tallies = scores.standings(blocks), scores.tallies(blocks)
    charts = list(_charts(courses, reports, places, blocks, view.campaign.name))
    disputes, bias = _open_disputes(view, blocks), blocks.add(_bias(view))
    return Story(
        size=view.size,
        moves=list(chronicle.stored_in(blocks)),
        standings=standings,
        tallies=tallies,
        situation=situation,
        corrected_by=corrected_by,
        characters=[cast.cards[who] for who in places],
        games={each.game: say(GAMES[each.game].title) for each in reports},
        pictures=cast.pictures,
        chapters=[c for each in reports if (c := _chapter(each, fights[each]))["fights"]],
        charts=charts,
        audits=dict(audits.stored_in(blocks)),
        disputes=disputes,
        settled=chronicle.settled,
        bias=bias,
        blocks=blocks.stored,
    )


def _portraits(view: View) -> dict[str, str | None]:
    """A page of an earlier moment holds neither a portrait replaced since, nor the new one."""
    whole = view.source.size
    latest = (view if view.size == whole else View(view.source, view.viewer, whole)).campaign.roster
    return {
        who: character.portrait
        for who, character in view.campaign.roster.items()
        if who in latest and latest[who].portrait == character.portrait
    }


def _open_disputes(view: View, blocks: Blocks) -> list[int]:
    disputes = zip(view.ledger_state.disputes, dispute_lines(view), strict=True)
    return [each for dispute, line in disputes for each in blocks.add([line], link(dispute.about))]


def _situation(campaign: Campaign) -> Iterator[Block]:
    yield from situations(campaign)
    if waiting := awaited(campaign):
        yield heading(_("Who acts next"))
        yield from (Line(prompt(game, each, campaign)) for game, each in waiting)


def _bias(view: View) -> list[Block]:
    """The findings of `dice stats`. The page draws the counts itself, from its entries."""
    stats = dice_stats(view)
    return [each for each in stats_page(stats) if stats["dice"] and isinstance(each, Line)]


def _chapter(report: GameReport, found: FightList) -> Chapter:
    fights = [
        each._replace(title=defused(each.title), outcome=defused(each.outcome))._asdict()
        for each in found.fights()
    ]
    return Chapter(heading=report.heading(), tab=report.tab(), fights=fights)


def _charts(
    courses: Courses,
    reports: Sequence[GameReport],
    places: Mapping[str, int],
    blocks: Blocks,
    name: Names,
) -> Iterator[dict[str, object]]:
    found = courses.found
    leading = [value for each in reports for value in each.leading_values if value in found]
    for value in dict.fromkeys([*leading, *found]):
        title = defused(value.partition(":")[2]) or word(value)
        report = next(r for r in reports if r.game == game_of(value))
        series = [
            {
                "who": places[who],
                "track": totals,
                "changes": [
                    (step, each.change, *blocks.add([Line(report.reason(each, name))]))
                    for step, each in changes
                ],
            }
            for who, (totals, changes) in found[value].items()
        ]
        score = filled({"score": value == report.score})
        yield {"title": capitalised(title), "series": series, **score}
