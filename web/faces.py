"""What stands for a character who has no portrait."""

from collections.abc import Iterable

from fastapi import Request

_HUES = 8


def initials(name: str) -> str:
    return "".join(each[0] for each in name.split()[:2]).upper()


def hue(request: Request, roster: Iterable[str], who: str) -> int:
    """The colours go round in the order of joining, which is worked out once for a request."""
    kept = request.state
    if who not in getattr(kept, "places", ()):
        kept.places = {each: place for place, each in enumerate(roster)}
    return int(kept.places[who]) % _HUES
