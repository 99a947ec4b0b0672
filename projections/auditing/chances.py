"""The exact odds of one roll, as they were before it was thrown."""

from collections import Counter
from collections.abc import Sequence
from fractions import Fraction
from functools import lru_cache
from itertools import product
from math import comb, prod
from typing import NamedTuple

from campaign_ledger.domain.dice.notation import read_expression
from campaign_ledger.domain.engine.dice_terms import stored_term, thrown_terms
from campaign_ledger.domain.engine.rolls import Roll
from campaign_ledger.domain.engine.sums import Reckoned, sum_of
from campaign_ledger.domain.errors import BadInput
from campaign_ledger.projections.dice_odds import Odds, odds_of

MOST_OUTCOMES = 10**100
"""That is 100d10, or 128d6."""
_MOST_TERMS = 4096


class Chances(NamedTuple):
    total: int
    """The sum that came up, or that of the bare dice where the viewer sees no sum."""
    exactly: Fraction
    or_more: Fraction
    or_less: Fraction
    success: Fraction | None = None
    """Of a sum that meets the target."""
    win: Fraction | None = None
    """Of a sum above the other side's."""
    tie: Fraction | None = None
    lose: Fraction | None = None


class _Sum(NamedTuple):
    """Dice that are all added, and a number."""

    sides: tuple[int, ...]
    plus: int

    @classmethod
    def of(cls, reckoned: Reckoned) -> "_Sum":
        """To take a d6 off is as good as to add one and take off 7."""
        pairs = zip(reckoned.sides, reckoned.signs or (), strict=False)
        taken_off = sum(sides + 1 for sides, sign in pairs if sign < 0)
        return cls(reckoned.sides, sum_of(reckoned.modifiers) - taken_off)

    def minus(self, other: "_Sum") -> "_Sum":
        turned = sum(other.sides) + len(other.sides)
        return _Sum(self.sides + other.sides, self.plus - other.plus - turned)

    def at_most(self, total: int) -> Fraction:
        return _at_most(self.sides, total - self.plus)


def chances(roll: Roll, reckoned: Reckoned | None, other: Reckoned | None) -> Chances | None:
    """None where the dice are too many. Only what the viewer sees is ever passed in."""
    if not _is_plain_sum(roll, reckoned):
        return _of_expression(roll, reckoned)
    if not _within_reach(roll.sides + (other.sides if other else ())):
        return None
    own = _Sum.of(reckoned) if reckoned else _Sum(roll.sides, 0)
    total = reckoned.total if reckoned else sum(roll.faces)
    or_less, below = own.at_most(total), own.at_most(total - 1)
    found = Chances(total, or_less - below, 1 - below, or_less)
    if reckoned and (reckoned.at_least, reckoned.at_most) != (None, None):
        upper = Fraction(1) if reckoned.at_most is None else own.at_most(reckoned.at_most)
        lower = Fraction(0) if reckoned.at_least is None else own.at_most(reckoned.at_least - 1)
        found = found._replace(success=max(upper - lower, Fraction(0)))
    if other:
        lead = own.minus(_Sum.of(other))
        lose, no_win = lead.at_most(-1), lead.at_most(0)
        found = found._replace(win=1 - no_win, tie=no_win - lose, lose=lose)
    return found


def _of_expression(roll: Roll, reckoned: Reckoned | None) -> Chances | None:
    if found := _odds_of_roll(roll, reckoned):
        total, odds = found
        or_less, below = odds.at_most(total), odds.at_most(total - 1)
        if or_less is not None and below is not None:
            return Chances(total, or_less - below, 1 - below, or_less)
    return None


class Band(NamedTuple):
    """The sums from `low` to `high`."""

    low: int
    high: int
    chance: Fraction


def spread(roll: Roll, reckoned: Reckoned | None, most: int) -> list[Band]:
    """All sums that could have come up, in at most so many bands. For a roll that has `chances`."""
    if not _is_plain_sum(roll, reckoned):
        found = _odds_of_roll(roll, reckoned)
        return [Band(*each) for each in found[1].bands(most)] if found else []
    own = _Sum.of(reckoned) if reckoned else _Sum(roll.sides, 0)
    least, greatest = len(own.sides) + own.plus, sum(own.sides) + own.plus
    step = (greatest - least) // most + 1
    bounds = ((low, min(low + step - 1, greatest)) for low in range(least, greatest + 1, step))
    return [Band(low, high, own.at_most(high) - own.at_most(low - 1)) for low, high in bounds]


def _odds_of_roll(roll: Roll, reckoned: Reckoned | None) -> tuple[int, Odds] | None:
    """The total that came up, and its odds; of the terms added up, if the sum is not in view."""
    text = reckoned.expression if reckoned and reckoned.expression else "+".join(roll.terms or ())
    try:
        odds = odds_of(read_expression(text).tree)
    except BadInput:
        return None
    if reckoned:
        return odds and (reckoned.total, odds)
    return odds and (sum(each.value for each in thrown_terms(roll.terms or (), roll.faces)), odds)


def _is_plain_sum(roll: Roll, reckoned: Reckoned | None) -> bool:
    if reckoned:
        return reckoned.expression is None
    return all(stored_term(each).plain for each in roll.terms or ())


def _within_reach(sides: Sequence[int]) -> bool:
    terms = prod(count + 1 for size, count in Counter(sides).items() if size > 1)
    return terms <= _MOST_TERMS and prod(sides) <= MOST_OUTCOMES


@lru_cache(maxsize=4096)
def _at_most(sides: tuple[int, ...], total: int) -> Fraction:
    """Count the throws as if no die had a top face, then include and exclude those that pass it.

    Unlike a table of all sums, this costs no more for a million sides than for six.
    """
    spare = total - len(sides)
    groups = [(size, count) for size, count in Counter(sides).items() if size > 1]
    dice = sum(count for _, count in groups)
    throws = 0
    for over in product(*(range(count + 1) for _, count in groups)):
        chosen = list(zip(over, groups, strict=True))
        left = spare - sum(n * size for n, (size, _) in chosen)
        if left >= 0:
            ways = prod(comb(count, n) for n, (_, count) in chosen) * comb(left + dice, dice)
            throws += -ways if sum(over) % 2 else ways
    return Fraction(throws, prod(sides))
