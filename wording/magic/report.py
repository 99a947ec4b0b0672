"""The magic game's part in the HTML report: each fight."""

from collections.abc import Iterable, Sequence

from campaign_ledger.domain.engine.state import Campaign
from campaign_ledger.domain.magic.world.state import creature
from campaign_ledger.projections.magic.fights import fights
from campaign_ledger.projections.timeline import Bout, Moment
from campaign_ledger.wording.report.games import GameReport


class MagicReport(GameReport):
    leading_values = ("magic.body", "magic.power")

    def bouts(self, moments: Sequence[Moment]) -> Iterable[Bout]:
        return fights(moments)

    def is_down(self, campaign: Campaign, who: str) -> bool:
        return not creature(campaign, who).conscious


REPORT = MagicReport("magic")
