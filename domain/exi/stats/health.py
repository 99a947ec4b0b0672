"""Health and money going up and down. An NPC's are sealed."""

from collections.abc import Sequence

from campaign_ledger.domain.engine.decision import Decision
from campaign_ledger.domain.engine.events import GM_ONLY
from campaign_ledger.domain.engine.state import Campaign
from campaign_ledger.domain.engine.sums import Modifier, sum_of
from campaign_ledger.domain.errors import Refused
from campaign_ledger.domain.exi.events import characters as events
from campaign_ledger.domain.exi.events.fights import Struck, Weighed
from campaign_ledger.domain.exi.sheets.gear import Weapon
from campaign_ledger.domain.exi.state import audience, figure
from campaign_ledger.domain.exi.stats.profile import DISCOMFORTS, Profile

SCALE = (1, 2, 3, 4, 5, 10)
"""What each face of the d6 multiplies damage by."""


def record_change(decision: Decision, secret: events.Secret, event: events.PersonalEvent) -> None:
    """Openly for a player character, and sealed for an NPC."""
    if figure(decision.campaign, event.who).npc:
        decision.record(events.Veiled(who=event.who, secret=secret))
        decision.record(event, GM_ONLY)
    else:
        decision.record(event)


def set_discomforts(decision: Decision, who: str, **levels: int) -> None:
    """Those that are not given stay as they are."""
    feeling = figure(decision.campaign, who).feeling
    kept = {key: getattr(feeling, key) for key in DISCOMFORTS}
    record_change(decision, "feeling", events.Felt(who=who, **kept | levels))


def change_health(
    decision: Decision,
    who: str,
    change: int,
    reason: str,
    note: str | None = None,
    full: int | None = None,
) -> None:
    """Health stays between 0 and full."""
    health = figure(decision.campaign, who).health
    full = health.full if full is None else full
    total = min(max(health.now + change, 0), full)
    event = events.HealthChanged(
        who=who, change=total - health.now, total=total, full=full, reason=reason, note=note
    )
    record_change(decision, "health", event)


def follow_full_health(
    decision: Decision, who: str, note: str | None, ruled: Campaign | None = None
) -> None:
    """When full health changes, the amount lost stays the same, and whoever is down stays down.

    `ruled` is the campaign under a ruling that is about to be recorded.
    """
    me = Profile(ruled or decision.campaign, who)
    health, full = me.figure.health, me.full_health()
    if full != health.full:
        change = full - health.full if health.now else 0
        change_health(decision, who, change, "full-changed", note, full)
    elif me.figure.npc:
        kept = events.HealthKept(who=who, total=health.now, full=full, since=health.move)
        record_change(decision, "health", kept)


def damage_dealt(damage: int, times: int, armour: int) -> int:
    return max(damage * times - armour, 0)


def strike(
    decision: Decision, who: str, target: str, weapon: Weapon, times: int, note: str
) -> None:
    parts = Profile(decision.campaign, who).damage_parts(weapon)
    decision.record(Struck(who=who, target=target, weapon=weapon.name, times=times))
    change_health(decision, target, -weigh(decision, who, target, parts, times), "blow", note)


def weigh(
    decision: Decision, who: str, target: str, parts: Sequence[Modifier], times: int = 1
) -> int:
    """Armour counts against each blow, and against a spell's or an item's damage."""
    damage, armour = max(sum_of(parts), 0), Profile(decision.campaign, target).armour()
    dealt = damage_dealt(damage, times, armour)
    weighed = Weighed(
        who=who,
        target=target,
        parts=tuple(parts),
        damage=damage,
        times=times,
        armour=armour,
        dealt=dealt,
    )
    decision.record(weighed, audience(decision.campaign, who, target))
    return dealt


def change_money(decision: Decision, who: str, change: int, reason: str, note: str | None) -> None:
    me = Profile(decision.campaign, who)
    total = me.figure.money + change
    if total < 0:
        raise Refused("exi.money", "{name} does not have that much money.", name=me.name)
    event = events.MoneyChanged(who=who, change=change, total=total, reason=reason, note=note)
    record_change(decision, "money", event)
