"""The page of `3x3 odds`."""

from collections.abc import Iterator
from fractions import Fraction

from campaign_ledger.projections.three_by_three.attack_odds import Odds
from campaign_ledger.wording.chances import fraction_text, mean_text, percent_cell
from campaign_ledger.wording.games import Names
from campaign_ledger.wording.language import _, _p
from campaign_ledger.wording.page import Block, Line, Table, heading
from campaign_ledger.wording.three_by_three.phrases import manner


def odds_page(odds: Odds, name: Names) -> Iterator[Block]:
    target = name(odds.strike.target)
    yield heading(
        _(
            "If {name} attacks {other} ({how})",
            name=name(odds.who),
            other=target,
            how=manner(odds.strike),
        )
    )
    outcomes = [
        (_("The attack misses"), odds.miss),
        (_("The attack is dodged"), odds.dodged),
        (_("The attack hits"), odds.hit),
        (_("{name} goes down", name=target), odds.down),
    ]
    yield Table(
        (), [(label, percent_cell(chance), fraction_text(chance)) for label, chance in outcomes]
    )
    yield Line()
    rows, or_more = [], Fraction(1)
    for amount, chance in odds.damage.items():
        rows.append((amount, percent_cell(chance), fraction_text(chance), percent_cell(or_more)))
        or_more -= chance
    head = (_p("3x3 odds", "Damage"), _p("3x3 odds", "Chance"), "", _p("3x3 odds", "Or more"))
    yield Table(head, rows)
    mean = mean_text(odds.mean)
    yield Line(_("Mean damage after the soak: {mean}. A miss or a dodge counts as 0.", mean=mean))
