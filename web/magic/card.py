"""The first page's card: the clock, what is awaited, the creatures, and the running effects."""

from markupsafe import Markup

from campaign_ledger.domain.magic.world.measures import HOUR, WEEK, read_duration
from campaign_ledger.domain.magic.world.state import WORLD, is_active
from campaign_ledger.projections.magic import PROJECTION
from campaign_ledger.web.magic.templates import drawn
from campaign_ledger.web.visits import Visit

_MOST_SHOWN = 12
_WAITS = {each: read_duration(each) for each in ("1r", "1m", "10m", "1h")}
_RESTS = (1, 8, WEEK // HOUR)


def card(visit: Visit) -> Markup:
    campaign, world = visit.campaign, WORLD.of(visit.campaign)
    active = {who: each for who, each in world.creatures.items() if is_active(campaign, who)}
    in_order = sorted(active, key=lambda who: (who != visit.me, not active[who].seen_memory))
    return drawn(
        visit,
        "card.html",
        creatures=in_order[:_MOST_SHOWN],
        more=len(active) > _MOST_SHOWN,
        resting=[who for who in in_order if active[who].seen_memory and not active[who].npc][
            :_MOST_SHOWN
        ],
        awaited=[each for each in PROJECTION.waiting(campaign) if each.what != "round"],
        waits=_WAITS,
        rests=_RESTS,
    )
