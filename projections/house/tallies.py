"""The house game's part in the score: weights, awards, and the counters that count."""

from collections.abc import Mapping

from campaign_ledger.domain.engine.events import Event
from campaign_ledger.domain.engine.state import Campaign
from campaign_ledger.domain.house.scores import OF_A_COUNTER, Awarded, Weighted
from campaign_ledger.domain.house.state import HOUSE, audience, held_by
from campaign_ledger.projections.tallies import Given, MoveCounter, Scoring, Weight


class _Counter(MoveCounter):
    def see(self, event: Event, seq: int) -> None:
        weights, awarded = self.tallies.weights, self.tallies.awarded
        match event:
            case Weighted(value=value, weight=0):
                weights.pop(value, None)
            case Weighted(value=value, weight=weight):
                weights[value] = Weight(weight, event.kind, seq, self.move)
            case Awarded(who=who, points=points):
                awarded[who] = awarded.get(who, 0) + points


class HouseScoring(Scoring):
    counter = _Counter
    counted = (Weighted, Awarded)
    giving = (Awarded,)

    def values(self, campaign: Campaign, key: str) -> Mapping[str, int]:
        """A counter that was never touched counts where it is public and does not start at 0."""
        house, name = HOUSE.of(campaign), key.removeprefix(OF_A_COUNTER)
        return {
            who: held.value
            for who in (campaign.roster if name in house.counters else ())
            if (held := held_by(campaign, who, name))
            and (
                name in house.sheet(who).counters
                or (held.value and audience(campaign, who, name) is None)
            )
        }

    def given(self, event: Event) -> Given:
        assert isinstance(event, Awarded)
        return Given(event.who, event.points, "award", None, event.note)


SCORING = HouseScoring()
