"""The page and the data of `3x3 odds`."""

from collections.abc import Iterator
from fractions import Fraction

from campaign_ledger.cli.render.language import _, _p
from campaign_ledger.cli.render.page import Block, Line, Table, heading
from campaign_ledger.cli.render.three_by_three.phrases import manner
from campaign_ledger.cli.render.wording import Names
from campaign_ledger.projections.three_by_three.chances import Odds

_LONGEST_DENOMINATOR = 10**7


def odds_data(odds: Odds, name: Names) -> dict[str, object]:
    return {
        "name": name(odds.who),
        "target": name(odds.strike.target),
        "weapon": odds.strike.weapon,
        "miss": _exact(odds.miss),
        "dodged": _exact(odds.dodged),
        "hit": _exact(odds.hit),
        "damage": {str(amount): _exact(chance) for amount, chance in odds.damage.items()},
        "mean": _exact(odds.mean),
        "down": _exact(odds.down),
    }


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
    yield Table((), [(label, *_chance(chance)) for label, chance in outcomes])
    yield Line()
    rows, or_more = [], Fraction(1)
    for amount, chance in odds.damage.items():
        rows.append((amount, *_chance(chance), _percent(or_more)))
        or_more -= chance
    head = (_p("3x3 odds", "Damage"), _p("3x3 odds", "Chance"), "", _p("3x3 odds", "Or more"))
    yield Table(head, rows)
    mean = f"{float(odds.mean):.2f}"
    yield Line(_("Mean damage after the soak: {mean}. A miss or a dodge counts as 0.", mean=mean))


def _exact(value: Fraction) -> str:
    return f"{value.numerator}/{value.denominator}"


def _chance(chance: Fraction) -> tuple[str, str]:
    short = 1 < chance.denominator < _LONGEST_DENOMINATOR
    return _percent(chance), _exact(chance) if short else ""


def _percent(chance: Fraction) -> str:
    """Only what is impossible or certain reads as 0% or 100%."""
    text = f"{float(chance):.1%}"
    if 0 < chance < 1:
        text = {"0.0%": "<0.1%", "100.0%": ">99.9%"}.get(text, text)
    return text.rjust(len("100.0%"))
