"""All that the report shows, worded here, so that the page's script needs no game's rules."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import TypedDict

from campaign_ledger.domain.campaign.disputes import Disputed, Settled
from campaign_ledger.domain.engine.registry import GAMES, game_of
from campaign_ledger.domain.engine.state import Campaign
from campaign_ledger.projections.auditing import audit_trail
from campaign_ledger.projections.auditing.rolls import is_roll
from campaign_ledger.projections.dice_stats import dice_stats
from campaign_ledger.projections.games import projections_for
from campaign_ledger.projections.known_sums import KnownSums
from campaign_ledger.projections.situation import awaited
from campaign_ledger.projections.source import Progress
from campaign_ledger.projections.timeline import Moment, courses, timeline
from campaign_ledger.projections.view import View
from campaign_ledger.wording.audit.trail import audit_page
from campaign_ledger.wording.dice_stats import stats_page
from campaign_ledger.wording.games import Names, word
from campaign_ledger.wording.language import _, say
from campaign_ledger.wording.markups.terminal import defused
from campaign_ledger.wording.page import Block, Line, heading
from campaign_ledger.wording.report.blocks import Blocks, filled
from campaign_ledger.wording.report.cast import Cast, Pictures, Track
from campaign_ledger.wording.report.games import GameReport, report_for
from campaign_ledger.wording.report.marks import link, marks_of
from campaign_ledger.wording.report.score_tracks import score_tracks
from campaign_ledger.wording.situation import dispute_lines, prompt, situations

_MOST_CORRECTIONS = 3


class Chapter(TypedDict):
    heading: str
    tab: str
    fights: list[dict[str, object]]


class Story(TypedDict):
    """Lines and tables are given by their places in `blocks`, and characters by theirs."""

    size: int
    blocks: Sequence[bytes | Mapping[str, object]]
    moves: list[dict[str, object]]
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
    blocks, moments = Blocks(view.campaign.name), timeline(view)
    reports = [report_for(game) for game in projections_for(view.campaign)]
    places = {who: place for place, who in enumerate(view.campaign.roster)}
    cast = Cast(blocks, pictures, _portraits(view))
    situation, corrected_by = Track(), Track()
    for step, moment in enumerate(moments):
        campaign = moment.campaign
        cast.follow(step, campaign)
        situation.set(step, blocks.add(_situation(campaign)))
        corrected_by.set(step, moment.corrected_by[:_MOST_CORRECTIONS])
    standings, tallies = score_tracks(view, moments, blocks)
    story = Story(
        size=view.size,
        blocks=blocks.stored,
        moves=[],
        standings=standings,
        tallies=tallies,
        situation=situation,
        corrected_by=corrected_by,
        characters=[cast.cards[who] for who in places],
        games={each.game: say(GAMES[each.game].title) for each in reports},
        pictures=cast.pictures,
        chapters=[c for each in reports if (c := _chapter(each, view, moments))["fights"]],
        charts=list(_charts(moments, reports, places, blocks, view.campaign.name)),
        audits={},
        disputes=_open_disputes(view, blocks),
        settled=_settled_disputes(view, moments),
        bias=blocks.add(_bias(view)),
    )
    versions = (version for each in moments for version in (*each.earlier, each.version))
    rolls = [roll.seq for version in versions for roll in filter(is_roll, version.entries)]
    # From here on the page grows fast, and takes over the memory of each moment that is told.
    story["moves"] = list(_moves(_emptied(moments), KnownSums(view), blocks, places))
    story["audits"] = dict(_audits(view, rolls, blocks, progress))
    return story


def _emptied(moments: list[Moment]) -> Iterator[Moment]:
    moments.reverse()
    while moments:
        yield moments.pop()


def _audits(
    view: View, rolls: Sequence[int], blocks: Blocks, progress: Progress | None
) -> Iterator[tuple[int, list[int]]]:
    for count, roll in enumerate(rolls, 1):
        trail = audit_trail(view, roll)
        told = (trail.version, *trail.sources, *trail.declarations)
        marks = {words: mark for each in told for words, mark in marks_of(each).items()}
        yield roll, blocks.add_in_groups(audit_page(trail), marks)
        if progress and count % 100 == 0:
            progress(count, len(rolls))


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


def _settled_disputes(view: View, moments: Sequence[Moment]) -> list[int]:
    """The steps of their claims and of the GM's answers."""
    still_open = {each.move for each in view.ledger_state.disputes}
    return [
        step
        for step, (version, *_rest) in enumerate(moments)
        if version.number not in still_open
        and any(isinstance(event, Disputed | Settled) for event in version.events())
    ]


def _moves(
    moments: Iterable[Moment], known: KnownSums, blocks: Blocks, places: Mapping[str, int]
) -> Iterator[dict[str, object]]:
    before = Campaign()
    for moment in moments:
        yield {
            "number": moment.version.number,
            "at": moment.at,
            "lines": blocks.told(known(moment.version, before)),
            "who": [places[who] for who in moment.characters()],
            **filled({"earlier": list(map(blocks.told, moment.earlier))}),
        }
        before = moment.campaign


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
    moments: Sequence[Moment],
    reports: Sequence[GameReport],
    places: Mapping[str, int],
    blocks: Blocks,
    name: Names,
) -> Iterator[dict[str, object]]:
    found = courses(moments)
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
        yield {"title": title[:1].upper() + title[1:], "series": series, **score}
