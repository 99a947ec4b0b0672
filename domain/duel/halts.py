"""What a duel is waiting for, as a bar on the moves that must wait with it."""

from campaign_ledger.domain.duel.state import Duel
from campaign_ledger.domain.engine.state import Campaign
from campaign_ledger.domain.errors import Refused


def require_not_halted(campaign: Campaign, duel: Duel | None) -> None:
    if duel and duel.exchange and duel.exchange.asking:
        raise Refused(
            "duel.fortune",
            "The exchange is halted until {name} answers: {action[duel.fortune]} with reroll "
            "or keep.",
            name=campaign.name(duel.exchange.asking),
        )


def require_declaring(campaign: Campaign, duel: Duel) -> None:
    require_not_halted(campaign, duel)
    if duel.deciding:
        raise Refused(
            "duel.decision",
            "The challenger, {name}, decides first: {action[duel.continue]} or "
            "{action[duel.stop]}.",
            name=campaign.name(duel.challenger.who),
        )
