"""What `show --json` and a script's `expect` find under `darts`."""

from campaign_ledger.domain.engine.state import Campaign
from campaign_ledger.projections.games import GameProjection
from darts.domain import BOARD


class DartsProjection(GameProjection):
    def sheet(self, campaign: Campaign, who: str) -> dict[str, int] | None:
        thrower = BOARD.of(campaign).throwers.get(who)
        return {"skill": thrower.skill, "score": thrower.score} if thrower else None


PROJECTION = DartsProjection()
