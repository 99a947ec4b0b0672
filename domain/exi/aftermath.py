"""What follows any move: who falls or dies, whether a fight is over, and whose round begins."""

from collections.abc import Iterable

from campaign_ledger.domain.campaign.characters import Died, tell_games
from campaign_ledger.domain.campaign.sides import is_decided, winning_side
from campaign_ledger.domain.engine.decision import Decision
from campaign_ledger.domain.exi.events.characters import Fell, Rose
from campaign_ledger.domain.exi.events.fights import FightEnded, RoundLost
from campaign_ledger.domain.exi.rounds import next_round, require_mortal
from campaign_ledger.domain.exi.rulings import SECOND_RULES, ZERO_HEALTH
from campaign_ledger.domain.exi.state import WORLD, Fight, can_fight, figure, stands
from campaign_ledger.domain.exi.stats.effects import drain, end_effects


def conclude(decision: Decision, touched: Iterable[str] = (), *, spent: str | None = None) -> None:
    """`touched` are those whose health may have changed. `spent` has used up their round."""
    aftermath = Aftermath(decision)
    aftermath.look_at(touched)
    aftermath.finish(spent)


class Aftermath:
    """The consequences of one move: `look_at` those whom it touched, and then `finish`."""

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
            victors=victors if decision.revision >= SECOND_RULES else None,
            left=left or None,
        )
        decision.record(ended)
        self.look_at(end_effects(decision, fight.fighters + left, lambda effect: effect.for_fight))

    def finish(self, spent: str | None = None) -> None:
        """Move each fight on to the next who can act, or end it. A new one is in nobody's round."""
        for fight in WORLD.of(self._decision.campaign).fights:
            self._carry_on(fight.number, over=fight.who in (spent, ""))
        # Every game hears of a death, Exi too, so the fights must be settled first.
        for who in self._dead:
            tell_games(self._decision, who)

    def _carry_on(self, number: int, *, over: bool) -> None:
        """`over` says that the present round has been played."""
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
