"""3x3's part in the HTML report: each fight."""

from collections.abc import Iterable, Iterator

from campaign_ledger.domain.engine.state import Campaign
from campaign_ledger.domain.three_by_three.state import ARENA, fighter
from campaign_ledger.projections.bouts import Sides
from campaign_ledger.wording.report.games import GameReport
from campaign_ledger.wording.report.touched import changed


class FightersReport(GameReport):
    def touched(self, before: Campaign, after: Campaign) -> Iterator[str]:
        old, new = ARENA.of(before), ARENA.of(after)
        yield from changed(old.fighters, new.fighters)
        was, now = (
            {who: each for fight in arena.fights for who, each in fight.declarations.items()}
            for arena in (old, new)
        )
        yield from (*changed(was, now), *changed(now, was))

    def open_fights(self, campaign: Campaign) -> Iterable[Sides]:
        return (fight.named_sides or (fight.fighters,) for fight in ARENA.of(campaign).fights)

    def is_down(self, campaign: Campaign, who: str) -> bool:
        return fighter(campaign, who).down


REPORT = FightersReport("3x3")
