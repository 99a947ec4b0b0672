"""Page blocks as the page's script reads them. Each is stored once, however often it is shown."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import groupby

from pydantic_core import to_json

from campaign_ledger.domain.engine.corrections import MoveEntries
from campaign_ledger.wording.games import Names
from campaign_ledger.wording.markups.terminal import defused
from campaign_ledger.wording.narration import tell
from campaign_ledger.wording.page import Block, Line, Table
from campaign_ledger.wording.report.dice import ToldDice
from campaign_ledger.wording.report.marks import Marks, marked, marks_of

_MOST_RECENT = 4096
_BLANK = Line()


class Blocks:
    def __init__(self, name: Names) -> None:
        self.stored: list[bytes | Mapping[str, object]] = []
        """As JSON, which takes far less memory, but for the tables that are still running."""
        self._name = name
        self._dice = ToldDice(name)
        self._numbers: dict[bytes, int] = {}
        self._recent: dict[object, bytes] = {}
        """Lines, rows and groups, which then need not be made into JSON again."""

    def told(self, version: MoveEntries) -> list[bytes]:
        """A move's lines, for `store`. Tell it before any audit of it, so its dice are known."""
        lines, marks = tell(version, self._name), marks_of(version)
        self._dice.note(version, lines)
        return [self._line(line, marks) for line in lines if line != _BLANK]

    def store(self, block: bytes) -> int:
        """Gives its place in `stored`."""
        number = self._numbers.setdefault(block, len(self.stored))
        if number == len(self.stored):
            self.stored.append(block)
        return number

    def add(self, blocks: Iterable[Block], marks: Marks | None = None) -> list[int]:
        return [
            self.store(self._table(each) if isinstance(each, Table) else self._line(each, marks))
            for each in blocks
            if each != _BLANK
        ]

    def add_in_groups(self, lines: Iterable[Line], marks: Marks) -> list[int]:
        """For long pages that share whole paragraphs, as the audits of one move's rolls do."""
        paragraphs = (tuple(each) for blank, each in groupby(lines, _BLANK.__eq__) if not blank)
        groups = []
        for paragraph in paragraphs:
            key = ("group", paragraph, *marks)
            group = self._recent.get(key) or self._json(key, {"group": self.add(paragraph, marks)})
            groups.append(self.store(group))
        return groups

    def running(
        self, head: Sequence[str], changes: list[tuple[int, int]], ranked_by: int | None
    ) -> int:
        """A table as the changes that make it, to which the caller goes on adding."""
        shown = list(map(defused, head))
        self.stored.append({"head": shown, "changes": changes, "ranked_by": ranked_by})
        return len(self.stored) - 1

    def as_far_as(self, running: int, changes: int) -> int:
        return self.store(to_json({"running": running, "upto": changes}))

    def row(self, cells: Sequence[str | int]) -> int:
        key = ("row", *cells)
        if not (row := self._recent.get(key)):
            shown = [defused(cell) if isinstance(cell, str) else cell for cell in cells]
            row = self._json(key, {"cells": shown})
        return self.store(row)

    def _line(self, line: Line, marks: Marks | None) -> bytes:
        marks = (
            {words: mark for words, mark in marks.items() if words in line.text} if marks else {}
        )
        key = (line, *marks)
        if known := self._recent.get(key):
            return known
        dice = self._dice.in_line(line)
        parts = (dice and dice.cut_from(line.text)) or [defused(line.text)]
        if marks:
            pieces = (marked(each, marks) if isinstance(each, str) else [each] for each in parts)
            parts = [part for piece in pieces for part in piece]
        fields = {
            "tone": line.tone if line.tone != "plain" else None,
            "entry": line.entry,
            "inner": line.indent > 1,
            "secret": line.secret,
        }
        return self._json(key, {"text": parts if len(parts) > 1 else parts[0], **filled(fields)})

    def _table(self, table: Table) -> bytes:
        rows = [self.row(row) for row in table.rows]
        return to_json({**filled({"head": list(map(defused, table.head))}), "rows": rows})

    def _json(self, key: object, block: Mapping[str, object]) -> bytes:
        if len(self._recent) > _MOST_RECENT:
            self._recent.clear()
        self._recent[key] = text = to_json(block)
        return text


def filled(fields: Mapping[str, object]) -> dict[str, object]:
    """Without what is empty, which would only make the page larger."""
    return {key: value for key, value in fields.items() if value}
