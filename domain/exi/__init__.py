"""Exi, a d24 game for any setting: its moves, and the parts that they are made of."""

from campaign_ledger.domain.exi.checks import Check, UseAbility
from campaign_ledger.domain.exi.condition import Adjust, Affect, Feel, Group, Lift, NewDay, Rearm
from campaign_ledger.domain.exi.fields import Ability, Amount, Need, Scores
from campaign_ledger.domain.exi.fights import Attack, BeginFight, EndFight, Pass
from campaign_ledger.domain.exi.game import ExiGame
from campaign_ledger.domain.exi.gear import (
    Armour,
    Bonus,
    Effect,
    Gear,
    Item,
    Ranged,
    Room,
    Shield,
    Weapon,
    Worn,
)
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
from campaign_ledger.domain.exi.sheet import (
    Flaw,
    Form,
    Lore,
    Race,
    Sheet,
    Specialisation,
    Spell,
    Technique,
    Training,
)
from campaign_ledger.domain.exi.spells import Cast, ChangeForm
from campaign_ledger.domain.exi.techniques import UseTechnique
from campaign_ledger.domain.exi.weapons import Reload

__all__ = [
    "Ability",
    "Adjust",
    "Affect",
    "Amount",
    "Armour",
    "Attack",
    "BeginFight",
    "Bonus",
    "Cast",
    "ChangeForm",
    "Check",
    "Craft",
    "Drop",
    "Effect",
    "EndFight",
    "Equip",
    "Feel",
    "Flaw",
    "Form",
    "Gear",
    "Give",
    "Group",
    "Improve",
    "Item",
    "Join",
    "Learn",
    "Lift",
    "Lore",
    "Need",
    "NewDay",
    "Pass",
    "Race",
    "Ranged",
    "Rearm",
    "Reload",
    "Room",
    "Scores",
    "SetStatus",
    "Sheet",
    "Shield",
    "Specialisation",
    "Spell",
    "Stock",
    "Stow",
    "Supply",
    "Technique",
    "Training",
    "UseAbility",
    "UseItem",
    "UseTechnique",
    "Weapon",
    "Worn",
]

GAME = ExiGame()
MOVES = (
    *(Join, Learn, Improve, SetStatus),
    *(Check, UseAbility, BeginFight, EndFight, Attack, UseTechnique, Cast, Pass, Reload, Rearm),
    *(Feel, Adjust, Affect, Lift, ChangeForm, NewDay, Group),
    *(Give, Stock, Supply, Drop, Equip, Stow, UseItem, Craft),
)
