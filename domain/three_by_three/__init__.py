"""3x3, quick d6 combat for any game."""

from typing import TYPE_CHECKING

from campaign_ledger.domain.engine.registry import moves_on_demand
from campaign_ledger.domain.three_by_three.game import ThreeByThree

if TYPE_CHECKING:
    from campaign_ledger.domain.three_by_three.moves import *  # noqa: F403

GAME = ThreeByThree()
__getattr__ = moves_on_demand(__name__)
