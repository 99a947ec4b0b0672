"""The words of a line, and which of them someone other than the author speaks."""

import re
from collections.abc import Iterator, Sequence

from campaign_ledger.application.duel.posts.lexicon import kinds_of, respelt
from campaign_ledger.application.duel.posts.patterns import Rank, Token, has
from campaign_ledger.application.duel.posts.people import People
from campaign_ledger.domain.engine.names import name_key

_TOKEN = r"[^\W\d_]+(?:['’-][^\W\d_]+)*|\d+|[+−–-](?=\d)|[,;:()\[\]—–=/|…→-]|\.\.\."
_IN_QUOTES = re.compile(r"«[^«»]*»|[“„][^“”„]*[”“]|\"[^\"]*\"")
_DIALOGUE = re.compile(r"\s*[—–-]+\s*(?=\D)")
_TURN = re.compile(r"(?<=[,.!?…])\s*[—–-]+\s")
_SENTENCE_END = re.compile(r"(?<!Mr)[.!?](?: |$)")
_AFTER_A_CRY = re.compile(r"[!.] *[—–] *([a-zа-яё][^.!?]{0,200})")
_CONTRACTED = {"'ll": "will", "'m": "am", "n't": "not", "'d": "would", "'ve": "have", "'s": ""}
_MARKS = {":": ":", **dict.fromkeys("—–-=→", "—")}
_CASES = {"NOMINATIVE", "OBLIQUE", "DATIVE"}


class Voices:
    def __init__(self, people: People, author: str | None, lines: Sequence[str]) -> None:
        self._people, self._author, self._alone = people, author, len(lines) == 1
        handles = "".join(rf"(?<!\w){re.escape(each)}(?!\w)|" for each in people.handles)
        self._token = re.compile(handles + _TOKEN, re.I)
        story = " ".join(
            " ".join(_TURN.split(line)[1::2]) if _DIALOGUE.match(line) else _IN_QUOTES.sub("", line)
            for line in lines
        )
        self._first_person = bool(re.search(r"\b(я|меня|мне|i|me)\b", story.lower()))

    def tokens(self, text: str, ranks: Sequence[Rank] = ()) -> list[Token]:
        """The words of one name become one token, of the kind SELF for the author's own."""
        found: list[Token] = []
        for match in self._token.finditer(text):
            rank = ranks[match.end() - 1] if ranks else Rank.STORY
            for word in _plain_words(match[0], text[match.end() :][:1].isdecimal()):
                if who := self._people.fitting(word, capital=match[0][0].isupper()):
                    written, cases = match[0], self._people.cases(word, who)
                    if found and found[-1].who & who:
                        first = found.pop()
                        written, who = f"{first.word} {written}", first.who & who
                        cases = (cases & first.kinds) or cases
                    found.append(self._name(written, who, cases, rank))
                elif found and found[-1].who and "PATRONYMIC" in kinds_of(word):
                    continue
                elif word == "г" or (len(word) == 1 and text[match.end() :].startswith(". ")):
                    found.append(Token(word, kinds_of(word) | {"IDLE"}, rank))
                else:
                    kinds = kinds_of(word := respelt(word))
                    if len(kinds) == 1 and match[0].istitle() and word not in ("i", "am"):
                        kinds |= {"STRANGER"} if found or not word.isascii() else set()
                    found.append(Token(word, kinds, rank))
        return found

    def _name(self, written: str, who: frozenset[str], cases: set[str], rank: Rank) -> Token:
        kinds = kinds_of("SELF" if who == {self._author} else "NAME")
        sex = "SHE" if self._people.sex(min(who)) == "female" else "HIMSELF"
        return Token(written, kinds | (cases & _CASES) | {sex}, rank, who)

    def of_others(self, line: str, before: str, ranks: Sequence[Rank]) -> Iterator[tuple[int, int]]:
        """The stretches of a line that are not the author's, given the sentence `before` it."""
        if _DIALOGUE.match(line) and Rank.DECLARED not in ranks:
            tags = " ".join(_TURN.split(line)[1::2])
            if self._speaker(tags or ("" if _DIALOGUE.match(before) else before)) == "other":
                yield 0, len(line)
        elif before.rstrip().endswith(":") and self._speaker(before) == "other":
            yield 0, len(line)
        elif (colon := line.find(":")) > 0 and self._names_another(line[:colon]):
            yield colon, len(line)
        for tag in _AFTER_A_CRY.finditer(line):
            if self._speaker(tag[1]) == "other":
                yield 0, tag.end()
        speaker = None
        for quote in _IN_QUOTES.finditer(line):
            speaker = self._quoted_speaker(line, quote, before, speaker)
            if speaker != "own" and (speaker or ranks[quote.start()] < Rank.DECLARED):
                yield quote.span()

    def _quoted_speaker(
        self, line: str, quote: re.Match[str], before: str, last: str | None
    ) -> str | None:
        """By the words that bring it in or follow it. Or else by the sentence before."""
        *earlier, lead = _SENTENCE_END.split(_IN_QUOTES.sub(". ", line[: quote.start()]))
        tag = _SENTENCE_END.split(_IN_QUOTES.sub(". ", line[quote.end() :]))[0]
        words = self.tokens(f"{lead} {tag}")
        if has(words, "SPEECH"):
            return None if has(words, "NOT FUTURE IF reads") else self._speaker(f"{lead} {tag}")
        if re.search(r"\w", lead) or re.match(r"\W*[a-zа-я]", tag):
            return None
        told = next((each for each in reversed([before, *earlier]) if re.search(r"\w", each)), "")
        if has(self.tokens(told), "LETTER"):
            return None
        return (
            last
            or self._speaker(told)
            or ("own" if self._alone and quote[0] == line.strip(" .") else None)
        )

    def _names_another(self, text: str) -> bool:
        """As before a colon: «Ленский:», «Ленский сказал:», «Заявка Ленского:»."""
        tokens = self.tokens(_SENTENCE_END.split(text)[-1])
        named = len(tokens) == 1 and {"NAME", "NOMINATIVE"} <= tokens[0].kinds
        theirs = has(tokens, "заявка ход") and has(tokens, "NAME HIM HER THEE HABIT")
        return named or theirs or (has(tokens, "SPEECH") and self._speaker(text) != "own")

    def _speaker(self, tag: str) -> str | None:
        """Whoever stands first in the words around a speech. A thought is nobody's speech."""
        tokens = self.tokens(tag)
        if has(tokens, "HABIT FRAME бы would подумал подумала думаю хотел хотела хотелось хочется"):
            return "other"
        for each in tokens:
            if each.is_a("я i FIRST") or {"SELF", "NOMINATIVE"} <= each.kinds:
                return "own"
            if each.is_a("HE"):
                return "other" if self._first_person else "own"
            if each.is_a("YOU тот NOMINATIVE") or {"ANIMATE", "SUBJECT"} <= each.kinds:
                return "other"
        return None


def _plain_words(token: str, before_a_digit: bool) -> list[str]:
    word = name_key(token).removesuffix("-с")
    if before_a_digit and word in ("+", "−", "–", "-"):
        return ["плюс" if word == "+" else "минус"]
    if not word[:1].isalnum():
        return [_MARKS.get(word, ",")]
    for ending, meaning in _CONTRACTED.items():
        if word.endswith(ending):
            return [word.removesuffix(ending), *meaning.split()]
    return [word]
