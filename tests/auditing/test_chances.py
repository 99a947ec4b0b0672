"""The odds of an audit, against icepool and against counting by hand."""

from fractions import Fraction

import icepool
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from campaign_ledger.domain.engine.rolls import Purpose, Rolled
from campaign_ledger.domain.engine.sums import Modifier, reckon
from campaign_ledger.projections.auditing.chances import chances
from campaign_ledger.wording.chances import chance_text

DICE = st.lists(st.tuples(st.integers(1, 12), st.sampled_from([1, -1])), min_size=1, max_size=4)
AMOUNTS = st.integers(-15, 15)


def thrown(dice, bonus=0, **targets):
    sides, signs = zip(*dice, strict=True)
    faces = [(each + 1) // 2 for each in sides]
    modifiers = [Modifier(amount=bonus, reason="dice.bonus")]
    roll = Rolled(purpose="test", sides=sides, faces=faces, source="entered")
    return roll, reckon(Purpose("dice.roll"), sides, faces, modifiers, signs=signs, **targets)


def pool(dice, bonus):
    return sum(icepool.d(sides) * sign for sides, sign in dice) + bonus


@settings(max_examples=80)
@given(DICE, AMOUNTS, DICE, AMOUNTS, AMOUNTS)
def test_odds_equal_icepools(dice, bonus, other_dice, other_bonus, target):
    roll, reckoned = thrown(dice, bonus, at_least=target)
    found = chances(roll, reckoned, thrown(other_dice, other_bonus)[1])
    own = pool(dice, bonus)
    lead = own - pool(other_dice, other_bonus)
    assert found[1:] == (
        *(own.probability(how, reckoned.total) for how in ("==", ">=", "<=")),
        own.probability(">=", target),
        *(lead.probability(how, 0) for how in (">", "==", "<")),
    )


def test_a_roll_under_a_target():
    basis = [Modifier(amount=9, reason="skill"), Modifier(amount=-2, reason="dark")]
    assert chances(*thrown([(20, 1)], at_most=basis), None).success == Fraction(7, 20)


def test_a_million_sides_are_exact_and_too_many_dice_are_left_out():
    # Of two such dice, 1,000,000 comes up in 999,999 ways.
    assert chances(*thrown([(10**6, 1)] * 2), None).exactly == Fraction(999_999, 10**12)
    assert chances(*thrown([(10, 1)] * 100), None) is not None
    assert chances(*thrown([(10, 1)] * 101), None) is None
    assert chances(*thrown([(sides, 1) for sides in range(2, 30)]), None) is None


@pytest.mark.parametrize(
    ("chance", "text"),
    [
        (Fraction(1, 6), "1/6 (16.7%)"),
        (Fraction(1, 10**6), "1/1000000 (<0.1%)"),
        (1 - Fraction(1, 10**20), ">99.9%"),
        (Fraction(0), "0%"),
        (Fraction(1), "100%"),
    ],
)
def test_only_what_is_certain_is_rounded_to_certain(chance, text):
    assert chance_text(chance) == text
