"""Sentences that are put into a language only when somebody reads them."""

from collections.abc import Mapping
from dataclasses import dataclass
from gettext import NullTranslations

_ENGLISH = NullTranslations()


@dataclass(frozen=True, slots=True)
class Message:
    """An English template with its values, which may be messages or lists themselves."""

    template: str
    values: Mapping[str, object]
    plural: str | None = None
    context: str | None = None

    def text(self, catalogue: NullTranslations) -> str:
        if self.plural is not None:
            count = self.values["n"]
            assert isinstance(count, int)
            template = catalogue.ngettext(self.template, self.plural, abs(count))
        elif self.context is not None:
            template = catalogue.pgettext(self.context, self.template)
        else:
            template = catalogue.gettext(self.template)
        return template.format_map(
            {key: _text(value, catalogue) for key, value in self.values.items()}
        )

    def __str__(self) -> str:
        return self.text(_ENGLISH)


def _text(value: object, catalogue: NullTranslations) -> object:
    if isinstance(value, Message):
        return value.text(catalogue)
    if isinstance(value, list | tuple):
        return ", ".join(str(_text(item, catalogue)) for item in value)
    return value


def msg(template: str, /, **values: object) -> Message:
    return Message(template, values)


def msgn(singular: str, plural: str, /, n: int, **values: object) -> Message:
    """A message whose form depends on the number `{n}`."""
    return Message(singular, {"n": n, **values}, plural=plural)


def term(context: str, template: str, /, **values: object) -> Message:
    """A short phrase whose translation depends on where it is used."""
    return Message(template, values, context=context)
