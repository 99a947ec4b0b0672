"""How a state is written as JSON and read back, worked out from its annotations.

pydantic's own schemas also hold every limit and every way in which a user may type a value.
Building those would be a tenth of each command's time, for a state that has been through them
already. These hold only the types.
"""

from collections.abc import Mapping
from functools import cache
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin

from pydantic import BaseModel, TypeAdapter
from pydantic_core import CoreSchema, core_schema

_PLAIN: dict[object, CoreSchema] = {
    str: core_schema.str_schema(),
    int: core_schema.int_schema(),
    bool: core_schema.bool_schema(),
}


def schema_of(annotation: Any) -> CoreSchema:
    origin, parts = get_origin(annotation), get_args(annotation)
    if origin is Annotated:
        return schema_of(parts[0])
    if origin is Literal:
        return core_schema.literal_schema(list(parts))
    if origin in (Union, UnionType):
        choices = [schema_of(each) for each in parts if each is not NoneType]
        either = choices[0] if len(choices) == 1 else core_schema.union_schema([*choices])
        return core_schema.nullable_schema(either) if NoneType in parts else either
    if origin is tuple and parts[1:] == (...,):
        return core_schema.tuple_schema([schema_of(parts[0])], variadic_item_index=0)
    if origin is Mapping:
        return core_schema.dict_schema(*map(schema_of, parts))
    if fields_of(annotation) is not None:
        return _record_schema(annotation)
    return _PLAIN.get(annotation) or TypeAdapter(annotation).core_schema


def fields_of(annotation: Any) -> Mapping[str, Any] | None:
    """Those of a model or a named tuple, with their annotations."""
    if isinstance(annotation, type) and issubclass(annotation, BaseModel):
        return {name: field.annotation for name, field in annotation.model_fields.items()}
    if isinstance(annotation, type) and hasattr(annotation, "_fields"):
        return annotation.__annotations__
    return None


@cache
def _record_schema(cls: Any) -> CoreSchema:
    fields = {name: schema_of(each) for name, each in (fields_of(cls) or {}).items()}
    if issubclass(cls, BaseModel):
        named = {name: core_schema.model_field(each) for name, each in fields.items()}
        return core_schema.model_schema(
            cls, core_schema.model_fields_schema(named, extra_behavior="forbid")
        )
    in_order = core_schema.tuple_schema(list(fields.values()))
    return core_schema.no_info_after_validator_function(cls._make, in_order)
