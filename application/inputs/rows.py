"""One row of a spreadsheet."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import NamedTuple

from campaign_ledger.domain.errors import BadInput, CampaignError

NO_RESULT = "\0"
"""With the cell's name after it, it stands for a formula that has no result."""


class Row(NamedTuple):
    number: int
    """As an editor shows it: a workbook's row, or the line on which a CSV row starts."""
    cells: Sequence[str]

    def text(self, index: int) -> str:
        """A cell that is used. Only then does it matter that its formula has no result."""
        text = self.cells[index] if index < len(self.cells) else ""
        if text.startswith(NO_RESULT):
            raise BadInput(
                "Cell {cell} holds a formula with no result. Type its text instead; a leading "
                "' keeps it from being a formula.",
                cell=text.removeprefix(NO_RESULT),
            )
        return text


@contextmanager
def in_row(file: str, number: int) -> Iterator[None]:
    """An error in the block names the row."""
    try:
        yield
    except CampaignError as error:
        error.place = f"{file}:{number}"
        raise
