"""Chances and means as they are read, with the language's decimal mark."""

from fractions import Fraction
from functools import lru_cache

from campaign_ledger.wording.language import _p

_LONGEST_DENOMINATOR = 10**15


def percent(chance: Fraction | str) -> str:
    """`16.7%`. What is merely unlikely is never rounded to impossible, nor likely to sure."""
    return decimal_text(_percent(chance))


@lru_cache(maxsize=1024)
def _percent(given: Fraction | str) -> str:
    chance = Fraction(given)
    if chance.denominator == 1:
        return f"{chance * 100}%"
    tenths = round(chance * 1000)
    bound = "<" if tenths == 0 else ">" if tenths == 1000 else ""
    return f"{bound}{min(max(tenths, 1), 999) / 10:g}%"


def percent_cell(chance: Fraction | str) -> str:
    """Aligned to the right, for a table's column."""
    return percent(chance).rjust(len(">99.9%"))


def fraction_text(chance: Fraction) -> str:
    """`3/5`; empty where it would add nothing to the percentage, or is too long to read."""
    return str(chance) if 1 < chance.denominator < _LONGEST_DENOMINATOR else ""


def chance_text(chance: Fraction) -> str:
    """`3/5 (60%)`."""
    fraction = fraction_text(chance)
    return f"{fraction} ({percent(chance)})" if fraction else percent(chance)


def mean_text(mean: Fraction | float | str) -> str:
    return decimal_text(f"{float(Fraction(mean)):.2f}")


def decimal_text(digits: str) -> str:
    return digits.replace(".", _p("decimal mark", "."))
