"""The house game's part in what all games share."""

from collections.abc import Iterable

from campaign_ledger.domain.engine.decision import Decision
from campaign_ledger.domain.engine.game import Game, Reading
from campaign_ledger.domain.engine.secrets import known
from campaign_ledger.domain.engine.state import Campaign
from campaign_ledger.domain.house.events import turn_after
from campaign_ledger.domain.house.state import HOUSE, audience, held_by, named


class HouseRules(Game):
    """A turn order bars nothing: it only says who is awaited."""

    part = HOUSE

    def is_npc(self, campaign: Campaign, who: str) -> bool:
        return HOUSE.of(campaign).sheet(who).npc

    def macros(self, campaign: Campaign) -> Iterable[tuple[str, str]]:
        return HOUSE.of(campaign).macros.items()

    def counters(self, campaign: Campaign) -> Iterable[str]:
        return HOUSE.of(campaign).counters

    def counter(self, campaign: Campaign, who: str, name: str) -> Reading | None:
        counter = named(name, self.counters(campaign))
        if counter is None:
            return None
        held = known(held_by(campaign, who, counter))
        return Reading(counter, held.value, held.move, audience(campaign, who, counter))

    def on_leaving(self, decision: Decision, who: str) -> None:
        turns = HOUSE.of(decision.campaign).turns
        if turns and turns.who == who:
            decision.record(turn_after(decision.campaign, turns))
