"""The kinds of value on a sheet. Each reads the form that a file has, and the stored form."""

import re
from collections.abc import Callable
from functools import partial
from typing import Annotated, Any, TypeVar

from pydantic import Field, GetPydanticSchema, model_validator
from pydantic_core import CoreSchema, PydanticCustomError, core_schema

from campaign_ledger.domain.engine.fields import LARGEST_AMOUNT, LONGEST_NAME, Frozen
from campaign_ledger.domain.engine.names import name_key
from campaign_ledger.domain.engine.vocabulary import Vocabulary
from campaign_ledger.domain.exi.sheets import words
from campaign_ledger.domain.exi.sheets.words import ATTRIBUTE_WORDS, Attribute

LONGEST_LIST = 200

T = TypeVar("T")


def _word(vocabulary: Vocabulary[Any], value: object) -> object:
    return (vocabulary.find(value) or value) if isinstance(value, str) else value


def _spaced(value: object) -> object:
    return " ".join(value.split()) if isinstance(value, str) else value


def _filled(value: object) -> object:
    return None if isinstance(value, str) and not value.strip() else value


def _number(value: object) -> object:
    """Digits in quotes can mean only one thing. `1.000` and `true` are left to be refused."""
    plain = isinstance(value, str) and re.fullmatch(r" *([-+−]?[0-9]{1,9}) *", value)
    return int(plain[1].replace("−", "-")) if plain else value


def _listed(value: object) -> object:
    return (value,) if isinstance(value, str | int | dict) else value


def _rows(column: str, value: object) -> object:
    """Stored events have no keys of the users' own, so `Stealth = 6` becomes a row."""
    if isinstance(value, dict):
        return [{"name": name, column: each} for name, each in value.items()]
    return value


def _read_by(read: Callable[[object], object], schema: CoreSchema | None = None) -> Any:
    """Like `BeforeValidator`, with what the value must then be if its type does not say.

    With pydantic's own annotations, a sheet's validator takes half as long again to build.
    """
    return GetPydanticSchema(
        lambda source, handler: core_schema.no_info_before_validator_function(
            read, schema or handler(source)
        )
    )


def _between(least: int, most: int = LARGEST_AMOUNT) -> Any:
    return _read_by(_number, core_schema.int_schema(strict=True, ge=least, le=most))


def _one_of(vocabulary: Vocabulary[Any]) -> Any:
    return _read_by(partial(_word, vocabulary))


_NAME = core_schema.str_schema(min_length=1, max_length=LONGEST_NAME, pattern=r"^\P{Cc}*$")

DIGITS = _read_by(_number)
Whole = Annotated[int, _between(-LARGEST_AMOUNT)]
Count = Annotated[int, _between(0)]
Positive = Annotated[int, _between(1)]
Flag = Annotated[bool, Field(strict=True)]
Name = Annotated[str, _read_by(_spaced, _NAME)]
OptionalName = Annotated[Name | None, _read_by(_filled)]
Many = Annotated[tuple[T, ...], Field(max_length=LONGEST_LIST), _read_by(_listed)]

AttributeWord = Annotated[Attribute, _one_of(ATTRIBUTE_WORDS)]
SexWord = Annotated[words.Sex, _one_of(words.SEX_WORDS)]
ShapeWord = Annotated[words.Shape, _one_of(words.SHAPE_WORDS)]
PieceWord = Annotated[words.Piece, _one_of(words.PIECE_WORDS)]
WeightWord = Annotated[words.Weight, _one_of(words.WEIGHT_WORDS)]
KindWord = Annotated[words.TechniqueKind, _one_of(words.TECHNIQUE_WORDS)]
HeightWord = Annotated[words.Height, _one_of(words.HEIGHT_WORDS)]


class Scores(Frozen):
    """A number for each attribute. One that is left out counts as 0."""

    strength: Whole | None = None
    agility: Whole | None = None
    endurance: Whole | None = None
    intellect: Whole | None = None
    perception: Whole | None = None
    charisma: Whole | None = None

    @model_validator(mode="before")
    @classmethod
    def _in_either_language(cls, value: object) -> object:
        if not isinstance(value, dict):
            return value
        read = {_word(ATTRIBUTE_WORDS, key): each for key, each in value.items()}
        if len(read) < len(value):
            raise PydanticCustomError("attribute_twice", "an attribute is given twice")
        return read

    def of(self, attribute: Attribute) -> int:
        return getattr(self, attribute) or 0

    def values(self) -> list[int]:
        return [self.of(each) for each in words.ATTRIBUTES]


class Amount(Frozen):
    name: Name
    amount: Whole


class Ability(Frozen):
    name: Name
    attribute: AttributeWord


class Need(Frozen):
    """An ability that cannot be used without an item."""

    name: Name
    item: Name


Amounts = Annotated[Many[Amount], _read_by(partial(_rows, "amount"))]
Abilities = Annotated[Many[Ability], _read_by(partial(_rows, "attribute"))]
Needs = Annotated[Many[Need], _read_by(partial(_rows, "item"))]


def amount_for(name: str, amounts: tuple[Amount, ...]) -> int:
    return sum(each.amount for each in amounts if name_key(each.name) == name_key(name))
