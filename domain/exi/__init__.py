"""Exi, a d24 game for any setting: its moves."""

from campaign_ledger.domain.exi.checks import Check, UseAbility
from campaign_ledger.domain.exi.condition import Adjust, Affect, Feel, Group, Lift, NewDay, Rearm
from campaign_ledger.domain.exi.fights import Attack, BeginFight, EndFight, Pass
from campaign_ledger.domain.exi.game import ExiGame
from campaign_ledger.domain.exi.growth import Improve, Learn, SetStatus
from campaign_ledger.domain.exi.inventory import (
    Craft,
    Drop,
    Equip,
    Give,
    Stock,
    Stow,
    Supply,
    UseItem,
)
from campaign_ledger.domain.exi.joining import Join
from campaign_ledger.domain.exi.spells import Cast, ChangeForm
from campaign_ledger.domain.exi.techniques import UseTechnique
from campaign_ledger.domain.exi.weapons import Reload

__all__ = [
    "Adjust",
    "Affect",
    "Attack",
    "BeginFight",
    "Cast",
    "ChangeForm",
    "Check",
    "Craft",
    "Drop",
    "EndFight",
    "Equip",
    "Feel",
    "Give",
    "Group",
    "Improve",
    "Join",
    "Learn",
    "Lift",
    "NewDay",
    "Pass",
    "Rearm",
    "Reload",
    "SetStatus",
    "Stock",
    "Stow",
    "Supply",
    "UseAbility",
    "UseItem",
    "UseTechnique",
]

GAME = ExiGame()
