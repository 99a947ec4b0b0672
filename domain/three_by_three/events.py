"""What happens in a check and in one attack. `fight_events` has the rounds."""

from collections.abc import Iterable, Mapping
from typing import Literal

from campaign_ledger.domain.engine.events import Event
from campaign_ledger.domain.engine.fields import Who
from campaign_ledger.domain.three_by_three.state import Strike
from campaign_ledger.domain.three_by_three.vocabulary import Attribute, Harm

Result = Literal["miss", "dodged", "hit"]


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


class HazardStruck(Event):
    kind = "3x3.hazard-struck"
    victims: tuple[Who, ...]
    harm: Harm
    dice: int
    note: str | None = None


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


class AttackSettled(Event):
    """What an attack outside a round came to. The damage may be more than the hits it took."""

    kind = "3x3.attack-settled"
    result: Result
    damage: int

    def headline(self) -> Mapping[str, str | int]:
        return {"result": self.result, "damage": self.damage}
