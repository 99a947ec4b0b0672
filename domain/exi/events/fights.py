"""What happens in a fight."""

from typing import Literal

from campaign_ledger.domain.campaign.fight_changes import FightEntered, FightLeft
from campaign_ledger.domain.campaign.sides import with_entrant, without
from campaign_ledger.domain.engine.events import Event
from campaign_ledger.domain.engine.fields import Who
from campaign_ledger.domain.engine.state import Campaign
from campaign_ledger.domain.engine.sums import Modifier
from campaign_ledger.domain.exi.events.characters import PersonalEvent, Resolved
from campaign_ledger.domain.exi.sheets.words import Attribute
from campaign_ledger.domain.exi.state import (
    WORLD,
    Fight,
    Figure,
    with_dice_final,
    with_fight,
    with_figure,
)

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
        if fight := world.fight_of(self.who):
            fight = fight.with_round(self.who, self.circle, move, first=self.first)
            campaign = with_fight(campaign, fight)
        fighter = world.figures[self.who]
        effects = tuple(e._replace(rounds=e.rounds - 1) if e.rounds else e for e in fighter.effects)
        if effects == fighter.effects:
            return campaign
        return with_figure(campaign, self.who, fighter._replace(effects=effects))


class Entered(FightEntered):
    kind = "exi.entered"

    def apply(self, campaign: Campaign, move: int) -> Campaign:
        fight = WORLD.of(campaign).fight_of(self.host)
        assert fight
        grown = fight._replace(
            sides=with_entrant(fight.sides, self.who, self.side),
            newcomers=(*fight.newcomers, self.who),
            left=_but(fight.left, self.who),
        )
        return with_fight(campaign, grown)


class Left(FightLeft):
    kind = "exi.left"

    def apply(self, campaign: Campaign, move: int) -> Campaign:
        fight = WORLD.of(campaign).fight_of(self.who)
        assert fight
        shrunk = fight._replace(
            sides=without(fight.sides, self.who),
            had=_but(fight.had, self.who),
            newcomers=_but(fight.newcomers, self.who),
            left=(*fight.left, self.who),
        )
        return with_fight(campaign, shrunk)


def _but(some: tuple[str, ...], who: str) -> tuple[str, ...]:
    return tuple(each for each in some if each != who)


class RoundLost(PersonalEvent):
    kind = "exi.round-lost"
    left: int

    def change_in(self, figure: Figure, move: int) -> Figure:
        return figure._replace(stunned=self.left)


class Passed(Event):
    kind = "exi.passed"
    who: Who

    def apply(self, campaign: Campaign, move: int) -> Campaign:
        return with_dice_final(campaign, self.who)


class FightEnded(Event):
    kind = "exi.fight-ended"
    fight: int
    fighters: tuple[Who, ...]
    ended_by: Who | None = None
    winners: tuple[Who, ...] = ()
    victors: tuple[Who, ...] | None = None
    """The whole winning side, standing or not."""
    left: tuple[Who, ...] | None = None
    """Those who had left it, and are in no other. What lasted for the fight ends for them too."""

    def apply(self, campaign: Campaign, move: int) -> Campaign:
        world = WORLD.of(campaign)
        fights = tuple(each for each in world.fights if each.number != self.fight)
        everyone = (*self.fighters, *(self.left or ()))
        rested = {who: world.figures[who]._replace(stunned=0) for who in everyone}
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
    close: bool | None = None
    """A shot or a throw from within the defender's reach."""


class Compared(Event):
    """The two totals of an attack."""

    kind = "exi.compared"
    who: Who
    target: Who
    using: Attribute
    defence: Attribute
    attack_total: int
    defence_total: int
    attack_parts: tuple[Modifier, ...] | None = None
    """Of an NPC's total, where it is more than its combat opposition."""
    defence_parts: tuple[Modifier, ...] | None = None
    out_of_reach: bool | None = None
    """Nothing but the distance prevents a counterattack."""


class Clashed(Resolved):
    kind = "exi.clashed"
    target: Who
    result: Outcome


class DieShared(Event):
    """The winner's first die is the damage die too."""

    kind = "exi.die-shared"
    who: Who
    face: int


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
