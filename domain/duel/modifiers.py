"""What is added to each of an exchange's three rolls. The rules and the odds both use these."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from campaign_ledger.domain.duel.aims import AIMS
from campaign_ledger.domain.duel.perks import PERKS, Perk
from campaign_ledger.domain.duel.state import Duellist, Stance
from campaign_ledger.domain.engine.sums import Modifier

DIE = 10
TO_HIT = 6
SEVERE = 5
FATAL = 9
SEVERE_PENALTY = 2


class Shooter(NamedTuple):
    """A duellist at the barrier, with the values of this moment."""

    duellist: Duellist
    stance: Stance
    declared_at: int | None


def reaction(me: Shooter, opponent: Duellist, exchange: int) -> list[Modifier]:
    """Quickness − delay + hot temper or observant − wound penalty − fear."""
    return [
        *_from_perks(me.duellist, lambda perk: perk.reaction),
        Modifier(amount=-me.stance.delay, reason="duel.delay", entry=me.declared_at),
        *_from_perks(
            me.duellist,
            lambda perk: perk.reaction_at_first if exchange == 1 else perk.reaction_later,
        ),
        *_hindrances(me.duellist, opponent),
    ]


def accuracy(me: Shooter, opponent: Duellist) -> list[Modifier]:
    """Accuracy + delay + aim − wound penalty − fear − the opponent's sarcasm."""
    modifiers = [
        *_from_perks(me.duellist, lambda perk: perk.accuracy),
        Modifier(amount=me.stance.delay, reason="duel.delay", entry=me.declared_at),
        Modifier(amount=AIMS[me.stance.aim].to_hit, reason="duel.aimed", entry=me.declared_at),
        *_hindrances(me.duellist, opponent),
    ]
    if "cold-blood" not in me.duellist.perks:
        modifiers += _from_perks(opponent, lambda perk: perk.opponents_accuracy)
    return modifiers


def severity(me: Shooter, target: Duellist) -> list[Modifier]:
    """Aim + the shooter's angel of death − the target's endurance."""
    return [
        Modifier(amount=AIMS[me.stance.aim].to_wound, reason="duel.aimed", entry=me.declared_at),
        *_from_perks(me.duellist, lambda perk: perk.wound_dealt),
        *_from_perks(target, lambda perk: perk.wound_taken),
    ]


def fear_of(vice: int) -> int:
    """1 from Vice 3, and 2 from Vice 6."""
    return min(vice // 3, 2)


def _hindrances(me: Duellist, opponent: Duellist) -> Iterator[Modifier]:
    if me.wounds >= SEVERE and "iron-will" not in me.perks:
        yield Modifier(amount=-SEVERE_PENALTY, reason="duel.severe-wound", entry=me.wounds_since)
    if fear_of(opponent.vice) and "cold-blood" not in me.perks:
        amount = -fear_of(opponent.vice)
        yield Modifier(amount=amount, reason="duel.fear", entry=opponent.vice_since)


def _from_perks(owner: Duellist, effect: Callable[[Perk], int]) -> Iterator[Modifier]:
    for key, level in owner.perks.items():
        if amount := effect(PERKS[key]) * level:
            yield Modifier(amount=amount, reason=f"duel.{key}", entry=owner.joined)
