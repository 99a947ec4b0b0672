"""A sheet, or a part of one, from its file. All that cannot be read is reported together."""

from collections.abc import Sequence
from difflib import get_close_matches
from typing import TypeVar

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from campaign_ledger.application.inputs.files import Files
from campaign_ledger.application.toml_text import read_toml
from campaign_ledger.domain.engine.fields import Frozen, Text, models_in
from campaign_ledger.domain.errors import BadInput
from campaign_ledger.domain.exi.sheets.breaches import listing
from campaign_ledger.domain.exi.sheets.sheet import Sheet, Training
from campaign_ledger.domain.messages import Message, msg
from campaign_ledger.wording.validation import fault

F = TypeVar("F", bound=Frozen)

_KEYED_BY_NAME = {
    "abilities",
    "penalties",
    "needs",
    "improved",
    "helped_by",
    *Training.model_fields,
}


class SheetFile(Sheet):
    """A sheet, and beside it what the rules do not use."""

    picture: Text | None = None
    player: Text | None = None
    bio: Text | None = None

    def sheet(self) -> Sheet:
        return Sheet(**{key: getattr(self, key) for key in Sheet.model_fields})


def read_part(model: type[F], files: Files, name: str, encoding: str | None) -> F:
    return part_in(model, files.text(name, encoding), name)


def part_in(model: type[F], text: str, name: str) -> F:
    data = read_toml(text, name)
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
    unknown = error["type"] == "extra_forbidden"
    return _unknown_key(model, error["loc"]) if unknown else fault(error)


def _unknown_key(model: type[Frozen], place: Sequence[int | str]) -> Message:
    *path, key = (each for each in place if isinstance(each, str))
    table = model
    for step in path:
        table = next(models_in(table.model_fields[step].annotation))
    if close := get_close_matches(key[:60].lower(), table.model_fields, n=1):
        return msg("there is no such key; did you mean {key}?", key=close[0])
    if path and key in model.model_fields:
        return msg("this key belongs at the top of the file, above every [heading]")
    return msg("there is no such key; choose from: {choices}", choices=list(table.model_fields))
