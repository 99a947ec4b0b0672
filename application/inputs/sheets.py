"""Rows of text from a CSV file or an .xlsx workbook, under a header that is looked for."""

import csv
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from itertools import islice
from typing import NamedTuple

from campaign_ledger.application.inputs.rows import NO_RESULT, Row, in_row
from campaign_ledger.application.inputs.text_files import decode
from campaign_ledger.domain.errors import BadInput

MOST_ROWS = 2_000
"""With anything in them."""

_MOST_LINES = 1_048_576
"""As many as a spreadsheet has rows."""
_TITLE_ROWS = 50
_LONGEST_ROW = 120_000
_SEPARATORS = ",;\t|"
_SEP_LINE = re.compile(r'\s*"?sep=([^\r\n"])"?[,;\t ]*(?=[\r\n])', re.IGNORECASE)
_LINE = re.compile(rf"(?!\Z)[^\r\n]{{0,{_LONGEST_ROW + 1}}}(?:\r\n|\r|\n)?")
_OLD_OR_LOCKED_WORKBOOK = b"\xd0\xcf\x11\xe0"


class Sheet(NamedTuple):
    above: Sequence[Row]
    header: Row
    rows: Sequence[Row]


Fit = Callable[[Sequence[str]], int]
"""How much a row looks like the header; 0 if it cannot be."""


def read_sheet(
    data: bytes, name: str, fit: Fit, encoding: str | None = None, tab: str | None = None
) -> Sheet | None:
    """None if there is no header. What the file holds tells its format, and not its name."""
    if data.startswith(_OLD_OR_LOCKED_WORKBOOK):
        raise BadInput(
            "{file} is an old .xls workbook, or has a password. Save it as .xlsx or CSV.", file=name
        )
    if data.startswith(b"PK\x03\x04"):
        return _from_workbook(data, name, fit, tab)
    if tab is not None:
        raise BadInput("{file} is no workbook. Leave out {field[sheet]}.", file=name)
    return _from_text(decode(data, name, encoding), name, fit)


def _from_workbook(data: bytes, name: str, fit: Fit, tab: str | None) -> Sheet | None:
    from campaign_ledger.application.inputs.workbooks import worksheets

    found = {}
    with worksheets(data, name, tab) as tabs:
        for title, cells in tabs.items():
            rows = (Row(*each) for each in cells)
            if sheet := _under_header(_filled(rows), name, fit):
                found[title] = sheet
    if len(found) > 1:
        raise BadInput(
            "Several sheets of {file} would do: {choices}. Name one with {field[sheet]}.",
            file=name,
            choices=list(found),
        )
    for above, header, body in found.values():
        width = max(len(row.cells) for row in (header, *body))
        titles = ["" if each.startswith(NO_RESULT) else each for each in header.cells]
        return Sheet(above, Row(header.number, titles + [""] * (width - len(titles))), body)
    return None


def _from_text(text: str, name: str, fit: Fit) -> Sheet | None:
    def best_fit(separator: str) -> int:
        best = 0
        with suppress(BadInput):
            rows = _filled(_records(text, separator, name, strict=False))
            for row in islice(rows, _TITLE_ROWS):
                best = max(best, fit(row.cells))
        return best

    if max(text.count("\n"), text.count("\r")) > _MOST_LINES:
        raise BadInput("{file} has more than {limit} lines.", file=name, limit=_MOST_LINES)
    # Old editors end a file with Ctrl+Z.
    text = text.removesuffix("\x1a")
    if stated := _SEP_LINE.match(text):
        separator, text = stated[1], text[stated.end() :]
    else:
        separator = max(_SEPARATORS, key=best_fit)
        if not best_fit(separator):
            # Without a header the rows mean nothing, but a row past a limit is the better clue.
            next(_filled(_records(text, separator, name, strict=False)), None)
            return None
    return _under_header(_filled(_records(text, separator, name, strict=True)), name, fit)


def _records(text: str, separator: str, name: str, *, strict: bool) -> Iterator[Row]:
    number, length = 1, 0

    def lines() -> Iterator[str]:
        nonlocal length
        for line in _LINE.finditer(text):
            length += line.end() - line.start()
            if length > _LONGEST_ROW:
                with in_row(name, number):
                    raise BadInput("A row can have at most {limit} characters.", limit=_LONGEST_ROW)
            yield line[0]

    reader = csv.reader(lines(), delimiter=separator, skipinitialspace=True, strict=strict)
    try:
        for cells in reader:
            yield Row(number, cells)
            number, length = reader.line_num + 1, 0
    except csv.Error:
        with in_row(name, number):
            raise BadInput(
                'The quotes in this row do not pair up. A cell that starts with " must end '
                'with one, and a " inside it is written twice.'
            ) from None


def _filled(rows: Iterable[Row]) -> Iterator[Row]:
    for number, cells in rows:
        if any(cells) and "".join(cells).strip():
            yield Row(number, [cell.replace("\r\n", "\n").strip() for cell in cells])


def _under_header(rows: Iterator[Row], name: str, fit: Fit) -> Sheet | None:
    top = list(islice(rows, _TITLE_ROWS))
    fits = [fit(row.cells) for row in top]
    if not any(fits):
        return None
    index = fits.index(max(fits))
    # Of two in a row that would do, the first is a title.
    if fits[index + 1 : index + 2] == [fits[index]] and top[index].cells != top[index + 1].cells:
        index += 1
    body = [*top[index + 1 :], *islice(rows, MOST_ROWS + 1)]
    if len(body) > MOST_ROWS:
        raise BadInput("{file} has more than {limit} rows. Split it.", file=name, limit=MOST_ROWS)
    return Sheet(top[:index], top[index], body)
