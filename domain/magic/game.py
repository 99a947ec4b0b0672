"""The magic game's part in what all games share."""

from campaign_ledger.domain.engine.decision import Decision
from campaign_ledger.domain.engine.game import Game
from campaign_ledger.domain.engine.state import Campaign
from campaign_ledger.domain.magic.rulings import RULINGS
from campaign_ledger.domain.magic.world import events, sheet_events  # noqa: F401
from campaign_ledger.domain.magic.world.state import SECOND_RULES, WORLD, round_under_way
from campaign_ledger.domain.messages import Message


class MagicGame(Game):
    part = WORLD
    rulings = RULINGS
    revision = SECOND_RULES
    deeds = (
        *("magic.cast", "magic.prepare", "magic.check", "magic.attack", "magic.exert"),
        *("magic.concentrate", "magic.memorize", "magic.learn", "magic.improve"),
    )
    deeds_since = SECOND_RULES

    def is_npc(self, campaign: Campaign, who: str) -> bool:
        sheet = WORLD.of(campaign).creatures.get(who)
        return sheet is not None and sheet.npc

    def is_down(self, campaign: Campaign, who: str) -> bool:
        sheet = WORLD.of(campaign).creatures.get(who)
        return sheet is not None and sheet.down

    def may_await(self, campaign: Campaign, who: str) -> bool:
        return who in WORLD.of(campaign).creatures

    def under_way(self, campaign: Campaign) -> Message | None:
        return round_under_way(campaign)

    def on_leaving(self, decision: Decision, who: str) -> None:
        """Their preparation, their concentration and the effects on them end. Others run on."""
        from campaign_ledger.domain.magic.casting.outcomes import conclude
        from campaign_ledger.domain.magic.effects.endings import break_concentration, end_effect
        from campaign_ledger.domain.magic.effects.upkeep import move_across

        for casting in WORLD.of(decision.campaign).prepared:
            if casting.who == who:
                conclude(decision, casting, "lost")
        break_concentration(decision, who)
        for effect in WORLD.of(decision.campaign).effects:
            if effect.on == who:
                end_effect(decision, effect, "gone")
            elif effect.covers(who):
                move_across(decision, effect, who)
