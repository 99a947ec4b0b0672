"""A sheet, or a part of one, as a form's values: `sheet.weapons.0.damage`, and so on."""

import re
from collections.abc import Iterator
from functools import cache
from typing import Any, Literal, NamedTuple, TypeVar, get_args, get_origin

from pydantic import ValidationError

from campaign_ledger.application.forms import FormField
from campaign_ledger.domain.engine.descriptions import bare
from campaign_ledger.domain.engine.fields import Frozen
from campaign_ledger.domain.exi.sheets.fields import Scores
from campaign_ledger.domain.exi.sheets.sheet import Race, Specialisation, Training
from campaign_ledger.domain.messages import Message, msg
from campaign_ledger.web.games import Values
from campaign_ledger.wording.validation import fault

F = TypeVar("F", bound=Frozen)
Kind = Literal[
    "rows", "scores", "part", "option", "words", "lines", "word", "flag", "number", "text"
]

_UNNAMED = "…"


class Key(NamedTuple):
    """A model's field. An `option` is a part that is there only once it is ticked."""

    name: str
    kind: Kind
    type: Any
    required: bool
    default: object


@cache
def keys_of(model: type[Frozen]) -> dict[str, Key]:
    """What is required comes first, and what unfolds comes last."""
    keys = []
    for name, field in model.model_fields.items():
        annotation = bare(field.annotation)
        many = get_origin(annotation) is tuple
        item = bare(get_args(annotation)[0]) if many else annotation
        keys.append(Key(name, _kind(item, many), item, field.is_required(), field.default))
    keys.sort(key=lambda each: (each.kind == "option", each.kind == "flag", not each.required))
    return {each.name: each for each in keys}


def _kind(item: Any, many: bool) -> Kind:
    if get_origin(item) is Literal:
        return "words" if many else "word"
    if not issubclass(item, Frozen):
        return "lines" if many else "flag" if item is bool else "number" if item is int else "text"
    if many:
        return "rows"
    if item is Scores:
        return "scores"
    return "part" if item in (Race, Specialisation, Training) else "option"


def flattened(part: Frozen, path: str) -> Iterator[tuple[str, list[str]]]:
    for key in keys_of(type(part)).values():
        value, place = getattr(part, key.name), f"{path}.{key.name}"
        if value is None or value is False or value == () or value == key.default:
            continue
        if key.kind == "option":
            yield f"{place}.$on", ["True"]
        if key.kind == "rows":
            for index, row in enumerate(value):
                yield from flattened(row, f"{place}.{index}")
        elif isinstance(value, Frozen):
            yield from flattened(value, place)
        else:
            yield place, list(map(str, value if isinstance(value, tuple) else [value]))


def is_short(row: type[Frozen]) -> bool:
    """A name and one value, which stand on one line."""
    return len(row.model_fields) == 2


class Draft:
    """What has been filled in so far."""

    def __init__(self, values: Values) -> None:
        self._values = {
            key: [each.replace("\r\n", "\n").strip() for each in typed if each.strip()]
            for key, typed in values.items()
        }
        self._filled = {
            key[: step.start()]
            for key, typed in self._values.items()
            if typed
            for step in re.finditer(r"\.|$", key[:200])
        }
        self._rows: dict[str, set[int]] = {}
        for key in values:
            for step in re.finditer(r"\.([0-9]{1,3})(?=\.)", key[:200]):
                self._rows.setdefault(key[: step.start()], set()).add(int(step[1]))
        self.gaps: dict[str, Message] = {}
        """Why a place cannot be read yet."""

    def all(self, path: str) -> list[str]:
        return self._values.get(path, [])

    def first(self, path: str) -> str:
        return next(iter(self.all(path)), "")

    def picked(self, field: FormField) -> str:
        """The choice that is made, or else the first."""
        choices = [str(each.value) for each in field.choices or ()]
        typed = self.first(field.name)
        return typed if typed in choices or not choices else choices[0]

    def has(self, path: str) -> bool:
        """Whether anything is filled in, there or below."""
        return path in self._filled

    def rows(self, path: str) -> list[str]:
        """Their paths. The last has no name, and waits for one."""
        indexes = sorted(self._rows.get(path, ()))
        named = [each for each in indexes if self.has(f"{path}.{each}.name")]
        last = max(named, default=-1)
        blank = next((each for each in indexes if each > last), last + 1)
        return [f"{path}.{each}" for each in indexes if each <= last] + [f"{path}.{blank}"]

    def read(self, model: type[F], path: str) -> F | None:
        """As much as makes sense, so that the rules can already be asked. `gaps` has the rest."""
        found = {name: self._value(key, f"{path}.{name}") for name, key in keys_of(model).items()}
        data = {name: value for name, value in found.items() if value is not None}
        try:
            return model.model_validate(data)
        except ValidationError as error:
            for each in error.errors():
                name = str(each["loc"][0])
                unusable = msg("Cannot use this value: {why}.", why=fault(each))
                missing = each["type"] == "missing"
                self.gaps[f"{path}.{name}"] = msg("Fill this in.") if missing else unusable
                data.pop(name, None)
        try:
            return model.model_validate({"name": _UNNAMED} | data if "name" in found else data)
        except ValidationError:
            return None

    def _value(self, key: Key, path: str) -> object:
        match key.kind:
            case "rows":
                # A long row is folded away with its name, and so is gone.
                sign = "" if is_short(key.type) else ".name"
                rows = (self.read(key.type, row) for row in self.rows(path) if self.has(row + sign))
                return tuple(filter(None, rows)) or (() if key.required else None)
            case "option":
                return self.read(key.type, path) if self.has(f"{path}.$on") else None
            case "scores" | "part":
                return self.read(key.type, path) if key.required or self.has(path) else None
            case "words":
                return self.all(path)
            case "lines":
                between = r"[\s,;×]+" if key.type is int else r"\n"
                lines = re.split(between, "\n".join(self.all(path)))
                return [each for each in lines if each.strip()]
            case "flag":
                return self.has(path) or None
        return self.first(path) or None
