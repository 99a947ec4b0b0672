"""A post as sentences and clauses, with whose words each is and how much they weigh."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from enum import IntEnum
from itertools import groupby

from campaign_ledger.application.duel.posts import lexicon
from campaign_ledger.application.duel.posts.markup import CLOSES, OPENS, unmarked, with_marks
from campaign_ledger.application.duel.posts.people import People
from campaign_ledger.domain.engine.names import name_key

NAME = "@"
"""Stands for another character's name, and `SELF` for the author's."""
SELF = "@@"

_LABEL = re.compile(
    r"(?:^|(?<=[.!?…)(\[/])|(?<=сразу)|(?<=вот)|(?<=теперь)"
    r"|(?<=[,;—]))[\W\ue000\ue001]{0,9}(?:(?:моя|my|новая"
    r"|итоговая) )?(?:заявка|заявляю"
    r"|действие|ход|мастеру|итого?|declaration|action|move|orders?|(?:ooc|оос)(?=.*(?:aim|shoot|fire|accept|стрел|цел[юь]|приним)))"
    r"(?: (?:на|для|for|to) [^:.\n]{1,25}| мастеру)?[ \ue000\ue001]*(?::|[—–-] |\.?[\ue001 ]*$)",
    re.I,
)
_TOKEN = re.compile(r"[^\W\d_]+(?:['’-][^\W\d_]+)*|[+−–-]?\d+|[,;:()\[\]—–=/|…→-]|\.\.\.")
_END = re.compile(r"(?<!\b\w)(?<!\b[Mm]r)(?<!\b[Mm]rs)(?<!\bгр)(?<!\bкн)\.|[!?…]|(?<=[\dя])\.")
_AFTER_END = re.compile(r"[.!?…»”\")]*(?:\s+|$|(?=[A-ZА-ЯЁ]))")
_IN_QUOTES = re.compile(r"«[^«»]*»|[“„][^“”„]*[”“]|\"[^\"]*\"")
_DIALOGUE = re.compile(r"\s*[—–-]+\s*(?=\D)")
_TURN = re.compile(r"(?<=[,.!?…])\s*[—–-]+\s")
_AFTER_A_CRY = re.compile(r"! *[—–] *([a-zа-яё][^.!?]{0,200})")
_ANOTHERS_MOVE = re.compile(
    r"(?:его|ее|ваш\w*|чуж\w+|прошл\w+|прежн\w+|предыдущ\w+|стар\w+|пример|образец) (?:заявк|ход)"
    r"|(?:заявка|ход) (?:от |за )?@(?!@)|^за @$"
)
_CONTRACTED = {"'ll": "will", "'m": "am", "n't": "not", "'d": "would", "'s": ""}
_JOINTS = frozenset([",", "и", "а", "но", "однако", "затем", "потом", "зато", "and", "but", "yet"])


class Rank(IntEnum):
    QUOTED = -1
    STORY = 0
    EMPHASISED = 1
    DECLARED = 2


@dataclass(frozen=True)
class Token:
    word: str
    rank: Rank
    who: frozenset[str] = frozenset()
    """For a name: all whom it fits."""
    nominative: bool = False
    written: str = ""
    sex: str | None = None


@dataclass(frozen=True)
class Clause:
    joint: str
    """What joins it to the one before: a conjunction, a comma, or nothing."""
    tokens: tuple[Token, ...]

    @property
    def words(self) -> list[str]:
        return [each.word for each in self.tokens]

    @property
    def rank(self) -> Rank:
        ranks = [each.rank for each in self.tokens if each.word not in (NAME, SELF)]
        return Rank.QUOTED if Rank.QUOTED in ranks else max(ranks, default=Rank.STORY)

    def has(self, words: re.Pattern[str]) -> bool:
        return any(words.fullmatch(each.word) for each in self.tokens)


class Sentence:
    def __init__(self, place: int, text: str, tokens: Sequence[Token]) -> None:
        self.place, self.text, self.tokens = place, text, list(tokens)
        self.rank = max((each.rank for each in tokens), default=Rank.STORY)
        self.is_question = "?" in text
        for pattern, meaning in lexicon.IDIOMS:
            self.take(pattern, meaning)

    @property
    def words(self) -> str:
        return " ".join(each.word for each in self.tokens)

    def take(self, pattern: re.Pattern[str], instead: str = ",") -> list[re.Match[str]]:
        """Whole words that match are replaced, so that nothing else reads them."""
        words = self.words
        found = list(pattern.finditer(words))
        for match in reversed(found):
            first, last = words.count(" ", 0, match.start()), words.count(" ", 0, match.end())
            rank = self.tokens[first].rank
            self.tokens[first : last + 1] = [Token(word, rank) for word in instead.split()]
        return found

    def clauses(self) -> list[Clause]:
        found, joint = [], ""
        for parts, group in groupby(self.tokens, lambda each: each.word in _JOINTS):
            tokens = tuple(group)
            if parts:
                joint = next((each.word for each in tokens if each.word != ","), ",")
            else:
                found.append(Clause(joint, tokens))
        return found


def sentences_of(post: str, people: People, author: str | None) -> list[Sentence]:
    lines = list(_ranked_lines(re.sub(r"(?<=!!)1+\b", "", with_marks(post))))
    voices = _Voices(people, author, [text for text, _ in lines])
    found: list[Sentence] = []
    before = ""
    for text, ranks in lines:
        for start, end in voices.of_others(text, before, ranks):
            ranks[start:end] = [Rank.QUOTED] * (end - start)
        for start, end in _spans(text):
            if tokens := voices.tokens(text[start:end], ranks[start:end]):
                said = text[start:end].strip().lstrip("—–-•/ ")
                found.append(Sentence(len(found), " ".join(said.split()), tokens))
        before = text
    return found


def declares(post: str) -> bool:
    """Whether it has a line marked «Заявка:»."""
    return any(_LABEL.search(line) for line in with_marks(post).split("\n"))


def _ranked_lines(text: str) -> Iterator[tuple[str, list[Rank]]]:
    """A label covers the rest of its line, and the list or short lines straight below."""
    depth, declared, awaited = 0, False, False
    for line in text.split("\n"):
        label, bare = _LABEL.search(line), unmarked(line).strip()
        listed = len(bare.split()) <= 6 or re.match(r"[-•]|\d[.)]", bare)
        declared = awaited or bool(declared and bare and listed)
        letters: list[str] = []
        ranks: list[Rank] = []
        for place, letter in enumerate(line):
            depth = max(depth + (letter == OPENS) - (letter == CLOSES), 0)
            if label and place == label.start():
                letters.append("!" if "".join(letters).strip()[-1:].isalnum() else " ")
                ranks.append(Rank.STORY)
            if unmarked(letter) and not (label and label.start() <= place < label.end()):
                letters.append(letter)
                under_label = declared or (label and place >= label.end())
                ranks.append(Rank.DECLARED if under_label else Rank(min(depth, 1)))
        declared = declared or bool(label)
        awaited = not unmarked(line[label.end() :]).strip() if label else awaited and not bare
        if "".join(letters).strip():
            yield "".join(letters), ranks


def _spans(line: str) -> Iterator[tuple[int, int]]:
    """An ellipsis before a small letter is a pause, and ends nothing."""
    numbering = re.match(r"\s*\d[.)]\s", line)
    start = numbering.end() if numbering else 0
    for mark in _END.finditer(line):
        first = mark.start() >= start and not line.endswith(("..", "…."), 0, mark.end())
        after = _AFTER_END.match(line, mark.start()) if first else None
        pause = after and re.match(r"\.\.|…", after[0]) and line[after.end() :][:1].islower()
        if after and not pause:
            yield start, after.end()
            start = after.end()
    yield start, len(line)


class _Voices:
    """Tells the author's own speech from other people's."""

    def __init__(self, people: People, author: str | None, lines: Sequence[str]) -> None:
        self._people, self._author, self._alone = people, author, len(lines) == 1
        handles = "".join(rf"(?<!\w){re.escape(each)}(?!\w)|" for each in people.handles)
        self._token = re.compile(handles + _TOKEN.pattern, re.I) if handles else _TOKEN
        story = " ".join(
            " ".join(_TURN.split(line)[1::2]) if _DIALOGUE.match(line) else _IN_QUOTES.sub("", line)
            for line in lines
        )
        self._first_person = bool(re.search(r"\b(я|меня|мне|i|me)\b", story.lower()))

    def tokens(self, text: str, ranks: Sequence[Rank] = ()) -> list[Token]:
        """The words of one name become one token."""
        found: list[Token] = []
        for match in self._token.finditer(text):
            rank = ranks[match.end() - 1] if ranks else Rank.STORY
            for word in _plain_words(match[0]):
                who = self._people.fitting(word, capital=match[0][0].isupper())
                nominative = bool(self._people.in_nominative(word) & who)
                token = Token(NAME if who else word, rank, who, nominative, match[0])
                if found and (both := found[-1].who & who):
                    first = found.pop()
                    written = f"{first.written} {token.written}"
                    token = Token(NAME, rank, both, nominative and first.nominative, written)
                found.append(token)
        return [self._known(each) if len(each.who) == 1 else each for each in found]

    def _known(self, name: Token) -> Token:
        (who,) = name.who
        return replace(name, word=SELF if who == self._author else NAME, sex=self._people.sex(who))

    def of_others(self, line: str, before: str, ranks: Sequence[Rank]) -> Iterator[tuple[int, int]]:
        if _DIALOGUE.match(line) and Rank.DECLARED not in ranks:
            tags = " ".join(_TURN.split(line)[1::2])
            lead = "" if _DIALOGUE.match(before) else [*_pieces(before), ""][-2:][0]
            if (self._speaker(tags) if tags else self._speaker(lead)) == "other":
                yield 0, len(line)
        elif before.rstrip().endswith(":") and self._speaker(_pieces(before)[-1]) == "other":
            yield 0, len(line)
        elif (colon := line.find(":")) > 0 and self._names_another(line[:colon]):
            yield colon, len(line)
        for tag in _AFTER_A_CRY.finditer(line):
            if self._speaker(tag[1]) == "other" or re.search(r"\bбы\b", tag[1]):
                yield 0, tag.end()
        around = _IN_QUOTES.sub(" ", line)
        speaker, bare = self._speaker(around), not re.search(r"\w", around)
        spoken = any(lexicon.SPEECH.fullmatch(each.word) for each in self.tokens(around))
        own = speaker == "own" and (spoken or re.search(r"\b(говорю|отвечаю|say|reply)\b", around))
        for quote in _IN_QUOTES.finditer(line):
            marked = ranks[quote.start()] == Rank.DECLARED and speaker != "other"
            if not (own or marked or (bare and self._alone)):
                yield quote.span()

    def _names_another(self, text: str) -> bool:
        """As before a colon in a chat: «Ленский:», «Ленский сказал:»."""
        tokens = self.tokens([*_pieces(text), ""][-2:][0])
        named = [(each.word, each.nominative) for each in tokens] == [(NAME, True)]
        spoken = any(lexicon.SPEECH.fullmatch(each.word) for each in tokens)
        named = named or bool(_ANOTHERS_MOVE.search(" ".join(each.word for each in tokens)))
        return named or (spoken and self._speaker(text) != "own")

    def _speaker(self, tag: str) -> str | None:
        """Whoever stands first in the words around a speech."""
        tokens = self.tokens(tag)
        if any(
            words.fullmatch(each.word)
            for each in tokens
            for words in (lexicon.THOUGHT, lexicon.OTHER_TIMES)
        ):
            return "other"
        for each in tokens:
            if each.word in ("я", "i") or (each.word == SELF and each.nominative):
                return "own"
            if each.word in ("он", "она", "he", "she"):
                return "other" if self._first_person else "own"
            if (each.word == NAME and each.nominative) or _is_somebody(each.word):
                return "other"
        return None


def _is_somebody(word: str) -> bool:
    known = lexicon.BYSTANDERS.fullmatch(word) or re.fullmatch("вы|ты|тот|(против|сопер)ник", word)
    return bool(known) and not re.search("(у|ю|ом|ем|ам|ами|ов|ей)$", word)


def _pieces(line: str) -> list[str]:
    return [line[start:end] for start, end in _spans(line) if line[start:end].strip()]


def _plain_words(token: str) -> list[str]:
    word = name_key(token).removesuffix("-с")
    if word[-1:].isdecimal() and not word[0].isalpha():
        return [re.sub("[−–]", "-", word)]
    if not word[:1].isalpha():
        return [","]
    for ending, meaning in _CONTRACTED.items():
        if word.endswith(ending):
            return [word.removesuffix(ending), *meaning.split()]
    return [word]
