"""The duel game's sheets, history, standings and odds."""

from campaign_ledger.projections.duel.history import duels
from campaign_ledger.projections.duel.late_rolls import late_moves
from campaign_ledger.projections.duel.odds import Supposed, odds
from campaign_ledger.projections.duel.sheets import DuelProjection
from campaign_ledger.projections.duel.standings import score

__all__ = ["Supposed", "duels", "late_moves", "odds", "score"]

PROJECTION = DuelProjection()
