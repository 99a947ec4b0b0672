"""What happens in a fight and its rounds."""

from collections.abc import Iterable

from campaign_ledger.domain.engine.events import Event
from campaign_ledger.domain.engine.fields import Frozen, Who
from campaign_ledger.domain.engine.state import Campaign
from campaign_ledger.domain.three_by_three.state import ARENA, Action, Declaration, OpenFight


class FightBegan(Event):
    kind = "3x3.fight-began"
    fighters: tuple[Who, ...]

    def apply(self, campaign: Campaign, move: int) -> Campaign:
        arena = ARENA.of(campaign)
        fights = (*arena.fights, OpenFight(self.fighters, move))
        return ARENA.put(campaign, arena._replace(fights=fights))


class FightEnded(Event):
    kind = "3x3.fight-ended"
    fighters: tuple[Who, ...]

    def apply(self, campaign: Campaign, move: int) -> Campaign:
        arena = ARENA.of(campaign)
        fights = tuple(each for each in arena.fights if each.fighters != self.fighters)
        return ARENA.put(campaign, arena._replace(fights=fights))


class _InFight(Event):
    """It changes the fight that `who` is in."""

    who: Who

    def apply(self, campaign: Campaign, move: int) -> Campaign:
        arena = ARENA.of(campaign)
        fights = tuple(self.changed(f, move) if self.who in f.fighters else f for f in arena.fights)
        return ARENA.put(campaign, arena._replace(fights=fights))

    def changed(self, fight: OpenFight, move: int) -> OpenFight:
        raise NotImplementedError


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
        return fight._replace(turns=(self.who, *self.later), since=move)


class HitsLeft(Frozen):
    who: Who
    hits: int


class RoundEnded(_InFight):
    """`who` is the fight's first fighter."""

    kind = "3x3.round-ended"
    number: int
    summary: tuple[HitsLeft, ...]

    def changed(self, fight: OpenFight, move: int) -> OpenFight:
        return OpenFight(fight.fighters, move, self.number + 1)
