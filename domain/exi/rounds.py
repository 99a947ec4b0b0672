"""Whose round it is, whom they can attack, and who comes next."""

from collections.abc import Iterable

from campaign_ledger.domain.campaign.characters import require_free_to_die
from campaign_ledger.domain.campaign.sides import foes_in
from campaign_ledger.domain.engine.state import Campaign
from campaign_ledger.domain.errors import Refused
from campaign_ledger.domain.exi.events.fights import RoundBegan
from campaign_ledger.domain.exi.rulings import REVISION, ZERO_HEALTH
from campaign_ledger.domain.exi.state import WORLD, Fight, can_fight, stands
from campaign_ledger.domain.exi.stats.profile import Profile, conscious


def fight_of(campaign: Campaign, who: str) -> Fight:
    me, fight = Profile(campaign, who), WORLD.of(campaign).fight_of(who)
    if fight is None:
        raise Refused(
            "exi.fight", "{name} is in no fight. One begins with {action[exi.fight]}.", name=me.name
        )
    return fight


def require_round(
    campaign: Campaign, who: str, *, or_at_peace: bool = False, or_just_after: bool = False
) -> Profile:
    """A fighter acts in their own round, and only then."""
    me = conscious(campaign, who)
    if or_at_peace and not me.fighting:
        return me
    fight = fight_of(campaign, who)
    if fight.who != who and not (or_just_after and fight.previous == who):
        raise Refused(
            "exi.round",
            "This round belongs to {other}, so {name} must wait.",
            other=campaign.name(fight.who),
            name=me.name,
        )
    return me


def foes_of(campaign: Campaign, who: str) -> list[str]:
    fight = fight_of(campaign, who)
    return [each for each in foes_in(fight.sides, who) if stands(campaign, each)]


def require_foe(campaign: Campaign, who: str, target: str) -> Profile:
    foes, foe = foes_of(campaign, who), conscious(campaign, target)
    if target not in foes:
        raise Refused(
            "exi.targets",
            "{target} is not on the other side of this fight. Choose from: {choices}.",
            target=foe.name,
            choices=[campaign.name(each) for each in foes],
        )
    require_mortal(campaign, fight_of(campaign, who).fighters)
    return foe


def require_mortal(campaign: Campaign, at_risk: Iterable[str]) -> None:
    """Where 0 health kills, no other game may forbid the death of anyone at risk."""
    for who in at_risk if ZERO_HEALTH.of(campaign) != "gm" else ():
        require_free_to_die(campaign, who)


def draining_beside(campaign: Campaign, who: str) -> list[str]:
    """Those in the same fight whom the start of a round may bring down."""
    world = WORLD.of(campaign)
    fight = world.fight_of(who)
    return [
        each
        for each in (fight.fighters if fight else ())
        if any(effect.drains == "round" for effect in world.figures[each].effects)
    ]


def next_round(
    campaign: Campaign, fight: Fight, *, spent: bool = True, revision: int = REVISION
) -> RoundBegan:
    """Sides take turns, each in its own order, and a smaller one repeats. A circle ends after a
    round of the last side, once everyone standing has had one. Newcomers wait for the next.
    """
    standing = [each for each in fight.fighters if can_fight(campaign, each, revision)]
    ready = [each for each in standing if each not in fight.newcomers]
    complete = all(each in fight.had for each in ready)
    turn = fight.turn + spent
    while fight.circle and (turn % len(fight.sides) or not complete):
        order = fight.sides[turn % len(fight.sides)]
        if gone := [each for each in fight.had if each in order]:
            start = order.index(gone[-1]) + 1
            order = order[start:] + order[:start]
        if who := next((each for each in order if each in ready), None):
            return RoundBegan(who=who, circle=fight.circle, first=False)
        turn += 1
    return RoundBegan(who=standing[0], circle=fight.circle + 1, first=True)
