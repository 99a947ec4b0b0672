"""A model's fields, from the words that were typed for them."""

from collections.abc import Iterable
from typing import Any

from campaign_ledger.application.inputs.files import Files
from campaign_ledger.domain.engine.descriptions import Slot, nested
from campaign_ledger.domain.errors import BadInput


def read_fields(typed: Iterable[tuple[Slot, Any]], files: Files) -> dict[str, Any]:
    """What was left out stays out, so that the model's own defaults hold."""
    given: dict[str, Slot] = {}
    values: dict[str, object] = {}
    for slot, value in typed:
        if slot.input.part:
            values.setdefault(slot.field, {})
        if value is not None and value is not False:
            if (other := given.setdefault(slot.key, slot)) is not slot:
                raise BadInput("Give {one} or {other}, not both.", one=other.flag, other=slot.flag)
            values[slot.key] = _value(slot, value, files)
    return nested(values)


def _value(slot: Slot, typed: Any, files: Files) -> object:
    how = slot.input
    if how.sets is not None:
        return how.sets
    if how.read:
        return how.read(typed)
    if how.picture:
        return files.portrait(typed or None)
    if slot.type is bool and not slot.flag:
        return bool(typed == how.spelling.partition("|")[0])
    if slot.many:
        return tuple(map(how.each, typed) if how.each else typed)
    return how.each(typed) if how.each else typed
