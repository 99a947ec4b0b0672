"""Exi's part in the HTML report: each fight, side against side."""

from collections.abc import Iterable

from campaign_ledger.domain.engine.state import Campaign
from campaign_ledger.domain.exi.state import WORLD, figure
from campaign_ledger.projections.timeline import Sides
from campaign_ledger.wording.report.games import GameReport


class ExiReport(GameReport):
    def open_fights(self, campaign: Campaign) -> Iterable[Sides]:
        return (fight.sides for fight in WORLD.of(campaign).fights)

    def is_down(self, campaign: Campaign, who: str) -> bool:
        return figure(campaign, who).down


REPORT = ExiReport("exi")
