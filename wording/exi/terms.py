"""Exi's short words, and its rules as an audit states them."""

from campaign_ledger.domain.exi.sheets.words import HANDS
from campaign_ledger.domain.messages import msg, term
from campaign_ledger.wording.games import common_terms
from campaign_ledger.wording.language import _p, say

TERMS = common_terms("exi") | {
    "exi.check": term("exi roll", "check"),
    "exi.ability": term("exi roll", "ability"),
    "exi.technique": term("exi roll", "technique"),
    "exi.spell": term("exi roll", "spell"),
    "exi.attack": term("exi roll", "attack"),
    "exi.defence": term("exi roll", "defence"),
    "exi.contest": term("exi roll", "comparison"),
    "exi.rivalry": term("exi roll", "contest"),
    "exi.damage": term("exi roll", "damage scale"),
    "exi.health": term("exi value", "health"),
    "exi.money": term("exi value", "money"),
    "exi.strength": term("exi", "strength"),
    "exi.agility": term("exi", "agility"),
    "exi.endurance": term("exi", "endurance"),
    "exi.intellect": term("exi", "intellect"),
    "exi.perception": term("exi", "perception"),
    "exi.charisma": term("exi", "charisma"),
    "exi.fatigue": term("exi", "fatigue"),
    "exi.hunger": term("exi", "hunger"),
    "exi.disease": term("exi", "disease"),
    "exi.climate": term("exi", "climate"),
    "exi.wounds": term("exi", "wounds"),
    "exi.four-dice": term("exi modifier", "for 4d6"),
    "exi.opposition": term("exi modifier", "opposition"),
    "exi.npc-opposition": term("exi modifier", "the target's opposition"),
    "exi.combat-opposition": term("exi modifier", "the target's combat opposition"),
    "exi.modifier": term("exi modifier", "by the GM"),
    "exi.helped": term("exi modifier", "eased by"),
    "exi.rating": term("exi modifier", "rating"),
    "exi.form": term("exi modifier", "form"),
    "exi.form-rating": term("exi modifier", "the form's rating"),
    "exi.effect": term("exi modifier", "effect"),
    "exi.flaw": term("exi modifier", "flaw"),
    "exi.improved": term("exi modifier", "improved"),
    "exi.untrained": term("exi modifier", "untrained"),
    "exi.unskilled": term("exi modifier", "unskilled with"),
    "exi.heavy-armour": term("exi modifier", "weight of"),
    "exi.aim": term("exi modifier", "aiming"),
    "exi.shield": term("exi modifier", "shield"),
    "exi.throw": term("exi modifier", "thrown"),
    "exi.stab": term("exi modifier", "stabbing with a missile"),
    "exi.bare-handed": term("exi modifier", "bare-handed"),
    "exi.weapon": term("exi modifier", "weapon"),
    "exi.sex": term("exi modifier", "sex"),
    "exi.blow": term("exi reason", "a blow"),
    "exi.harmed": term("exi reason", "damage"),
    "exi.healed": term("exi reason", "healing"),
    "exi.drained": term("exi reason", "drained"),
    "exi.rested": term("exi reason", "rest"),
    "exi.handed": term("exi reason", "went to"),
    "exi.received": term("exi reason", "came from"),
    "exi.executed": term("exi reason", "execution"),
    "exi.full-changed": term("exi reason", "full health changes"),
    "exi.form-changed": term("exi reason", "a change of form"),
    "exi.bought": term("exi reason", "paid"),
    "exi.sold": term("exi reason", "sold"),
    "exi.sheet.npc": term("exi", "NPC"),
    "exi.sheet.down": term("exi", "down"),
    "exi.sheet.stunned": term("exi", "stunned"),
    "exi.sheet.disarmed": term("exi", "disarmed"),
    "exi.sheet.effects": term("exi", "effects"),
    "exi.sheet.sealed": term("exi", "sealed"),
    "exi.sheet.attributes": term("exi", "attributes"),
    "exi.sheet.full_health": term("exi", "full health"),
    "exi.sheet.wound_marks": term("exi", "wound marks"),
    "exi.sheet.armour": term("exi", "armour"),
    "exi.sheet.penalty": term("exi", "well-being penalty"),
    "exi.sheet.damage": term("exi", "damage"),
    "exi.sheet.ammunition": term("exi", "ammunition"),
    "exi.sheet.combat_opposition": term("exi", "combat opposition"),
    "exi.sheet.abilities": term("exi", "abilities"),
    "exi.sheet.partial": term("exi", "partial success"),
    "exi.sheet.success": term("exi", "success"),
    "exi.sheet.techniques": term("exi", "techniques"),
    "exi.sheet.difficulty": term("exi", "difficulty"),
    "exi.sheet.needs": term("exi", "the roll needed"),
    "exi.sheet.spells": term("exi", "spells"),
    "exi.sheet.items": term("exi", "items"),
    "exi.sheet.stowed": term("exi", "stowed"),
    "exi.sheet.load": term("exi", "load"),
    "exi.sheet.room": term("exi", "room"),
    "exi.sheet.craft": term("exi", "craft"),
    "exi.sheet.crafts": term("exi", "crafts"),
    "exi.sheet.offered_opposition": term("exi", "opposition offered for the next try"),
    "exi.sheet.languages": term("exi", "languages"),
    "exi.sheet.statuses": term("exi", "statuses"),
    "exi.no-health": term("cause of death", "no health left"),
    "exi.group-fell": term("cause of death", "the whole group is down"),
    "exi.hands": term("exi", "bare hands"),
    "exi.off": term("exi", "own form"),
    "exi.round": term("exi", "each round"),
    "exi.day": term("exi", "each day"),
    "exi.male": term("exi", "male"),
    "exi.female": term("exi", "female"),
    "exi.humanoid": term("exi", "humanoid"),
    "exi.animal": term("exi", "animal"),
    "exi.other": term("exi", "another shape"),
    "exi.head": term("exi", "head"),
    "exi.torso": term("exi", "torso"),
    "exi.arms": term("exi", "arms"),
    "exi.legs": term("exi", "legs"),
    "exi.feet": term("exi", "feet"),
    "exi.very-heavy": term("exi", "very heavy"),
    "exi.heavy": term("exi", "heavy"),
    "exi.medium": term("exi", "medium"),
    "exi.light": term("exi", "light"),
    "exi.very-light": term("exi", "very light"),
    "exi.execution": term("exi", "execution"),
    "exi.series": term("exi", "series"),
    "exi.multi": term("exi", "several foes"),
    "exi.maim": term("exi", "maiming"),
}

RULES = {
    "exi.check": msg(
        "A check succeeds when d24 − well-being penalty + attribute − opposition is above 24. "
        "An NPC's opposition is its attribute − 6."
    ),
    "exi.ability": msg(
        "An ability is d24 − well-being penalty + rating − flaws − opposition, and − 15 "
        "untrained. It fails up to 18, partly succeeds from 19, and succeeds from 25."
    ),
    "exi.technique": msg(
        "A technique succeeds when d24 − well-being penalty + the mean of its attributes "
        "reaches its difficulty."
    ),
    "exi.spell": msg(
        "A spell succeeds when d24 − well-being penalty + the mean of its attribute and the "
        "casting ability reaches its difficulty, and any opposition of the target."
    ),
    "exi.attack": msg(
        "An attack on an NPC hits when d24 − well-being penalty + attribute beats the NPC's "
        "combat opposition, which is its attribute + 12, with its shield for endurance. A higher "
        "defence with the same attribute is a counterattack, if the attacker is within reach."
    ),
    "exi.defence": msg(
        "An NPC's attack hits when its combat opposition, less any penalty for a shot or a throw, "
        "beats the defender's d24 − well-being penalty + attribute. A higher defence with the "
        "same attribute is a counterattack, if the attacker is within reach."
    ),
    "exi.contest": msg(
        "Attacker and defender each roll d24 − well-being penalty + attribute. A higher attack "
        "hits. A higher defence with the same attribute is a counterattack, if the attacker is "
        "within reach."
    ),
    "exi.rivalry": msg(
        "In a contest each rolls d24 − well-being penalty + attribute. The higher total wins, "
        "and equal totals tie."
    ),
    "exi.damage": msg(
        "The d6 multiplies the winner's damage by 1, 2, 3, 4, 5 or 10. The loser's armour "
        "comes off that."
    ),
}


def called(key: str) -> str:
    """The word for one of Exi's ids, such as `strength`."""
    message = TERMS.get(f"exi.{key}")
    return say(message) if message else key


def weapon_text(name: str) -> str:
    return _p("exi", "bare hands") if name == HANDS else name
