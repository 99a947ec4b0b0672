"""What stands for a character who has no portrait."""

from campaign_ledger.web.visits import Visit

_HUES = 8


def initials(name: str) -> str:
    return "".join(each[0] for each in name.split()[:2])


def hue(visit: Visit, who: str) -> int:
    """The colours go round in the order of joining, which is worked out once for a request."""
    kept = visit.request.state
    if who not in getattr(kept, "places", ()):
        kept.places = {each: place for place, each in enumerate(visit.campaign.roster)}
    return int(kept.places[who]) % _HUES
