"""The parts of a state, without the characters that an earlier state already has as they are."""

from collections.abc import Collection, Iterator, Mapping
from itertools import islice
from typing import Any

Parts = Mapping[str, Any]
"""Named tuples. A game whose state is anything else is left whole."""


def without(parts: Parts, earlier: Parts) -> tuple[Parts, list[str]]:
    """With the fields that were thinned, as `part.field`. One that lost a key stays whole."""
    thin, fields = dict(parts), []
    for name, field, old, new in _mappings(parts, earlier):
        if old and list(old) == list(islice(new, len(old))):
            changed = {key: value for key, value in new.items() if _differs(old, key, value)}
            thin[name] = thin[name]._replace(**{field: changed})
            fields.append(f"{name}.{field}")
    return thin, fields


def restored(thin: Parts, earlier: Parts, fields: Collection[str]) -> Parts:
    parts = dict(thin)
    for name, field, old, changed in _mappings(thin, earlier):
        if f"{name}.{field}" in fields:
            parts[name] = parts[name]._replace(**{field: {**old, **changed}})
    return parts


def _differs(old: Mapping[str, object], key: str, value: object) -> bool:
    """Mappings are equal in any order, and their `repr` is not."""
    was = old.get(key, ...)
    return was is not value and (was != value or repr(was) != repr(value))


def _mappings(parts: Parts, earlier: Parts) -> Iterator[tuple[str, str, Parts, Parts]]:
    for name, part in parts.items():
        for field in getattr(part, "_fields", ()) if name in earlier else ():
            old, new = getattr(earlier[name], field), getattr(part, field)
            if isinstance(old, dict) and isinstance(new, dict):
                yield name, field, old, new
