"""What happens in a fight."""

from typing import Literal

from campaign_ledger.domain.engine.events import Event
from campaign_ledger.domain.engine.fields import Who
from campaign_ledger.domain.engine.state import Campaign
from campaign_ledger.domain.engine.sums import Modifier
from campaign_ledger.domain.exi.events.characters import PersonalEvent, Resolved
from campaign_ledger.domain.exi.sheets.words import Attribute
from campaign_ledger.domain.exi.state import WORLD, Fight, Figure, with_figure

Outcome = Literal["hit", "counterattack", "parried", "tie"]
Manner = Literal["throw", "stab"]


class FightBegan(Event):
    kind = "exi.fight-began"
    sides: tuple[tuple[Who, ...], tuple[Who, ...]]

    def apply(self, campaign: Campaign, move: int) -> Campaign:
        world = WORLD.of(campaign)
        return WORLD.put(campaign, world._replace(fights=(*world.fights, Fight(move, self.sides))))


class RoundBegan(Event):
    kind = "exi.round-began"
    who: Who
    circle: int
    first: bool
    """It opens the circle."""

    def apply(self, campaign: Campaign, move: int) -> Campaign:
        world = WORLD.of(campaign)
        fights = tuple(self._in(f, move) if self.who in f.fighters else f for f in world.fights)
        fighter = world.figures[self.who]
        effects = tuple(e._replace(rounds=e.rounds - 1) if e.rounds else e for e in fighter.effects)
        campaign = WORLD.put(campaign, world._replace(fights=fights))
        if effects == fighter.effects:
            return campaign
        return with_figure(campaign, self.who, fighter._replace(effects=effects))

    def _in(self, fight: Fight, move: int) -> Fight:
        had = () if self.first else tuple(each for each in fight.had if each != self.who)
        return fight._replace(circle=self.circle, who=self.who, since=move, had=(*had, self.who))


class RoundLost(PersonalEvent):
    kind = "exi.round-lost"
    left: int

    def change_in(self, figure: Figure, move: int) -> Figure:
        return figure._replace(stunned=self.left)


class Passed(Event):
    kind = "exi.passed"
    who: Who


class FightEnded(Event):
    kind = "exi.fight-ended"
    fight: int
    fighters: tuple[Who, ...]
    ended_by: Who | None = None
    winners: tuple[Who, ...] = ()

    def apply(self, campaign: Campaign, move: int) -> Campaign:
        world = WORLD.of(campaign)
        fights = tuple(each for each in world.fights if each.number != self.fight)
        rested = {who: world.figures[who]._replace(stunned=0) for who in self.fighters}
        figures = {**world.figures, **rested}
        return WORLD.put(campaign, world._replace(fights=fights, figures=figures))


class Attacked(Event):
    kind = "exi.attacked"
    who: Who
    target: Who
    weapon: str
    using: Attribute | None = None
    """None for an ambush."""
    manner: Manner | None = None


class Compared(Event):
    """The two totals of an attack."""

    kind = "exi.compared"
    who: Who
    target: Who
    using: Attribute
    defence: Attribute
    attack_total: int
    defence_total: int


class Clashed(Resolved):
    kind = "exi.clashed"
    target: Who
    result: Outcome


class Struck(Event):
    """One blow, as anyone sees it."""

    kind = "exi.struck"
    who: Who
    target: Who
    weapon: str
    times: int


class Weighed(Event):
    """What a blow or a spell's damage comes to."""

    kind = "exi.weighed"
    who: Who
    target: Who
    parts: tuple[Modifier, ...]
    damage: int
    times: int
    armour: int
    dealt: int

    def rests_on(self) -> list[int]:
        return [each.entry for each in self.parts if each.entry]
