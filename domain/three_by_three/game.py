"""3x3's part in what all games share."""

from campaign_ledger.domain.campaign.sides import Sides
from campaign_ledger.domain.engine.decision import Decision
from campaign_ledger.domain.engine.game import Game
from campaign_ledger.domain.engine.state import Campaign
from campaign_ledger.domain.messages import Message, msg
from campaign_ledger.domain.three_by_three import events, fight_events, sheet_events  # noqa: F401
from campaign_ledger.domain.three_by_three.endings import end_decided_fights, end_fight, is_over
from campaign_ledger.domain.three_by_three.rulings import RULINGS
from campaign_ledger.domain.three_by_three.state import ARENA, SECOND_RULES


class ThreeByThree(Game):
    part = ARENA
    rulings = RULINGS
    revision = SECOND_RULES
    deeds = ("3x3.check", "3x3.attack", "3x3.declare")
    deeds_since = SECOND_RULES

    def is_down(self, campaign: Campaign, who: str) -> bool:
        sheet = ARENA.of(campaign).fighters.get(who)
        return sheet is not None and sheet.down

    def is_npc(self, campaign: Campaign, who: str) -> bool:
        sheet = ARENA.of(campaign).fighters.get(who)
        return sheet is not None and sheet.npc

    def sides_of(self, campaign: Campaign, who: str) -> Sides | None:
        fight = ARENA.of(campaign).fight_of(who)
        return fight.sides if fight else None

    def fighting(self, campaign: Campaign) -> list[str]:
        return [who for fight in ARENA.of(campaign).fights for who in fight.fighters]

    def on_leaving(self, decision: Decision, who: str) -> None:
        """A fight may be decided by it, or have nobody left on the lists to end it."""
        campaign = decision.campaign
        if fight := ARENA.of(campaign).fight_of(who):
            deserted = not any(campaign.roster[each].listed for each in fight.fighters)
            if deserted or is_over(campaign, fight):
                end_fight(decision, fight)

    def on_falling(self, decision: Decision) -> None:
        end_decided_fights(decision)

    def may_await(self, campaign: Campaign, who: str) -> bool:
        return self.sides_of(campaign, who) is not None

    def under_way(self, campaign: Campaign) -> Message | None:
        for fight in ARENA.of(campaign).fights:
            names = [campaign.name(who) for who in fight.fighters]
            return msg("A fight is under way: {names}.", names=names)
        return None
