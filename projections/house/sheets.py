"""A character's counters and conditions, and whose turn it is."""

from collections.abc import Iterator, Mapping, Sequence

from campaign_ledger.domain.engine.events import Changed, Event
from campaign_ledger.domain.engine.state import Campaign
from campaign_ledger.domain.house.events import CounterChanged
from campaign_ledger.domain.house.state import HOUSE, is_npc, shown_counters
from campaign_ledger.projections.games import GameProjection, Waiting


class HouseProjection(GameProjection):
    def dealer_of(self, change: Changed, earlier: Sequence[Event]) -> str | None:
        caused = change.reason in ("added", "taken")
        return change.other if caused and isinstance(change, CounterChanged) else None

    def plays(self, campaign: Campaign, who: str) -> bool:
        """Whoever has joined, or has had a counter or a condition."""
        return who in HOUSE.of(campaign).sheets

    def likeness(self, campaign: Campaign, who: str) -> str:
        """Its moves are open to the characters of every game."""
        return who

    def sheet(self, campaign: Campaign, who: str) -> Mapping[str, object] | None:
        if not self.plays(campaign, who):
            return None
        return {
            "npc": is_npc(campaign, who),
            "counters": {name: held.value for name, held in shown_counters(campaign, who).items()},
            "conditions": list(HOUSE.of(campaign).sheets[who].conditions),
        }

    def waiting(self, campaign: Campaign) -> Iterator[Waiting]:
        if turns := HOUSE.of(campaign).turns:
            yield Waiting(turns.who, "turn", turns.since, gms=is_npc(campaign, turns.who))

    def fighting_with(self, campaign: Campaign, who: str) -> tuple[str, ...]:
        turns = HOUSE.of(campaign).turns
        return turns.order if turns and who in turns.order else ()

    def situation(self, campaign: Campaign) -> Mapping[str, object]:
        house = HOUSE.of(campaign)
        turns = house.turns
        return {
            "counters": {
                name: {key: value for key, value in rule._asdict().items() if key != "move"}
                for name, rule in house.counters.items()
            },
            "macros": dict(house.macros),
            "order": list(map(campaign.name, turns.order)) if turns else [],
            "turn": turns and campaign.name(turns.who),
            "round": turns and turns.round,
        }
