"""Damage through armour, VÆRN and MODSTANDSKRAFT; healing; and death by lack of power."""

from collections.abc import Sequence

from campaign_ledger.domain.characters import Died, leave
from campaign_ledger.domain.dice.events import Purpose
from campaign_ledger.domain.dice.reckoning import Modifier, sum_of
from campaign_ledger.domain.magic.choices import Aim
from campaign_ledger.domain.magic.effects import (
    break_concentration,
    break_rest,
    disturb,
    end_effect,
    summons_of,
)
from campaign_ledger.domain.magic.events import Struck, Unaffected
from campaign_ledger.domain.magic.sheet_events import Downed
from campaign_ledger.domain.magic.sheets import armour, change, secrecy
from campaign_ledger.domain.magic.spells import Harmful
from campaign_ledger.domain.magic.state import WORLD, creature, is_active
from campaign_ledger.domain.play import Play
from campaign_ledger.domain.state import Campaign


def roll_damage(play: Play, who: str, dice: int, sides: int = 6) -> int:
    return play.check(Purpose("magic.damage", who), [sides] * dice).total


def protection(
    campaign: Campaign, who: str, harm: Harmful, *, armoured: bool = True
) -> list[Modifier]:
    """Armour and VÆRN stop all but LYN; MODSTANDSKRAFT comes off each attack of heat or cold."""
    parts = armour(campaign, who) if armoured and harm != "piercing" else []
    ward = WORLD.of(campaign).strongest("MODSTANDSKRAFT", Aim(who=who))
    if ward and harm in ("heat", "cold"):
        amount = -ward.figure("resists")
        parts.append(Modifier(amount=amount, reason="magic.resist-elements", entry=ward.begun))
    return parts


def after(damage: int, modifiers: Sequence[Modifier]) -> int:
    """Damage is never below 0."""
    return max(damage + sum_of(modifiers), 0)


def feeds_on(campaign: Campaign, who: str, harm: Harmful) -> bool:
    """A salamander heals from fire."""
    return harm == "heat" and creature(campaign, who).nature == "salamander"


def shrugs_off(campaign: Campaign, who: str, spell: str) -> bool:
    """FROST has no effect on dragons or salamanders."""
    return spell == "FROST" and creature(campaign, who).nature in ("dragon", "salamander")


def attack(
    play: Play,
    who: str,
    damage: int,
    harm: Harmful,
    reason: str,
    note: str | None = None,
    *,
    extra: Sequence[Modifier] = (),
    armoured: bool = True,
) -> int:
    """Returns the body points lost. `extra` is counted before any protection."""
    if not is_active(play.campaign, who):
        play.record(Unaffected(aim=Aim(who=who), cause="gone"))
        return 0
    if feeds_on(play.campaign, who, harm):
        heal(play, who, after(damage, extra), "fed", note)
        return 0
    parts = [*extra, *protection(play.campaign, who, harm, armoured=armoured)]
    total = after(damage, parts)
    counted = tuple(each for each in parts if each.amount)
    struck = Struck(who=who, damage=damage, modifiers=counted, total=total)
    play.record(struck, secrecy(play.campaign, who))
    wound(play, who, total, reason, note)
    return total


def wound(play: Play, who: str, points: int, reason: str, note: str | None = None) -> None:
    change(play, who, "body", -points, reason, note)
    if points:
        disturb(play, who)
        break_rest(play, who)
    settle_body(play, who)


def heal(play: Play, who: str, points: int, reason: str, note: str | None = None) -> None:
    """Up to the full amount."""
    sheet = creature(play.campaign, who)
    missing = max(sheet.traits.full_body - sheet.value("body"), 0)
    change(play, who, "body", min(points, missing), reason, note)
    settle_body(play, who)


def settle_body(play: Play, who: str) -> None:
    """At 0 body points or less a creature is down, and an elemental is gone."""
    sheet = creature(play.campaign, who)
    down = sheet.value("body") <= 0
    if down != sheet.down:
        play.record(Downed(who=who, down=down))
    if down:
        break_concentration(play, who)
        if summons := summons_of(play.campaign, who):
            end_effect(play, summons, "destroyed")


def settle_power(play: Play, who: str, cause: str = "magic.drained") -> None:
    """At 0 power points or less a wizard dies."""
    sheet = creature(play.campaign, who)
    if is_active(play.campaign, who) and sheet.value("power") <= 0 and sheet.spells:
        leave(play, Died(who=who, cause=cause))
