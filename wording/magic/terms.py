"""The magic game's short words, and the rule behind each roll."""

from campaign_ledger.domain.messages import msg, term
from campaign_ledger.wording.games import common_terms

_WORDS = {
    "cast": term("magic", "cast"),
    "read": term("magic", "reading the book"),
    "antimagic": term("magic", "against ANTIMAGI"),
    "overcome": term("magic", "grade against grade"),
    "resist": term("magic", "against resistance"),
    "damage": term("magic", "damage"),
    "attack": term("magic", "to hit"),
    "check": term("magic", "skill check"),
    "modifier": term("magic", "modifier"),
    "unlearnt": term("magic", "PSY, for an unlearnt spell"),
    "stone-tipped": term("magic", "stone tips"),
    "given": term("magic", "handed over"),
    "received": term("magic", "received"),
    "heal": term("magic", "healing"),
    "word": term("magic", "seeking the magic word"),
    "wake": term("magic", "waking"),
    "improve": term("magic", "skill past the cap"),
    "grow": term("magic", "higher PSY"),
    "cross": term("magic", "crossing the ward"),
    "topple": term("magic", "blowing over"),
    "strike": term("magic", "blow"),
    "spare-weapon": term("magic", "sparing the weapon"),
    "elemental-psy": term("magic", "the elemental's PSY"),
    "elemental-smi": term("magic", "the elemental's SMI"),
    "elemental-sto": term("magic", "the elemental's STØ"),
    "skill": term("magic", "skill"),
    "further-grades": term("magic", "further grades"),
    "by-grade": term("magic", "for the grade"),
    "base": term("magic", "base"),
    "least": term("magic", "least chance"),
    "int": term("magic", "INT"),
    "fys": term("magic", "FYS"),
    "own-power": term("magic", "own power"),
    "their-power": term("magic", "opposing power"),
    "own-grade": term("magic", "own grade"),
    "their-grade": term("magic", "opposing grade"),
    "own-sty": term("magic", "STY"),
    "their-sto": term("magic", "STØ"),
    **dict.fromkeys(("psy", "own-psy", "their-psy"), term("magic", "PSY")),
    "armour": term("magic", "armour"),
    "shield": term("magic", "VÆRN"),
    "resist-elements": term("magic", "MODSTANDSKRAFT"),
    "enchanted": term("magic", "FORHEKSE VÅBEN"),
    "cursed": term("magic", "FORBANDE VÅBEN"),
    "heated": term("magic", "heated weapon"),
    "halved": term("magic", "halved"),
    "perfect": term("magic", "perfect"),
    "success": term("magic", "success"),
    "failure": term("magic", "failure"),
    "fumble": term("magic", "fumble"),
    "misread": term("magic", "misread"),
    "broken": term("magic", "broken by OPLØSE"),
    "lost": term("magic", "can no longer be cast"),
    "power": term("magic", "power points"),
    "body": term("magic", "body points"),
    "silver": term("magic", "silver"),
    "rested": term("magic", "rest lying down"),
    "at-ease": term("magic", "rest at ease"),
    "tuition": term("magic", "the teacher's fee"),
    "spell": term("magic", "spell"),
    "harmed": term("magic", "attack"),
    "elemental": term("magic", "elemental"),
    "fed": term("magic", "healed by fire"),
    "sacrificed": term("magic", "a sacrifice"),
    "drained": term("magic", "no power points left"),
    "person": term("magic", "person"),
    "animal": term("magic", "animal"),
    "dragon": term("magic", "dragon"),
    "plant": term("magic", "plant"),
    "thing": term("magic", "thing"),
    "sylph": term("magic", "sylph"),
    "salamander": term("magic", "salamander"),
    "gnome": term("magic", "gnome"),
    "undine": term("magic", "undine"),
    "range": term("magic", "range"),
    "duration": term("magic", "duration"),
    "mineral": term("magic", "mineral"),
    "carry": term("magic", "carrying"),
    "guide": term("magic", "guiding a missile"),
    "engulf": term("magic", "engulfing"),
    "ignite": term("magic", "setting alight"),
    "feed": term("magic", "feeding on fire"),
    "heat": term("magic", "heating a weapon"),
    "find": term("magic", "finding metal"),
    "trade": term("magic", "trading body points"),
    "destroy": term("magic", "destroying"),
    "sheet.kind": term("magic", "kind"),
    "sheet.npc": term("magic", "NPC"),
    "sheet.sty": term("magic", "STY"),
    "sheet.sto": term("magic", "STØ"),
    "sheet.smi": term("magic", "SMI"),
    "sheet.kar": term("magic", "KAR"),
    "sheet.full_body": term("magic", "full body points"),
    "sheet.highest_grade": term("magic", "highest grade"),
    "sheet.memory_size": term("magic", "room in memory"),
    "sheet.spells": term("magic", "spells"),
    "sheet.memorized": term("magic", "by heart"),
    "sheet.chances": term("magic", "chances"),
    "sheet.skills": term("magic", "skills"),
    "sheet.weapons": term("magic", "weapons"),
    "sheet.caps": term("magic", "caps"),
    "sheet.grade": term("magic", "grade"),
    "sheet.down": term("magic", "down"),
    "sheet.asleep": term("magic", "asleep"),
    "sheet.iron": term("magic", "touching iron"),
    "sheet.marked": term("magic", "marked for higher PSY"),
    "sheet.effects": term("magic", "effects"),
    "doubled.range": term("magic", "perfect, double range"),
    "doubled.duration": term("magic", "perfect, double duration"),
    "doubled.damage": term("magic", "perfect, double dice"),
    "ending.expired": term("magic", "its time is up"),
    "ending.overcome": term("magic", "overcome by another spell"),
    "ending.disturbed": term("magic", "disturbed"),
    "ending.destroyed": term("magic", "destroyed"),
    "ending.removed": term("magic", "taken away"),
    "ending.gone": term("magic", "its bearer is gone"),
    "idle.gone": term("magic", "no longer there"),
    "idle.too-far": term("magic", "out of range"),
    "idle.too-large": term("magic", "too large"),
    "idle.immune": term("magic", "immune"),
    "deed.braked": term("magic", "the fall is braked"),
    "deed.teleported": term("magic", "teleported"),
    "deed.opened": term("magic", "it opens"),
    "deed.damaged": term("magic", "hit by the spell"),
    "deed.weapon-damaged": term("magic", "the weapon suffers"),
    "deed.ignites": term("magic", "whatever burns easily catches fire"),
    "deed.quenches": term("magic", "the cold puts out fire"),
    "deed.attacked": term("magic", "attack"),
    "deed.fight": term("magic", "fights"),
    "deed.run": term("magic", "runs"),
    "deed.cross": term("magic", "steps into the edge of a ward"),
    "deed.beam": term("magic", "the ward strikes"),
    "deed.carry": term("magic", "carries"),
    "deed.topple": term("magic", "blows"),
    "deed.guide": term("magic", "guides a missile"),
    "deed.engulf": term("magic", "engulfs"),
    "deed.ignite": term("magic", "sets alight"),
    "deed.feed": term("magic", "feeds on fire"),
    "deed.heat": term("magic", "heats a weapon"),
    "deed.strike": term("magic", "strikes"),
    "deed.find": term("magic", "points to the nearest metal"),
    "deed.trade": term("magic", "trades body points"),
    "deed.destroy": term("magic", "tries to destroy"),
}
_SAME = {
    "grown": "grow",
    "weapon-damage": "damage",
    "sheet.stone_tipped": "stone-tipped",
    "fight": "deed.fight",
    "run": "deed.run",
    "cast-success": "cast",
    **{f"cast-{result}": result for result in ("perfect", "failure", "fumble", "broken")},
}
TERMS = common_terms("magic") | {
    f"magic.{key}": word
    for key, word in (_WORDS | {key: _WORDS[same] for key, same in _SAME.items()}).items()
}

_STATEMENTS = {
    "cast": msg(
        "A spell works on d100 ≤ the skill, less 10 for each grade after the first; a sacrifice "
        "has no such penalty. The lowest twentieth of the successes is perfect, and the highest "
        "twentieth of the failures a fumble. A failure costs 1 power point, the rest the grade."
    ),
    "read": msg("Another wizard's book is read on d100 ≤ INT. A misreading costs only the time."),
    "antimagic": msg(
        "A spell passes ANTIMAGI or a ward on d100 ≤ 50 + 5 × the difference in grades. If not, "
        "it strikes its own caster; VÆRN and OPLØSE just do nothing."
    ),
    "overcome": msg("One grade overcomes another on d100 ≤ 50 + 5 × their difference."),
    "resist": msg(
        "A spell affects an unwilling, conscious target on d100 ≤ 50 + 5 × the difference in "
        "power points."
    ),
    "damage": msg(
        "The dice are added, and a perfect cast can double them. Armour and VÆRN come off, "
        "except against LYN and an undine; MODSTANDSKRAFT comes off heat and cold."
    ),
    "attack": msg(
        "A weapon hits on d100 ≤ the skill + the GM's modifier. FORHEKSE VÅBEN adds 5 for each "
        "grade, and FORBANDE VÅBEN takes off 5."
    ),
    "weapon-damage": msg(
        "A weapon does its dice, 1 more for each grade of FORHEKSE VÅBEN and 1 less for FORBANDE "
        "VÅBEN. Stone-tipped arrows do 2 less. Armour and VÆRN come off."
    ),
    "check": msg(
        "An ordinary skill succeeds on d100 ≤ its value + the GM's modifier. Perfects and "
        "fumbles are found as for a spell."
    ),
    "heal": msg("The dice give back body points, up to the full amount."),
    "word": msg("SYN finds an object's magic word on d100 ≤ 10 × the grade, with one try."),
    "wake": msg("A victim of a broken KONTROLLERE wakes on d100 ≤ FYS, rolled every round."),
    "improve": msg("At its cap, a wizard's skill rises by 5 on d100 ≤ INT."),
    "grow": msg(
        "After an adventure and a week of rest, a marked wizard gains 1 PSY on "
        "d100 ≤ (25 − PSY) × 5, and always has a chance of 5."
    ),
    "cross": msg("A creature crosses a ward on d100 ≤ 50 + 5 × (its power points − 1)."),
    "topple": msg("A sylph blows something over on d100 ≤ 50 + 5 × (its STY − the other's STØ)."),
    "strike": msg("A gnome hits on d100 ≤ 30 + 10 × its grade."),
    "spare-weapon": msg(
        "Whoever hits a gnome rolls d100 ≤ 5 × PSY, or the weapon takes the same damage."
    ),
    **dict.fromkeys(
        ("elemental-psy", "elemental-smi", "elemental-sto"),
        msg(
            "An elemental of grade E has PSY (E + 2) d6, SMI 3d6 and STØ E d6. Its body points "
            "and STY equal its STØ."
        ),
    ),
}
RULES = {f"magic.{key}": statement for key, statement in _STATEMENTS.items()}
