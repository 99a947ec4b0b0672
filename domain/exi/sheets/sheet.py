"""A character's sheet, with the keys that its file has."""

from typing import Annotated

from pydantic import Field

from campaign_ledger.domain.engine.fields import Frozen, Text
from campaign_ledger.domain.exi.sheets import fields
from campaign_ledger.domain.exi.sheets.fields import AttributeWord, Many, Name, OptionalName
from campaign_ledger.domain.exi.sheets.gear import Effect, Gear, Room
from campaign_ledger.domain.exi.sheets.words import Attribute, Height, is_casting

LEAST_ATTRIBUTE = 6
HEIGHTS_CM: dict[Height, int] = {"small": 30, "large": 100, "huge": 400}


class Race(Frozen):
    name: Name
    trait: OptionalName = None
    parents: Many[Name] = ()
    """The two races of a mixed one."""
    attributes: fields.Scores
    craft: OptionalName = None
    """A second craft, which the trait gives."""
    language: OptionalName = None
    """Another language, which the trait gives."""


class Specialisation(Frozen):
    name: Name
    archetype: OptionalName = None
    main: Many[AttributeWord]
    attributes: fields.Scores
    equipment: Many[Name] = ()


class Training(Frozen):
    specialisation: fields.Abilities = ()
    archetype: fields.Abilities = ()
    extra: fields.Abilities = ()
    learned: fields.Abilities | None = None
    """Gained in play."""

    def all(self) -> tuple[fields.Ability, ...]:
        return (*self.specialisation, *self.archetype, *self.extra, *(self.learned or ()))


class Flaw(Frozen):
    name: Name
    attribute: AttributeWord
    penalties: fields.Amounts


class Technique(Frozen):
    name: Name
    kind: fields.KindWord
    weapon: Name
    attributes: Many[AttributeWord]
    difficulty: fields.Whole
    blows: Many[Annotated[int, Field(strict=True, ge=1, le=100), fields.DIGITS]] = ()
    effect: Effect | None = None
    shape: fields.ShapeWord
    height: fields.HeightWord
    ability: OptionalName = None
    """One that its owner must have, as the GM asks against a huge foe."""
    helped_by: fields.Amounts | None = None
    """Abilities, each with how far the difficulty falls for someone who has it."""


class Spell(Frozen):
    name: Name
    attribute: AttributeWord
    difficulty: fields.Whole
    opposition: AttributeWord | None = None
    combat_opposition: AttributeWord | None = None
    targets: fields.Count = 1
    """0 for a spell that acts on its caster alone."""
    radius_m: fields.Count = 0
    effect: Effect | None = None
    about: Text | None = None


class Form(Frozen):
    name: Name
    shift: fields.Scores
    main: Many[AttributeWord]
    fights_with: AttributeWord
    abilities: fields.Abilities = ()
    shape: fields.ShapeWord | None = None
    height_cm: fields.Positive | None = None


class Lore(Frozen):
    """What can be learned during play."""

    techniques: Many[Technique] = ()
    spells: Many[Spell] = ()
    forms: Many[Form] = ()
    languages: Many[Name] = ()
    craft: OptionalName = None


class Sheet(Lore, Gear):
    name: Name
    npc: fields.Flag = False
    sex: fields.SexWord | None = None
    shape: fields.ShapeWord = "humanoid"
    height_cm: fields.Positive | None = None
    religion: OptionalName = None
    statuses: Many[Name] = ()
    money: fields.Count = 0
    """At the start."""
    room: Room | None = None

    race: Race | None = None
    specialisation: Specialisation | None = None
    free: fields.Scores | None = None

    attributes: fields.Scores | None = None
    main: Many[AttributeWord] = ()
    outlook: Text | None = None

    abilities: Training = Field(default_factory=Training)
    improved: fields.Amounts = ()
    needs: fields.Needs = ()
    flaws: Many[Flaw] = ()

    def base(self, attribute: Attribute) -> int:
        """Race + specialisation + free points; an NPC's is simply given."""
        shares = (
            self.attributes,
            self.race and self.race.attributes,
            self.specialisation and self.specialisation.attributes,
            self.free,
        )
        return sum(share.of(attribute) for share in shares if share)

    @property
    def main_attributes(self) -> tuple[Attribute, ...]:
        return self.specialisation.main if self.specialisation else self.main

    @property
    def crafts(self) -> list[str]:
        return [each for each in (self.craft, self.race and self.race.craft) if each]

    @property
    def spoken(self) -> list[str]:
        return [each for each in (*self.languages, self.race and self.race.language) if each]

    @property
    def casting(self) -> list[fields.Ability]:
        return [each for each in self.abilities.all() if is_casting(each.name)]

    @property
    def load(self) -> int:
        """The room that is taken, counted in very light things."""
        return sum(each.bulk for each in self.things())
