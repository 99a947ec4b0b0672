"""Tables that last from step to step. Only the rows that change are worded and stored again."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Generic, TypeVar, cast

from campaign_ledger.wording.page import Table
from campaign_ledger.wording.report.blocks import Blocks

R = TypeVar("R", bound=Mapping[str, object])


class RunningTables(Generic[R]):
    """The page puts the rows in order of place, or ranks them by the column `ranked_by`."""

    def __init__(
        self,
        blocks: Blocks,
        worded: Callable[[Sequence[R]], Iterable[Table]],
        ranked_by: int | None = None,
    ) -> None:
        self._blocks, self._worded, self._ranked_by = blocks, worded, ranked_by
        self._rows: dict[int, R] = {}
        self._model: dict[str, object] = {}
        """A made-up row that has every key of any row.

        A table has only the columns that its rows fill, so each row is worded together with this.
        """
        self._tables: dict[Sequence[str], tuple[int, list[tuple[int, int]]]] = {}
        """By a table's head: its block, and its changes so far, each a place and a row's block."""

    def update(self, rows: Mapping[int, R | None]) -> None:
        """By the character's place. None for one who has no row."""
        changed = {place: row for place, row in rows.items() if row != self._rows.get(place)}
        if any(self._alters_columns(place, row) for place, row in changed.items()):
            changed = {**self._rows, **changed}
            self._rows, self._tables = {}, {}
            self._model = {key: row[key] for row in changed.values() if row for key in row}
            for table in self._worded([cast("R", self._model)] if self._model else []):
                changes: list[tuple[int, int]] = []
                block = self._blocks.running(table.head, changes, self._ranked_by)
                self._tables[table.head] = block, changes
        for place, row in changed.items():
            if row:
                self._put(place, row)

    def now(self) -> list[int]:
        return [self._blocks.as_far_as(block, len(rows)) for block, rows in self._tables.values()]

    def _alters_columns(self, place: int, row: R | None) -> bool:
        keys = row.keys() if row else frozenset()
        return not self._rows.get(place, {}).keys() <= keys <= self._model.keys()

    def _put(self, place: int, row: R) -> None:
        self._rows[place] = row
        for table in self._worded([cast("R", self._model), row]):
            for cells in table.rows[1:]:
                self._tables[table.head][1].append((place, self._blocks.row(cells)))
