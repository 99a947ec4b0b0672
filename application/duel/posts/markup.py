"""A forum's markup: quotations are cut out, and emphasis is kept as marks in the text."""

import re
import unicodedata

OPENS, CLOSES, QUOTED = "\ue000", "\ue001", "\ue002"
"""Private characters, which `cleaned` takes out of whatever was pasted."""

_QUOTE_TAG = re.compile(r"[\[<](/?)(?:quote|blockquote|цитата|q)\b[^\]>\n]{0,300}[\]>]", re.I)
_QUOTED_LINE = re.compile(r"^ *>>> (?:.+\n?)*|^[ *_]*(?:>|&gt;).*", re.M)
_STRUCK = re.compile(r"\[(s|strike|del)\].*?(?:\[/\1\]|\Z)|~~.*?~~|<(s|del)>.*?</\2>", re.I | re.S)
_EMPHASIS_TAG = re.compile(
    r"[\[<](/?)(?:b|strong|spoiler|private|hide|спойлер)\b[^\]>\n]{0,300}[\]>]", re.I
)
_EMPHASIS = re.compile(r"(\*\*|\|\||__)(?=\S)((?:[^\n]|\n(?!\n)){1,2000}?)\1")
_PICTURE = re.compile(r"\[img[^\]\n]{0,20}?=\"?([^\]\s\"]+)\"?\]|!\[[^\]\n]{0,99}\]\((\S+)\)", re.I)
_OTHER_TAG = re.compile(
    r"\[/?(?:i|u|ul|ol|li|list|img|url|link|color|size|font|center|right|left|code|noparse|\*)"
    r"(?:[= ][^\]\n]{0,300})?\]|</?(?:i|u|em|p|br)\s?/?>|[*`]+|(?<!\w)_|_(?!\w)"
    r"|(?P<link>https?://[^\s\[\]<>*`]+)",
    re.I,
)


def cleaned(text: str) -> str:
    """With plain spaces and line ends, and no control or invisible characters."""
    text = "\n".join(unicodedata.normalize("NFC", text).splitlines())
    odd = (each for each in set(text) - {"\n"} if unicodedata.category(each)[0] in "CZ")
    return text.translate({ord(each): " " if each.isspace() else None for each in odd})


def without_quotations(text: str) -> str:
    """One that is never closed runs to the end, and one never opened begins at the start."""
    kept, depth, place = [], 0, 0
    for tag in _QUOTE_TAG.finditer(text):
        if not depth and tag[1]:
            kept = [f"{QUOTED}\n"]
        elif not depth:
            kept += [text[place : tag.start()], f"\n{QUOTED}\n"]
        depth, place = max(depth + (-1 if tag[1] else 1), 0), tag.end()
    text = "".join(kept) + ("" if depth else text[place:])
    return _QUOTED_LINE.sub(QUOTED, text)


def with_marks(text: str) -> str:
    """What is bold or in a spoiler stands between `OPENS` and `CLOSES`. No markup is left."""
    text = _EMPHASIS_TAG.sub(_mark_for, _STRUCK.sub(" ", text))
    text = _EMPHASIS.sub(rf"{OPENS}\2{CLOSES}", text)
    text = _PICTURE.sub(lambda picture: f" {picture[1] or picture[2]} ", text)
    return _OTHER_TAG.sub(_instead_of, text)


def _mark_for(tag: re.Match[str]) -> str:
    """A spoiler's title may be a label."""
    title = re.search("заявка|перки|навыки", tag[0], re.I)
    return CLOSES if tag[1] else OPENS + (f"{title[0]}: " if title else "")


def _instead_of(tag: re.Match[str]) -> str:
    """An address keeps its underscores."""
    return tag["link"] or ("\n" if tag[0].lower() in ("[li]", "[*]") else "")


def unmarked(text: str) -> str:
    return text.translate(dict.fromkeys(map(ord, OPENS + CLOSES + QUOTED)))


def open_tags(line: str) -> int:
    """How many more spoilers and the like this line opens than it closes."""
    return sum(-1 if tag[1] else 1 for tag in _EMPHASIS_TAG.finditer(line))
