"""Against the `d20` package, given the same faces, where both dialects can say the same."""

from random import Random
from unittest.mock import patch

import d20

from tests.domain.dice.expressions import arithmetic, thrown


def term(random):
    count, sides = random.randint(1, 6), random.choice([4, 6, 8, 10, 20])
    ours = theirs = f"{count}d{sides}"
    face, size = random.randint(1, 2), random.randint(1, count)
    rerolls = [(f"r{face}", f"rr{face}"), (f"ro{face}",) * 2, (f"r<={face}", f"rr<{face + 1}")]
    explosions = [("!", f"e{sides}"), (f"!>={sides - 1}", f"e>{sides - 2}"), ("!=3", "e3")]
    selections = [(f"kh{size}",) * 2, (f"kl{size}",) * 2, (f"k{size}", f"kh{size}")]
    if size < count:
        selections += [(f"d{size}", f"pl{size}"), (f"dh{size}", f"ph{size}")]
    for choices in (rerolls, explosions, selections):
        if random.random() < 0.4:
            mine, other = random.choice(choices)
            ours, theirs = ours + mine, theirs + other
    return ours, theirs


def test_totals_and_dice_agree():
    for seed in range(1000):
        random = Random(seed)
        ours, theirs = arithmetic(random, lambda random=random: term(random))
        mine, other = Random(seed), Random(seed)
        total, _ = thrown(ours, lambda sides, mine=mine: mine.randrange(sides) + 1)
        with patch("random.randrange", other.randrange):
            assert total == d20.roll(theirs).total, (ours, theirs)
        assert mine.random() == other.random(), (ours, theirs)
