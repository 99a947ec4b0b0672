"""Blocks as terminal text. Users' text stays text: no markup is read, and controls are shown."""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Sequence

from campaign_ledger.wording.language import _
from campaign_ledger.wording.page import Block, Line, Table, Tone, number

_CONTROLS = re.compile(
    "[\0-\x08\x0b-\x1f\x7f-\x9f\u2028\u2029\u202a-\u202e\u2066-\u2069\ud800-\udfff]"
)
_COLOURS: dict[Tone, str] = {
    "heading": "1;4",
    "strong": "1",
    "quiet": "2",
    "good": "32",
    "bad": "31",
}
_GUTTER = 6


def defused(text: str) -> str:
    """With every control character but the line break spelt out, as `\\x1b`."""
    if text.isprintable():
        return text
    text = text.replace("\r\n", "\n").replace("\t", " ")
    return _CONTROLS.sub(lambda found: ascii(found[0])[1:-1], text)


def terminal_lines(blocks: Iterable[Block], *, colour: bool = False) -> Iterator[str]:
    gutter = _GUTTER
    for block in blocks:
        if isinstance(block, Table):
            yield from _table(block, colour)
        else:
            gutter = max(gutter, len(f"#{block.entry} ") if block.entry else 0)
            yield from _line(block, gutter, colour)


def _line(line: Line, gutter: int, colour: bool) -> Iterator[str]:
    margin = ""
    if line.entry or line.indent:
        label = f"#{line.entry}" if line.entry else ""
        margin = _paint(label.ljust(gutter), "quiet", colour) + "  " * max(line.indent - 1, 0)
    first, *more = defused(line.text).split("\n")
    mark = _paint(" " + _("[secret]"), "quiet", colour) if line.secret else ""
    yield margin + _paint(first, line.tone, colour) + mark
    # The bar keeps a line of somebody's text from passing for a line of the ledger's.
    for text in more:
        yield " " * (gutter if margin else 0) + "│ " + _paint(text, line.tone, colour)


def _table(table: Table, colour: bool) -> Iterator[str]:
    rows = filter(None, (table.head, *table.rows))
    columns = [_column(each) for each in zip(*rows, strict=True)]
    for index, cells in enumerate(zip(*columns, strict=True)):
        tone: Tone = "strong" if table.head and index == 0 else "plain"
        yield _paint("  ".join(cells).rstrip(), tone, colour)


def _column(values: Sequence[str | int]) -> list[str]:
    """Padded alike, on the left if any is a number. Most repeat, so each is worked out once."""
    texts = {each: _cell(each) for each in set(values)}
    widths = {each: _width(text) for each, text in texts.items()}
    widest, numeric = max(widths.values()), any(isinstance(each, int) for each in texts)
    for each, text in texts.items():
        padding = " " * (widest - widths[each])
        texts[each] = padding + text if numeric else text + padding
    return [texts[each] for each in values]


def _cell(value: str | int) -> str:
    return number(value) if isinstance(value, int) else defused(value).replace("\n", " ↵ ")


def _width(text: str) -> int:
    if text.isascii() or max(text) < "\u0300":  # No combining or wide character comes before it.
        return len(text)
    return sum(
        0 if unicodedata.combining(c) else 2 if unicodedata.east_asian_width(c) in "WF" else 1
        for c in text
    )


def _paint(text: str, tone: Tone, colour: bool) -> str:
    return f"\x1b[{_COLOURS[tone]}m{text}\x1b[0m" if colour and text and tone in _COLOURS else text
