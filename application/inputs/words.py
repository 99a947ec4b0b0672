"""A line split into words, as a shell would, but as people paste it.

Typographic quotes count as quotes, even in a pair of two kinds. An apostrophe within a word is a
letter, and a backslash is no escape.
"""

import re

from campaign_ledger.domain.errors import BadInput

LONGEST_LINE = 200_000

_CLOSERS = {'"': '"', "'": "'", "«": "»", "»": "«", "“": "”", "”": "”", "„": "“”", "‘": "’"}
_MARK = r"""(?P<opens> (?<=[\s(\[=]) {0} (?=\S) | (?<!\w) {0} (?=\w) )
    | (?P<closes> (?<=\S) {0} (?!\w) ) | {0}"""
_SINGLE, _DOUBLE = (re.compile(_MARK.format(each), re.VERBOSE) for each in ("['‘’]", '["«»“”„]'))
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
    """A mark of another kind closes too, as in `"at dawn”`. It is text if it pairs with one inside,
    as in `"the “Yar” inn"`, or if the next mark also closes, as in `"a 12” barrel"`.
    """
    opener, nested, others = line[start], 0, 0
    marks = _SINGLE if opener in "'‘" else _DOUBLE
    for mark in marks.finditer(line, start + 1):
        ends_word = not line[mark.end() : mark.end() + 1].strip()
        own = mark[0] in _CLOSERS[opener]
        if own and not nested and (ends_word or marks is _DOUBLE):
            return mark.start()
        if mark["closes"] and ends_word and not (nested or others):
            after = next(filter(_at_an_edge, marks.finditer(line, mark.end())), None)
            if after is None or after["opens"]:
                return mark.start()
        if own:
            nested = max(nested - 1, 0)
        elif mark[0] == opener:
            nested += 1
        elif _at_an_edge(mark):
            opens = mark["opens"] or mark.start() == start + 1
            others = others + 1 if opens else max(others - 1, 0)
    raise BadInput(
        "The quote that starts at {text} is never closed.", text=line[start : start + 30]
    )


def _at_an_edge(mark: re.Match[str]) -> bool:
    return bool(mark["opens"] or mark["closes"])
