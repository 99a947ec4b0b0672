"""Who acts first."""

from collections.abc import Iterator

from campaign_ledger.domain.engine.decision import Decision
from campaign_ledger.domain.engine.rolls import Purpose
from campaign_ledger.domain.engine.state import Campaign
from campaign_ledger.domain.engine.sums import Modifier
from campaign_ledger.domain.three_by_three import state
from campaign_ledger.domain.three_by_three.blows import class_penalty
from campaign_ledger.domain.three_by_three.rulings import MOVEMENT_INITIATIVE, WEAPON_INITIATIVE
from campaign_ledger.domain.three_by_three.state import DIE, Declaration, OpenFight

_METRES_PER_POINT = 3
_RULINGS = (WEAPON_INITIATIVE.name, MOVEMENT_INITIATIVE.name)


def roll_initiative(decision: Decision, fight: OpenFight) -> tuple[str, ...]:
    """Highest first. A tie goes to the higher agility, then to whom the fight named first."""
    ranks = {}
    for who in state.standing_in(decision.campaign, fight, decision.revision):
        modifiers = _modifiers(decision.campaign, who, fight.declarations[who])
        purpose, seen_by = Purpose("3x3.initiative", who), state.secrecy(decision.campaign, who)
        rolled = decision.check(purpose, [DIE], modifiers, rulings=_RULINGS, dice_seen_by=seen_by)
        agility = state.fighter(decision.campaign, who).body.attributes["agility"]
        ranks[who] = (-rolled.total, -agility)
    return tuple(sorted(ranks, key=ranks.__getitem__))


def _modifiers(campaign: Campaign, who: str, declaration: Declaration) -> Iterator[Modifier]:
    """Agility. The two optional rules take off the weapon's class, and 1 for each full 3 metres."""
    sheet, action = state.fighter(campaign, who), declaration.action
    yield sheet.attribute("agility")
    if action.strike and WEAPON_INITIATIVE.of(campaign) == "on":
        yield class_penalty(sheet.weapons[action.strike.weapon])
    if not action.then_move and MOVEMENT_INITIATIVE.of(campaign) == "on":
        amount = -(action.metres // _METRES_PER_POINT)
        yield Modifier(amount=amount, reason="3x3.movement", entry=declaration.move)
