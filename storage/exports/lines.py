"""An export's lines, from whatever a shell or a forum made of them. `records.js` does the same."""

import codecs
import io
import re
from collections.abc import Iterator
from functools import partial
from itertools import accumulate, chain, islice
from typing import Any

from campaign_ledger.domain.engine.canonical import DEEPEST_NESTING
from campaign_ledger.domain.errors import BadInput
from campaign_ledger.domain.proofs.strict_json import DECODER

LONGEST_LINE = 4 * 2**20
"""With each `\\uXXXX` counted as one byte, so that escapes make no entry too long."""

_MOST_READ = 6 * LONGEST_LINE + 1
_MOST_LINES_BEFORE = 100
_TAIL = 2**16
_HEADER = re.compile(rb'\{\s*"(?:format|viewer)"(?!\s*:\s*"campaign-ledger-receipt)')
_START = re.compile(
    rb'\s*\{\s*"(?:(?:entry|opening)"\s*:\s*\{|table"[\s:0-9,]*"nodes"|nodes"|(checkpoint)")'
)
_MARGIN = re.compile(rb"[ \t>]*")
_MENDED = dict.fromkeys([0xAD, *range(0x200B, 0x2010), 0x2060, 0xFEFF], "") | dict.fromkeys(
    map(ord, "“”„«»"), '"'
)

Lines = Iterator[tuple[int, bytes]]


def lines_in(file: io.BufferedReader, name: str) -> Lines:
    """The header, then each line with its number. There are none if no header is found."""
    lines = _file_lines(file, name)
    for number, line in islice(lines, _MOST_LINES_BEFORE):
        if header := _HEADER.search(line):
            margin = line[: header.start()] if _MARGIN.fullmatch(line, 0, header.start()) else b""
            rest = ((at, each.removeprefix(margin)) for at, each in lines) if margin else lines
            for at, whole in _unwrapped(chain([(number, line[header.start() :])], rest), name):
                _require_shallow(whole, name)
                yield at, whole
            return


def parse(line: bytes) -> Any:
    return DECODER.decode(line.decode())


def _file_lines(file: io.BufferedReader, name: str) -> Lines:
    in_ascii = _written_in_ascii(file)
    for number, line in enumerate(_raw_lines(file), 1):
        if len(line) > LONGEST_LINE and _size(line) > LONGEST_LINE:
            raise _too_long(name)
        if number == 1:
            line = line.removeprefix(codecs.BOM_UTF8)
        if in_ascii and not line.isascii():
            line = line.decode(errors="replace").translate(_MENDED).encode()
        if not line.isspace():
            yield number, line


def _written_in_ascii(file: io.BufferedReader) -> bool:
    """Whether it was exported in ASCII alone, as the escaped dash in its checkpoint shows.

    Any soft hyphen or curly quote in it has then been put there by a forum.
    """
    file.seek(max(file.seek(0, io.SEEK_END) - _TAIL, 0))
    tail = re.sub(rb"[^!-=?-~]", b"", file.read())
    file.seek(0)
    return rb"\n\u2014campaign-ledger/" in tail


def _raw_lines(file: io.BufferedReader) -> Iterator[bytes]:
    """Windows PowerShell's `>` saves as UTF-16."""
    if file.peek(2).startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        with io.TextIOWrapper(file, "utf-16", errors="replace", newline="\n") as text:
            yield from map(str.encode, iter(partial(text.readline, _MOST_READ), ""))
    else:
        yield from iter(partial(file.readline, _MOST_READ), b"")


def _unwrapped(lines: Lines, name: str) -> Lines:
    """Lines that a forum has broken are joined again.

    What follows the checkpoint is chat, and is left out unless it looks like more of an export.
    """
    number, first = next(lines)
    parts, size, last = [first], 0, False
    for at, line in lines:
        start = _START.match(line)
        if start or (len(parts) == 1 and _is_whole(parts[0])):
            yield number, _joined(parts)
            number, parts, size, last = at, [line], _size(line), bool(start and start[1])
        else:
            parts.append(line)
            if (size := size + _size(line)) > LONGEST_LINE:
                raise _too_long(name)
        if last and b"}" in line:
            note, _, chat = _joined(parts).partition(b"}")
            yield number, note + b"}\n"
            yield from (each for each in chain([(at, chat)], lines) if _START.match(each[1]))
            return
    yield number, _joined(parts)


def _joined(parts: list[bytes]) -> bytes:
    if len(parts) == 1:
        return parts[0]
    return b"".join(each.rstrip(b"\r\n") for each in parts[:-1]) + parts[-1]


def _is_whole(line: bytes) -> bool:
    try:
        parse(line)
    except (ValueError, RecursionError):
        return False
    return True


def _size(line: bytes) -> int:
    return len(line) if len(line) >= _MOST_READ else len(line) - 5 * line.count(b"\\u")


def _too_long(name: str) -> BadInput:
    return BadInput("{file} has a line of over 4 MB, which no export has.", file=name)


def _require_shallow(line: bytes, name: str) -> None:
    """Told from the brackets outside strings, before a parser can run out of stack."""
    if line.count(b"[") + line.count(b"{") <= DEEPEST_NESTING:
        return
    outside = b"".join(line.replace(b"\\\\", b"").replace(b'\\"', b"").split(b'"')[::2])
    depths = accumulate((byte in b"[{") - (byte in b"]}") for byte in outside)
    if any(depth > DEEPEST_NESTING for depth in depths):
        raise BadInput(
            "{file} has data nested more than {limit} deep, which no export has.",
            file=name,
            limit=DEEPEST_NESTING,
        )
