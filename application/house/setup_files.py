"""A setup file as the moves that it stands for, each with its place in the file."""

from collections.abc import Iterator, Mapping
from difflib import get_close_matches
from importlib.resources import files as package_files

from pydantic import ValidationError

from campaign_ledger.application.inputs.files import Files
from campaign_ledger.application.inputs.text_files import decode
from campaign_ledger.application.toml_text import read_toml
from campaign_ledger.domain.engine.moves import Move
from campaign_ledger.domain.errors import BadInput
from campaign_ledger.domain.house.moves import DefineCounter, DefineMacro, Score
from campaign_ledger.domain.house.state import named
from campaign_ledger.domain.messages import Message, msg
from campaign_ledger.wording.language import language
from campaign_ledger.wording.validation import fault

_TABLES = ("counters", "macros", "weights")
_OF_A_COUNTER = ("start", "least", "most", "secret")


def template() -> str:
    name = f"template.{language()}.toml"
    return (package_files("campaign_ledger.application.house") / name).read_text("utf-8")


def read_setup(files: Files, name: str, encoding: str | None) -> list[Move]:
    """Counters come first, wherever the file has them, since the rest names them."""
    text = decode(files.data(name), name, encoding)
    data = _with_keys(read_toml(text, name, "house template"), _TABLES, name)
    moves: list[Move] = []
    for table, key, value in _items(data, name):
        place = f"{name}: {table}.{key[:60]}"
        try:
            moves.append(_move(table, key, value, place))
        except ValidationError as error:
            first = error.errors()[0]
            field = f".{first['loc'][0]}" if first["loc"][0] in _OF_A_COUNTER else ""
            raise _at(place + field, msg("This cannot be used: {why}", why=fault(first))) from None
        files.places.append(place)
    if not moves:
        raise _at(name, msg("It sets nothing up. `house template` prints a file to start from."))
    return moves


def _items(data: Mapping[str, object], name: str) -> Iterator[tuple[str, str, object]]:
    for table in _TABLES:
        items, seen = data.get(table, {}), list[str]()
        if not isinstance(items, dict):
            why = msg("Write the heading [{table}], and under it name = value.", table=table)
            raise _at(name, why)
        for key, value in items.items():
            if named(key, seen):
                raise _at(f"{name}: {table}", msg("{name} is named twice.", name=key[:60]))
            seen.append(key)
            yield table, key, value


def _move(table: str, key: str, value: object, place: str) -> Move:
    if table == "macros":
        return DefineMacro.model_validate({"macro": key, "expression": value}, strict=True)
    if table == "weights":
        return Score.model_validate({"value": key, "weight": value}, strict=True)
    rule = _with_keys(value, _OF_A_COUNTER, place) if isinstance(value, dict) else {"start": value}
    return DefineCounter.model_validate({"counter": key, **rule}, strict=True)


def _with_keys(data: Mapping[str, object], keys: tuple[str, ...], place: str) -> dict[str, object]:
    found: dict[str, object] = {}
    for typed, value in data.items():
        key = typed.lower()
        if key in found:
            raise _at(place, msg("{name} is named twice.", name=key))
        if key not in keys:
            close = get_close_matches(key[:60], keys, n=1)
            advice = (
                msg("Did you mean {names}?", names=close)
                if close
                else msg("Choose from: {choices}.", choices=keys)
            )
            raise _at(
                place, msg("There is no key “{key}”. {advice}", key=typed[:60], advice=advice)
            )
        found[key] = value
    return found


def _at(place: str, why: Message) -> BadInput:
    error = BadInput(why)
    error.place = place
    return error
