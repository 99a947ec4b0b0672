"""A move as a line of a play script, whatever a stranger has put in its texts."""

import re
from collections.abc import Iterator
from contextlib import suppress

from campaign_ledger.application.inputs.words import split_words
from campaign_ledger.domain.engine.descriptions import slots_of
from campaign_ledger.domain.engine.moves import Move
from campaign_ledger.domain.errors import BadInput

_BARE = re.compile(r"[\w:+-]+")
_DOUBLE_QUOTES = re.compile('["«»“”„]')


def quotable(text: str) -> str:
    """A script has no escapes, so quotation marks that do not pair up become apostrophes."""
    text = " ".join(text.split())
    with suppress(BadInput):
        if split_words(f'x {_quoted(text)} --y "z"') == ["x", text, "--y", "z"]:
            return text
    return _DOUBLE_QUOTES.sub("'", text)


def line_of(move: Move) -> str:
    arguments, options = [], []
    for flag, value in _given(move):
        if flag:
            options += [flag] if value is True else [flag, _quoted(str(value))]
        else:
            # The only yes or no among a duel's arguments is Fortune's `reroll|keep`.
            arguments.append("reroll" if value is True else str(value))
    dashed = any(not each[:1].isalnum() for each in arguments)
    quoted = list(map(_quoted, arguments))
    words = [*options, "--", *quoted] if dashed else [*quoted, *options]
    return " ".join([move.command(), *words])


def _given(move: Move) -> Iterator[tuple[str | None, object]]:
    last = ("player", "portrait", "bio", "said", "source", "when")
    for slot in sorted(slots_of(type(move)), key=lambda each: each.field in last):
        value = getattr(move, slot.field)
        if value or slot.required:
            yield from ((slot.flag, each) for each in (value if slot.many else [value]))


def _quoted(text: str) -> str:
    if _BARE.fullmatch(text):
        return text
    return f"«{text}»" if '"' in text else f'"{text}"'
