"""The reader's language. Every sentence that a user reads goes through here."""

from contextvars import ContextVar
from functools import cache
from gettext import GNUTranslations, NullTranslations
from pathlib import Path

from campaign_ledger.domain.messages import Message

LANGUAGES = ("en", "ru", "da")

_current = ContextVar("language", default="en")


def use_language(language: str) -> None:
    """For the rest of this thread or task."""
    _current.set(language)


def language() -> str:
    return _current.get()


@cache
def catalogue(language: str) -> NullTranslations:
    """One file for each part of the product. What none of them has stays in English."""
    chain = NullTranslations()
    for path in sorted((Path(__file__).parent / "locale" / language).glob("*.mo")):
        with path.open("rb") as file:
            chain.add_fallback(GNUTranslations(file))
    return chain


def say(message: Message) -> str:
    return message.text(catalogue(_current.get()))


def _(template: str, /, **values: object) -> str:
    return say(Message(template, values))


def _n(singular: str, plural: str, /, n: int, **values: object) -> str:
    return say(Message(singular, {"n": n, **values}, plural=plural))


def _p(context: str, template: str, /, **values: object) -> str:
    """A short phrase whose translation depends on where it is used."""
    return say(Message(template, values, context=context))


def N_(text: str) -> str:
    """Marks help text, which is translated when it is shown."""
    return text


def translated(text: str) -> str:
    return catalogue(_current.get()).gettext(text)
