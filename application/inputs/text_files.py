"""Text files in whatever encoding they were saved."""

import codecs
import re
import sys
from pathlib import Path

from campaign_ledger.domain.errors import BadInput
from campaign_ledger.domain.messages import msg

LARGEST_FILE = 64 * 2**20

_MARKS = (
    (codecs.BOM_UTF8, "utf-8-sig"),
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
# A Russian word is all high bytes; a Danish one has them among ASCII letters.
_RUSSIAN = re.compile(rb"[\xc0-\xff\xa8\xb8]{3}|(?<![A-Za-z])[\xe4\xea\xc4\xca][0-9%]")
_WESTERN = re.compile(rb"[A-Za-z][\xc0-\xff]|[\xc0-\xff][A-Za-z]")
_PARTLY_UTF_8 = rb"(?:[\xd0\xd1][\x80-\xbf]){2}|[A-Za-z]\xc3[\x80-\xbf]|\xc3[\x80-\xbf][a-z]"
# What the letters of a DOS or Macintosh file turn into, and no word holds.
_STRAY = "[ЂЃѓЉЊЌЋЏђљњќћџЈјЅѕЎў‚ƒ†‡ˆ‰‹›˜¤¦¬¯¶¸]"
_MISREAD = rf"{_STRAY}[^\W\d]|[^\W\d]{_STRAY}|[^\W\d][§©®][^\W\d]|[A-Za-z]‘[a-z]"
_SAMPLE = 2**20


def read_bytes(path: Path, limit: int = LARGEST_FILE) -> bytes:
    """`-` is standard input."""
    try:
        if str(path) == "-":
            data = sys.stdin.buffer.read(limit + 1)
        else:
            with path.open("rb") as file:
                data = file.read(limit + 1)
    except FileNotFoundError:
        raise BadInput(msg("There is no file {file}.", file=str(path))) from None
    except (OSError, ValueError) as error:
        why = getattr(error, "strerror", None) or str(error)
        raise BadInput(msg("Cannot read {file}: {why}.", file=str(path), why=why)) from None
    if len(data) > limit:
        raise BadInput(msg("{file} is larger than {limit} MB.", file=str(path), limit=limit >> 20))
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
            msg(
                "{file} is not text in {encoding}. Save it as UTF-8, or name its --encoding.",
                file=name,
                encoding=encoding,
            )
        )
    return text


def _encoding_of(data: bytes, name: str) -> str:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return encoding
    # In UTF-16, every other byte of Latin or Cyrillic text is 0 or 4.
    for start, encoding in ((1, "utf-16-le"), (0, "utf-16-be")):
        high = data[start:4096:2]
        if high.count(0) + high.count(4) > len(high) / 2:
            return encoding
    try:
        data.decode()
    except UnicodeDecodeError:
        russian, western = bool(_RUSSIAN.search(data)), bool(_WESTERN.search(data))
    else:
        return "utf-8"
    sample, encoding = data[:_SAMPLE], "cp1251" if russian else "cp1252"
    if re.search(_PARTLY_UTF_8, sample):
        raise BadInput(
            msg(
                "{file} is partly in UTF-8 and partly not. Mend its garbled lines in an editor and "
                "save it as UTF-8, or name its --encoding.",
                file=name,
            )
        )
    if re.search(_MISREAD, sample.decode(encoding, "replace")):
        raise BadInput(
            msg(
                "{file} is in no Windows encoding. Save it as UTF-8, or name its --encoding: for "
                "MS-DOS that is cp866 in Russian and cp850 in Danish.",
                file=name,
            )
        )
    if russian != western or data.decode("cp1251", "replace") == data.decode("cp1252", "replace"):
        return encoding
    raise BadInput(
        msg(
            "Cannot tell how {file} is encoded. Add --encoding windows-1251 for Russian or "
            "--encoding windows-1252 for Danish, or save it as UTF-8.",
            file=name,
        )
    )


def read_pasted(path: Path) -> str:
    """Text copied from a forum, of which only the ASCII and the dashes matter."""
    data = read_bytes(path)
    try:
        return decode(data, str(path))
    except BadInput:
        return data.decode("cp1252", "replace")
