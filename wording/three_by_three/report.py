"""3x3's part in the HTML report: each fight."""

from collections.abc import Iterable

from campaign_ledger.domain.engine.state import Campaign
from campaign_ledger.domain.three_by_three.state import ARENA, fighter
from campaign_ledger.projections.timeline import Sides
from campaign_ledger.wording.report.games import GameReport


class FightersReport(GameReport):
    def open_fights(self, campaign: Campaign) -> Iterable[Sides]:
        return (fight.named_sides or (fight.fighters,) for fight in ARENA.of(campaign).fights)

    def is_down(self, campaign: Campaign, who: str) -> bool:
        return fighter(campaign, who).down


REPORT = FightersReport("3x3")
