"""Page blocks as the page's script reads them. Each is stored once, however often it is shown."""

from collections.abc import Iterable, Mapping, Sequence

from pydantic_core import to_json

from campaign_ledger.wording.markups.terminal import defused
from campaign_ledger.wording.page import Block, Table
from campaign_ledger.wording.report.lines import BLANK, Lines, Paragraph, filled
from campaign_ledger.wording.report.marks import Marks
from campaign_ledger.wording.report.recent import Recent


class Blocks:
    """Each method gives the places in `stored` of what it was given."""

    def __init__(self, lines: Lines) -> None:
        self.stored: list[bytes | Mapping[str, object]] = []
        """As JSON, which takes far less memory, but for the tables that are still running."""
        self._lines = lines
        self._places: dict[bytes, int] = {}
        self._rows: Recent[int] = Recent(4096)

    def add(self, blocks: Iterable[Block], marks: Marks | None = None) -> list[int]:
        line = self._lines.line
        return [
            self._table(each) if isinstance(each, Table) else self._store(line(each, marks))
            for each in blocks
            if each != BLANK
        ]

    def lines(self, paragraph: Paragraph) -> list[int]:
        return list(map(self._store, paragraph))

    def group(self, paragraph: Paragraph) -> int:
        """For long pages that share whole paragraphs, as the audits of one move's rolls do."""
        return self._store(to_json({"group": self.lines(paragraph)}))

    def running(
        self, head: Sequence[str], changes: list[tuple[int, int]], ranked_by: int | None
    ) -> int:
        """A table as the changes that make it, to which the caller goes on adding."""
        shown = list(map(defused, head))
        self.stored.append({"head": shown, "changes": changes, "ranked_by": ranked_by})
        return len(self.stored) - 1

    def as_far_as(self, running: int, changes: int) -> int:
        return self._store(to_json({"running": running, "upto": changes}))

    def row(self, cells: Sequence[str | int]) -> int:
        if (place := self._rows.get(key := tuple(cells))) is None:
            shown = [defused(cell) if isinstance(cell, str) else cell for cell in cells]
            place = self._rows.keep(key, self._store(to_json({"cells": shown})))
        return place

    def _table(self, table: Table) -> int:
        head, rows = list(map(defused, table.head)), list(map(self.row, table.rows))
        return self._store(to_json({**filled({"head": head}), "rows": rows}))

    def _store(self, block: bytes) -> int:
        place = self._places.setdefault(block, len(self.stored))
        if place == len(self.stored):
            self.stored.append(block)
        return place
