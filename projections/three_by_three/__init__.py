"""3x3's sheets and fights, and the odds of an attack."""

from typing import TYPE_CHECKING

from campaign_ledger.domain.engine.lazy import on_demand
from campaign_ledger.projections.three_by_three.sheets import FightersProjection

if TYPE_CHECKING:
    from campaign_ledger.projections.three_by_three.attack_odds import odds

__all__ = ["odds"]
__getattr__ = on_demand(__name__, attack_odds="odds")

PROJECTION = FightersProjection()
