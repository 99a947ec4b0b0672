"""What a cast is made of: the caster's choices, and what the rules have read from them."""

from typing import Annotated, Literal

from pydantic import Field

from campaign_ledger.domain.engine.fields import LARGEST_AMOUNT, Frozen, Label, Number, Who
from campaign_ledger.domain.magic.world.spells import SPELLS, Spell

MOST_GRADES = 100
Grades = Annotated[int, Field(ge=1, le=MOST_GRADES)]
NonNegative = Annotated[int, Field(ge=0, le=LARGEST_AMOUNT)]
Positive = Annotated[int, Field(ge=1, le=LARGEST_AMOUNT)]
Targets = Annotated[tuple[Who, ...], Field(max_length=200)]
Words = Annotated[Label, Field(pattern=r"\S")]
Doubled = Literal["range", "duration", "damage"]
Realm = Literal["animal", "plant", "mineral"]


class Sphere(Frozen):
    """Some of the dice of ILD or FROST, and everyone who stands within."""

    dice: Grades
    targets: Targets = ()


class Share(Frozen):
    """Some of the grades of a weapon spell, and the weapon that gets them."""

    grades: Grades
    weapon: Words


class Aim(Frozen):
    """A creature, an object, an object that a creature bears, or with neither a place."""

    who: Who | None = None
    thing: str | None = None
    grades: int | None = None
    """Its share, where the spell is shared."""


class SpellAtGrade(Frozen):
    who: Who
    spell: Label
    grade: Grades = 1


class CastChoices(SpellAtGrade):
    willing: bool | None = None
    sacrifice: bool | None = None
    book_of: Who | None = None
    double: Doubled | None = None
    perfect: bool | None = None
    """By the GM's word, if the roll succeeds."""
    fumble: bool | None = None
    """By the GM's word, if the roll fails."""
    choice: Words | None = None
    distance: NonNegative | None = None
    spheres: Annotated[tuple[Sphere, ...], Field(max_length=MOST_GRADES)] | None = None
    size: Positive | None = None
    """The STØ of an object or an image."""
    volume: Positive | None = None
    fall: Positive | None = None
    vehicle: bool | None = None
    longer: NonNegative | None = None
    """The further grades that buy time."""
    wall: tuple[Positive, Positive, Positive] | None = None
    form: Realm | None = None
    moving: bool | None = None
    word: bool | None = None
    effect: Positive | None = None
    """The move that began the effect which this spell is cast against."""
    mod: Number | None = None
    why: Words | None = None


class PreparedSpell(CastChoices):
    """A cast that the rules allow, with its spell under the Danish name."""

    begun: int
    """The move that declared it, which its effects are known by."""
    seconds: int
    aims: tuple[Aim, ...]

    @property
    def row(self) -> Spell:
        return SPELLS[self.spell]

    @property
    def title(self) -> str:
        return f"{self.spell} E{self.grade}"

    @property
    def one_bearer(self) -> bool:
        """Whether it is shared among the weapons of one creature."""
        bearers = {aim.who for aim in self.aims}
        return self.row.kind == "weapons" and len(bearers) == 1 and None not in bearers
