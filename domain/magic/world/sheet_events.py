"""What happens to a creature's sheet."""

from typing import Literal

from campaign_ledger.domain.engine.events import Changed, Event
from campaign_ledger.domain.engine.fields import Who
from campaign_ledger.domain.engine.state import Campaign
from campaign_ledger.domain.magic.world.spells import Element
from campaign_ledger.domain.magic.world.state import (
    VALUES,
    WORLD,
    Creature,
    Nature,
    Skill,
    Traits,
    Weapon,
    with_creature,
)


class Joined(Event):
    kind = "magic.joined"
    who: Who
    nature: Nature | Element
    npc: bool
    grade: int | None = None

    def apply(self, campaign: Campaign, move: int) -> Campaign:
        new = Creature(move, self.nature, self.npc, self.grade)
        if not self.npc:
            new = new._replace(values=dict.fromkeys(VALUES, 0), seen_skills=(), seen_memory=())
        return with_creature(campaign, self.who, new)


class SheetEvent(Event):
    who: Who

    def apply(self, campaign: Campaign, move: int) -> Campaign:
        before = WORLD.of(campaign).creatures[self.who]
        return with_creature(campaign, self.who, self.applied(before, move))

    def applied(self, creature: Creature, move: int) -> Creature:
        raise NotImplementedError


class Concealed(SheetEvent):
    """Parts of an NPC's sheet may change. Sealed events follow, which give each of them anew."""

    kind = "magic.concealed"
    parts: tuple[str, ...]

    def applied(self, creature: Creature, move: int) -> Creature:
        return creature._replace(
            values={key: n for key, n in creature.values.items() if key not in self.parts},
            seen_traits=None if "traits" in self.parts else creature.seen_traits,
            seen_skills=None if "skills" in self.parts else creature.seen_skills,
            seen_memory=None if "memory" in self.parts else creature.seen_memory,
            seen_weapons=None if "weapons" in self.parts else creature.seen_weapons,
        )


class ValueChanged(Changed, SheetEvent):
    def applied(self, creature: Creature, move: int) -> Creature:
        return creature._replace(values={**creature.values, self.value: self.total})


class PowerChanged(ValueChanged):
    kind = "magic.power-changed"
    value = "power"
    also_called = ("power points", "kraftpoint", "очки магии")


class BodyChanged(ValueChanged):
    kind = "magic.body-changed"
    value = "body"
    also_called = ("body points", "kropspoint", "KP", "очки тела")


class PsyChanged(ValueChanged):
    kind = "magic.psy-changed"
    value = "psy"


class SilverChanged(ValueChanged):
    kind = "magic.silver-changed"
    value = "silver"
    also_called = ("sølvmønter", "sølv", "серебро")


class ValueStated(SheetEvent):
    """The part of a power point that a rest leaves, or an NPC's value that has not changed."""

    kind = "magic.value-stated"
    value: str
    total: int

    def applied(self, creature: Creature, move: int) -> Creature:
        return creature._replace(values={**creature.values, self.value: self.total})


class Described(SheetEvent):
    kind = "magic.described"
    traits: Traits

    def applied(self, creature: Creature, move: int) -> Creature:
        return creature._replace(seen_traits=self.traits)


class SkillsSet(SheetEvent):
    kind = "magic.skills-set"
    skills: tuple[Skill, ...]
    changed: tuple[str, ...]
    note: str | None = None

    def applied(self, creature: Creature, move: int) -> Creature:
        return creature._replace(seen_skills=self.skills)


class Remembered(SheetEvent):
    kind = "magic.remembered"
    spells: tuple[str, ...]

    def applied(self, creature: Creature, move: int) -> Creature:
        return creature._replace(seen_memory=self.spells)


class WeaponsSet(SheetEvent):
    """The last is the new one."""

    kind = "magic.weapons-set"
    weapons: tuple[Weapon, ...]

    def applied(self, creature: Creature, move: int) -> Creature:
        return creature._replace(seen_weapons=self.weapons)


class Downed(SheetEvent):
    kind = "magic.downed"
    down: bool

    def applied(self, creature: Creature, move: int) -> Creature:
        return creature._replace(down=self.down)


class IronTouched(SheetEvent):
    kind = "magic.iron-touched"
    touching: bool

    def applied(self, creature: Creature, move: int) -> Creature:
        return creature._replace(iron=self.touching)


class Marked(SheetEvent):
    kind = "magic.marked"

    def applied(self, creature: Creature, move: int) -> Creature:
        return creature._replace(marked=True)


class RestCounted(SheetEvent):
    """How far a marked wizard has come in the week of rest."""

    kind = "magic.rest-counted"
    seconds: int
    cause: Literal["adventure", "rest", "broken"]

    def applied(self, creature: Creature, move: int) -> Creature:
        return creature._replace(rested=self.seconds, since=move)


class GrowthTried(SheetEvent):
    kind = "magic.growth-tried"
    success: bool

    def applied(self, creature: Creature, move: int) -> Creature:
        return creature._replace(marked=False, rested=None)

    def headline(self) -> dict[str, str]:
        return {"result": "success" if self.success else "failure"}


class Slept(SheetEvent):
    """Falling asleep, or sleeping on through one more round."""

    kind = "magic.slept"
    clock: int
    still: bool

    def applied(self, creature: Creature, move: int) -> Creature:
        return creature._replace(asleep=self.clock, since=move)


class Woke(SheetEvent):
    kind = "magic.woke"
    note: str | None = None

    def applied(self, creature: Creature, move: int) -> Creature:
        return creature._replace(asleep=None)
