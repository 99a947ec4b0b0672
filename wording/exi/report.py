"""Exi's part in the HTML report: each fight, side against side."""

from collections.abc import Iterable, Iterator

from campaign_ledger.domain.engine.state import Campaign
from campaign_ledger.domain.exi.state import WORLD, World, figure
from campaign_ledger.projections.bouts import Sides
from campaign_ledger.wording.report.games import GameReport
from campaign_ledger.wording.report.touched import changed


class ExiReport(GameReport):
    def touched(self, before: Campaign, after: Campaign) -> Iterator[str]:
        old, new = WORLD.of(before), WORLD.of(after)
        for who in changed(old.figures, new.figures):
            yield from new.group_of(who)
            yield from old.group_of(who) if who in old.figures else ()
        yield from (who for who, _ in sorted(_fighting(old) ^ _fighting(new)))

    def open_fights(self, campaign: Campaign) -> Iterable[Sides]:
        return (fight.sides for fight in WORLD.of(campaign).fights)

    def is_down(self, campaign: Campaign, who: str) -> bool:
        return figure(campaign, who).down


def _fighting(world: World) -> set[tuple[str, bool]]:
    return {(who, who in fight.newcomers) for fight in world.fights for who in fight.fighters}


REPORT = ExiReport("exi")
