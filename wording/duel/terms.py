"""The duel game's short words, and its rules as an audit states them."""

from campaign_ledger.domain.messages import msg, term
from campaign_ledger.wording.games import common_terms

TERMS = common_terms("duel") | {
    "duel.order": term("roll", "order"),
    "duel.shot": term("roll", "shot"),
    "duel.wound": term("roll", "wound"),
    "duel.honor": term("value", "Honor"),
    "duel.vice": term("value", "Vice"),
    "duel.wounds": term("value", "wounds"),
    "duel.points": term("value", "points"),
    "duel.quickness": term("perk", "quickness"),
    "duel.accuracy": term("perk", "accuracy"),
    "duel.endurance": term("perk", "endurance"),
    "duel.angel-of-death": term("perk", "angel of death"),
    "duel.medicine": term("perk", "medicine"),
    "duel.spotless-honor": term("perk", "spotless honor"),
    "duel.mark-of-vice": term("perk", "mark of vice"),
    "duel.fortune": term("perk", "fortune"),
    "duel.hot-temper": term("perk", "hot temper"),
    "duel.socialite": term("perk", "socialite"),
    "duel.observant": term("perk", "observant"),
    "duel.sarcasm": term("perk", "sarcasm"),
    "duel.iron-will": term("perk", "iron will"),
    "duel.cold-blood": term("perk", "cold blood"),
    "duel.quickness:2": term("perk", "quickness 2"),
    "duel.accuracy:2": term("perk", "accuracy 2"),
    "duel.endurance:2": term("perk", "endurance 2"),
    "duel.own": term("die", "own"),
    "duel.other": term("die", "the opponent's"),
    "duel.delay": term("modifier", "delay"),
    "duel.aimed": term("modifier", "aimed"),
    "duel.fear": term("modifier", "fear"),
    "duel.severe-wound": term("modifier", "severe wound"),
    "duel.sealed-perks": term("modifier", "sealed perks"),
    "duel.secrets": term("still sealed", "perks"),
    "duel.at-body": term("aim", "at the body"),
    "duel.at-arm": term("aim", "at the arm"),
    "duel.at-leg": term("aim", "at the leg"),
    "duel.at-head": term("aim", "at the head"),
    "duel.at-belly": term("aim", "at the belly"),
    "duel.at-chest": term("aim", "at the chest"),
    "duel.at-air": term("aim", "in the air"),
    "duel.challenged-the-vicious": term("reason", "challenged the vicious"),
    "duel.accepted": term("reason", "accepted a challenge"),
    "duel.refused": term("reason", "refused a challenge"),
    "duel.no-show": term("reason", "did not appear"),
    "duel.spared": term("reason", "fired in the air"),
    "duel.aimed-at-limb": term("reason", "aimed at a limb"),
    "duel.aimed-to-kill": term("reason", "aimed to kill"),
    "duel.showed-mercy": term("reason", "showed mercy"),
    "duel.insisted": term("reason", "insisted against the wounded"),
    "duel.killed": term("reason", "killed"),
    "duel.provoked-a-death": term("reason", "provoked a death"),
    "duel.shot-wound": term("reason", "a bullet"),
    "duel.healed": term("reason", "healed after the duel"),
    "duel.treated": term("reason", "lent medicine"),
    "duel.victory": term("reason", "victory"),
    "duel.honor-at-victory": term("reason", "Honor at the victory"),
    "duel.forfeited": term("reason", "forfeited by death"),
    "duel.fortune-order": term("fortune order", "order"),
    "duel.fortune-miss": term("fortune order", "miss"),
    "duel.fortune-hit": term("fortune order", "hit"),
    "duel.fortune-severe": term("fortune order", "severe"),
    "duel.fortune-fatal": term("fortune order", "fatal"),
    "duel.fortune-never": term("fortune order", "never"),
    "duel.fortune-ask": term("fortune order", "ask"),
    "duel.then-stop": term("decision", "stop"),
    "duel.then-continue": term("decision", "continue"),
    "duel.then-until-wounded": term("decision", "until wounded"),
    "duel.sheet.victories": term("duel sheet", "victories"),
    "duel.sheet.commoner": term("duel sheet", "commoner"),
    "duel.sheet.perks": term("duel sheet", "perks"),
    "duel.shot-dead": term("cause of death", "shot in a duel"),
    "duel.outcome-pending": term("outcome", "unanswered"),
    "duel.outcome-refused": term("outcome", "refused"),
    "duel.outcome-lapsed": term("outcome", "lapsed"),
    "duel.outcome-no-show": term("outcome", "no-show"),
    "duel.outcome-accepted": term("outcome", "accepted"),
    "duel.outcome-stopped": term("outcome", "stopped"),
    "duel.outcome-death": term("outcome", "death"),
}

RULES = {
    "duel.order": msg(
        "Each rolls d10 + reaction, and the higher fires first. Reaction is quickness − delay "
        "+ hot temper or observant − wound penalty − fear."
    ),
    "duel.shot": msg(
        "A shot hits when d10 + accuracy is 6 or more. Accuracy is the perk + delay + aim "
        "− wound penalty − fear − the opponent's sarcasm."
    ),
    "duel.wound": msg(
        "A wound is d10 + aim + the shooter's angel of death − the target's endurance. Wounds "
        "add up: 5 to 8 is severe, and 9 or more kills."
    ),
}
