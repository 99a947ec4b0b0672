"""Page blocks in the markup of forums and chats. Users' text stays text in each."""

import re
import unicodedata
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Literal, NamedTuple

from campaign_ledger.domain.proofs.pasted_notes import without_notes
from campaign_ledger.wording.language import _
from campaign_ledger.wording.markups.terminal import defused, terminal_lines
from campaign_ledger.wording.page import Block, Line, Table, Tone, number

Format = Literal["bbcode", "dm", "markdown", "text", "discord", "telegram"]

LIMITS: dict[Format, int] = {"discord": 2000, "telegram": 4096}
"""The longest message that each chat takes."""


class Verbatim(NamedTuple):
    """The ledger's own text, such as a checkpoint, which must be copied back unchanged."""

    text: str


class Private(NamedTuple):
    """A passage for one character's eyes, which only the dm dialect can hide."""

    reader: str
    blocks: Sequence[Block]


Passage = Block | Verbatim | Private

_MENTION = re.compile(r"(?<![\w/])@(?=[\w&!\"])|@(?=everyone|here)")
# A sum such as `(3 + 8)` ends in one. Links are matched only to be left whole.
_SMILEY = re.compile(r"https?://\S*|(?P<eyes>(?:8|\bB)-?(?=\))|[:;]-?(?=[()]|[DPpOo]\b))")
# Brackets belong to an address where they are paired. A full stop after it is the sentence's.
_IN_LINK = r"[\w.~:/?#@%+=&,;!'$-]"
_PAIRED = rf"\({_IN_LINK}*\)|\[{_IN_LINK}*\]"
_LINK = re.compile(rf"(\bhttps?://(?:{_IN_LINK}|{_PAIRED})*(?:[\w/=-]|{_PAIRED}))")
# Forums drop ordinary spaces at the start of a line.
_INDENT = "\u2003"


def marked_up(passages: Iterable[Passage], form: Format) -> str:
    markup = _MARKUPS[form]
    return "\n".join(line for each in passages for line in markup.lines(each)) + "\n"


def can_address(name: str) -> bool:
    """Whether `[private="…"]` can hold a name, which it has no way to escape."""
    return all(unicodedata.category(c)[0] in "LMN" or c in " -–.'’()_" for c in name)


def _inert(text: str) -> str:
    """It calls nobody, and holds no checkpoint that could be taken for the post's own."""
    return without_notes(_MENTION.sub("＠", defused(text)))


def _without_smileys(text: str) -> str:
    """A no-break space parts each, since every forum's encoding has one."""
    return _SMILEY.sub(lambda m: m[0] + "\N{NO-BREAK SPACE}" if m["eyes"] else m[0], text)


def _by_pieces(text: str, words: Callable[[str], str], link: Callable[[str], str]) -> str:
    pieces = _LINK.split(_inert(text))
    return "".join(link(each) if n % 2 else words(each) for n, each in enumerate(pieces))


class _Text:
    def lines(self, passage: Passage) -> Iterable[str]:
        if isinstance(passage, Private):
            return self.private(passage)
        if isinstance(passage, Verbatim):
            return self.verbatim(passage.text.splitlines())
        return self.table(passage) if isinstance(passage, Table) else self.line(passage)

    def escaped(self, text: str) -> str:
        return _inert(text)

    def line(self, line: Line) -> Iterable[str]:
        return terminal_lines([line._replace(text=self.escaped(line.text))])

    def table(self, table: Table) -> Iterable[str]:
        rows = [[c if isinstance(c, int) else self.escaped(c) for c in row] for row in table.rows]
        return terminal_lines([Table([self.escaped(each) for each in table.head], rows)])

    def verbatim(self, lines: Iterable[str]) -> Iterable[str]:
        return lines

    def private(self, passage: Private) -> Iterable[str]:
        raise ValueError("only the dm dialect can hide a passage")


class _Styled(_Text):
    """A markup with bold and italic type."""

    bold: str
    italic: str
    label: str
    line_end = ""

    def line(self, line: Line) -> Iterator[str]:
        first, *more = (each.strip() for each in without_notes(defused(line.text)).split("\n"))
        if line.secret:
            first += " " + _("[secret]")
        margin = _INDENT * max(line.indent - 1, 0)
        label = self.label.format(line.entry) + " " if line.entry else ""
        text = margin + label + self._styled(first, line.tone)
        yield text + self.line_end if text else ""
        # The bar keeps a line of somebody's text from passing for a line of the ledger's.
        for each in more:
            yield f"{margin}│ {self._styled(each, line.tone)}{self.line_end}"

    def _styled(self, text: str, tone: Tone) -> str:
        style = {"heading": self.bold, "strong": self.bold, "bad": self.bold, "quiet": self.italic}
        return style.get(tone, "{}").format(self.escaped(_without_smileys(text))) if text else ""


class _BBCode(_Styled):
    """Only `b`, `i` and `code`, which every forum has."""

    bold = "[b]{}[/b]"
    italic = "[i]{}[/i]"
    label = "#{}"

    def escaped(self, text: str) -> str:
        # No escape works on every forum, and `[noparse]` cannot hold its own end tag.
        text = _inert(text).replace("[", "［").replace("]", "］")
        return re.sub(r"<(?=[A-Za-z/!?])", "＜", text)

    def table(self, table: Table) -> Iterable[str]:
        return self.verbatim(super().table(table))

    def verbatim(self, lines: Iterable[str]) -> Iterable[str]:
        return ["[code]", *lines, "[/code]"]


class _Dm(_BBCode):
    def private(self, passage: Private) -> Iterable[str]:
        if not can_address(passage.reader):
            raise ValueError("this name would send the passage to the wrong readers")
        lines = (line for block in passage.blocks for line in self.lines(block))
        return [f'[private="{passage.reader}"]', *lines, "[/private]"]


class _Markdown(_Styled):
    bold = "**{}**"
    italic = "*{}*"
    label = "`#{}`"
    line_end = "  "

    _SPECIAL = re.compile(r"[\\`*_\[\]<>|~&#$^]|^[-+=:]|:(?=//)")
    _NUMBERED = re.compile(r"^([0-9]+)([.)])")

    def escaped(self, text: str) -> str:
        text = _by_pieces(text, lambda words: self._SPECIAL.sub(r"\\\g<0>", words), "<{}>".format)
        return self._NUMBERED.sub(r"\1\\\2", text)

    def table(self, table: Table) -> Iterable[str]:
        columns = range(len(table.head or next(iter(table.rows), ())))
        numeric = [any(isinstance(row[i], int) for row in table.rows) for i in columns]
        head = self._row(table.head or [""] * len(columns))
        rule = "|" + "|".join("--:" if right else "---" for right in numeric) + "|"
        return ["", head, rule, *map(self._row, table.rows), ""] if columns else []

    def verbatim(self, lines: Iterable[str]) -> Iterable[str]:
        return ["```", *lines, "```"]

    def _row(self, cells: Sequence[str | int]) -> str:
        texts = (number(c) if isinstance(c, int) else self._styled(c, "plain") for c in cells)
        return "| " + " | ".join(text.replace("\n", " ↵ ") for text in texts) + " |"


class _Chat(_Markdown):
    """A chat keeps line breaks and has no tables, and a phone would wrap aligned columns."""

    line_end = ""

    def table(self, table: Table) -> Iterable[str]:
        for row in table.rows:
            yield from self.line(Line(_row_text(table.head, row)))


class _Discord(_Chat):
    _SPECIAL = re.compile(r"[\\`*_\[\]<>|~]|^[-+#]|:(?=//)")


class _Telegram(_Chat):
    """What its apps read in a pasted message: backticks and doubled signs, with no escapes."""

    italic = "__{}__"

    _SIGN = re.compile(r"[*_~|]")
    _JOINER = "\N{WORD JOINER}"

    def escaped(self, text: str) -> str:
        return _by_pieces(text, self._words, self._link)

    def _words(self, text: str) -> str:
        text = text.replace("`", "ˋ").replace("](", f"]{self._JOINER}(")
        return self._SIGN.sub(rf"{self._JOINER}\g<0>{self._JOINER}", text)

    def _link(self, link: str) -> str:
        return link.replace("__", "_%5F").replace("~~", "~%7E").replace("](", "]%28")

    def _styled(self, text: str, tone: Tone) -> str:
        """A sign straight after an address would be taken for a part of it."""
        return super()._styled(text, "plain" if _LINK.search(text) else tone)


def _row_text(head: Sequence[str], row: Sequence[str | int]) -> str:
    """`1 · Lensky · Points: 7`. A number needs its column's name; a word speaks for itself."""
    if not head:
        return ": ".join(number(each) if isinstance(each, int) else each for each in row)
    cells = (
        ": ".join(filter(None, (label, number(cell)))) if isinstance(cell, int) else cell
        for label, cell in zip(head, row, strict=True)
    )
    return " · ".join(filter(None, cells)).replace("\n", " ↵ ")


_MARKUPS: dict[Format, _Text] = {
    "bbcode": _BBCode(),
    "dm": _Dm(),
    "markdown": _Markdown(),
    "text": _Text(),
    "discord": _Discord(),
    "telegram": _Telegram(),
}
