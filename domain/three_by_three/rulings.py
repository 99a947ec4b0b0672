"""The source's optional rules, and what it leaves unsaid."""

from campaign_ledger.domain.engine.game import Ruling
from campaign_ledger.domain.messages import msg

WEAPON_INITIATIVE = Ruling(
    "3x3.weapon-initiative", ("off", "on"), msg("Whether a weapon's class lowers initiative (О-1)")
)
MOVEMENT_INITIATIVE = Ruling(
    "3x3.movement-initiative", ("off", "on"), msg("Whether movement lowers initiative (О-2)")
)
RANGED = Ruling(
    "3x3.ranged", ("perception", "agility"), msg("The attribute that aims a shot or a throw")
)
DODGE = Ruling(
    "3x3.dodge", ("agility", "agility-and-skill"), msg("Whether melee skill helps a dodge")
)
HALVING = Ruling("3x3.halving", ("down", "up"), msg("Which way soaked damage is rounded"))

RULINGS = (WEAPON_INITIATIVE, MOVEMENT_INITIATIVE, RANGED, DODGE, HALVING)
