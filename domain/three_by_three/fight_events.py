"""What happens in a fight and its rounds."""

from collections.abc import Iterable

from campaign_ledger.domain.campaign.fight_changes import FightEntered, FightLeft
from campaign_ledger.domain.campaign.sides import with_entrant, without
from campaign_ledger.domain.engine.events import Event
from campaign_ledger.domain.engine.fields import Frozen, Who
from campaign_ledger.domain.engine.state import Campaign
from campaign_ledger.domain.three_by_three.state import ARENA, Action, Declaration, OpenFight


class FightBegan(Event):
    kind = "3x3.fight-began"
    fighters: tuple[Who, ...]
    sides: tuple[tuple[Who, ...], ...] | None = None

    def apply(self, campaign: Campaign, move: int) -> Campaign:
        arena = ARENA.of(campaign)
        fights = (*arena.fights, OpenFight(self.fighters, move, named_sides=self.sides))
        return ARENA.put(campaign, arena._replace(fights=fights))


class FightEnded(Event):
    kind = "3x3.fight-ended"
    fighters: tuple[Who, ...]
    victors: tuple[Who, ...] | None = None
    """All of the only side that has anyone standing. The first revision names none."""

    def apply(self, campaign: Campaign, move: int) -> Campaign:
        arena = ARENA.of(campaign)
        fights = tuple(each for each in arena.fights if each.fighters != self.fighters)
        return ARENA.put(campaign, arena._replace(fights=fights))


class _InFight(Event):
    """It changes the fight that `who` is in."""

    who: Who

    def apply(self, campaign: Campaign, move: int) -> Campaign:
        arena, who = ARENA.of(campaign), self.fighter_in_it()
        fights = tuple(self.changed(f, move) if who in f.fighters else f for f in arena.fights)
        return ARENA.put(campaign, arena._replace(fights=fights))

    def fighter_in_it(self) -> str:
        return self.who

    def changed(self, fight: OpenFight, move: int) -> OpenFight:
        raise NotImplementedError


class Entered(FightEntered, _InFight):
    kind = "3x3.entered"

    def fighter_in_it(self) -> str:
        return self.host

    def changed(self, fight: OpenFight, move: int) -> OpenFight:
        """An alliance gives sides to a fight that had none."""
        sided = fight.named_sides or self.allies
        return fight._replace(
            fighters=(*fight.fighters, self.who),
            named_sides=with_entrant(fight.sides, self.who, self.side) if sided else None,
            late=(*fight.late, self.who) if fight.turns else (),
        )


class Left(FightLeft, _InFight):
    kind = "3x3.left"

    def changed(self, fight: OpenFight, move: int) -> OpenFight:
        fighters, turns, late = without((fight.fighters, fight.turns, fight.late), self.who)
        return fight._replace(
            fighters=fighters,
            turns=turns,
            late=late,
            named_sides=fight.named_sides and without(fight.named_sides, self.who),
            declarations={k: each for k, each in fight.declarations.items() if k != self.who},
        )


class Declared(_InFight):
    """The public fact. Whatever a viewer knew of an earlier declaration no longer holds."""

    kind = "3x3.declared"

    def changed(self, fight: OpenFight, move: int) -> OpenFight:
        return fight._replace(declarations={**fight.declarations, self.who: Declaration(move)})


class ActionChosen(_InFight):
    kind = "3x3.action-chosen"
    action: Action

    def changed(self, fight: OpenFight, move: int) -> OpenFight:
        declaration = Declaration(move, self.action)
        return fight._replace(declarations={**fight.declarations, self.who: declaration})


class _RoundPlayed(Event):
    number: int
    declarations: tuple[int, ...]
    """Those that it makes public."""

    def rests_on(self) -> Iterable[int]:
        return self.declarations


class RoundBegan(_RoundPlayed):
    kind = "3x3.round-began"


class RoundResumed(_RoundPlayed):
    kind = "3x3.round-resumed"


class OrderSet(Event):
    kind = "3x3.order-set"
    order: tuple[Who, ...]


class Moved(Event):
    kind = "3x3.moved"
    who: Who
    metres: int


class Acted(Event):
    """Something that the rules leave to the GM."""

    kind = "3x3.acted"
    who: Who
    text: str


class Waited(Event):
    kind = "3x3.waited"
    who: Who


class Guarded(Event):
    kind = "3x3.guarded"
    who: Who


class TurnLost(Event):
    kind = "3x3.turn-lost"
    who: Who


class AttackDropped(Event):
    """Its target is already out of the fight."""

    kind = "3x3.attack-dropped"
    who: Who
    target: Who


class Halted(_InFight):
    """The round stops before the turn of `who`."""

    kind = "3x3.halted"
    later: tuple[Who, ...]

    def changed(self, fight: OpenFight, move: int) -> OpenFight:
        played = {who: each._replace(in_play=True) for who, each in fight.declarations.items()}
        return fight._replace(turns=(self.who, *self.later), since=move, declarations=played)


class HitsLeft(Frozen):
    who: Who
    hits: int | None = None
    """None for an NPC that stands."""


class RoundEnded(_InFight):
    """`who` is the fight's first fighter."""

    kind = "3x3.round-ended"
    number: int
    summary: tuple[HitsLeft, ...]

    def changed(self, fight: OpenFight, move: int) -> OpenFight:
        return OpenFight(fight.fighters, move, self.number + 1, named_sides=fight.named_sides)


class NpcsCounted(Event):
    """The sealed part of a round's summary."""

    kind = "3x3.npcs-counted"
    summary: tuple[HitsLeft, ...]
