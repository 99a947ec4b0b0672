"""The moves, in the order in which they are listed, and the parts that they are made of."""

from campaign_ledger.domain.exi.characters.condition import Adjust, Feel, Group, NewDay, Rearm
from campaign_ledger.domain.exi.characters.effects import Affect, Lift, TypedEffect
from campaign_ledger.domain.exi.characters.growth import Improve, Learn, SetStatus
from campaign_ledger.domain.exi.characters.join import Join
from campaign_ledger.domain.exi.characters.rest import Rest
from campaign_ledger.domain.exi.checks import Check, UseAbility
from campaign_ledger.domain.exi.contests import Contest
from campaign_ledger.domain.exi.favour import Reroll
from campaign_ledger.domain.exi.fights.attack import Attack
from campaign_ledger.domain.exi.fights.course import BeginFight, EndFight, Enter, Leave, Pass
from campaign_ledger.domain.exi.fights.techniques import UseTechnique
from campaign_ledger.domain.exi.fights.weapons import Reload
from campaign_ledger.domain.exi.inventory.handing import Hand
from campaign_ledger.domain.exi.inventory.things import (
    Craft,
    Drop,
    Equip,
    Give,
    Stock,
    Stow,
    Supply,
)
from campaign_ledger.domain.exi.inventory.use import UseItem
from campaign_ledger.domain.exi.inventory.wear import Wear
from campaign_ledger.domain.exi.sheets.fields import Ability, Amount, Need, Scores
from campaign_ledger.domain.exi.sheets.gear import (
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
from campaign_ledger.domain.exi.sheets.sheet import (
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
    "Contest",
    "Craft",
    "Drop",
    "Effect",
    "EndFight",
    "Enter",
    "Equip",
    "Feel",
    "Flaw",
    "Form",
    "Gear",
    "Give",
    "Group",
    "Hand",
    "Improve",
    "Item",
    "Join",
    "Learn",
    "Leave",
    "Lift",
    "Lore",
    "Need",
    "NewDay",
    "Pass",
    "Race",
    "Ranged",
    "Rearm",
    "Reload",
    "Reroll",
    "Rest",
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
    "TypedEffect",
    "UseAbility",
    "UseItem",
    "UseTechnique",
    "Weapon",
    "Wear",
    "Worn",
]

MOVES = (
    *(Join, Learn, Improve, SetStatus),
    *(Check, UseAbility, Contest, Reroll),
    *(BeginFight, Enter, Leave, EndFight),
    *(Attack, UseTechnique, Cast, Pass, Reload, Rearm),
    *(Feel, Adjust, Affect, Lift, ChangeForm, Rest, NewDay, Group),
    *(Give, Hand, Stock, Supply, Drop, Wear, Equip, Stow, UseItem, Craft),
)
