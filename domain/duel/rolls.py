"""An exchange's three rolls, and what is added to each. The rules and the odds both use these."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from campaign_ledger.domain.duel.aims import AIMS
from campaign_ledger.domain.duel.perks import PERKS, Perk
from campaign_ledger.domain.duel.rulings import LEAST_WOUND, PERK_SECRECY, TIE
from campaign_ledger.domain.duel.state import SEASON, Die, Duellist, Stance, Step
from campaign_ledger.domain.engine.decision import Decision
from campaign_ledger.domain.engine.events import Audience
from campaign_ledger.domain.engine.rolls import Purpose
from campaign_ledger.domain.engine.state import Campaign
from campaign_ledger.domain.engine.sums import Modifier, Reckoned, reckon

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


def roll_die(decision: Decision, step: Step, who: str, *, rerolled: bool = False) -> Die:
    opponent = SEASON.of(decision.campaign).duel_of(who).opponent(who).who
    (face,) = decision.roll(Purpose(f"duel.{step}", who, opponent), [DIE])
    die = Die(owner=who, face=face, rerolled=rerolled or decision.rolled_again)
    decision.record(
        sum_for(decision.campaign, step, die), _who_knows(decision.campaign, step, who, opponent)
    )
    return die


def sum_for(campaign: Campaign, step: Step, die: Die) -> Reckoned:
    """Every roll uses the values of that moment."""
    season = SEASON.of(campaign)
    duel = season.duel_of(die.owner)
    intent, against = duel.side(die.owner).intent, duel.opponent(die.owner).who
    assert intent
    me = Shooter(season.duellists[die.owner], intent.stance, intent.move)
    opponent = season.duellists[against]
    roll = (Purpose(f"duel.{step}", die.owner, against), [DIE], [die.face])
    if step == "order":
        modifiers = reaction(me, opponent, duel.exchanges)
        return reckon(*roll, modifiers, opposed=True, rulings=[TIE.name])
    if step == "shot":
        return reckon(*roll, accuracy(me, opponent), at_least=TO_HIT)
    return reckon(*roll, severity(me, opponent), rulings=[LEAST_WOUND.name])


def wound_from(campaign: Campaign, total: int) -> int:
    return max(total, int(LEAST_WOUND.of(campaign)))


def _who_knows(campaign: Campaign, step: Step, who: str, opponent: str) -> Audience | None:
    """Sums betray perks. Reaction rests on one's own alone; the other sums on both sides'."""
    if PERK_SECRECY.of(campaign) == "open":
        return None
    duellists = SEASON.of(campaign).duellists
    return tuple(
        each
        for each in (who, opponent)
        if (step == "order" and each == who) or "socialite" in duellists[each].perks
    )
