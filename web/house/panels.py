"""A character as the table shows them to one seat."""

from collections.abc import Mapping
from typing import NamedTuple

from campaign_ledger.domain.house.state import (
    HOUSE,
    Condition,
    audience,
    held_by,
    is_npc,
    shown_counters,
)
from campaign_ledger.web.visits import Visit


class Gauge(NamedTuple):
    name: str
    value: int
    least: int | None
    most: int | None
    secret: bool


class Panel(NamedTuple):
    who: str
    npc: bool
    gauges: list[Gauge]
    conditions: Mapping[str, Condition]
    playable: bool
    """This seat can tap its counters and roll its macros."""


def panel_of(visit: Visit, who: str) -> Panel:
    """Whoever plays a character sees all their counters, so that an untouched one can be tapped."""
    campaign = visit.campaign
    house, npc = HOUSE.of(campaign), is_npc(campaign, who)
    playable = (
        (visit.is_gm or (who == visit.me and not npc))
        and not campaign.finished
        and campaign.roster[who].status == "active"
    )
    gauges = [
        Gauge(
            name,
            held.value,
            *house.bounds(name, held),
            secret=not npc and audience(campaign, who, name) is not None,
        )
        for name in (house.counters if playable else shown_counters(campaign, who))
        if (held := held_by(campaign, who, name))
    ]
    return Panel(who, npc, gauges, house.sheet(who).conditions, playable)


def table_values(visit: Visit) -> dict[str, object]:
    """What `house/parts.html` needs."""
    campaign = visit.campaign
    active = [who for who, each in campaign.listed.items() if each.status == "active"]
    return {"house": HOUSE.of(campaign), "active": active}
