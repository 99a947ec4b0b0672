"""A line split into words, as a shell would, but as people paste it.

Typographic quotes count as quotes, an apostrophe within a word is a letter, and a backslash is no
escape.
"""

import re

from campaign_ledger.domain.errors import BadInput

LONGEST_LINE = 200_000

_CLOSERS = {'"': '"', "'": "'", "«": "»", "»": "«", "“": "”", "”": "”", "„": "“”", "‘": "’"}
_SPACE = re.compile(r"[\s\u200b\ufeff]*")
_BARE = re.compile(r'[^\s"=]*=?')
_NEEDS_CARE = re.compile(r"[\"'«»“”„‘#\u200b\ufeff]")


def split_words(line: str) -> list[str]:
    """Without a comment, and without a leading `campaign` or `$ campaign`."""
    if len(line) > LONGEST_LINE:
        raise BadInput("A line can have at most {limit} characters.", limit=LONGEST_LINE)
    words = _split(line) if _NEEDS_CARE.search(line) else line.split()
    if words[:1] == ["$"]:
        del words[0]
    return words[1:] if words and words[0].lower() == "campaign" else words


def _split(line: str) -> list[str]:
    words = []
    position = _skip(_SPACE, line, 0)
    while position < len(line) and line[position] != "#":
        parts: list[str] = []
        while position < len(line) and not line[position].isspace():
            mark = line[position]
            if mark == '"' or (mark in _CLOSERS and (not parts or parts[-1].endswith("="))):
                end = _closing(line, position)
                parts.append(line[position + 1 : end])
                position = end + 1
            else:
                end = _skip(_BARE, line, position)
                parts.append(line[position:end])
                position = end
        words.append("".join(parts))
        position = _skip(_SPACE, line, position)
    return words


def _skip(pattern: re.Pattern[str], line: str, position: int) -> int:
    match = pattern.match(line, position)
    return match.end() if match else position


def _closing(line: str, start: int) -> int:
    opener, depth = line[start], 0
    for found in re.compile(f"[{opener}{_CLOSERS[opener]}]").finditer(line, start + 1):
        if found[0] not in _CLOSERS[opener]:
            depth += 1
        elif depth:
            depth -= 1
        elif opener not in "'‘" or not line[found.end() : found.end() + 1].strip():
            return found.start()
    raise BadInput(
        "The quote that starts at {text} is never closed.", text=line[start : start + 30]
    )
