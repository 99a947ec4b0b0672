"""Exi's part in what all games share."""

from campaign_ledger.domain.campaign.course import Ruled
from campaign_ledger.domain.campaign.sides import Sides
from campaign_ledger.domain.engine.decision import Decision
from campaign_ledger.domain.engine.game import Game, Ruling
from campaign_ledger.domain.engine.ledger_state import LedgerState
from campaign_ledger.domain.engine.state import Campaign
from campaign_ledger.domain.errors import Refused
from campaign_ledger.domain.exi.events import fights, sheets  # noqa: F401
from campaign_ledger.domain.exi.rulings import REVISION, ROUNDING, RULINGS, SECOND_RULES
from campaign_ledger.domain.exi.state import WORLD
from campaign_ledger.domain.messages import Message, msg


class ExiGame(Game):
    part = WORLD
    rulings = RULINGS
    revision = REVISION
    deeds = (
        *("exi.check", "exi.ability", "exi.contest", "exi.attack", "exi.technique", "exi.spell"),
        *("exi.reload", "exi.use", "exi.craft"),
    )
    deeds_since = SECOND_RULES

    def is_npc(self, campaign: Campaign, who: str) -> bool:
        sheet = WORLD.of(campaign).figures.get(who)
        return sheet is not None and sheet.npc

    def is_down(self, campaign: Campaign, who: str) -> bool:
        me = WORLD.of(campaign).figures.get(who)
        return me is not None and me.down

    def sides_of(self, campaign: Campaign, who: str) -> Sides | None:
        fight = WORLD.of(campaign).fight_of(who)
        return fight.sides if fight else None

    def may_await(self, campaign: Campaign, who: str) -> bool:
        return self.sides_of(campaign, who) is not None

    def under_way(self, campaign: Campaign) -> Message | None:
        for fight in WORLD.of(campaign).fights:
            names = [campaign.name(who) for who in fight.fighters]
            return msg("An Exi fight is under way: {names}.", names=names)
        return None

    def on_leaving(self, decision: Decision, who: str) -> None:
        """A fight goes on without them, or ends. They may have been the last of a group."""
        from campaign_ledger.domain.exi.aftermath import Aftermath

        me = WORLD.of(decision.campaign).figures.get(who)
        if me is None:
            return
        aftermath = Aftermath(decision)
        if decision.campaign.roster[who].status == "dead" and not me.down:
            aftermath.apply_group_rule(who)
        aftermath.finish()

    def fighting(self, campaign: Campaign) -> list[str]:
        return [who for fight in WORLD.of(campaign).fights for who in fight.fighters]

    def on_falling(self, decision: Decision) -> None:
        from campaign_ledger.domain.exi.aftermath import conclude

        conclude(decision)

    def rulings_fixed(self, campaign: Campaign, ledger_state: LedgerState) -> Message | None:
        """Once an Exi die is rolled, Exi's rulings can no longer change.

        An undone roll counts, or else an undo and another `exi.die` would be a way to roll again.
        """
        undone = (spare.roll for spare in ledger_state.spares if spare.roll.source == "committed")
        if WORLD.of(campaign).rolled or any(each.purpose.startswith("exi.") for each in undone):
            return msg("An Exi die has been rolled, so Exi's rulings can no longer change.")
        return None

    def on_ruling(self, decision: Decision, ruling: Ruling, value: str) -> None:
        """Another rounding can change everyone's full health."""
        from campaign_ledger.domain.exi.aftermath import conclude
        from campaign_ledger.domain.exi.stats.health import follow_full_health

        campaign = decision.campaign
        world = WORLD.of(campaign)
        if value == ruling.of(campaign):
            return
        earlier = tuple(
            each for each in decision.ledger_state.spares if each.entry < decision.number
        )
        if why := self.rulings_fixed(campaign, decision.ledger_state._replace(spares=earlier)):
            raise Refused("exi.rulings", why)
        if ruling is ROUNDING:
            ruled = Ruled(ruling=ruling.name, value=value).apply(campaign, decision.number)
            everyone = [who for who in world.figures if campaign.roster[who].status == "active"]
            for who in everyone:
                follow_full_health(decision, who, ruling.name, ruled)
            conclude(decision, everyone)
