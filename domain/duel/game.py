"""The duel game's part in what all games share."""

from collections.abc import Mapping

from campaign_ledger.domain.duel import exchange_events  # noqa: F401
from campaign_ledger.domain.duel.events import PointsChanged
from campaign_ledger.domain.duel.rulings import DEAD_SCORE, PERK_SECRECY, RULINGS
from campaign_ledger.domain.duel.state import (
    SEASON,
    SECOND_RULES,
    pair_names,
    require_no_begun_duel,
)
from campaign_ledger.domain.engine.decision import Decision
from campaign_ledger.domain.engine.events import Event
from campaign_ledger.domain.engine.game import Game, Ruling
from campaign_ledger.domain.engine.state import Campaign
from campaign_ledger.domain.messages import Message, msg


class DuelGame(Game):
    part = SEASON
    rulings = RULINGS
    revision = deeds_since = SECOND_RULES
    deeds = ("duel.challenge", "duel.accept", "duel.aim", "duel.lend")

    def may_await(self, campaign: Campaign, who: str) -> bool:
        return who in SEASON.of(campaign).duellists

    def under_way(self, campaign: Campaign) -> Message | None:
        for duel in SEASON.of(campaign).duels:
            if duel.begun:
                return msg("The duel of {names} has begun.", names=pair_names(campaign, duel))
        return None

    def due(self, campaign: Campaign) -> Mapping[str, Event]:
        """An exchange for which both have declared."""
        from campaign_ledger.domain.duel.exchange import Fire

        season, ready = SEASON.of(campaign), {}
        for duel in season.duels:
            first, second = season.intent_of(duel.challenger), season.intent_of(duel.challenged)
            if first and second:
                occasion = f"{duel.since} {first.move} {second.move}"
                ready[occasion] = Fire(who=campaign.name(duel.challenger.who))
        return ready

    def check_death(self, campaign: Campaign, who: str) -> None:
        require_no_begun_duel(campaign, who)

    def on_leaving(self, decision: Decision, who: str) -> None:
        """Unanswered challenges, both ways, and unfought duels lapse."""
        from campaign_ledger.domain.duel.endings import lapse

        lapse(decision, {who})
        duellist = SEASON.of(decision.campaign).duellists.get(who)
        dead = decision.campaign.roster[who].status == "dead"
        if duellist and dead and DEAD_SCORE.of(decision.campaign) == "forfeited":
            PointsChanged.add(decision, who, -duellist.points, "forfeited")

    def on_ruling(self, decision: Decision, ruling: Ruling, value: str) -> None:
        """Opening the perks opens those of everyone who has already joined."""
        if ruling is PERK_SECRECY and value == "open":
            for duellist in SEASON.of(decision.campaign).duellists.values():
                decision.reveal(duellist.joined)

    def on_finish(self, decision: Decision) -> None:
        from campaign_ledger.domain.duel.endings import lapse

        lapse(decision, set())
