"""The exact odds of one attack, from the same numbers that decide it."""

from collections.abc import Callable
from fractions import Fraction
from typing import TYPE_CHECKING, NamedTuple

from campaign_ledger.domain.engine.fields import with_characters
from campaign_ledger.domain.engine.game import require_up
from campaign_ledger.domain.engine.sums import sum_of
from campaign_ledger.domain.errors import SecretNeeded
from campaign_ledger.domain.three_by_three.attacks import Attack
from campaign_ledger.domain.three_by_three.blows import Blow, Target, as_made, blow_of, damage_from
from campaign_ledger.domain.three_by_three.state import ARENA, DIE, Strike, fighter
from campaign_ledger.projections.exact import exact
from campaign_ledger.projections.sealed_odds import sealed_odds
from campaign_ledger.projections.view import View

if TYPE_CHECKING:
    from icepool import Die  # type: ignore[import-untyped, unused-ignore]


class Odds(NamedTuple):
    who: str
    strike: Strike
    miss: Fraction
    dodged: Fraction
    hit: Fraction
    """The attack neither misses nor is dodged. With those two it adds up to 1."""
    damage: dict[int, Fraction]
    """After the soak, lowest first. A miss and a dodge count as 0."""
    mean: Fraction
    down: Fraction
    """It takes all the hits that the target has left."""


def odds(view: View, attack: Attack) -> dict[str, object]:
    return odds_data(work_out(view, attack), view.campaign.name)


def odds_data(odds: Odds, name: Callable[[str], str]) -> dict[str, object]:
    return {
        "name": name(odds.who),
        "target": name(odds.strike.target),
        "weapon": odds.strike.weapon,
        "miss": exact(odds.miss),
        "dodged": exact(odds.dodged),
        "hit": exact(odds.hit),
        "damage": {str(amount): exact(chance) for amount, chance in odds.damage.items()},
        "mean": exact(odds.mean),
        "down": exact(odds.down),
    }


def work_out(view: View, attack: Attack) -> Odds:
    """Nothing is rolled or recorded. An attack that the rules do not allow is refused."""
    campaign = view.campaign
    attack = with_characters(attack, campaign.find)
    require_up(campaign, attack.who, but=ARENA.game)
    try:
        strike = as_made(campaign, attack.strike_at(campaign, attack.target))
        blow, hits = blow_of(campaign, attack.who, strike), fighter(campaign, strike.target).hits
    except SecretNeeded:
        raise sealed_odds("3x3") from None
    aimed, dodges = _passes(blow.hit, otherwise=True), _passes(blow.dodge, otherwise=False)
    lands = aimed & dodges.map(lambda dodged: not dodged)
    damage = lands.if_else(_damage(blow), 0)
    return Odds(
        who=attack.who,
        strike=strike,
        miss=aimed.probability(False),
        dodged=(aimed & dodges).probability(True),
        hit=lands.probability(True),
        damage={amount: damage.probability(amount) for amount in damage.outcomes()},
        mean=Fraction(damage.mean()),
        down=damage.probability(">=", hits),
    )


def _passes(target: Target | None, *, otherwise: bool = False) -> "Die[bool]":
    """`otherwise` is what comes of a step that is not rolled."""
    from icepool import Die, d

    return Die([otherwise]) if target is None else d(DIE) <= sum_of(target.parts)


def _damage(blow: Blow) -> "Die[int]":
    """Of an attack that lands."""
    from icepool import d

    rolled: Die[int] = (blow.dice @ d(DIE) + sum_of(blow.added)).map(damage_from)
    if (soak := blow.soak) is None:
        return rolled
    left: Die[int] = rolled.map(soak.left_of)
    return _passes(soak.halving).if_else(left.map(soak.half_of), left)
