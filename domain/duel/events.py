"""What can happen to duellists and their challenges. `exchange_events` has the shooting."""

from typing import Any, Literal

from campaign_ledger.domain.duel import state
from campaign_ledger.domain.duel.aims import AimId, Order, Then
from campaign_ledger.domain.duel.state import SEASON, Duellist, Intent, Season
from campaign_ledger.domain.engine.decision import Decision
from campaign_ledger.domain.engine.events import Changed, Event, Spoken
from campaign_ledger.domain.engine.fields import Time, Who
from campaign_ledger.domain.engine.state import Campaign


class DuelEvent(Event):
    def apply(self, campaign: Campaign, move: int) -> Campaign:
        return SEASON.put(campaign, self.evolve(SEASON.of(campaign), move))

    def evolve(self, season: Season, move: int) -> Season:
        raise NotImplementedError


class DuellistEvent(DuelEvent):
    """It changes one duellist."""

    who: Who

    def evolve(self, season: Season, move: int) -> Season:
        return season.with_duellist(self.who, self.changed(season.duellists[self.who], move))

    def changed(self, duellist: Duellist, move: int) -> Duellist:
        raise NotImplementedError


class Joined(DuelEvent):
    kind = "duel.joined"
    who: Who
    commoner: bool

    def evolve(self, season: Season, move: int) -> Season:
        return season.with_duellist(self.who, Duellist(move, self.commoner))


class PerksChosen(DuellistEvent):
    kind = "duel.perks-chosen"
    perks: dict[str, int]

    def changed(self, duellist: Duellist, move: int) -> Duellist:
        return duellist._replace(seen_perks=self.perks)


class PerksLearned(DuellistEvent):
    """What `learner` found out about `who`: nothing, unless they are a socialite.

    Both parties to a challenge get one, so that its presence betrays nobody.
    """

    kind = "duel.perks-learned"
    learner: Who
    perks: dict[str, int] | None = None

    def changed(self, duellist: Duellist, move: int) -> Duellist:
        return duellist if self.perks is None else duellist._replace(seen_perks=self.perks)


class _ValueChanged(DuellistEvent, Changed):
    @classmethod
    def add(cls, decision: Decision, who: str, change: int, reason: str, **more: Any) -> None:
        """Record the change, unless it is 0."""
        total = getattr(SEASON.of(decision.campaign).duellists[who], cls.value) + change
        if change:
            decision.record(cls(who=who, change=change, total=total, reason=reason, **more))


class HonorChanged(_ValueChanged):
    kind = "duel.honor-changed"
    value = "honor"
    also_called = ("честь", "ære")

    def changed(self, duellist: Duellist, move: int) -> Duellist:
        return duellist._replace(honor=duellist.honor + self.change)

    def evolve(self, season: Season, move: int) -> Season:
        if self.reason == "challenged-the-vicious":
            challenges = tuple(
                each._replace(honor=self.change) if each.challenger == self.who else each
                for each in season.challenges
            )
            season = season._replace(challenges=challenges)
        return super().evolve(season, move)


class ViceChanged(_ValueChanged):
    kind = "duel.vice-changed"
    value = "vice"
    also_called = ("порочность", "порок", "last")

    def changed(self, duellist: Duellist, move: int) -> Duellist:
        return duellist._replace(vice=duellist.vice + self.change, vice_since=move)


class WoundsChanged(_ValueChanged):
    kind = "duel.wounds-changed"
    value = "wounds"
    also_called = ("раны", "sår")

    def changed(self, duellist: Duellist, move: int) -> Duellist:
        return duellist._replace(wounds=duellist.wounds + self.change, wounds_since=move)


class PointsChanged(_ValueChanged):
    kind = "duel.points-changed"
    value = "points"
    also_called = ("очки", "point")
    opponent: Who | None = None

    def changed(self, duellist: Duellist, move: int) -> Duellist:
        return duellist._replace(points=duellist.points + self.change)


class MedicineLent(DuellistEvent):
    kind = "duel.medicine-lent"
    patient: Who

    def changed(self, duellist: Duellist, move: int) -> Duellist:
        return duellist._replace(has_lent=True)


class CarriedOver(DuellistEvent):
    """What a season on paper left. Honor, Vice, wounds and points follow as their own events."""

    kind = "duel.carried-over"
    victories: int
    lent: bool

    def changed(self, duellist: Duellist, move: int) -> Duellist:
        return duellist._replace(victories=self.victories, has_lent=self.lent)


class ChallengeEvent(DuelEvent):
    """It concerns one challenge, or the duel that came of it."""

    challenger: Who
    challenged: Who

    def _answered(self, season: Season) -> Season:
        pair = (self.challenger, self.challenged)
        return season._replace(challenges=tuple(c for c in season.challenges if c.parties != pair))


class Challenged(ChallengeEvent):
    kind = "duel.challenged"
    posted: Time | None = None
    ahead_of: int | None = None
    """The move of an unanswered challenge that was made later, though it was recorded first."""

    def evolve(self, season: Season, move: int) -> Season:
        new = state.OpenChallenge(self.challenger, self.challenged, move, self.posted)
        waiting = season.challenges
        place = next(
            (n for n, each in enumerate(waiting) if each.move == self.ahead_of), len(waiting)
        )
        for who in new.parties:
            if not season.duellists[who].has_played:
                season = season.with_duellist(who, season.duellists[who]._replace(has_played=True))
        return season._replace(challenges=(*waiting[:place], new, *waiting[place:]))


class Withdrawn(Event):
    kind = "duel.withdrawn"
    who: Who
    challenged: Who


class Vanished(Event):
    kind = "duel.vanished"
    who: Who
    note: str


class Accepted(ChallengeEvent):
    kind = "duel.accepted"

    def evolve(self, season: Season, move: int) -> Season:
        duel = state.Duel(state.Side(self.challenger), state.Side(self.challenged), move)
        return self._answered(season)._replace(duels=(*season.duels, duel))


Outcome = Literal["refused", "lapsed", "no-show", "stopped", "death", "forfeit"]


class Ended(ChallengeEvent):
    kind = "duel.ended"
    outcome: Outcome
    winner: Who | None = None
    note: str | None = None

    def evolve(self, season: Season, move: int) -> Season:
        pair = (self.challenger, self.challenged)
        duel = next((each for each in season.duels if each.parties == pair), None)
        if duel is None:
            return self._answered(season)
        after = season._replace(duels=tuple(each for each in season.duels if each is not duel))
        for who in pair:
            duellist = season.duellists[who]
            plan = None if season.next_duel(who) is duel else duellist.plan
            victories = duellist.victories + (who == self.winner)
            after = after.with_duellist(who, duellist._replace(plan=plan, victories=victories))
            following = after.next_duel(who)
            if following and not season.is_open(following):
                after = after.with_duel(following, following._replace(since=move))
        return after


class _AboutIntent(DuelEvent):
    who: Who
    standing: bool
    """A plan for a whole duel, and not a declaration for one exchange."""

    def evolve(self, season: Season, move: int) -> Season:
        if self.standing:
            duellist = season.duellists[self.who]
            plan = self.changed(duellist.plan or Intent(move), move)
            return season.with_duellist(self.who, duellist._replace(plan=plan))
        duel = season.duel_of(self.who)
        side = duel.side(self.who)
        intent = self.changed(side.intent or Intent(move), move)
        return season.with_duel(duel, duel.with_side(side._replace(intent=intent)))

    def changed(self, intent: Intent, move: int) -> Intent:
        raise NotImplementedError


class Declared(_AboutIntent):
    """The public fact. Whatever a viewer knew of an earlier declaration no longer holds."""

    kind = "duel.declared"

    def changed(self, intent: Intent, move: int) -> Intent:
        return Intent(move)


class StanceTaken(_AboutIntent, Spoken):
    kind = "duel.stance-taken"
    aim: AimId
    delay: int
    spare: bool

    def changed(self, intent: Intent, move: int) -> Intent:
        return intent._replace(seen_stance=state.Stance(self.aim, self.delay, self.spare))


class OrdersGiven(_AboutIntent):
    kind = "duel.orders-given"
    fortune: tuple[Order, ...]
    then: Then | None = None

    def changed(self, intent: Intent, move: int) -> Intent:
        return intent._replace(seen_orders=state.Orders(self.fortune, self.then))
