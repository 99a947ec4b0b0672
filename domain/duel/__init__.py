"""The forum pistol-duel game."""

from typing import TYPE_CHECKING

from campaign_ledger.domain.duel.game import DuelGame
from campaign_ledger.domain.engine.registry import moves_on_demand

if TYPE_CHECKING:
    from campaign_ledger.domain.duel.moves import *  # noqa: F403

GAME = DuelGame()
__getattr__ = moves_on_demand(__name__)
