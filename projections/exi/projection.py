"""What Exi answers when every game is asked."""

from collections.abc import Iterator

from campaign_ledger.domain.engine.state import Campaign
from campaign_ledger.domain.exi.state import WORLD
from campaign_ledger.projections.exi.fights import Situation, situation
from campaign_ledger.projections.exi.sheets import SheetData, sheet_data
from campaign_ledger.projections.games import GameProjection, Waiting


class ExiProjection(GameProjection):
    def sheet(self, campaign: Campaign, who: str) -> SheetData | None:
        return sheet_data(campaign, who) if self.plays(campaign, who) else None

    def plays(self, campaign: Campaign, who: str) -> bool:
        return who in WORLD.of(campaign).figures

    def waiting(self, campaign: Campaign) -> Iterator[Waiting]:
        return (Waiting(each.who, "round", each.since) for each in WORLD.of(campaign).fights)

    def fighting_with(self, campaign: Campaign, who: str) -> tuple[str, ...]:
        fights = WORLD.of(campaign).fights
        return next((each.fighters for each in fights if who in each.fighters), ())

    def situation(self, campaign: Campaign) -> Situation:
        return situation(campaign)
