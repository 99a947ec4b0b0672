"""Text files in whatever encoding they were saved."""

import math
import sys
from codecs import BOM_UTF16_BE, BOM_UTF16_LE
from pathlib import Path

from campaign_ledger.domain.errors import BadInput
from campaign_ledger.storage.paths import user_path
from campaign_ledger.wording.language import language

LARGEST_FILE = 64 * 2**20
_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "cp1251", "cp1252"]
_CODE_PAGES = {"ru": "cp1251", "da": "cp1252"}


def read_bytes(path: Path, limit: int = LARGEST_FILE) -> bytes:
    """`-` is standard input."""
    try:
        if str(path) == "-":
            data = sys.stdin.buffer.read(limit + 1)
        else:
            with user_path(path).open("rb") as file:
                data = file.read(limit + 1)
    except FileNotFoundError:
        raise BadInput("There is no file {file}.", file=str(path)) from None
    except (OSError, ValueError) as error:
        raise BadInput("Cannot read {file}: {why}.", file=str(path), why=error) from None
    if len(data) > limit:
        raise BadInput("{file} is larger than {limit} MB.", file=str(path), limit=limit >> 20)
    return data


def read_text(path: Path, encoding: str | None = None) -> str:
    return decode(read_bytes(path), str(path), encoding)


def decode(data: bytes, name: str, encoding: str | None = None) -> str:
    encoding = encoding or _encoding_of(data, name)
    try:
        text = data.decode(encoding).removeprefix("\ufeff")
    except (LookupError, ValueError):
        text = "\0"
    if "\0" in text:
        raise BadInput(
            "{file} is not text in {encoding}. Save it as UTF-8, or name its {field[encoding]}.",
            file=name,
            encoding=encoding,
        )
    return text


def _encoding_of(data: bytes, name: str) -> str:
    """Where both code pages read equally well, the reader's language decides, or the reader."""
    # On a short text the detector can prefer a code page to sound UTF-8.
    if b"\0" not in data and data.decode(errors="ignore").encode() == data:
        return "utf_8"
    from charset_normalizer import from_bytes

    found = from_bytes(data, cp_isolation=_ENCODINGS, preemptive_behaviour=False)
    best = [each.encoding for each in found if each.chaos == found[0].chaos]
    if best and set(best[:2]) != set(_CODE_PAGES.values()):
        return best[0]
    if best and language() in _CODE_PAGES:
        return _CODE_PAGES[language()]
    raise BadInput(
        "Cannot tell how {file} is encoded. Add {field[encoding]} windows-1251 for Russian or "
        "{field[encoding]} windows-1252 for Danish, or save it as UTF-8.",
        file=name,
    )


def read_pasted(path: Path) -> str:
    """Text copied from a forum, of which no ASCII may be lost to a wrong guess.

    PowerShell's `>>` adds UTF-16 to a file in any encoding, so one file can hold two.
    """
    from charset_normalizer import from_bytes

    data = read_bytes(path)
    if data.startswith((BOM_UTF16_LE, BOM_UTF16_BE)) and b"ledger" not in data:
        return data.decode("utf-16", "replace")
    data = data.replace(b"\0", b"")
    try:
        return data.decode("utf-8-sig")
    except UnicodeDecodeError:
        guess = from_bytes(data, cp_isolation=[*_CODE_PAGES.values()], threshold=math.inf).best()
        return str(guess or data.decode("latin-1"))
