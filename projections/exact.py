"""How JSON holds a chance or a mean: exactly, as text."""

from fractions import Fraction


def exact(value: Fraction | int) -> str:
    """Always `n/d` in lowest terms, `0/1` and `1/1` too, so that one parser reads them all."""
    return f"{value.numerator}/{value.denominator}"
