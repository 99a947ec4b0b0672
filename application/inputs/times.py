"""The time of a post."""

import re
from datetime import UTC, datetime

from campaign_ledger.domain.errors import BadInput
from campaign_ledger.domain.messages import msg

_DOTTED = re.compile(r"(\d\d?)\.(\d\d?)\.(\d{4})(?:,? (\d\d?)[:.](\d\d)(?:[:.](\d\d))?)?")


def read_time(typed: str) -> str:
    """As ISO 8601: in UTC if a zone was given, and otherwise just as the forum showed it."""
    text = " ".join(typed.split())
    try:
        if dotted := _DOTTED.fullmatch(text):
            day, month, year, hour, minute, second = (int(each or 0) for each in dotted.groups())
            time = datetime(year, month, day, hour, minute, second)
        else:
            time = datetime.fromisoformat(text)
        if time.tzinfo:
            return time.astimezone(UTC).replace(tzinfo=None).isoformat(timespec="seconds") + "Z"
    except (ValueError, OverflowError):
        if "/" in text:
            why = msg("“{time}” is ambiguous: either number could be the day.", time=text[:40])
        else:
            why = msg("“{time}” is not a time.", time=text[:40])
        raise BadInput("{why} Write it as 2026-03-01T18:04 or 01.03.2026 18:04.", why=why) from None
    return time.isoformat(timespec="seconds")
