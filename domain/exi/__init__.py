"""Exi, a d24 game for any setting."""

from typing import TYPE_CHECKING

from campaign_ledger.domain.engine.registry import moves_on_demand
from campaign_ledger.domain.exi.game import ExiGame

if TYPE_CHECKING:
    from campaign_ledger.domain.exi.moves import *  # noqa: F403

GAME = ExiGame()
__getattr__ = moves_on_demand(__name__)
