"""The duel game's sheets, history, standings and odds."""

from typing import TYPE_CHECKING

from campaign_ledger.domain.engine.lazy import on_demand
from campaign_ledger.projections.duel.odds import Supposed, odds
from campaign_ledger.projections.duel.sheets import DuelProjection

if TYPE_CHECKING:
    from campaign_ledger.projections.duel.history import duels
    from campaign_ledger.projections.duel.late_rolls import late_moves
    from campaign_ledger.projections.duel.standings import score

__all__ = ["Supposed", "duels", "late_moves", "odds", "score"]
__getattr__ = on_demand(__name__, history="duels", late_rolls="late_moves", standings="score")

PROJECTION = DuelProjection()
