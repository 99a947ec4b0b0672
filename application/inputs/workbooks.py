"""The cells of an .xlsx workbook, which may have been made to exhaust whoever opens it."""

import re
import warnings
from collections.abc import Iterator, Mapping
from contextlib import ExitStack, closing, contextmanager
from datetime import datetime, time
from io import BytesIO
from itertools import count, islice
from operator import itemgetter
from typing import Any
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile

from openpyxl import load_workbook

from campaign_ledger.application.inputs.rows import NO_RESULT
from campaign_ledger.application.inputs.text_files import LARGEST_FILE
from campaign_ledger.domain.engine.names import name_key
from campaign_ledger.domain.errors import BadInput, CampaignError
from campaign_ledger.wording.pictures import picture_type

_MOST_PARTS = 5_000
_MOST_TAGS = 300_000
"""Parsing takes time for each tag, however small the file."""
_MOST_CELLS = 1_100_000
"""The empty ones count, since a sheet can put one cell far away."""
_ESCAPE = re.compile(r"_x00(0[1-9A-F]|1[0-9A-F]|5F)_", re.IGNORECASE)
"""A control character or an underscore. The library has already dropped the marks that tell a
shared text's own `_x0041_` from an escape, so only what programs do escape is read as one."""

Cells = Iterator[tuple[int, list[str]]]


@contextmanager
def worksheets(data: bytes, name: str, tab: str | None) -> Iterator[Mapping[str, Cells]]:
    """The numbered rows of the sheet called `tab`, or else of every sheet that is not hidden."""
    with warnings.catch_warnings(), ExitStack() as books:
        # The library warns of every style and extension that it leaves out.
        warnings.simplefilter("ignore")
        with _readable(name):
            _require_small(data, name)
            values, formulas = (
                books.enter_context(
                    closing(
                        load_workbook(
                            BytesIO(data), read_only=True, data_only=computed, keep_links=False
                        )
                    )
                )
                for computed in (True, False)
            )
            sheets = list(zip(values.worksheets, formulas.worksheets, strict=True))
        if tab is None:
            chosen = [each for each in sheets if each[0].sheet_state == "visible"]
        elif not (chosen := [each for each in sheets if name_key(each[0].title) == name_key(tab)]):
            raise BadInput(
                "{file} has no sheet “{sheet}”. Choose from: {choices}.",
                file=name,
                sheet=tab,
                choices=[each[0].title for each in sheets],
            )
        budget = iter(range(_MOST_CELLS))
        yield {each[0].title: _rows(*each, name, budget) for each in chosen}


@contextmanager
def _readable(name: str) -> Iterator[None]:
    try:
        yield
    except CampaignError:
        raise
    # The zip, XML and workbook readers each fail in their own ways, which none of them lists.
    except Exception as error:
        raise BadInput(
            "{file} is not an .xlsx workbook, or is damaged. Save it as CSV.", file=name
        ) from error


def _require_small(data: bytes, name: str) -> None:
    with ZipFile(BytesIO(data)) as archive:
        parts, tags = archive.infolist(), 0
        if len(parts) > _MOST_PARTS or sum(part.file_size for part in parts) > LARGEST_FILE:
            raise _too_large(name)
        for part in parts:
            if part.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
                raise ValueError("a compression that cannot be unpacked in steps")
            with archive.open(part) as file:
                # Asking for the stated size keeps a part that lies about it from growing.
                content = file.read(part.file_size + 1)
            if picture_type(content) is None:
                tags += content.count(b"<") - content.count(b"</")
                if tags > _MOST_TAGS:
                    raise _too_large(name)
                if b"<!DOCTYPE" in content.replace(b"\0", b""):
                    raise ValueError("entities, which can expand without end")


def _too_large(name: str) -> BadInput:
    return BadInput(
        "{file} is too large once unpacked. Copy just the table to a new workbook, or save "
        "it as CSV.",
        file=name,
    )


def _rows(values: Any, formulas: Any, name: str, budget: Iterator[int]) -> Cells:
    with _readable(name):
        # Some programs state a size that would cut rows off.
        values.reset_dimensions()
        formulas.reset_dimensions()
        # There can be a million empty rows, so they are counted and dropped without a step here.
        rows = zip(count(1), values.iter_rows(), formulas.iter_rows(values_only=True), budget)
        for number, cells, typed, _ in filter(itemgetter(1), rows):
            if next(islice(budget, len(cells) - 1, None), None) is None:
                break
            yield number, [_text(*each) for each in zip(cells, typed, strict=True)]
        if next(budget, None) is None:
            raise _too_large(name)


def _text(cell: Any, typed: object) -> str:
    value = cell.value
    if cell.data_type == "e" or (value is None and typed is not None and cell.data_type == "n"):
        return f"{NO_RESULT}{cell.coordinate}"
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    elif isinstance(value, datetime) and value.time() == time():
        value = value.date()
    return "" if value is None else _ESCAPE.sub(lambda code: chr(int(code[1], 16)), str(value))
