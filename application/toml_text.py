"""TOML as people type it: Russian keys without quotes, typographic quotes, a true minus."""

import re
from collections.abc import Iterator

import tomli

from campaign_ledger.domain.engine.canonical import DEEPEST_NESTING
from campaign_ledger.domain.errors import BadInput

MOST_TOKENS = 100_000

_TOKEN = re.compile(
    r"""(?!"[^\n"«»“”„]*+")["«“„](?P<mixed>[^\n"«»“”„]*+)["»”“]
        (?=[^\S\n]*+(?:[,\]}\#=\n]|\Z))(?![^\n"«“„]*+(?<![\s\[{,=])")
    | (?P<kept>\#[^\n]*
        | \"{3}(?:[^\\"]++|\\.|"(?!""))*+"{0,5} | '{3}(?:[^']++|'(?!''))*+'{0,5}
        | "(?:[^"\\\n]++|\\.)*+"? | '[^'\n]*+'?)
    | [«“„‘](?P<quoted>[^\n»”“’]*+)(?P<closer>[»”“’])?
    | (?P<key>(?<![\w-])[\w-]++)(?=[^\S\n]*+=)
    | (?P<open>[\[{]) | (?P<close>[\]}]) | (?P<dot>\.) | (?P<end>[\n,=])
    | (?P<minus>[−–](?=\d)) | (?P<space>[^\S\n \t]|[\u200b\ufeff])""",
    re.VERBOSE | re.DOTALL,
)
"""`mixed` is a value between quotes of two kinds, unless a straight one closes it further on."""
_FENCE = re.compile(r"^(?:```(?:toml)?|\[/?code\])[ \t]*$", re.MULTILINE)
"""What a chat or a forum puts around a sheet."""


def read_toml(text: str, name: str, command: str = "exi template") -> dict[str, object]:
    """`command` prints such a file."""
    lines = _FENCE.sub("", re.sub(r"\r\r?\n|\r", "\n", text))
    mended = "".join(_mended(lines, name))
    try:
        return tomli.loads(mended)
    except tomli.TOMLDecodeError as error:
        problem = BadInput(
            "This is not TOML ({why}). Write each line as key = value, with text in "
            "quotes. `{command}` prints a file to start from.",
            command=command,
            why=error.msg[:200],
        )
        problem.place = f"{name}:{error.lineno}"
        raise problem from None
    except ValueError:
        raise BadInput("{file} holds a number that is far too long.", file=name) from None


def _mended(text: str, name: str) -> Iterator[str]:
    """The parser has no limits of its own, so they are checked on the way."""
    depth = dots = position = 0
    for count, token in enumerate(_TOKEN.finditer(text)):
        yield text[position : token.start()]
        yield _plain(token)
        position = token.end()
        depth += bool(token["open"]) - bool(token["close"])
        dots = 0 if token["end"] else dots + bool(token["dot"])
        if max(depth, dots) > DEEPEST_NESTING:
            raise BadInput(
                "{file} is nested more than {limit} deep.", file=name, limit=DEEPEST_NESTING
            )
        if count > MOST_TOKENS:
            raise BadInput("{file} holds far more than a sheet can.", file=name)
    yield text[position:]


def _plain(token: re.Match[str]) -> str:
    quoted = token["quoted"] if token["closer"] else token["mixed"]
    if quoted is not None:
        escaped = quoted.replace("\\", "\\\\").replace('"', '\\"')
        return f'"{escaped}"'
    if token["key"] and not token["key"].isascii():
        return f'"{token["key"]}"'
    return "-" if token["minus"] else " " if token["space"] else token[0]
