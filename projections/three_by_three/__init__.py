"""3x3's sheets and fights, and the odds of an attack."""

from campaign_ledger.projections.three_by_three.attack_odds import odds
from campaign_ledger.projections.three_by_three.sheets import FightersProjection

__all__ = ["odds"]

PROJECTION = FightersProjection()
