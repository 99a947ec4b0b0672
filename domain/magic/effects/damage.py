"""Damage through armour, VÆRN and MODSTANDSKRAFT; healing; and death by lack of power."""

from collections.abc import Sequence
from typing import Annotated

from campaign_ledger.domain.campaign.characters import Died, leave
from campaign_ledger.domain.dice.amounts import Amount, amount_of
from campaign_ledger.domain.engine.decision import Decision
from campaign_ledger.domain.engine.descriptions import Input
from campaign_ledger.domain.engine.rolls import Purpose
from campaign_ledger.domain.engine.state import Campaign
from campaign_ledger.domain.engine.sums import Modifier, sum_of
from campaign_ledger.domain.errors import BadInput
from campaign_ledger.domain.magic.effects import endings
from campaign_ledger.domain.magic.effects.lookup import summons_of
from campaign_ledger.domain.magic.world.choices import Aim
from campaign_ledger.domain.magic.world.events import Struck, Unaffected
from campaign_ledger.domain.magic.world.sheet_events import Downed
from campaign_ledger.domain.magic.world.sheet_values import armour, change, secrecy
from campaign_ledger.domain.magic.world.spells import Harmful
from campaign_ledger.domain.magic.world.state import WORLD, creature, is_active

Damage = Annotated[
    Amount, Input("DAMAGE", "Damage", "A number or dice, before any protection.", tries=[1])
]


def damage_of(decision: Decision, damage: int | str, victim: str | None) -> int:
    if isinstance(damage, int) and damage < 0:
        raise BadInput("Damage is 0 or more. {action[magic.adjust]} gives body points back.")
    return amount_of(decision, damage, Purpose("dice.amount", victim))


def roll_damage(decision: Decision, who: str, dice: int, sides: int = 6) -> int:
    return decision.check(Purpose("magic.damage", who), [sides] * dice).total


def roll_healing(decision: Decision, who: str, dice: int) -> int:
    return decision.check(Purpose("magic.heal", who), [6] * dice).total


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


def deal_damage(
    decision: Decision,
    who: str,
    damage: int,
    harm: Harmful,
    reason: str,
    note: str | None = None,
    *,
    extra: Sequence[Modifier] = (),
    armoured: bool = True,
    secret_of: str | None = None,
) -> int:
    """Returns the body points lost. `extra` is counted before any protection.

    `secret_of` is the attacker, where the damage comes from their sheet.
    """
    if not is_active(decision.campaign, who):
        decision.record(Unaffected(aim=Aim(who=who), cause="gone"))
        return 0
    if feeds_on(decision.campaign, who, harm):
        heal(decision, who, after(damage, extra), "fed", note)
        return 0
    parts = [*extra, *protection(decision.campaign, who, harm, armoured=armoured)]
    total = after(damage, parts)
    counted = tuple(each for each in parts if each.amount)
    struck = Struck(who=who, damage=damage, modifiers=counted, total=total)
    decision.record(struck, secrecy(decision.campaign, who, secret_of))
    wound(decision, who, total, reason, note)
    return total


def wound(decision: Decision, who: str, points: int, reason: str, note: str | None = None) -> None:
    change(decision, who, "body", -points, reason, note)
    if points:
        endings.disturb(decision, who)
        endings.break_rest(decision, who)
    settle_body(decision, who)


def heal(decision: Decision, who: str, points: int, reason: str, note: str | None = None) -> None:
    """Up to the full amount."""
    sheet = creature(decision.campaign, who)
    missing = max(sheet.traits.full_body - sheet.value("body"), 0)
    change(decision, who, "body", min(points, missing), reason, note)
    settle_body(decision, who)


def settle_body(decision: Decision, who: str) -> None:
    """At 0 body points or less a creature is down, and an elemental is gone."""
    sheet = creature(decision.campaign, who)
    down = sheet.value("body") <= 0
    if down != sheet.down:
        decision.record(Downed(who=who, down=down))
    if down:
        endings.break_concentration(decision, who)
        if summons := summons_of(decision.campaign, who):
            endings.end_effect(decision, summons, "destroyed")


def settle_power(decision: Decision, who: str, cause: str = "magic.drained") -> None:
    """At 0 power points or less a wizard dies."""
    sheet = creature(decision.campaign, who)
    if is_active(decision.campaign, who) and sheet.value("power") <= 0 and sheet.spells:
        leave(decision, Died(who=who, cause=cause))
