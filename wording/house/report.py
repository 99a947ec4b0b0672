"""The house game's part in the HTML report."""

from collections.abc import Iterable

from campaign_ledger.domain.engine.state import Campaign
from campaign_ledger.domain.house.state import HOUSE
from campaign_ledger.wording.report.games import GameReport
from campaign_ledger.wording.report.touched import changed


class HouseReport(GameReport):
    def touched(self, before: Campaign, after: Campaign) -> Iterable[str]:
        old, new = HOUSE.of(before), HOUSE.of(after)
        return changed(old.sheets, new.sheets) if old.counters is new.counters else after.roster


REPORT = HouseReport("house")
