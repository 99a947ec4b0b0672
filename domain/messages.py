"""Sentences that are put into a language only when somebody reads them."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from gettext import NullTranslations
from typing import Literal

_ENGLISH = NullTranslations()


class Catalogue(NullTranslations):
    """One whose language can ask more of a value than its text."""

    def fill(self, template: str, values: Mapping[str, object]) -> str:
        return template.format_map(values)


class Named(str):
    """A character's name, with what the GM has said of its grammar."""

    sex: Literal["male", "female"] | None = None
    forms: Sequence[str] = ()

    @classmethod
    def of(cls, name: str, sex: Literal["male", "female"] | None, forms: Sequence[str]) -> str:
        if not (sex or forms):
            return name
        named = cls(name)
        named.sex, named.forms = sex, forms
        return named


class Spelling:
    """How a door names the fields and moves of a message. This one has their names in Python.

    A template names a field as `{field[duel.aim.delay]}`, and a move as `{action[duel.aim]}`.
    """

    def field(self, key: str, catalogue: NullTranslations) -> str:
        return f"`{key.rpartition('.')[2]}`"

    def action(self, key: str, catalogue: NullTranslations) -> str:
        return f"`{key}`"

    def filled(self, key: str, values: Sequence[object], catalogue: NullTranslations) -> str:
        return f"{self.field(key, catalogue)} = {', '.join(map(str, values))}"

    def either(self, typed: object, labelled: object) -> object:
        return typed


@dataclass(frozen=True)
class Spelled:
    """A value of a message that a file words in one way, and a form in another."""

    typed: object
    labelled: object


@dataclass(frozen=True)
class Filled:
    """A field with the values that it should be given, as a value of a message."""

    field: str
    values: Sequence[object]


class _Index:
    """What `{field[key]}` and `{action[key]}` look their keys up in."""

    def __init__(
        self, spell: Callable[[str, NullTranslations], str], catalogue: NullTranslations
    ) -> None:
        self._spell, self._catalogue = spell, catalogue

    def __getitem__(self, key: str) -> str:
        return self._spell(key, self._catalogue)


@dataclass(frozen=True, slots=True)
class Message:
    """An English template with its values, which may be messages or lists themselves."""

    template: str
    values: Mapping[str, object]
    plural: str | None = None
    context: str | None = None

    def text(self, catalogue: NullTranslations, spelling: Spelling) -> str:
        if self.plural is not None:
            count = self.values["n"]
            assert isinstance(count, int)
            template = catalogue.ngettext(self.template, self.plural, abs(count))
        elif self.context is not None:
            template = catalogue.pgettext(self.context, self.template)
        else:
            template = catalogue.gettext(self.template)
        values = {key: _text(value, catalogue, spelling) for key, value in self.values.items()}
        if "[" in template:
            values.setdefault("field", _Index(spelling.field, catalogue))
            values.setdefault("action", _Index(spelling.action, catalogue))
        if isinstance(catalogue, Catalogue):
            return catalogue.fill(template, values)
        return template.format_map(values)

    def __str__(self) -> str:
        return self.text(_ENGLISH, Spelling())


def _text(value: object, catalogue: NullTranslations, spelling: Spelling) -> object:
    if isinstance(value, Message):
        return value.text(catalogue, spelling)
    if isinstance(value, Spelled):
        return _text(spelling.either(value.typed, value.labelled), catalogue, spelling)
    if isinstance(value, Filled):
        return spelling.filled(value.field, value.values, catalogue)
    if isinstance(value, list | tuple):
        return ", ".join(str(_text(item, catalogue, spelling)) for item in value)
    return value


def msg(template: str, /, **values: object) -> Message:
    return Message(template, values)


def msgn(singular: str, plural: str, /, n: int, **values: object) -> Message:
    """A message whose form depends on the number `{n}`."""
    return Message(singular, {"n": n, **values}, plural=plural)


def term(context: str, template: str, /, **values: object) -> Message:
    """A short phrase whose translation depends on where it is used."""
    return Message(template, values, context=context)
