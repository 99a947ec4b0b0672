"""3x3's short words, and its rules as an audit states them."""

from campaign_ledger.domain.messages import msg, term
from campaign_ledger.wording.games import common_terms

TERMS = common_terms("3x3") | {
    "3x3.check": term("3x3 roll", "check"),
    "3x3.initiative": term("3x3 roll", "initiative"),
    "3x3.hit": term("3x3 roll", "to hit"),
    "3x3.dodge": term("3x3 roll", "dodge"),
    "3x3.damage": term("3x3 roll", "damage"),
    "3x3.hazard": term("3x3 roll", "harm taken"),
    "3x3.soak": term("3x3 roll", "soak"),
    "3x3.hits": term("3x3 value", "hits"),
    "3x3.strength": term("3x3 attribute", "strength"),
    "3x3.agility": term("3x3 attribute", "agility"),
    "3x3.endurance": term("3x3 attribute", "endurance"),
    "3x3.intellect": term("3x3 attribute", "intellect"),
    "3x3.perception": term("3x3 attribute", "perception"),
    "3x3.skill": term("3x3 modifier", "skill"),
    "3x3.modifier": term("3x3 modifier", "modifier"),
    "3x3.bullet-modifier": term("3x3 modifier", "bullet modifier"),
    "3x3.strength-on-each-die": term("3x3 modifier", "strength × dice"),
    "3x3.special-attack": term("3x3 modifier", "special attack"),
    "3x3.bonus": term("3x3 modifier", "bonus"),
    "3x3.class": term("3x3 modifier", "weapon class"),
    "3x3.movement": term("3x3 modifier", "movement"),
    "3x3.fists": term("3x3 weapon", "fists"),
    "3x3.melee": term("3x3 weapon", "melee"),
    "3x3.thrown": term("3x3 weapon", "thrown"),
    "3x3.ranged": term("3x3 weapon", "ranged"),
    "3x3.blunt": term("3x3 harm", "blunt"),
    "3x3.cut": term("3x3 harm", "cut"),
    "3x3.bullet": term("3x3 harm", "bullet"),
    "3x3.fire": term("3x3 harm", "fire"),
    "3x3.blast": term("3x3 harm", "blast"),
    "3x3.crowd": term("3x3 attack", "in a crowd"),
    "3x3.footing": term("3x3 attack", "bad footing"),
    "3x3.poor-sight": term("3x3 attack", "poor sight"),
    "3x3.feint": term("3x3 attack", "feint"),
    "3x3.multi-attack": term("3x3 attack", "multi-attack"),
    "3x3.power": term("3x3 attack", "power attack"),
    "3x3.called-shot": term("3x3 attack", "called shot"),
    "3x3.defensive": term("3x3 attack", "defensive style"),
    "3x3.sheet.npc": term("3x3 sheet", "NPC"),
    "3x3.sheet.down": term("3x3 sheet", "down"),
    "3x3.sheet.attributes": term("3x3 sheet", "attributes"),
    "3x3.sheet.soaks": term("3x3 sheet", "soaks"),
    "3x3.sheet.weapons": term("3x3 sheet", "weapons"),
    "3x3.sheet.kind": term("3x3 sheet", "kind"),
    "3x3.sheet.harm": term("3x3 sheet", "harm"),
    "3x3.struck": term("3x3 reason", "an attack"),
    "3x3.punched": term("3x3 reason", "an attack with fists"),
}

RULES = {
    "3x3.check": msg("A check succeeds when d6 is no more than the attribute + the GM's modifier."),
    "3x3.initiative": msg(
        "Each rolls d6 + agility, and the highest acts first. A tie goes to the higher agility, "
        "then to whom the fight named first. Optional rules take off the weapon's class, and 1 "
        "for each full 3 metres moved before acting."
    ),
    "3x3.hit": msg(
        "An attack hits when d6 is no more than attribute + skill + the GM's modifier. The "
        "attribute is agility for a special melee attack and strength for a burst; for a shot or "
        "a throw, a ruling names it."
    ),
    "3x3.dodge": msg(
        "A dodge succeeds when d6 is no more than agility + the GM's modifier; a ruling may add "
        "the best melee skill. Melee can be dodged, and the rest only where the GM allows it. "
        "An unaware target never dodges. A defensive style adds its modifier for the whole round."
    ),
    "3x3.damage": msg(
        "Damage is one d6 for each class of the weapon, + strength for each die if it is melee "
        "or thrown, + its bonus once, + what the GM gives a special attack. It never falls below 0."
    ),
    "3x3.hazard": msg(
        "Harm with no attacker is one d6 for each class, + its bonus once, rolled for each victim. "
        "Nothing rolls to hit or to dodge."
    ),
    "3x3.soak": msg(
        "A body that resists the harm takes 2 × endurance off the damage. What is left is halved "
        "when d6 is no more than endurance − the weapon's class + the GM's bullet modifier."
    ),
}
