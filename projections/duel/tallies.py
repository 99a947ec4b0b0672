"""The duel game's part in the score: the nobles' own points."""

from collections.abc import Iterator, Mapping

from campaign_ledger.domain.duel.events import PointsChanged
from campaign_ledger.domain.duel.state import SEASON
from campaign_ledger.domain.engine.state import Campaign
from campaign_ledger.projections.tallies import Item, Scoring
from campaign_ledger.projections.view import View


class DuelScoring(Scoring):
    def figures(self, campaign: Campaign) -> Mapping[str, Mapping[str, int]]:
        duellists = SEASON.of(campaign).duellists
        return {
            who: {"points": each.points, "victories": each.victories, "honor": each.honor}
            for who in campaign.roster
            if (each := duellists.get(who)) and not each.commoner
        }

    def items(self, view: View) -> Iterator[tuple[str, Item]]:
        for move, entry in view.standing_entries([PointsChanged.kind]):
            event = entry.event
            assert isinstance(event, PointsChanged)
            item = Item(
                seq=entry.seq,
                move=move,
                event=event.kind,
                points=event.change,
                reason=event.reason,
                opponent=event.opponent and view.campaign.name(event.opponent),
                note=event.note,
            )
            yield event.who, item


SCORING = DuelScoring()
