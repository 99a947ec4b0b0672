"""House rules: any other game, as counters, macros, conditions and a turn order."""

from typing import TYPE_CHECKING

from campaign_ledger.domain.engine.registry import moves_on_demand
from campaign_ledger.domain.house.game import HouseRules

if TYPE_CHECKING:
    from campaign_ledger.domain.house.moves import *  # noqa: F403

GAME = HouseRules()
__getattr__ = moves_on_demand(__name__)
