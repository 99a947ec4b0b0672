"""The rows of a damaged SQLite file, read page by page (https://sqlite.org/fileformat.html).

SQLite refuses a file that is cut short or has lost its header, and loses every row below a bad
inner page. The rows themselves are still there, and an entry's hash tells whether it is intact.
"""

from collections.abc import Iterator
from contextlib import suppress
from typing import BinaryIO

from campaign_ledger.storage.databases.sqlite import SQLITE_MAGIC

Value = int | str | bytes | None

_USUAL_PAGE = 4096
_TABLE_LEAF = b"\x0d"
_INTEGER_WIDTHS = {1: 1, 2: 2, 3: 3, 4: 4, 5: 6, 6: 8}
_CONSTANTS: dict[int, Value] = {0: None, 8: 0, 9: 1}
_LARGEST_ROW = 2**23


class _Pages:
    def __init__(self, file: BinaryIO) -> None:
        self._file = file
        header = file.read(100)
        self._header = header if header.startswith(SQLITE_MAGIC) else b""
        size = int.from_bytes(self._header[16:18])
        self.size = size if size >= 512 and size.bit_count() == 1 else _USUAL_PAGE
        self.count = -(-file.seek(0, 2) // self.size)

    def read(self, number: int) -> bytes:
        if not 1 <= number <= self.count:
            raise ValueError("beyond the file")
        self._file.seek((number - 1) * self.size)
        return self._file.read(self.size)

    def free(self) -> set[int]:
        """They can hold rows that were never committed."""
        found: set[int] = set()
        trunk = int.from_bytes(self._header[32:36])
        while 1 < trunk <= self.count and trunk not in found:
            page = self.read(trunk)
            found.add(trunk)
            if (leaves := int.from_bytes(page[4:8])) < self.size // 4:
                found.update(int.from_bytes(page[8 + 4 * i : 12 + 4 * i]) for i in range(leaves))
            trunk = int.from_bytes(page[:4])
        return found


def carved_rows(file: BinaryIO) -> Iterator[list[Value]]:
    """Of every table, in no order. Any of them may be garbled."""
    pages = _Pages(file)
    free = pages.free()
    for number in range(2, pages.count + 1):
        page = pages.read(number)
        if number in free or not page.startswith(_TABLE_LEAF):
            continue
        for cell in range(min(int.from_bytes(page[3:5]), pages.size // 6)):
            with suppress(ValueError, LookupError):
                start = int.from_bytes(page[8 + 2 * cell : 10 + 2 * cell])
                yield _values(_payload(pages, page, start))


def _payload(pages: _Pages, page: bytes, start: int) -> bytes:
    size, start = _varint(page, start)
    _rowid, start = _varint(page, start)
    most, least = pages.size - 35, (pages.size - 12) * 32 // 255 - 23
    if size <= most:
        return page[start : start + size]
    if size > _LARGEST_ROW:
        raise ValueError("larger than any row")
    local = least + (size - least) % (pages.size - 4)
    end = start + (local if local <= most else least)
    payload, onward = bytearray(page[start:end]), page[end : end + 4]
    for _ in range(-(-(size - len(payload)) // (pages.size - 4))):
        overflow = pages.read(int.from_bytes(onward))
        onward = overflow[:4]
        payload += overflow[4:]
    return bytes(payload[:size])


def _values(record: bytes) -> list[Value]:
    body, at = _varint(record, 0)
    header_end = body
    values: list[Value] = []
    while at < header_end:
        kind, at = _varint(record, at)
        if kind in _CONSTANTS:
            values.append(_CONSTANTS[kind])
            continue
        width = (kind - 12) // 2 if kind >= 12 else _INTEGER_WIDTHS[kind]
        data, body = record[body : body + width], body + width
        if len(data) < width:
            raise ValueError("cut short")
        if kind < 12:
            values.append(int.from_bytes(data, signed=True))
        else:
            values.append(data.decode(errors="replace") if kind & 1 else data)
    return values


def _varint(data: bytes, at: int) -> tuple[int, int]:
    value = 0
    for index in range(at, at + 8):
        value = value << 7 | data[index] & 0x7F
        if data[index] < 0x80:
            return value, index + 1
    return value << 8 | data[at + 8], at + 9
