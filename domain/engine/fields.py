"""The base of every stored model, and the kinds of value that moves and events hold."""

from collections.abc import Callable, Iterator
from functools import cache
from typing import Annotated, Any, TypeVar, get_args

from pydantic import BaseModel, ConfigDict, Field
from pydantic.fields import FieldInfo

from campaign_ledger.domain.engine.deferred_models import DeferredModel, finish

LONGEST_NAME = 200
LONGEST_TEXT = 20_000
LARGEST_AMOUNT = 1_000_000
MOST_DICE = 1000
MOST_SIDES = 1_000_000
LARGEST_TABLE_SIZE = 2**20

_WHO = object()

Who = Annotated[str, _WHO]
"""A character's id. In a move handed to the ledger, any name that `find_character` accepts."""
Label = Annotated[str, Field(min_length=1, max_length=LONGEST_NAME)]
Text = Annotated[str, Field(max_length=LONGEST_TEXT)]
Reason = Annotated[str, Field(max_length=LONGEST_TEXT, pattern=r"\S")]
Number = Annotated[int, Field(ge=-LARGEST_AMOUNT, le=LARGEST_AMOUNT)]
Link = Annotated[str, Field(max_length=2000, pattern=r"^(?i:https?)://[^\s\p{C}]+$")]
Portrait = Annotated[
    str, Field(max_length=2000, pattern=r"^((?i:https?)://[^\s\p{C}]+|sha256:[0-9a-f]{64})$")
]
Time = Annotated[str, Field(pattern=r"^[0-9]{4}-[0-9]{2}-[0-9]{2}T[0-9]{2}:[0-9]{2}:[0-9]{2}Z?$")]
Hash = Annotated[str, Field(pattern=r"^[0-9a-f]{64}$")]


class Frozen(BaseModel, metaclass=DeferredModel):
    """Fields that are None are not stored, so an optional field must default to None."""

    model_config = ConfigDict(
        frozen=True,
        extra="forbid",
        defer_build=True,
        validate_by_name=True,
        protected_namespaces=(),
    )

    @classmethod
    def model_rebuild(cls, **options: Any) -> bool | None:
        """Inner models first, or each model that holds one would build its schema anew."""
        if not cls.__pydantic_complete__:
            for field in cls.model_fields.values():
                for inner in models_in(field.annotation):
                    inner.model_rebuild()
        return super().model_rebuild(**options)

    def __setstate__(self, state: dict[Any, Any]) -> None:
        # Unpickling makes an instance without asking its class for anything.
        finish(type(self))
        super().__setstate__(state)

    def __eq__(self, other: object) -> bool:
        # pydantic's own also looks for private and extra fields, which none of these has.
        return type(other) is type(self) and self.__dict__ == other.__dict__


F = TypeVar("F", bound=Frozen)


def models_in(annotation: Any) -> Iterator[type[Frozen]]:
    if isinstance(annotation, type) and issubclass(annotation, Frozen):
        yield annotation
    for each in get_args(annotation):
        yield from models_in(each)


def characters_in(model: Frozen) -> Iterator[str]:
    """Every `Who` in a move or event, however deep."""
    for name in _fields_with_characters(type(model)):
        yield from _characters(getattr(model, name))


def _characters(value: object) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, tuple):
        for item in value:
            yield from _characters(item)
    elif isinstance(value, Frozen):
        yield from characters_in(value)


def with_characters(model: F, replace: Callable[[str], str], **changes: object) -> F:
    """A copy in which every `Who` has gone through `replace`, with any other `changes`."""
    for name in _fields_with_characters(type(model)):
        changes[name] = _replaced(getattr(model, name), replace)
    return model.model_copy(update=changes)


def _replaced(value: object, replace: Callable[[str], str]) -> object:
    if isinstance(value, str):
        return replace(value)
    if isinstance(value, tuple):
        return tuple(_replaced(each, replace) for each in value)
    return with_characters(value, replace) if isinstance(value, Frozen) else value


@cache
def _fields_with_characters(model: type[Frozen]) -> tuple[str, ...]:
    return tuple(name for name, field in model.model_fields.items() if names_character(field))


def names_character(field: FieldInfo) -> bool:
    return _WHO in field.metadata or _holds_character(field.annotation)


def _holds_character(annotation: Any) -> bool:
    if isinstance(annotation, type) and issubclass(annotation, Frozen):
        return bool(_fields_with_characters(annotation))
    return annotation is _WHO or any(map(_holds_character, get_args(annotation)))
