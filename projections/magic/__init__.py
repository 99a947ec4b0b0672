"""The magic game's sheets, its catalogue of spells, and the odds of a cast."""

from campaign_ledger.projections.magic.catalogue import spells
from campaign_ledger.projections.magic.forecast import odds
from campaign_ledger.projections.magic.sheets import MagicProjection
from campaign_ledger.projections.magic.weapon_odds import attack_odds

__all__ = ["attack_odds", "odds", "spells"]

PROJECTION = MagicProjection()
