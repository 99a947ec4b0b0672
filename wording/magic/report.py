"""The magic game's part in the HTML report: each fight."""

from collections.abc import Iterator

from campaign_ledger.domain.engine.state import Campaign
from campaign_ledger.domain.magic.world.state import WORLD, creature
from campaign_ledger.projections.magic.fights import MagicBouts
from campaign_ledger.wording.report.games import GameReport
from campaign_ledger.wording.report.touched import changed


class MagicReport(GameReport):
    leading_values = ("magic.body", "magic.power")

    def touched(self, before: Campaign, after: Campaign) -> Iterator[str]:
        old, new = WORLD.of(before), WORLD.of(after)
        yield from changed(old.creatures, new.creatures)
        if (old.effects, old.clock) != (new.effects, new.clock):
            for effect in (*old.effects, *new.effects):
                yield from filter(None, (effect.caster, effect.on, *(effect.inside or ())))

    def bout_finder(self) -> MagicBouts:
        return MagicBouts()

    def is_down(self, campaign: Campaign, who: str) -> bool:
        return not creature(campaign, who).conscious


REPORT = MagicReport("magic")
