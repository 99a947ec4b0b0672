"""A sheet, or a part of one, from its file. All that cannot be read is reported together."""

from collections.abc import Iterator, Sequence
from difflib import get_close_matches
from typing import Any, TypeVar, get_args

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from campaign_ledger.application.exi.toml_text import read_toml
from campaign_ledger.application.inputs.files import Files
from campaign_ledger.domain.engine.fields import Frozen, Text
from campaign_ledger.domain.errors import BadInput
from campaign_ledger.domain.exi.sheets.breaches import listing
from campaign_ledger.domain.exi.sheets.sheet import Sheet, Training
from campaign_ledger.domain.messages import Message, msg

F = TypeVar("F", bound=Frozen)

_KEYED_BY_NAME = {"abilities", "penalties", "needs", "improved", *Training.model_fields}


class SheetFile(Sheet):
    """A sheet, and beside it what the rules do not use."""

    picture: Text | None = None
    player: Text | None = None
    bio: Text | None = None

    def sheet(self) -> Sheet:
        return Sheet(**{key: getattr(self, key) for key in Sheet.model_fields})


def read_part(model: type[F], files: Files, name: str, encoding: str | None) -> F:
    data = read_toml(files.text(name, encoding), name)
    try:
        return model.model_validate(data)
    except ValidationError as error:
        problems = [
            msg("{field}: {why}", field=_field(data, each["loc"]), why=_why(model, each))
            for each in error.errors()
        ]
        raise BadInput(listing(msg("{file} cannot be used:", file=name), problems)) from None


def _field(data: object, place: Sequence[int | str]) -> str:
    """As the file has it: `weapons[2].damage`, counting from 1, or `abilities.extra.Herbs`."""
    text = ""
    for index, step in enumerate(place):
        if isinstance(step, str):
            text += f".{step[:60]}"
            data = data.get(step) if isinstance(data, dict) else None
        elif isinstance(data, list):
            text += f"[{step + 1}]"
            data = data[step]
        elif isinstance(data, dict) and place[index - 1] in _KEYED_BY_NAME:
            return f"{text}.{list(data)[step][:60]}".removeprefix(".")
    return text.removeprefix(".")


def _why(model: type[Frozen], error: ErrorDetails) -> Message | str:
    limits = error.get("ctx", {})
    match error["type"]:
        case "extra_forbidden":
            return _unknown_key(model, error["loc"])
        case "missing" | "string_too_short":
            return msg("this is missing")
        case "int_type":
            return msg("it must be a whole number")
        case "bool_type":
            return msg("it must be true or false, without quotes")
        case "string_type":
            return msg("it must be text, in quotes")
        case "string_pattern_mismatch":
            return msg("it holds a control character")
        case "model_type" | "model_attributes_type" | "dict_type":
            return msg("it must be a table of keys and values")
        case "tuple_type":
            return msg("it must be a list, in square brackets")
        case "attribute_twice":
            return msg("an attribute is given twice")
        case "literal_error":
            choices = limits["expected"].replace(" or ", ", ").replace("'", "")
            typed = str(error["input"])[:60]
            return msg("“{typed}” is not one of: {choices}", typed=typed, choices=choices)
        case "greater_than_equal":
            return msg("it must be at least {limit}", limit=limits["ge"])
        case "less_than_equal":
            return msg("it must be at most {limit}", limit=limits["le"])
        case "string_too_long" | "too_long":
            return msg("its length must be at most {limit}", limit=limits["max_length"])
    return error["msg"]


def _unknown_key(model: type[Frozen], place: Sequence[int | str]) -> Message:
    *path, key = (each for each in place if isinstance(each, str))
    table = model
    for step in path:
        table = next(_tables_in(table.model_fields[step].annotation))
    if close := get_close_matches(key[:60].lower(), table.model_fields, n=1):
        return msg("there is no such key; did you mean {key}?", key=close[0])
    if path and key in model.model_fields:
        return msg("this key belongs at the top of the file, above every [heading]")
    return msg("there is no such key; choose from: {choices}", choices=list(table.model_fields))


def _tables_in(annotation: Any) -> Iterator[type[Frozen]]:
    if isinstance(annotation, type) and issubclass(annotation, Frozen):
        yield annotation
    for each in get_args(annotation):
        yield from _tables_in(each)
