"""The history that stands, step by step: each move with the state after it."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from campaign_ledger.domain.campaign.characters import Died
from campaign_ledger.domain.engine.corrections import MoveEntries
from campaign_ledger.domain.engine.fields import characters_in
from campaign_ledger.domain.engine.registry import game_of
from campaign_ledger.domain.engine.state import Campaign
from campaign_ledger.projections.auditing.index import Index, index_of
from campaign_ledger.projections.view import View, applied


class Moment(NamedTuple):
    step: int
    """Steps count the moves from 0."""
    version: MoveEntries
    at: str
    before: Campaign
    campaign: Campaign
    """After the move."""
    named: Sequence[str]
    """The characters whom the move names."""
    games: frozenset[str | None]
    """Those that its events belong to, with None for the core."""
    earlier: Sequence[MoveEntries]
    """What corrections have replaced or voided, oldest first."""
    corrected_by: Sequence[int]
    """The later corrections that reach back to this move, or to one before it."""

    def deaths(self) -> list[str]:
        return [event.who for event in self.version.events() if isinstance(event, Died)]


def timeline(view: View) -> Iterator[Moment]:
    """A long campaign's moments do not fit in memory together, so keep few of them."""
    index, campaign = index_of(view), Campaign()
    pending: list[int] = []
    for step, version in enumerate(view.standing()):
        before, campaign = campaign, applied(version, campaign)
        events, earlier = list(version.events()), _earlier(index, version)
        named = dict.fromkeys(who for event in events for who in characters_in(event))
        pending = [*pending, *_corrections_from(index, version.number)]
        pending = sorted(each for each in pending if each > view.order.place(version.number))
        yield Moment(
            step,
            version,
            at=(*earlier, version)[0].entries[0].at,
            before=before,
            campaign=campaign,
            named=[who for who in named if who in campaign.roster],
            games=frozenset(game_of(event.kind) for event in events),
            earlier=earlier,
            corrected_by=pending,
        )


def _earlier(index: Index, version: MoveEntries) -> list[MoveEntries]:
    if not version.revised_at:
        return []
    # An inserted move was first written as a revision.
    first = 1 if version.number in index.view.order.before else 0
    return [each for each in index.versions(version.number)[first:-1] if each.entries]


def _corrections_from(index: Index, move: int) -> list[int]:
    """Those whose first revision is of this move."""
    corrections = (each.correction for each in index.markers_of(move))
    return [each for each in corrections if index.revised_by(each)[0] == move]
