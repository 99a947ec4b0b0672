"""Dice statistics: their p-values, their alarms, and what they count."""

from fractions import Fraction
from itertools import product
from math import comb, exp, factorial, gamma, prod
from random import Random

import pytest

from campaign_ledger.domain.engine.rolls import Rolled
from campaign_ledger.projections.dice_stats import LEVEL, stats_of
from campaign_ledger.projections.pearson import chi_square_tail, holm, pearson
from tests.auditing.scenes import DECLARED, export_lines, save
from tests.kit import campaign, play


def by_counting(counts, widths):
    """The multinomial chance of every outcome whose statistic is at least as large."""
    n, sides = sum(counts), sum(widths)

    def statistic(found):
        pairs = zip(found, widths, strict=True)
        return sum(Fraction((c * sides - n * w) ** 2, n * w * sides) for c, w in pairs)

    observed, ways = statistic(counts), 0
    for start in product(range(n + 1), repeat=len(counts) - 1):
        found = (*start, n - sum(start))
        if found[-1] >= 0 and statistic(found) >= observed:
            orders = factorial(n) // prod(map(factorial, found))
            ways += orders * prod(w**c for c, w in zip(found, widths, strict=True))
    return float(observed), ways / sides**n


@pytest.mark.parametrize(
    "counts", [(9, 1), (3, 3, 3), (20, 5, 11), (0, 7, 1, 2), (4, 0, 0, 1, 1, 0), (5, 0, 0, 0, 0, 0)]
)
def test_exact_p_values_equal_a_count_of_all_outcomes(counts):
    found = pearson(counts, [1] * len(counts))
    assert found.method == "exact"
    assert found[:2] == pytest.approx(by_counting(counts, [1] * len(counts)), rel=1e-12)


def test_simulated_p_values_are_close_and_repeatable():
    found = pearson((9, 3, 8), (2, 3, 3))
    statistic, p = by_counting((9, 3, 8), (2, 3, 3))
    assert (found.method, found.statistic) == ("simulated", pytest.approx(statistic))
    assert found.p == pytest.approx(p, rel=0.2)
    assert pearson((9, 3, 8), (2, 3, 3)) == found
    found = pearson((66, 36, 56, 44, 48, 50), [1] * 6)
    assert (found.method, found.statistic) == ("simulated", pytest.approx(10.56))
    assert found.p == pytest.approx(by_integrating(10.56, 5), rel=0.2)


def by_integrating(statistic, freedom):
    """The midpoint rule on the chi-square density."""
    step, half = 0.01, freedom / 2
    points = (statistic + (i + 0.5) * step for i in range(20_000))
    return sum(x ** (half - 1) * exp(-x / 2) for x in points) * step / (2**half * gamma(half))


@pytest.mark.parametrize(
    ("statistic", "freedom"), [(3.841, 1), (1, 2), (11.07, 5), (40, 9), (30.1, 19), (123.2, 99)]
)
def test_the_chi_square_tail_equals_its_integral(statistic, freedom):
    expected = by_integrating(statistic, freedom)
    assert chi_square_tail(statistic, freedom) == pytest.approx(expected, rel=1e-4)


def test_many_tosses_of_a_coin_come_close_to_the_binomial():
    found = pearson((535, 465), (1, 1))
    exact = 2 * sum(comb(1000, heads) for heads in range(535, 1001)) / 2**1000
    assert (found.method, found.p) == ("chi-square", pytest.approx(exact, rel=0.02))


def test_holms_correction_by_hand():
    assert holm([0.01, 0.04, 0.03, 0.005]) == pytest.approx([0.03, 0.06, 0.06, 0.02])
    assert holm([0.6, 0.9]) == [1, 1]


def rolled(sides, faces, who=None, source="entered"):
    return Rolled(purpose="test", sides=[sides] * len(faces), faces=faces, source=source, who=who)


@pytest.mark.parametrize(
    ("campaigns", "sides", "each"),
    [(1000, 10, (3, 8, 15)), (1000, 2, (25, 200, 300)), (600, 6, (600, 900)), (100, 6, (80,))],
)
def test_dice_without_bias_seldom_raise_an_alarm(campaigns, sides, each):
    chance, faces = Random(sides), range(1, sides + 1)
    alarms = sum(
        stats_of(rolled(sides, chance.choices(faces, k=n), str(n)) for n in each)["verdict"]
        == "biased"
        for _ in range(campaigns)
    )
    assert 0 < alarms <= campaigns * LEVEL


@pytest.mark.parametrize(
    ("sides", "n"), [(6, 200), (10, 1000), (100, 100), (101, 60), (10**6, 500)]
)
def test_a_die_that_shows_its_top_face_every_third_time_is_flagged(sides, n):
    chance = Random(sides)
    faces = [sides if i % 3 == 0 else chance.randint(1, sides) for i in range(n)]
    (row,) = stats_of([rolled(sides, faces)])["dice"]
    assert row["verdict"] == "biased"
    assert len(row["counts"]) == (sides if sides <= 100 else 20)
    for cell in row["counts"]:
        assert cell["count"] == sum(cell["low"] <= face <= cell["high"] for face in faces)
    assert sum(cell["high"] - cell["low"] + 1 for cell in row["counts"]) == sides


def test_one_characters_luck_is_flagged_although_the_die_as_a_whole_is_even():
    rolls = [
        rolled(6, [4, 5, 6] * 15, "Anna"),
        rolled(6, [1, 2, 3] * 15, "Boris"),
        rolled(6, [1, 2, 3, 4, 5, 6] * 5, "Clara"),
    ]
    assert [(row["name"], row["verdict"]) for row in stats_of(rolls)["dice"]] == [
        (None, "no-evidence"),
        ("Anna", "biased"),
        ("Boris", "biased"),
        ("Clara", "no-evidence"),
    ]


def counted(options=""):
    rows = campaign(f"dice stats --json {options}").json["dice"]
    return {(row["source"], row["sides"], row["name"]): row["rolls"] for row in rows}


def test_each_throw_that_the_viewer_sees_counts_once(ledger):
    play(DECLARED + "roll 2d6+d1 --by Anna\nundo --reason early\nroll 2d6+d1 --by Anna")
    play("roll d6 --dice 6\nundo --reason slip\nroll d8 --to Boris\nedit Anna --name Annette")
    public = {("committed", 6, None): 2, ("committed", 6, "Annette"): 2, ("entered", 6, None): 1}
    assert counted("--as public") == counted(save(export_lines())) == public
    assert counted() == counted("--as Boris") == public | {("committed", 8, None): 1}
    assert counted("--at 2") == {}


def test_the_page_has_a_histogram_and_never_says_fair(ledger):
    assert "no rolls to count" in campaign("dice stats").out
    campaign("roll 30d6 --dice " + "1,2,3,4,5,6," * 5)
    campaign("roll 3d10 --dice 1,2,3")
    campaign("roll 12d4 --dice " + "4," * 12)
    text = campaign("dice stats").out
    words = " ".join(text.split())
    assert "No evidence of bias in 30 rolls." in words
    assert "Too few rolls to tell: 3 rolls." in words
    assert "Evidence of bias in 12 rolls" in words
    assert f"3 0 3.0 4 12 3.0 {'█' * 12} " in words
    assert "fair" not in text.lower()
    assert campaign("dice stats").out == text
