"""Health and money going up and down. An NPC's are sealed."""

from collections.abc import Sequence

from campaign_ledger.domain.dice.reckoning import Modifier, sum_of
from campaign_ledger.domain.errors import Refused
from campaign_ledger.domain.events import GM_ONLY
from campaign_ledger.domain.exi.events import (
    HealthChanged,
    HealthKept,
    MoneyChanged,
    Personal,
    Secret,
    Veiled,
)
from campaign_ledger.domain.exi.fight_events import Struck, Weighed
from campaign_ledger.domain.exi.gear import Weapon
from campaign_ledger.domain.exi.profile import Profile
from campaign_ledger.domain.exi.state import audience, figure
from campaign_ledger.domain.messages import msg
from campaign_ledger.domain.play import Play
from campaign_ledger.domain.state import Campaign

SCALE = (1, 2, 3, 4, 5, 10)
"""What each face of the d6 multiplies damage by."""


def record_change(play: Play, secret: Secret, event: Personal) -> None:
    """Openly for a player character, and sealed for an NPC."""
    if figure(play.campaign, event.who).npc:
        play.record(Veiled(who=event.who, secret=secret))
        play.record(event, GM_ONLY)
    else:
        play.record(event)


def change_health(
    play: Play, who: str, change: int, reason: str, note: str | None = None, full: int | None = None
) -> None:
    """Health stays between 0 and full."""
    health = figure(play.campaign, who).health
    full = health.full if full is None else full
    total = min(max(health.now + change, 0), full)
    event = HealthChanged(
        who=who, change=total - health.now, total=total, full=full, reason=reason, note=note
    )
    record_change(play, "health", event)


def follow_full_health(
    play: Play, who: str, note: str | None, ruled: Campaign | None = None
) -> None:
    """When full health changes, the amount lost stays the same, and whoever is down stays down.

    `ruled` is the campaign under a ruling that is about to be recorded.
    """
    me = Profile(ruled or play.campaign, who)
    health, full = me.figure.health, me.full_health()
    if full != health.full:
        change_health(
            play, who, full - health.full if health.now else 0, "full-changed", note, full
        )
    elif me.figure.npc:
        kept = HealthKept(who=who, total=health.now, full=full, since=health.move)
        record_change(play, "health", kept)


def damage_dealt(damage: int, times: int, armour: int) -> int:
    return max(damage * times - armour, 0)


def strike(play: Play, who: str, target: str, weapon: Weapon, times: int, note: str) -> None:
    parts = Profile(play.campaign, who).damage_parts(weapon)
    play.record(Struck(who=who, target=target, weapon=weapon.name, times=times))
    change_health(play, target, -weigh(play, who, target, parts, times), "blow", note)


def weigh(play: Play, who: str, target: str, parts: Sequence[Modifier], times: int = 1) -> int:
    """Armour counts against each blow, and against a spell's or an item's damage."""
    damage, armour = max(sum_of(parts), 0), Profile(play.campaign, target).armour()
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
    play.record(weighed, audience(play.campaign, who, target))
    return dealt


def change_money(play: Play, who: str, change: int, reason: str, note: str | None) -> None:
    total = figure(play.campaign, who).money + change
    if total < 0:
        text = msg("{name} does not have that much money.", name=play.campaign.name(who))
        raise Refused("exi.money", text)
    event = MoneyChanged(who=who, change=change, total=total, reason=reason, note=note)
    record_change(play, "money", event)
