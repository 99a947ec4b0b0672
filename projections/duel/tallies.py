"""The duel game's part in the score: the nobles' own points."""

from collections.abc import Mapping

from campaign_ledger.domain.duel.events import PointsChanged
from campaign_ledger.domain.duel.state import SEASON
from campaign_ledger.domain.engine.events import Event
from campaign_ledger.domain.engine.state import Campaign
from campaign_ledger.projections.tallies import Given, Scoring


class DuelScoring(Scoring):
    giving = (PointsChanged,)

    def figures(self, campaign: Campaign) -> Mapping[str, Mapping[str, int]]:
        duellists = SEASON.of(campaign).duellists
        return {
            who: {"points": each.points, "victories": each.victories, "honor": each.honor}
            for who in campaign.roster
            if (each := duellists.get(who)) and not each.commoner
        }

    def given(self, event: Event) -> Given:
        assert isinstance(event, PointsChanged)
        return Given(event.who, event.change, event.reason, event.opponent, event.note)


SCORING = DuelScoring()
