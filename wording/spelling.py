"""The fields and moves that a message names, as a command line has them, or a form."""

from collections.abc import Sequence
from gettext import NullTranslations

from campaign_ledger.domain.engine.descriptions import Input, slots_of
from campaign_ledger.domain.engine.events import event_class
from campaign_ledger.domain.engine.moves import Move
from campaign_ledger.domain.messages import Spelling, term

# What is given beside a move, and so is no field of its model.
_FIELDS = {
    "dice": ("--dice", term("field", "Real dice")),
    "encoding": ("--encoding", term("field", "Encoding")),
    "sheet": ("--sheet", term("field", "Worksheet")),
    "drop": ("--drop", term("field", "Also void")),
    "drop_illegal": ("--drop-illegal", term("field", "Void all that are not replaced")),
    "replace": ("--replace", term("field", "Replace")),
    "replacement": ("--with", term("field", "Replacement")),
    "viewer": ("--as", term("field", "Viewer")),
}
_READS = {
    "receipt": ("campaign receipt N", term("move", "Receipt")),
    "verify": ("campaign verify", term("move", "Verify")),
    "show": ("campaign show", term("move", "Roster")),
    "draw": ("dice draw", term("move", "Draw now")),
    "undo": ("undo", term("move", "Undo")),
    "amend": ("amend", term("move", "Amend")),
    "status": ("status", term("move", "Status")),
}


class CommandLine(Spelling):
    def field(self, key: str, catalogue: NullTranslations) -> str:
        if key in _FIELDS:
            return _FIELDS[key][0]
        return _input(key).spelling.partition(" ")[0] or Labels().field(key, catalogue)

    def action(self, key: str, catalogue: NullTranslations) -> str:
        return f"`{_READS[key][0] if key in _READS else _move(key).command()}`"

    def filled(self, key: str, values: Sequence[object], catalogue: NullTranslations) -> str:
        return " ".join(f"{self.field(key, catalogue)} {each}" for each in values)


class Labels(Spelling):
    def field(self, key: str, catalogue: NullTranslations) -> str:
        label = _FIELDS[key][1].template if key in _FIELDS else _input(key).label
        return self._quoted(catalogue.pgettext("field", label), catalogue)

    def action(self, key: str, catalogue: NullTranslations) -> str:
        label = _READS[key][1].template if key in _READS else _move(key).about.label
        return self._quoted(catalogue.pgettext("move", label), catalogue)

    def filled(self, key: str, values: Sequence[object], catalogue: NullTranslations) -> str:
        return f"{self.field(key, catalogue)}: {', '.join(map(str, values))}"

    def either(self, typed: object, labelled: object) -> object:
        return labelled

    def _quoted(self, label: str, catalogue: NullTranslations) -> str:
        return catalogue.gettext("“{words}”").format(words=label)


def _move(kind: str) -> type[Move]:
    model = event_class(kind)
    assert issubclass(model, Move)
    return model


def _input(key: str) -> Input:
    """`duel.aim.delay`; where a field has several, `exi.attack.manner=throw` or `….effect=days`."""
    kind, _, name = key.rpartition(".")
    field, _, which = name.partition("=")
    inputs = [each.input for each in slots_of(_move(kind)) if each.field == field]
    return {each.sets or each.part or "": each for each in inputs}.get(which, inputs[0])
