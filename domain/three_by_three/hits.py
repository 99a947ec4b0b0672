"""Losing hits and getting them back: the soak, and the fall at 0."""

from campaign_ledger.domain.engine.decision import Decision
from campaign_ledger.domain.engine.events import GM_ONLY, Event
from campaign_ledger.domain.engine.rolls import Purpose
from campaign_ledger.domain.three_by_three import events, sheet_events
from campaign_ledger.domain.three_by_three.blows import Soak, Target
from campaign_ledger.domain.three_by_three.state import DIE, fighter, secrecy


def restate(decision: Decision, who: str, part: sheet_events.Part, event: Event) -> None:
    """Record an event that gives one part of a sheet anew: openly, but sealed for an NPC."""
    if fighter(decision.campaign, who).npc:
        decision.record(sheet_events.Veiled(who=who, part=part))
        decision.record(event, GM_ONLY)
    else:
        decision.record(event)


def change_hits(
    decision: Decision,
    who: str,
    change: int,
    reason: str,
    note: str | None = None,
    attacker: str | None = None,
) -> None:
    """Hits stop at 0, where a fighter is down."""
    before = fighter(decision.campaign, who)
    total = max(before.hits + change, 0)
    event: Event = sheet_events.HitsChanged(
        who=who,
        change=total - before.hits,
        total=total,
        reason=reason,
        note=note,
        attacker=attacker,
    )
    if total == before.hits:
        event = sheet_events.Unharmed(who=who, hits=total if before.npc else None)
    restate(decision, who, "hits", event)
    if total == 0 and not before.down:
        decision.record(sheet_events.Downed(who=who))
    elif total and before.down and before.npc:
        decision.record(sheet_events.Rose(who=who))


def after_soak(
    decision: Decision, who: str, soak: Soak | None, damage: int, attacker: str | None = None
) -> int:
    """What is left of the damage."""
    if soak is None or not damage:
        return damage
    left, seen_by = soak.left_of(damage), secrecy(decision.campaign, who, attacker)
    decision.record(events.Soaked(who=who, damage=damage, left=left), seen_by)
    if left:
        halved = passes(decision, Purpose("3x3.soak", who, attacker), soak.halving, attacker)
        left = soak.half_of(left) if halved else left
        decision.record(events.SoakRolled(who=who, success=halved, left=left), seen_by)
    return left


def passes(decision: Decision, purpose: Purpose, target: Target, foe: str | None = None) -> bool:
    """Roll a d6 under `target`. An NPC's die is hidden, and so is a sum that holds a number of
    `foe`, if that is an NPC.
    """
    return decision.check(
        purpose,
        [DIE],
        at_most=target.parts,
        rulings=target.rulings,
        dice_seen_by=secrecy(decision.campaign, purpose.who),
        sum_seen_by=secrecy(decision.campaign, foe),
    ).success
