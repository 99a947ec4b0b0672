"""The history that stands, step by step: the state after each move, and values over time."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from campaign_ledger.domain.engine.corrections import Correction, MoveEntries, revisions_in
from campaign_ledger.domain.engine.events import Changed
from campaign_ledger.domain.engine.fields import characters_in
from campaign_ledger.domain.engine.game import load_game
from campaign_ledger.domain.engine.registry import game_of
from campaign_ledger.domain.engine.state import Campaign
from campaign_ledger.projections.view import View

Course = list[tuple[int, int]]
"""Steps, each with the total from then on."""


class Moment(NamedTuple):
    """One step. Steps count the moves from 0."""

    version: MoveEntries
    at: str
    campaign: Campaign
    """After the move."""
    earlier: Sequence[MoveEntries]
    """What corrections have replaced or voided, oldest first."""

    def characters(self) -> list[str]:
        """Those whom the move names."""
        named = (who for event in self.version.events() for who in characters_in(event))
        return [who for who in dict.fromkeys(named) if who in self.campaign.roster]


def timeline(view: View) -> list[Moment]:
    versions: dict[int, list[MoveEntries]] = {}
    for written in view.written():
        revisions: list[MoveEntries] = []
        if isinstance(written.move, Correction):
            own, revisions = revisions_in(written.entries)
            written = MoveEntries(written.number, own)
        for version in (written, *revisions):
            versions.setdefault(version.number, []).append(version)
    moments, campaign = [], Campaign()
    for *earlier, version in versions.values():
        campaign = version.applied_to(campaign)
        earlier = [each for each in earlier if each.entries]
        moments.append(Moment(version, (*earlier, version)[0].entries[0].at, campaign, earlier))
    return moments


def courses(moments: Iterable[Moment]) -> dict[str, dict[str, Course]]:
    """For each tracked value, as `<game>.<value>`, the course of everyone in whom it changed.

    A course begins when its character joins, at whatever the first change seen started from.
    """
    found: dict[str, dict[str, Course]] = {}
    steps: dict[int, int] = {}
    for step, moment in enumerate(moments):
        steps[moment.version.number] = step
        for event in moment.version.events():
            if isinstance(event, Changed) and event.who in moment.campaign.roster:
                joined = steps[moment.campaign.roster[event.who].joined]
                value = found.setdefault(f"{game_of(event.kind)}.{event.value}", {})
                course = value.setdefault(event.who, [(joined, event.total - event.change)])
                if course[-1][0] == step:
                    course.pop()
                course.append((step, event.total))
    return found


def bouts(moments: Iterable[Moment], game: str) -> Iterator[list[int]]:
    """The steps of a game's moves, for each stretch in which it has something under way."""
    rules = load_game(game)
    steps: list[int] = []
    for step, moment in enumerate(moments):
        if game not in moment.campaign.games:
            continue
        under_way = rules.under_way(moment.campaign) is not None
        ours = any(game_of(event.kind) == game for event in moment.version.events())
        if ours and (under_way or steps):
            steps.append(step)
        if steps and not under_way:
            yield steps
            steps = []
    if steps:
        yield steps
