"""Times in the reader's zone, labelled with their offset so that they hold anywhere."""

from contextlib import suppress
from contextvars import ContextVar
from datetime import datetime, timedelta, tzinfo

from campaign_ledger.wording.language import _

_zone: ContextVar[tzinfo | None] = ContextVar("zone", default=None)


def use_zone(zone: tzinfo | None) -> None:
    """For the rest of this thread or task. None is this computer's."""
    _zone.set(zone)


def time_text(at: str, *, seconds: bool = False) -> str:
    """From ISO 8601. A post's time may have no zone, and then stays as the forum showed it."""
    try:
        time = datetime.fromisoformat(at)
    except ValueError:
        # Of a post's time, a ledger checks only the shape.
        return at
    precision = "seconds" if seconds else "minutes"
    if time.tzinfo is None:
        return _("{time} forum time", time=time.isoformat(" ", precision))
    # No system knows its zone for every year.
    with suppress(OverflowError, ValueError, OSError):
        time = time.astimezone(_zone.get())
    clock = time.replace(tzinfo=None).isoformat(" ", precision)
    return f"{clock} UTC{_offset(time.utcoffset() or timedelta())}"


def _offset(offset: timedelta) -> str:
    sign = "-" if offset < timedelta() else "+"
    hours, minutes = divmod(abs(offset) // timedelta(minutes=1), 60)
    if minutes:
        return f"{sign}{hours}:{minutes:02}"
    return f"{sign}{hours}" if hours else ""
