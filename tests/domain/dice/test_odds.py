"""The odds against plain enumeration of every throw."""

from collections import Counter
from fractions import Fraction
from random import Random

import pytest

from campaign_ledger.domain.dice.notation import read_expression
from campaign_ledger.projections.dice_odds import odds_of
from tests.domain.dice.expressions import arithmetic, thrown
from tests.kit import campaign


class NoFace(Exception):
    pass


def enumerated(text, most_dice=99):
    """The chance of each total among throws of at most so many dice, and that of all others."""
    chances, longer, pending = Counter(), Fraction(0), [((), Fraction(1))]
    while pending:
        faces, chance = pending.pop()

        def face(sides, left=iter(faces)):  # noqa: B008
            if (found := next(left, None)) is None:
                raise NoFace(sides)
            return found

        try:
            chances[thrown(text, face)[0]] += chance
        except NoFace as wanting:
            (sides,) = wanting.args
            if len(faces) == most_dice:
                longer += chance
            else:
                pending += [((*faces, n + 1), chance / sides) for n in range(sides)]
    return chances, longer


def odds(text):
    return odds_of(read_expression(text).tree)


def assert_as_enumerated(text):
    chances, found = enumerated(text)[0], odds(text)
    assert {total: found.chance(total) for total in found.ways} == chances, text
    assert found.mean == sum(total * chance for total, chance in chances.items()), text


@pytest.mark.parametrize(
    "text",
    [
        "4d4kh3",
        "3d4kl1",
        "4d3dl1",
        "4d3dh3",
        "2d4k5",
        "2d4ro1",
        "3d3ro<=2kh2",
        "3d5>=4f1",
        "3d4<2",
        "3d4=2",
        "4d3kh2>=2f1",
        "4dF",
        "3dFkh1",
        "d66",
        "(2d6+1)*10",
        "3d4/2",
        "-d6/4",
        "d6/(2*d2-3)",
    ],
)
def test_each_form(text):
    assert_as_enumerated(text)


def test_random_arithmetic():
    random = Random(0)
    for _ in range(25):
        terms = lambda: (random.choice(["d3", "2d2kh", "d2ro1", "dF", "2d2>1"]),) * 2  # noqa: E731
        assert_as_enumerated(arithmetic(random, terms, depth=1)[0])


@pytest.mark.parametrize(
    "text",
    [
        "2d3!",
        "d4!>=3*2-1",
        "2d3r1",
        "2d3r1!",
        "2d3!kh2",
        "2d3!dl1",
        "2d3!3>=2f1",
        "10-d3!",
        "d3!/2",
        "d3!+d2",
        "d3ro1!",
    ],
)
def test_rolls_without_an_end_lie_within_what_enumeration_leaves_open(text):
    (chances, longer), found = enumerated(text, 9), odds(text)
    assert longer < Fraction(1, 20)
    assert found.rest < Fraction(1, 10_000)
    for total in {*chances, *found.ways}:
        assert chances[total] <= found.chance(total) <= chances[total] + longer


def test_closed_forms():
    assert [odds("d6!").chance(n) * 216 for n in (5, 6, 7, 13)] == [36, 0, 6, 1]
    assert (odds("2d6!").mean, odds("2d6r1").mean) == (2 * Fraction(7, 2) * Fraction(6, 5), 8)
    assert odds("5d10!10>=8").mean == 5 * Fraction(3, 10) / Fraction(9, 10)


def test_it_needs_no_ledger_and_records_nothing(tmp_path):
    found = campaign("roll 2d20kh --odds --json").json
    assert (found["distribution"]["20"], found["mean"]) == ("39/400", "553/40")
    assert not list(tmp_path.iterdir())
    campaign("init T")
    assert "39/400" in campaign("roll 2d20kh --odds").out
    assert campaign("status --json").json["entries"] == 2


@pytest.mark.parametrize("text", ["1000d1000", "d1000000", "500d20kh250", "d6!-d6!", "d999r<999"])
def test_what_would_take_too_long_is_said(text):
    assert "too long" in campaign("roll --odds", text, code=1).err
