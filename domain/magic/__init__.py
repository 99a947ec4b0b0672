"""The magic of Drager og Dæmoner (1988)."""

from typing import TYPE_CHECKING

from campaign_ledger.domain.engine.registry import moves_on_demand
from campaign_ledger.domain.magic.game import MagicGame

if TYPE_CHECKING:
    from campaign_ledger.domain.magic.moves import *  # noqa: F403

GAME = MagicGame()
__getattr__ = moves_on_demand(__name__)
