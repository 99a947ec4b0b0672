"""All that the report shows, worded here, so that the page's script needs no game's rules."""

from collections.abc import Iterator, Mapping, Sequence
from typing import TypedDict

from campaign_ledger.domain.engine.registry import GAMES
from campaign_ledger.domain.engine.state import Campaign
from campaign_ledger.projections.auditing import audit_trail
from campaign_ledger.projections.auditing.rolls import is_roll
from campaign_ledger.projections.dice_stats import dice_stats
from campaign_ledger.projections.games import projections_for
from campaign_ledger.projections.situation import awaited
from campaign_ledger.projections.source import Progress
from campaign_ledger.projections.timeline import Moment, courses, timeline
from campaign_ledger.projections.view import View
from campaign_ledger.wording.audit.trail import audit_page
from campaign_ledger.wording.dice_stats import stats_page
from campaign_ledger.wording.games import word
from campaign_ledger.wording.language import _, say
from campaign_ledger.wording.markups.terminal import defused
from campaign_ledger.wording.page import Block, Line, heading
from campaign_ledger.wording.report.blocks import Blocks, filled
from campaign_ledger.wording.report.cast import Cast, Pictures, Track
from campaign_ledger.wording.report.games import GameReport, report_for
from campaign_ledger.wording.situation import dispute_lines, prompt, situations
from campaign_ledger.wording.times import time_text


class Chapter(TypedDict):
    heading: str
    tab: str
    fights: list[dict[str, object]]


class Story(TypedDict):
    """Lines and tables are given by their places in `blocks`, and characters by theirs."""

    size: int
    blocks: Sequence[Mapping[str, object]]
    moves: list[dict[str, object]]
    standings: Track
    situation: Track
    characters: list[dict[str, Track]]
    games: dict[str, str]
    pictures: Mapping[str, str | None]
    chapters: list[Chapter]
    charts: list[dict[str, object]]
    audits: dict[int, list[int]]
    disputes: list[int]
    bias: list[int]


def story_of(view: View, pictures: Pictures, progress: Progress | None = None) -> Story:
    blocks, moments = Blocks(view.campaign.name), timeline(view)
    reports = [report_for(game) for game in projections_for(view.campaign)]
    places = {who: place for place, who in enumerate(view.campaign.roster)}
    moves = [_move(moment, blocks, places) for moment in moments]
    cast, standings, situation, audits = Cast(blocks, pictures), Track(), Track(), {}
    for step, moment in enumerate(moments):
        campaign = moment.campaign
        cast.follow(step, campaign)
        standings.set(step, blocks.add(b for each in reports for b in each.standings(campaign)))
        situation.set(step, blocks.add(_situation(campaign)))
        for version in (*moment.earlier, moment.version):
            for roll in filter(is_roll, version.entries):
                audits[roll.seq] = blocks.add_in_groups(audit_page(audit_trail(view, roll.seq)))
        if progress and step % 200 == 199:
            progress(step, len(moments))
    return Story(
        size=view.size,
        blocks=blocks.stored,
        moves=moves,
        standings=standings,
        situation=situation,
        characters=[cast.cards[who] for who in places],
        games={each.game: say(GAMES[each.game].title) for each in reports},
        pictures=cast.pictures,
        chapters=[c for each in reports if (c := _chapter(each, view, moments))["fights"]],
        charts=list(_charts(moments, reports, places)),
        audits=audits,
        disputes=blocks.add(dispute_lines(view)),
        bias=blocks.add(_bias(view)),
    )


def _move(moment: Moment, blocks: Blocks, places: Mapping[str, int]) -> dict[str, object]:
    return {
        "number": moment.version.number,
        "at": time_text(moment.at),
        "lines": blocks.told(moment.version),
        "who": [places[who] for who in moment.characters()],
        **filled({"earlier": list(map(blocks.told, moment.earlier))}),
    }


def _situation(campaign: Campaign) -> Iterator[Block]:
    yield from situations(campaign)
    if waiting := awaited(campaign):
        yield heading(_("Who acts next"))
        yield from (Line(prompt(game, each, campaign)) for game, each in waiting)


def _bias(view: View) -> list[Block]:
    """The findings of `dice stats`. The page draws the counts itself, from its entries."""
    stats = dice_stats(view)
    return [each for each in stats_page(stats) if stats["dice"] and isinstance(each, Line)]


def _chapter(report: GameReport, view: View, moments: Sequence[Moment]) -> Chapter:
    fights = [
        each._replace(title=defused(each.title), outcome=defused(each.outcome))._asdict()
        for each in report.fights(view, moments)
    ]
    return Chapter(heading=report.heading(), tab=report.tab(), fights=fights)


def _charts(
    moments: Sequence[Moment], reports: Sequence[GameReport], places: Mapping[str, int]
) -> Iterator[dict[str, object]]:
    found = courses(moments)
    leading = [value for each in reports for value in each.leading_values if value in found]
    for value in dict.fromkeys([*leading, *found]):
        title = word(value)
        yield {
            "title": title[:1].upper() + title[1:],
            "series": [{"who": places[who], "track": each} for who, each in found[value].items()],
        }
