"""A post as sentences, with whose words each is and how much they weigh."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from campaign_ledger.application.duel.posts.markup import CLOSES, OPENS, unmarked, with_marks
from campaign_ledger.application.duel.posts.patterns import Rank, Token
from campaign_ledger.application.duel.posts.people import People
from campaign_ledger.application.duel.posts.tokens import Tokenizer
from campaign_ledger.application.duel.posts.voices import Voices

_TITLE = (
    r"[\W\ue000\ue001]{0,9}(?:(?:моя|мой|my|новая|итоговая) )?"
    r"(?:заяв(?:оч)?ка|заявляю|действие|ход|мастеру|итого?|declaration|action|move|orders?"
    r"|(?:ooc|оос)(?=.*(?:aim|shoot|fire|accept|стрел|цел[юь]|приним)))"
    r"(?: (?:на|для|for|to) [^:.\n]{1,25}| мастеру| \([^()]{1,60}\)(?=:))?[ \ue000\ue001]*"
)
_LABEL = re.compile(
    rf"(?:^|(?<=[.!?…,;—)(\[/])|(?<=сразу)|(?<=вот)|(?<=теперь)|(?<=\bи)){_TITLE}(?::|[—–-] )"
    rf"|^{_TITLE}\.?[\ue001 ]*$",
    re.I,
)
"""Such as «Заявка:», or «Заявка» on a line of its own."""
_END = re.compile(
    r"(?<!\b\w)(?<!\b[Mm]r)(?<!\b[Mm]rs)(?<!\bгр)(?<!\bкн)\.|[!?…]|(?<=[\dяI])\.|(?<=\w)\)\)"
    r"|[\u2600-\u27bf\U0001f300-\U0001faff](?= \w)"
)
_AFTER_END = re.compile(r".[.!?…»”\")]*(?:\s+|$|(?=[A-ZА-яЁ]))")
_CHAT_HABITS = {
    r"(?<=!!)1+\b|[:;]-?[()DP]+(?![\w(])": "\n",
    r"^((?:@\w+ )?\*[^*\n]{1,300}\*) (?=[A-ZА-ЯЁ])": r"\1\n",
    r"(?<=\S) (?=\(\()": "\n",
    r"(?i)\A\W{0,4}кому:": "",
    r"(?i)(?<=вызов)[ *.]{0,4}\n[ *]{0,4}(?:кому|цель|противник):": " →",
}
"""Smileys go; an *action* and an ((aside)) get a line each; a form's labels go."""


class Sentence(NamedTuple):
    place: int
    line: int
    text: str
    tokens: list[Token]
    spoken: bool
    """It is on a line of dialogue."""


def sentences_of(post: str, people: People, author: str | None) -> list[Sentence]:
    for habit, plainly in _CHAT_HABITS.items():
        post = re.sub(habit, plainly, post, flags=re.M)
    lines = list(_ranked_lines(with_marks(post)))
    tokens_of = Tokenizer(people, author)
    voices = Voices(tokens_of, [text for text, _ in lines])
    found: list[Sentence] = []
    before = ""
    for line, (text, ranks) in enumerate(lines):
        spoken = text.lstrip().startswith(("—", "–"))
        for start, end in voices.of_others(text, before, ranks):
            ranks[start:end] = [Rank.QUOTED] * (end - start)
        for start, end in _spans(text):
            if tokens := tokens_of(text[start:end], ranks[start:end]):
                said = text[start:end].strip().lstrip("—–-•/ ")
                found.append(Sentence(len(found), line, " ".join(said.split()), tokens, spoken))
                before = text[start:end]
        before = text if spoken else before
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
