"""The duel game's sheets, history and standings."""

from campaign_ledger.projections.duel.history import duels
from campaign_ledger.projections.duel.sheets import DuelProjection
from campaign_ledger.projections.duel.standings import score

__all__ = ["duels", "score"]

PROJECTION = DuelProjection()
