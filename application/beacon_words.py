"""What people type about the beacon: a wait, a signature, and when they saw a call."""

import re
from datetime import datetime, timedelta, timezone

from campaign_ledger.application.inputs.times import read_time
from campaign_ledger.domain.beacon.moves import LONGEST_WAIT
from campaign_ledger.domain.errors import BadInput

_UNITS = {
    1: "s sec secs second seconds с сек секунда секунду секунды секунд sek sekund sekunder",
    60: "m min mins minute minutes м мин минута минуту минуты минут minut minutter",
    3600: "h hr hrs hour hours ч час часа часов t time timer",
    86_400: "d day days д дн день дня дней сут сутки суток dag dage døgn",
}
_SECONDS = {word: seconds for seconds, words in _UNITS.items() for word in words.split()}
_PART = r"([0-9]{1,9}(?:[.,][0-9]{1,3})?) ?([^\W\d]+)\.? ?"
_SIGNATURE = re.compile(r'"signature":"([0-9a-f]{96})"|^"?(?:0x)?([0-9a-f]{96})"?$')
_ZONE = re.compile(r"(?i) ?(?:(MSK|МСК)|Z|UTC|GMT|(?:UTC|GMT)? ?([+−-])(\d\d?)(?::?(\d\d))?)$")
_CLOCK = re.compile(r"[T ]\d\d?[:.]\d\d(?P<seconds>[:.]\d\d(?:\.\d+)?)?(?P<zone>.*)$")


def read_wait(typed: str) -> int:
    """In seconds, which a bare number is too."""
    text = " ".join(typed.lower().split())
    text += "s" * text.isdecimal()
    parts = re.findall(_PART, text) if re.fullmatch(f"(?:{_PART}){{1,4}}", text) else []
    if parts and all(unit in _SECONDS for _, unit in parts):
        seconds = round(sum(float(n.replace(",", ".")) * _SECONDS[unit] for n, unit in parts))
        if 1 <= seconds <= LONGEST_WAIT:
            return seconds
    raise BadInput(
        "“{words}” is not a wait. Give one from a second to 30 days, like 15s, 10m or 2h.",
        words=typed[:40],
    )


def read_signature(typed: str) -> str:
    """The digits alone, or a relay's whole answer."""
    found = _SIGNATURE.search("".join(typed.lower().split()))
    if found is None:
        raise BadInput("A signature is 96 hex digits: copy those after “signature” on the page.")
    return found[1] or found[2]


def read_seen(typed: str) -> float:
    """In Unix seconds. A time without seconds means the end of its minute, to be safe."""
    text = " ".join(typed.split())
    clock = _CLOCK.search(text)
    zone = clock and _ZONE.fullmatch(clock["zone"])
    if clock and zone:
        moscow, sign, hours, minutes = zone.groups()
        offset = timedelta(hours=3 if moscow else int(hours or 0), minutes=int(minutes or 0))
        if offset < timedelta(hours=15):
            time = datetime.fromisoformat(read_time(text[: clock.start("zone")]))
            time = time.replace(tzinfo=timezone(offset if sign in (None, "+") else -offset))
            return time.timestamp() + (0 if clock["seconds"] else 59)
    raise BadInput(
        "Give the time at which you copied the checkpoint with its zone, like "
        "2026-03-01T18:04+03:00 or “01.03.2026 18:04 UTC+3”."
    )
