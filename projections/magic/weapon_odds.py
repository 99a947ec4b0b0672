"""The exact odds of an attack with a weapon, from the numbers that decide it."""

from contextlib import suppress
from fractions import Fraction
from itertools import product
from typing import TypedDict

from campaign_ledger.domain.engine.fields import with_characters
from campaign_ledger.domain.engine.game import require_up
from campaign_ledger.domain.engine.sums import sum_of
from campaign_ledger.domain.errors import SecretNeeded
from campaign_ledger.domain.magic.arms.attacks import Attack, Swing
from campaign_ledger.domain.magic.arms.weapon_spells import HEAT
from campaign_ledger.domain.magic.effects.damage import after, protection
from campaign_ledger.domain.magic.world.state import WORLD, creature
from campaign_ledger.projections.exact import exact
from campaign_ledger.projections.sealed_odds import sealed_odds
from campaign_ledger.projections.view import View


class AttackOdds(TypedDict):
    """The last three are None where the target's numbers are sealed, or the dice have no end."""

    name: str
    target: str
    weapon: str
    chance: int
    hit: str
    damage: dict[str, str] | None
    """Body points lost, each amount with its odds. A miss counts as 0."""
    mean: str | None
    down: str | None


def attack_odds(view: View, attack: Attack) -> AttackOdds:
    """Nothing is rolled or recorded. An attack that the rules refuse is refused here too."""
    campaign = view.campaign
    attack = with_characters(attack, campaign.find)
    require_up(campaign, attack.who, but=WORLD.game)
    try:
        swing = attack.swing(campaign)
    except SecretNeeded:
        raise sealed_odds("magic") from None
    hit = Fraction(min(max(sum_of(swing.chance), 0), 100), 100)
    odds = AttackOdds(
        name=campaign.name(attack.who),
        target=campaign.name(attack.target),
        weapon=swing.weapon.name,
        chance=sum_of(swing.chance),
        hit=exact(hit),
        damage=None,
        mean=None,
        down=None,
    )
    with suppress(SecretNeeded):
        body = creature(campaign, attack.target).value("body")
        if losses := _losses(swing, hit):
            odds["damage"] = {str(n): exact(p) for n, p in losses.items()}
            odds["mean"] = exact(sum(n * p for n, p in losses.items()))
            odds["down"] = exact(sum(p for n, p in losses.items() if n >= body))
    return odds


def _losses(swing: Swing, hit: Fraction) -> dict[int, Fraction] | None:
    blow = swing.blow
    if blow.is_harmless:
        return {0: Fraction(1)}
    hot = blow.wielded.under(HEAT)
    dice, heat = _totals(swing.weapon.damage), _totals(f"{hot.figure('heat')}d6" if hot else "0")
    if dice is None or heat is None:
        return None
    armour = protection(blow.campaign, blow.target, blow.harm)
    losses = {0: 1 - hit}
    for (rolled, p), (extra, q) in product(dice.items(), heat.items()):
        damage = max(rolled, 0)
        lost = after(damage, [*blow.extras(damage, extra), *armour])
        losses[lost] = losses.get(lost, 0) + hit * p * q
    return {n: p for n, p in sorted(losses.items()) if p}


def _totals(expression: str) -> dict[int, Fraction] | None:
    from campaign_ledger.domain.dice.notation import read_expression
    from campaign_ledger.projections.dice_odds import odds_of

    odds = odds_of(read_expression(expression, needs_dice=False).tree)
    if odds is None or odds.unlisted:
        return None
    return {total: odds.chance(total) for total in odds.ways}
