"""Names as people type them."""

import re
import unicodedata
from collections.abc import Callable, Collection, Iterable, Mapping
from difflib import get_close_matches
from functools import lru_cache

from campaign_ledger.domain.engine.fields import LONGEST_NAME
from campaign_ledger.domain.engine.name_cases import in_some_case
from campaign_ledger.domain.errors import BadInput, Refused
from campaign_ledger.domain.messages import msg

GM = "gm"
PUBLIC = "public"

_INVISIBLE = dict.fromkeys("\u00ad\u200b\u200c\u200d\u2060\ufeff")
_SAME_LETTER = str.maketrans({"ё": "е", "’": "'", "ʼ": "'", "‘": "'", **_INVISIBLE})
_NO_PART_OF_A_WORD = re.compile(r"""[,"«»“”„‚‹›()\[\]{}]|(?<!\w)'|'(?!\w)""")
_DIRECTION_MARKS = frozenset("\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069")


class ViewerId(str):
    """A viewer who has been looked up. After a renaming, an id may be someone else's name."""


@lru_cache(maxsize=4096)
def name_key(name: str) -> str:
    """The form in which two spellings of one name are equal."""
    composed = unicodedata.normalize("NFC", name.casefold())
    return " ".join(composed.translate(_SAME_LETTER).split())


def clean_name(name: str) -> str:
    """A new character's name as it will be shown."""
    if any(unicodedata.category(c) in ("Cc", "Zl", "Zp") or c in _DIRECTION_MARKS for c in name):
        raise Refused("name", "A name cannot hold control characters or line breaks.")
    if not name_key(name):
        raise Refused("name", "A name cannot be empty.")
    if name_key(name) in (GM, PUBLIC):
        raise Refused(
            "name", "“{name}” is kept for {field[viewer]}. Choose another name.", name=name.strip()
        )
    return " ".join(unicodedata.normalize("NFC", name).split())


def matches(typed: str, names: Collection[str]) -> list[str]:
    """The names that are `typed`, or else those that have it as whole words.

    Stored moves hold typed words, and were decided when only spaces parted words. So a match of
    that kind comes first, and whatever was found then is found now.
    """
    return _between_spaces(typed, names) or _among_words(typed, names)


def _between_spaces(typed: str, names: Collection[str]) -> list[str]:
    wanted = name_key(typed)
    same = [name for name in names if name_key(name) == wanted]
    return same or [name for name in names if f" {wanted} " in f" {name_key(name)} "]


def _among_words(typed: str, names: Collection[str]) -> list[str]:
    wanted = " ".join(name_words(typed))
    return [name for name in names if wanted and f" {wanted} " in f" {' '.join(name_words(name))} "]


def name_words(name: str) -> list[str]:
    """Quotes, brackets and commas are no part of a word. An apostrophe within one is."""
    return _NO_PART_OF_A_WORD.sub(" ", name_key(name)).split()


OtherNames = Callable[[str], Iterable[str]]


def also_called(typed: str, names: Mapping[str, str], others: OtherNames) -> list[str]:
    """The ids of all who have `typed` for one of their other names; or else, in any case."""
    words = name_words(typed.strip().removeprefix("@"))
    other_words = {who: [name_words(each.lstrip("@")) for each in others(who)] for who in names}
    return [who for who in names if words and words in other_words[who]] or [
        who
        for who, name in names.items()
        if any(in_some_case(words, each) for each in (name_words(name), *other_words[who]))
    ]


def find_character(
    typed: str, names: Mapping[str, str], *, stored: bool = False, others: OtherNames | None = None
) -> str:
    """The id whose name is `typed`, or alone has it as whole words. A move never guesses.

    A name that a move has `stored` as typed is matched as `matches` says. With `others`, a word
    that is nobody's name may be a nickname, or a name in another case.
    """
    fitting = _between_spaces(typed, names.values())
    if not fitting and typed in names:
        return typed
    if not fitting or not (stored or name_key(fitting[0]) == name_key(typed)):
        fitting = _among_words(typed, names.values()) or fitting
    found = [who for who, name in names.items() if name in fitting]
    if not found and others and len(typed) <= LONGEST_NAME:
        found = also_called(typed, names, others)
        fitting = [names[who] for who in found]
    if len(found) == 1:
        return found[0]
    if found:
        raise Refused(
            "name",
            "“{typed}” could be any of: {names}. Give the whole name.",
            typed=typed,
            names=fitting,
        )
    if len(typed) > LONGEST_NAME:
        raise BadInput("A name can have at most {limit} characters.", limit=LONGEST_NAME)
    keys = [(name_key(name), name) for name in names.values()]
    spellings = {part: name for key, name in keys for part in (*name_words(name), key)}
    close = list(dict.fromkeys(map(spellings.get, get_close_matches(name_key(typed), spellings))))
    if close:
        advice = msg("Did you mean {names}?", names=close)
    else:
        advice = msg("{action[show]} lists everyone.")
    raise Refused(
        "name", "Nobody on the roster is called “{typed}”. {advice}", typed=typed, advice=advice
    )
