"""The magic game's sheets, its catalogue of spells, and the odds of a cast."""

from typing import TYPE_CHECKING

from campaign_ledger.domain.engine.lazy import on_demand
from campaign_ledger.projections.magic.sheets import MagicProjection

if TYPE_CHECKING:
    from campaign_ledger.projections.magic.catalogue import spells
    from campaign_ledger.projections.magic.forecast import odds
    from campaign_ledger.projections.magic.weapon_odds import attack_odds

__all__ = ["attack_odds", "odds", "spells"]
__getattr__ = on_demand(__name__, catalogue="spells", forecast="odds", weapon_odds="attack_odds")

PROJECTION = MagicProjection()
