"""What happens to one fighter, and in one attack. `fight_events` has the rounds."""

from collections.abc import Iterable, Mapping
from typing import Literal

from campaign_ledger.domain.engine.events import Changed, Event
from campaign_ledger.domain.engine.fields import Who
from campaign_ledger.domain.engine.state import Campaign
from campaign_ledger.domain.three_by_three.state import ARENA, Fighter, Strike, Weapon
from campaign_ledger.domain.three_by_three.vocabulary import Attribute, Harm, Kind

Result = Literal["miss", "dodged", "hit"]


class _OnSheet(Event):
    who: Who

    def apply(self, campaign: Campaign, move: int) -> Campaign:
        arena = ARENA.of(campaign)
        fighters = {**arena.fighters, self.who: self.sheet(arena.fighters, move)}
        return ARENA.put(campaign, arena._replace(fighters=fighters))

    def sheet(self, fighters: Mapping[str, Fighter], move: int) -> Fighter:
        raise NotImplementedError


class Joined(_OnSheet):
    kind = "3x3.joined"
    attributes: dict[Attribute, int]
    soaks: tuple[Harm, ...]

    def sheet(self, fighters: Mapping[str, Fighter], move: int) -> Fighter:
        return Fighter(move, self.attributes, self.soaks)


class Armed(_OnSheet):
    kind = "3x3.armed"
    weapon: str
    weapon_class: int
    weapon_kind: Kind
    harm: Harm
    bonus: int
    skill: int

    def sheet(self, fighters: Mapping[str, Fighter], move: int) -> Fighter:
        owner = fighters[self.who]
        new = Weapon(self.weapon_class, self.weapon_kind, self.harm, self.bonus, self.skill, move)
        return owner._replace(weapons={**owner.weapons, self.weapon: new})


class HitsChanged(_OnSheet, Changed):
    kind = "3x3.hits-changed"
    value = "hits"
    also_called = ("хиты", "livspoint")
    attacker: Who | None = None

    def sheet(self, fighters: Mapping[str, Fighter], move: int) -> Fighter:
        return fighters[self.who]._replace(hits=self.total)


class Downed(Event):
    kind = "3x3.downed"
    who: Who


class Tried(Event):
    kind = "3x3.tried"
    who: Who
    attribute: Attribute


class Checked(Event):
    kind = "3x3.checked"
    who: Who
    success: bool

    def headline(self) -> Mapping[str, str | int]:
        return {"result": "success" if self.success else "failure"}


class Attacked(Event):
    kind = "3x3.attacked"
    who: Who
    strike: Strike
    declaration: int | None = None

    def rests_on(self) -> Iterable[int]:
        return (self.declaration,) if self.declaration else ()


class HitRolled(Event):
    kind = "3x3.hit-rolled"
    who: Who
    success: bool


class DodgeRolled(Event):
    kind = "3x3.dodge-rolled"
    who: Who
    success: bool


class Soaked(Event):
    """The first stage of a soak, which needs no roll."""

    kind = "3x3.soaked"
    who: Who
    damage: int
    left: int


class SoakRolled(Event):
    kind = "3x3.soak-rolled"
    who: Who
    success: bool
    left: int


class Unharmed(Event):
    """The attack lands, and no damage is left."""

    kind = "3x3.unharmed"
    who: Who


class AttackSettled(Event):
    """What an attack outside a round came to. The damage may be more than the hits it took."""

    kind = "3x3.attack-settled"
    result: Result
    damage: int

    def headline(self) -> Mapping[str, str | int]:
        return {"result": self.result, "damage": self.damage}
