"""Weapons, armour and items, and the effects that they and spells can have."""

from collections.abc import Callable, Iterator
from typing import Annotated, Literal, Self

from pydantic import Field

from campaign_ledger.domain.engine.fields import Frozen
from campaign_ledger.domain.exi.sheets import fields
from campaign_ledger.domain.exi.sheets.fields import Count, Flag, Many, Name, Positive, Whole
from campaign_ledger.domain.exi.sheets.words import Weight

USABLE_KINDS = 3
LONGEST_STUN = 20
BULK: dict[Weight, int] = {"very-heavy": 16, "heavy": 8, "medium": 4, "light": 2, "very-light": 1}
"""One of a class takes the room of two of the next."""

Period = Literal["round", "day"]


class Bonus(Frozen):
    """What is added for as long as an effect lasts, or a thing is worn. Any may be negative."""

    attributes: fields.Scores | None = None
    armour: Whole | None = None
    health_bonus: Whole | None = None
    damage_bonus: Whole | None = None
    abilities: fields.Amounts | None = None


class Effect(Bonus):
    """What a spell, a maiming technique or a usable item does to its target."""

    damage: Positive | None = None
    heal: Positive | None = None
    stun: Annotated[int, Field(strict=True, ge=1, le=LONGEST_STUN), fields.DIGITS] | None = None
    disarm: Flag | None = None
    form: fields.OptionalName = None
    drain: Positive | None = None
    """Health that is lost again and again, whatever the armour."""
    each: Period | None = None
    rounds: Positive | None = None
    days: Positive | None = None
    until: Literal["fight-ends", "removed"] | None = None

    @property
    def bonus(self) -> Bonus | None:
        parts = {key: getattr(self, key) for key in Bonus.model_fields}
        return Bonus(**parts) if any(parts.values()) else None

    @property
    def lasts(self) -> bool:
        return bool(self.bonus or self.drain)

    @property
    def period(self) -> Period | None:
        """How often it drains. Unless it says, that follows from how long it lasts."""
        if not self.drain:
            return None
        in_a_fight = self.rounds or self.until == "fight-ends"
        return self.each or ("round" if in_a_fight else "day" if self.days else None)

    @property
    def harms(self) -> bool:
        """What harms never falls on its user unless they are named."""
        amounts = [self.armour or 0, self.health_bonus or 0, self.damage_bonus or 0]
        amounts += self.attributes.values() if self.attributes else ()
        amounts += (each.amount for each in self.abilities or ())
        hurts = self.damage or self.drain or self.stun or self.disarm
        return bool(hurts or max(amounts) <= 0 > min(amounts))


class Thing(Frozen):
    name: Name
    weight: fields.WeightWord = "medium"
    stowed: Flag = False
    """It is in the pack, where it takes room and does nothing."""

    @property
    def bulk(self) -> int:
        return BULK[self.weight] if self.stowed else 0


class Worn(Thing):
    kind: fields.OptionalName = None
    """The equipment skill that it takes. Without one, anybody can use it."""
    effect: Bonus | None = None


class Ranged(Frozen):
    penalty: Count = 0
    ammunition: Count | None = None
    """None for a weapon that needs none."""
    reload: Flag = False
    unloaded: Flag = False


class Weapon(Worn):
    attribute: fields.AttributeWord
    damage: Count
    ranged: Ranged | None = None

    @property
    def shots(self) -> int | None:
        """How many are left; None for a weapon that uses no ammunition."""
        return self.ranged.ammunition if self.ranged else None


class Armour(Worn):
    piece: fields.PieceWord
    points: Count
    penalty: Count = 0


class Shield(Worn):
    bonus: Count


class Item(Thing):
    weight: fields.WeightWord = "light"
    count: Count = 1
    effect: Effect | None = None
    """Using it has this effect, and uses one up."""
    targets: Positive = 1

    @property
    def at_hand(self) -> bool:
        """It is one of the usable items that go into a fight."""
        return self.effect is not None and not self.stowed and self.count > 0

    @property
    def bulk(self) -> int:
        return 0 if self.at_hand else BULK[self.weight] * self.count


class Room(Frozen):
    """How many things of each class the pack holds. The classes can be traded."""

    very_heavy: Count = 0
    heavy: Count = 0
    medium: Count = 0
    light: Count = 0
    very_light: Count = 0

    @property
    def bulk(self) -> int:
        return sum(size * getattr(self, each.replace("-", "_")) for each, size in BULK.items())


class Gear(Frozen):
    weapons: Many[Weapon] = ()
    armour: Many[Armour] = ()
    shield: Many[Shield] = ()
    accessories: Many[Worn] = ()
    items: Many[Item] = ()

    def things(self) -> Iterator[Thing]:
        for key in Gear.model_fields:
            yield from getattr(self, key)

    def has_place_for(self, thing: Thing) -> bool:
        """Only one shield is worn, and one piece of armour on each part of the body."""
        if isinstance(thing, Armour):
            return all(each.stowed for each in self.armour if each.piece == thing.piece)
        return not isinstance(thing, Shield) or all(each.stowed for each in self.shield)

    def with_thing(self, name: str, change: Callable[[Thing], Thing | None]) -> Self:
        """With one thing changed, or gone where `change` gives None."""
        lists = {}
        for key in Gear.model_fields:
            changed = (change(each) if each.name == name else each for each in getattr(self, key))
            lists[key] = tuple(filter(None, changed))
        return self.model_copy(update=lists)
