"""What follows any move: who falls or dies, whether a fight is over, and whose round is next."""

from collections.abc import Iterable

from campaign_ledger.domain.campaign.characters import Died, require_free_to_die, tell_games
from campaign_ledger.domain.campaign.sides import foes_in, is_decided, winning_side
from campaign_ledger.domain.engine.decision import Decision
from campaign_ledger.domain.engine.state import Campaign
from campaign_ledger.domain.errors import Refused
from campaign_ledger.domain.exi.events.characters import Fell, Rose
from campaign_ledger.domain.exi.events.fights import FightEnded, RoundBegan, RoundLost
from campaign_ledger.domain.exi.rulings import REVISION, ZERO_HEALTH
from campaign_ledger.domain.exi.state import WORLD, Fight, can_fight, figure, stands
from campaign_ledger.domain.exi.stats.effects import drain, end_effects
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


def conclude(decision: Decision, touched: Iterable[str] = (), *, spent: str | None = None) -> None:
    """`touched` are those whose health may have changed. `spent` has used up their round."""
    aftermath = Aftermath(decision)
    aftermath.look_at(touched)
    aftermath.finish(spent)


class Aftermath:
    def __init__(self, decision: Decision) -> None:
        self._decision = decision
        self._dead: list[str] = []

    def look_at(self, touched: Iterable[str]) -> None:
        """At 0 health a character is down or dead, as `exi.zero-health` says."""
        decision, fallen = self._decision, []
        for who in dict.fromkeys(touched):
            me = figure(decision.campaign, who)
            if me.down and me.health.now:
                decision.record(Rose(who=who))
            elif not me.down and not me.health.now:
                decision.record(Fell(who=who))
                fallen.append(who)
        ruling = ZERO_HEALTH.of(decision.campaign)
        for who in fallen:
            if ruling == "death" or (ruling == "group" and figure(decision.campaign, who).npc):
                self._die(who, "exi.no-health")
            else:
                self.apply_group_rule(who)

    def apply_group_rule(self, fallen: str) -> None:
        """Player characters are only unconscious while another of their side, or outside a fight
        of their group, stands. All die when the last one falls.
        """
        campaign = self._decision.campaign
        world = WORLD.of(campaign)
        if ZERO_HEALTH.of(campaign) != "group" or world.figures[fallen].npc:
            return
        fight = world.fight_of(fallen)
        company = fight.sides[fight.side_of(fallen)] if fight else world.group_of(fallen)
        party = [each for each in company if not world.figures[each].npc]
        if not any(stands(campaign, each) for each in party):
            for who in party:
                self._die(who, "exi.group-fell" if len(party) > 1 else "exi.no-health")

    def end(self, fight: Fight, ended_by: str | None = None) -> None:
        decision = self._decision
        standing = tuple(filter(self._can_fight, fight.fighters))
        victors = () if ended_by else winning_side(fight.sides, standing.__contains__)
        left = tuple(each for each in fight.left if not WORLD.of(decision.campaign).fight_of(each))
        ended = FightEnded(
            fight=fight.number,
            fighters=fight.fighters,
            ended_by=ended_by,
            winners=() if ended_by else standing,
            victors=victors if decision.revision > 1 else None,
            left=left or None,
        )
        decision.record(ended)
        self.look_at(end_effects(decision, fight.fighters + left, lambda effect: effect.for_fight))

    def finish(self, spent: str | None = None) -> None:
        for fight in WORLD.of(self._decision.campaign).fights:
            self._carry_on(fight.number, over=fight.who in (spent, ""))
        # Only now, since this game is told as well, and must find its fights in order.
        for who in self._dead:
            tell_games(self._decision, who)

    def _carry_on(self, number: int, *, over: bool) -> None:
        decision = self._decision
        while fight := WORLD.of(decision.campaign).fight(number):
            if is_decided(fight.sides, self._can_fight):
                self.end(fight)
            elif not over and fight.who in fight.fighters and self._can_fight(fight.who):
                return
            elif fight.who and (
                touched := end_effects(decision, [fight.who], lambda e: e.rounds == 0)
            ):
                self.look_at(touched)
            else:
                began = next_round(decision.campaign, fight, spent=over, revision=decision.revision)
                decision.record(began)
                self.look_at(drain(decision, [began.who], "round"))
                stunned = figure(decision.campaign, began.who).stunned
                if over := stunned > 0:
                    decision.record(RoundLost(who=began.who, left=stunned - 1))

    def _can_fight(self, who: str) -> bool:
        return can_fight(self._decision.campaign, who, self._decision.revision)

    def _die(self, who: str, cause: str) -> None:
        if self._decision.campaign.roster[who].status == "active":
            require_mortal(self._decision.campaign, [who])
            self._decision.record(Died(who=who, cause=cause))
            self._dead.append(who)
