"""The reader's language. Every sentence that a user reads goes through here."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache, cached_property, lru_cache
from gettext import GNUTranslations, NullTranslations
from pathlib import Path

from campaign_ledger.domain.messages import Message, Spelling
from campaign_ledger.wording.capitals import Sentences
from campaign_ledger.wording.grammar import Russian
from campaign_ledger.wording.spelling import CommandLine, Labels

LANGUAGES = ("en", "ru", "da")

_current = ContextVar("language", default="en")
_COMMAND_LINE, _LABELS = CommandLine(), Labels()
_spelling: ContextVar[Spelling] = ContextVar("spelling", default=_COMMAND_LINE)


def use_language(language: str) -> None:
    """For the rest of this thread or task."""
    _current.set(language)


@contextmanager
def speaking(language: str) -> Iterator[None]:
    """For a text that others will read, within a page in the reader's own language."""
    before = _current.set(language)
    try:
        yield
    finally:
        _current.reset(before)


def use_labels(wanted: bool = True) -> None:
    """Name fields and moves as a form does, and not as a command line. It lasts like a language."""
    _spelling.set(_LABELS if wanted else _COMMAND_LINE)


def language() -> str:
    return _current.get()


class _Parts(NullTranslations):
    """Compiled files, each of which is read when a message first gets as far as it."""

    def __init__(self, paths: Sequence[Path]) -> None:
        super().__init__()
        self._paths = paths

    @cached_property
    def _first(self) -> NullTranslations:
        if not self._paths:
            return NullTranslations()
        with self._paths[0].open("rb") as file:
            first = GNUTranslations(file)
        first.add_fallback(_Parts(self._paths[1:]))
        return first

    def gettext(self, message: str, /) -> str:
        return self._first.gettext(message)

    def ngettext(self, singular: str, plural: str, n: int, /) -> str:
        return self._first.ngettext(singular, plural, n)

    def pgettext(self, context: str, message: str, /) -> str:
        return self._first.pgettext(context, message)


@cache
def catalogue(language: str) -> NullTranslations:
    """One file for each part of the product. What none of them has stays in English."""
    chain = Russian() if language == "ru" else Sentences()
    chain.add_fallback(_Parts(sorted((Path(__file__).parent / "locale" / language).glob("*.mo"))))
    return chain


def say(message: Message) -> str:
    if not message.values:
        return _fixed(message.template, message.context, _current.get(), _spelling.get())
    return message.text(catalogue(_current.get()), _spelling.get())


@lru_cache(maxsize=4096)
def _fixed(template: str, context: str | None, language: str, spelling: Spelling) -> str:
    """Most of a long page is phrases with nothing to fill in."""
    return Message(template, {}, context=context).text(catalogue(language), spelling)


def _(template: str, /, **values: object) -> str:
    if not values:
        return _fixed(template, None, _current.get(), _spelling.get())
    return say(Message(template, values))


def _n(singular: str, plural: str, /, n: int, **values: object) -> str:
    return say(Message(singular, {"n": n, **values}, plural=plural))


def _p(context: str, template: str, /, **values: object) -> str:
    """A short phrase whose translation depends on where it is used."""
    if not values:
        return _fixed(template, context, _current.get(), _spelling.get())
    return say(Message(template, values, context=context))


def N_(text: str) -> str:
    """Marks help text, which is translated when it is shown."""
    return text


def translated(text: str, context: str | None = None) -> str:
    found = catalogue(_current.get())
    return found.pgettext(context, text) if context else found.gettext(text)
