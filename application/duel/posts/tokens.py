"""A stretch of a post as words with their kinds. The words of one name are one token."""

import re
from collections.abc import Sequence

from campaign_ledger.application.duel.posts.lexicon import kinds_of, respelt
from campaign_ledger.application.duel.posts.patterns import Rank, Token
from campaign_ledger.application.duel.posts.people import People
from campaign_ledger.domain.engine.names import name_key

_TOKEN = r"[^\W\d_]+(?:['’-][^\W\d_]+)*|\d+|[–-](?=\d)|[+−](?= ?\d)|[,;:()\[\]—–=/|…→-]|\.\.\."
_CONTRACTED = {"'ll": "will", "'m": "am", "n't": "not", "'d": "would", "'ve": "have", "'s": ""}
_OLD_LETTERS = str.maketrans("ѣіѳ", "еиф")
_HASTY = {"im": "i'm", "ill": "i'll", "dont": "don't", "wont": "won't"}
_MARKS = {":": ":", **dict.fromkeys("—–-=→", "—")}


class Tokenizer:
    """A name is of the kind NAME, or SELF for the author's. One not on the roster is a STRANGER."""

    def __init__(self, people: People, author: str | None) -> None:
        self._people, self._author = people, author
        handles = "".join(rf"(?<!\w){re.escape(each)}(?!\w)|" for each in people.handles)
        self._token = re.compile(handles + _TOKEN, re.I)

    def __call__(self, text: str, ranks: Sequence[Rank] = ()) -> list[Token]:
        found: list[Token] = []
        for match in self._token.finditer(text):
            written, after = match[0], text[match.end() : match.end() + 2]
            rank = ranks[match.end() - 1] if ranks else Rank.STORY
            for word in _plain_words(written, after):
                last = found[-1].who if found else frozenset()
                if who := self._people.fitting(word, capital=written[0].isupper()):
                    if found and not last and self._people.is_part_of(found[-1].word, who):
                        found.pop()
                    name = self._name(written, who, self._people.cases(word, who), rank)
                    if text.endswith("@", 0, match.start()):
                        name = name._replace(kinds=name.kinds | {"MENTION"})
                    found.append(self._joined(found.pop(), name) if last & who else name)
                elif not (last and "PATRONYMIC" in kinds_of(word)):
                    kinds = kinds_of(word := respelt(word))
                    if len(word) == 1 and after == ". " and word.isalpha():
                        kinds |= {"IDLE"}
                    elif _is_a_name(kinds) and written.istitle() and (found or not word.isascii()):
                        kinds |= {"STRANGER"}
                    found.append(Token(word, kinds, rank))
        return found

    def _name(self, written: str, who: frozenset[str], cases: set[str], rank: Rank) -> Token:
        kinds = kinds_of("SELF" if who == {self._author} else "NAME") | cases
        female = self._people.sex(min(who)) == "female"
        return Token(written, kinds | {"FEMALE"} if female else kinds, rank, who)

    def _joined(self, one: Token, other: Token) -> Token:
        cases = {"NOMINATIVE", "OBLIQUE", "DATIVE"} & other.kinds
        written, who = f"{one.word} {other.word}", one.who & other.who
        return self._name(written, who, (cases & one.kinds) or cases, other.rank)


def _is_a_name(kinds: frozenset[str]) -> bool:
    """A word that nothing knows, or a surname that is no title."""
    return len(kinds) == 1 or ({"SURNAME", "SUBJECT"} <= kinds and "PERSON" not in kinds)


def _plain_words(written: str, after: str) -> list[str]:
    word = name_key(written).translate(_OLD_LETTERS).removesuffix("-с").removesuffix("ъ") or "ъ"
    if word in ("+", "−") or (after[:1].isdecimal() and word in ("–", "-")):
        return ["плюс" if word == "+" else "минус"]
    word = word.removesuffix("-ка") if word.endswith("ю-ка") else word
    word = _HASTY.get(word, word)
    if not word[:1].isalnum():
        return [_MARKS.get(word, ",")]
    for ending, meaning in _CONTRACTED.items():
        if word.endswith(ending):
            return [word.removesuffix(ending), *meaning.split()]
    return [word]
