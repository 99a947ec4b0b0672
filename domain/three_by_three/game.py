"""3x3's part in what all games share."""

from campaign_ledger.domain.engine.game import Game
from campaign_ledger.domain.engine.state import Campaign
from campaign_ledger.domain.messages import Message, msg
from campaign_ledger.domain.three_by_three import events, fight_events  # noqa: F401
from campaign_ledger.domain.three_by_three.rulings import RULINGS
from campaign_ledger.domain.three_by_three.state import ARENA


class ThreeByThree(Game):
    """A death needs no answer here: a round asks who still stands at each turn."""

    part = ARENA
    rulings = RULINGS

    def is_down(self, campaign: Campaign, who: str) -> bool:
        sheet = ARENA.of(campaign).fighters.get(who)
        return sheet is not None and sheet.down

    def under_way(self, campaign: Campaign) -> Message | None:
        for fight in ARENA.of(campaign).fights:
            names = [campaign.name(who) for who in fight.fighters]
            return msg("A fight is under way: {names}.", names=names)
        return None
