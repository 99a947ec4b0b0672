"""Which words of a line someone other than the author speaks."""

import re
from collections.abc import Iterator, Sequence

from campaign_ledger.application.duel.posts.patterns import Rank, has
from campaign_ledger.application.duel.posts.tokens import Tokenizer

_IN_QUOTES = re.compile(r"«[^«»]*»|[“„][^“”„]*[”“]|\"[^\"]*\"")
_DIALOGUE = re.compile(r"\s*[—–-]+\s*(?=\D)")
_TURN = re.compile(r"(?<=[,.!?…])\s*[—–-]+\s")
_SENTENCE_END = re.compile(r"(?<!Mr)[.!?](?: |$)")
_AFTER_A_CRY = re.compile(r"[!.] *[—–] *([a-zа-яё][^.!?]{0,200})")
_REACH = 300
"""How many characters around a quotation can tell whose it is."""


class Voices:
    def __init__(self, tokenizer: Tokenizer, lines: Sequence[str]) -> None:
        self._tokens, self._alone = tokenizer, len(lines) == 1
        story = " ".join(
            " ".join(_TURN.split(line)[1::2]) if _DIALOGUE.match(line) else _IN_QUOTES.sub("", line)
            for line in lines
        )
        self._first_person = bool(re.search(r"\b(я|меня|мне|i|me)\b", story.lower()))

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
        *earlier, lead = _SENTENCE_END.split(
            _IN_QUOTES.sub(". ", line[max(quote.start() - _REACH, 0) : quote.start()])
        )
        tag = _SENTENCE_END.split(_IN_QUOTES.sub(". ", line[quote.end() : quote.end() + _REACH]))[0]
        words = self._tokens(f"{lead} {tag}")
        if has(words, "SPEECH"):
            return None if has(words, "NOT FUTURE IF reads") else self._speaker(f"{lead} {tag}")
        if re.search(r"\w", lead) or re.match(r"\W*[a-zа-я]", tag):
            return None
        told = next((each for each in reversed([before, *earlier]) if re.search(r"\w", each)), "")
        if has(self._tokens(told), "LETTER"):
            return None
        whole_post = self._alone and quote[0] == line.strip(" .")
        return last or self._speaker(told) or ("own" if whole_post else None)

    def _names_another(self, text: str) -> bool:
        """As before a colon: «Ленский:», «Ленский сказал:», «Заявка Ленского:»."""
        tokens = self._tokens(_SENTENCE_END.split(text)[-1])
        named = len(tokens) == 1 and {"NAME", "NOMINATIVE"} <= tokens[0].kinds
        theirs = has(tokens, "заявка ход") and has(tokens, "NAME HIM HER THEE HABIT")
        return named or theirs or (has(tokens, "SPEECH") and self._speaker(text) != "own")

    def _speaker(self, tag: str) -> str | None:
        """Whoever stands first in the words around a speech. A thought is nobody's speech."""
        tag = tag.strip(" ,")
        tokens = self._tokens(tag)
        if has(tokens, "HABIT FRAME UNSPOKEN"):
            return "other"
        if has(tokens, "SILENCE") and not has(tokens, "SPEECH"):
            return None
        for each, after in zip(tokens, [*tokens[1:], None], strict=False):
            if each.is_a("PERSON") and after and after.is_a("NOMINATIVE"):
                continue
            if each.is_a("я i FIRST") or {"SELF", "NOMINATIVE"} <= each.kinds:
                return "own"
            if each.is_a("HE"):
                return "other" if self._first_person else "own"
            person = each.is_a("SOMEBODY") and (tag[:1].islower() or each.is_a("PERSON BYSTANDER"))
            if person or each.is_a("YOU тот NOMINATIVE") or {"SPEECH", "MANY"} <= each.kinds:
                return "other"
        return None
