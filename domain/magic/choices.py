"""What a cast is made of: the caster's choices, and what the rules have read from them."""

import re
from typing import Annotated, Literal

from pydantic import Field

from campaign_ledger.domain.engine.descriptions import Input
from campaign_ledger.domain.engine.fields import LARGEST_AMOUNT, Frozen, Label, Reason, Who
from campaign_ledger.domain.errors import BadInput
from campaign_ledger.domain.magic.spells import SPELLS, Spell
from campaign_ledger.domain.messages import Filled, msg

MOST_GRADES = 100
Grades = Annotated[int, Field(ge=1, le=MOST_GRADES)]
Amount = Annotated[int, Field(ge=0, le=LARGEST_AMOUNT)]
Positive = Annotated[int, Field(ge=1, le=LARGEST_AMOUNT)]
Targets = Annotated[tuple[Who, ...], Field(max_length=200)]
Words = Annotated[Label, Field(pattern=r"\S")]
Doubled = Literal["range", "duration", "damage"]
Realm = Literal["animal", "plant", "mineral"]
GmsWord = Annotated[
    Reason | None,
    Input("--reason TEXT", "Reason", "Why the GM allows it outside the rules.", tries=True),
]


def parts_of(typed: str, pattern: str, field: str, example: str) -> tuple[str, ...]:
    """The groups of a field's typed value. In `pattern`, `#` stands for a whole number."""
    found = re.fullmatch(pattern.replace("#", r"\s*([0-9]{1,9})\s*"), typed, re.DOTALL)
    if found is None:
        like = Filled(field, [example])
        raise BadInput(
            msg("Cannot read “{typed}”. Write it like {example}.", typed=typed, example=like)
        )
    return tuple(part.strip() for part in found.groups())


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


class Choices(Frozen):
    who: Who
    spell: Label
    grade: Grades = 1
    willing: bool | None = None
    sacrifice: bool | None = None
    book_of: Who | None = None
    double: Doubled | None = None
    perfect: bool | None = None
    """By the GM's word, if the roll succeeds."""
    fumble: bool | None = None
    """By the GM's word, if the roll fails."""
    choice: Words | None = None
    distance: Amount | None = None
    spheres: Annotated[tuple[Sphere, ...], Field(max_length=MOST_GRADES)] | None = None
    size: Positive | None = None
    """The STØ of an object or an image."""
    volume: Positive | None = None
    fall: Positive | None = None
    vehicle: bool | None = None
    longer: Amount | None = None
    """The further grades that buy time."""
    wall: tuple[Positive, Positive, Positive] | None = None
    form: Realm | None = None
    moving: bool | None = None
    word: bool | None = None
    effect: Positive | None = None
    """The move that began the effect which this spell is cast against."""


class Casting(Choices):
    """A cast that the rules allow, with its spell under the Danish name."""

    begun: int
    """The move that declared it, which its effects are known by."""
    seconds: int
    aims: tuple[Aim, ...]

    @property
    def row(self) -> Spell:
        return SPELLS[self.spell]

    @property
    def one_bearer(self) -> bool:
        """Whether it is shared among the weapons of one creature."""
        bearers = {aim.who for aim in self.aims}
        return self.row.kind == "weapons" and len(bearers) == 1 and None not in bearers
