"""JSON spelled so that no shell or forum finds anything in it to change."""

import json
import re

_PAIRS = {'\\"': '"', "\\\\": "\\"}
# Outside its strings JSON has none of these, so a line needs no parsing. Each is markup, or part
# of a smiley, or is set as another sign: `--`, `...`, two spaces.
_RISKY = re.compile(
    r"""[\\()<>&*`~|@#$^';\x7f=:\[ ._+/-](?:"""
    r"""(?<=\\)["\\]|(?<=[()<>&*`~|@#$^';\x7f])"""
    r"""|(?<=[:\[])(?!true|false|null|-[0-9])(?=[A-Za-z/?!=\\-])|(?<==)(?=[A-Za-z])"""
    r"""|(?<=--|\.\.|  |\+\+|//)|(?<=_)(?:(?<![A-Za-z0-9]_)|(?![A-Za-z0-9]))"""
    r""")"""
)
_NOT_ASCII = re.compile(r"[^\0-\x7f]+")


def hardened(line: str) -> str:
    """The same JSON, in ASCII."""
    line = _RISKY.sub(_escaped, line)
    return line if line.isascii() else _NOT_ASCII.sub(lambda run: json.dumps(run[0])[1:-1], line)


def escape(letter: str) -> str:
    return f"\\u{ord(letter):04x}"


def _escaped(found: re.Match[str]) -> str:
    return escape(_PAIRS.get(found[0], found[0]))
