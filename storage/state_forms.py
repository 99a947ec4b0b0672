"""How a part of the state is written as JSON and read back, from its type.

A `TypeAdapter` gives the same JSON, but takes several times as long to make, and builds the
validator of every model that a state could hold. Every command would pay for that.
"""

from collections.abc import Mapping
from functools import cache, partial
from hashlib import sha256
from types import NoneType, UnionType
from typing import Any, ClassVar, Literal, Union, get_args, get_origin

from pydantic import BaseModel, TypeAdapter, ValidationError
from pydantic_core import CoreSchema, SchemaSerializer, SchemaValidator, core_schema

from campaign_ledger.domain.engine.lazy import cached_property
from campaign_ledger.domain.engine.shelved import Fields, Shelved
from campaign_ledger.domain.errors import LedgerError

_PLAIN: Mapping[Any, CoreSchema] = {
    int: core_schema.int_schema(),
    str: core_schema.str_schema(),
    bool: core_schema.bool_schema(),
    Any: core_schema.any_schema(),
}


class StateForm:
    def __init__(self, state_type: type) -> None:
        self._schema = _schema(state_type)
        self.shape = sha256(_shape(state_type).encode()).hexdigest()[:12].encode()
        """Tuples are stored by position, so what is read must have had the same fields in order."""

    def read(self, data: bytes) -> Any:
        return self._validator.validate_json(data)

    def written(self, state: object) -> bytes:
        return self._serializer.to_json(state)

    @cached_property
    def _validator(self) -> SchemaValidator:
        return SchemaValidator(self._schema)

    @cached_property
    def _serializer(self) -> SchemaSerializer:
        return SchemaSerializer(self._schema)


def _schema(annotation: Any) -> CoreSchema:
    origin, args = get_origin(annotation), get_args(annotation)
    if origin is None and annotation in _PLAIN:
        return _PLAIN[annotation]
    if _is_named_tuple(annotation):
        fields = core_schema.tuple_schema(list(map(_schema, annotation.__annotations__.values())))
        make = partial(tuple.__new__, annotation)
        return core_schema.no_info_after_validator_function(make, fields)
    if _is_model(annotation):
        return core_schema.no_info_plain_validator_function(
            lambda fields: annotation.model_validate(fields)
        )
    if origin is Shelved:
        return Shelved.schema(partial(_unshelved, *args))
    if origin is Mapping:
        return core_schema.dict_schema(*map(_schema, args))
    if origin is tuple and args[-1] is ...:
        return core_schema.tuple_schema([_schema(args[0])], variadic_item_index=0)
    if origin is tuple:
        return core_schema.tuple_schema(list(map(_schema, args)))
    if origin is Literal:
        return core_schema.literal_schema(list(args))
    if origin is Union and all(get_origin(each) is Literal for each in args):
        return core_schema.literal_schema([word for each in args for word in get_args(each)])
    if origin in (Union, UnionType) and args[1:] == (NoneType,):
        return core_schema.nullable_schema(_schema(args[0]))
    return _by_pydantic(TypeAdapter(annotation))


def _unshelved(model: type[BaseModel], fields: Fields) -> Any:
    try:
        return model.model_validate(fields)
    except ValidationError:
        raise unreadable_state() from None


def unreadable_state() -> LedgerError:
    """For what is read on demand, when it is too late to pass its snapshot over."""
    return LedgerError(
        "The ledger's saved state cannot be read. `campaign rebuild` works it out again from "
        "the entries."
    )


def _by_pydantic(adapter: TypeAdapter[Any]) -> CoreSchema:
    written = partial(adapter.dump_python, mode="json")
    return core_schema.no_info_plain_validator_function(
        adapter.validator.validate_python,
        serialization=core_schema.plain_serializer_function_ser_schema(written),
    )


def _shape(annotation: Any) -> str:
    if _is_named_tuple(annotation) or _is_model(annotation):
        return _shape_of_fields(annotation)
    return "".join(map(_shape, getattr(annotation, "__args__", ())))


@cache
def _shape_of_fields(holder: type) -> str:
    """From the annotations, since asking pydantic would finish every model."""
    bases = (each for each in reversed(holder.__mro__) if each not in BaseModel.__mro__)
    hints = {name: hint for base in bases for name, hint in _hints(base).items()}
    fields = (name for name in hints if get_origin(hints[name]) is not ClassVar)
    return "({})".format(",".join(name + _shape(hints[name]) for name in fields))


def _hints(holder: type) -> Mapping[str, Any]:
    return getattr(holder, "__annotations__", {})


def _is_named_tuple(annotation: Any) -> bool:
    return isinstance(annotation, type) and hasattr(annotation, "_fields")


def _is_model(annotation: Any) -> bool:
    return isinstance(annotation, type) and issubclass(annotation, BaseModel)
