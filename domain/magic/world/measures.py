"""Game time, and the chapter's rounding."""

import re
from fractions import Fraction
from math import floor

from campaign_ledger.domain.engine.fields import LARGEST_AMOUNT
from campaign_ledger.domain.errors import BadInput

ROUND = 5
MINUTE = 60
HOUR = 60 * MINUTE
DAY = 24 * HOUR
WEEK = 7 * DAY

_UNITS = {
    **dict.fromkeys(("r", "kr", "р"), ROUND),
    **dict.fromkeys(("s", "с"), 1),
    **dict.fromkeys(("m", "min", "м", "мин"), MINUTE),
    **dict.fromkeys(("h", "t", "ч"), HOUR),
    **dict.fromkeys(("d", "д"), DAY),
}
_AMOUNT = r"[0-9]{1,9}(?:[.,][0-9]{1,9})?"
_SPAN = re.compile(rf"\s*({_AMOUNT})\s*([^\W\d]+)\s*")


def nearest(amount: Fraction | int, step: int = 1) -> int:
    """A half is rounded up."""
    return floor(Fraction(amount, step) + Fraction(1, 2)) * step


def read_duration(typed: str) -> int:
    """`3r`, `30s`, `5m`, `2h`, `7d` or `1h30m`, in seconds."""
    spans = _SPAN.findall(typed.lower())
    if not spans or _SPAN.sub("", typed.lower()) or any(unit not in _UNITS for _, unit in spans):
        raise BadInput(
            "Cannot read the time “{typed}”. Write it like 3r (rounds), 30s, 5m, 2h or 7d.",
            typed=typed,
        )
    return sum(_seconds(amount, _UNITS[unit]) for amount, unit in spans)


def read_hours(typed: str) -> int:
    """`8`, `1.5` or `1,5`, in seconds."""
    if not re.fullmatch(_AMOUNT, typed.strip()):
        raise BadInput("Cannot read “{typed}” as hours. Write it like 8 or 1.5.", typed=typed)
    return _seconds(typed.strip(), HOUR)


def _seconds(typed: str, unit: int) -> int:
    amount = Fraction(typed.replace(",", "."))
    if amount > LARGEST_AMOUNT or amount * unit < 1:
        raise BadInput(
            "A time is at least one second, and its number at most {limit}.", limit=LARGEST_AMOUNT
        )
    return nearest(amount * unit)
