"""A post's sentences as clauses."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Literal

from campaign_ledger.application.duel.posts.ornaments import is_ornament
from campaign_ledger.application.duel.posts.patterns import Rank, Token, has, kinds_in, rewritten
from campaign_ledger.application.duel.posts.sentences import Sentence

Actor = Literal["I", "character", "someone", "other", "thing"]
"""The writer says «я», or tells of their `character` by name. `someone` may be either the
character or another: «он» or «юноша», in a story that has no «я» and no other hero."""


@dataclass(eq=False)
class Clause:
    sentence: Sentence
    joint: frozenset[str]
    """The kinds of the marks and conjunctions before it."""
    tokens: list[Token]
    place: int
    """Among those of its post."""
    opens: bool
    """It is the first of its sentence."""
    actor: Actor | None = None

    @cached_property
    def kinds(self) -> frozenset[str]:
        return kinds_in(self.tokens)

    @cached_property
    def rank(self) -> Rank:
        ranks = [each.rank for each in self.tokens if not each.who] or [self.tokens[0].rank]
        return Rank.QUOTED if Rank.QUOTED in ranks else max(ranks)

    def has(self, kinds: str) -> bool:
        return not self.kinds.isdisjoint(kinds.split())

    def opens_with(self, kinds: str) -> bool:
        return self.tokens[0].is_a(kinds)

    @property
    def is_own(self) -> bool:
        return self.actor in ("I", "character", "someone")

    @cached_property
    def is_english(self) -> bool:
        return any(e.word.isascii() and e.word.islower() and not e.who for e in self.tokens)

    @cached_property
    def has_predicate(self) -> bool:
        """English has no dictionary here, so its subject must do."""
        if self.is_english:
            return self.has("I THEY is are was were") or len(self.tokens) > 3
        nominal = self.has("я HE YOU") and self.has("SUBJECT ADJECTIVE") and not self.has("SELF")
        return nominal or any(map(_is_predicate, self.tokens))

    @cached_property
    def is_idle(self) -> bool:
        """An address, a courtesy or a manner: «милостивый государь», «что ж», «с улыбкой»."""
        states = self.opens_with("это") or (self.has("я вы ты") and self.has("PERSON"))
        return not states and all(
            is_ornament(self.tokens, at) or each.is_a("NOMINATIVE MY GM друг друзья friend все")
            for at, each in enumerate(self.tokens)
        )


def clauses_of(sentences: Sequence[Sentence]) -> list[Clause]:
    found: list[Clause] = []
    for sentence in sentences:
        for at, (joint, words) in enumerate(_parts(rewritten(sentence.tokens))):
            found.append(Clause(sentence, kinds_in(joint), words, len(found), opens=not at))
    return found


def _parts(tokens: Sequence[Token]) -> Iterator[tuple[list[Token], list[Token]]]:
    joint: list[Token] = []
    words: list[Token] = []
    for token in tokens:
        governed = token.is_a("WHICH") and has(words[-1:], "PREPOSITION")
        if words and token.is_a("BREAK BECAUSE IF WHEN WHICH что") and not governed:
            yield joint, words
            joint, words = [], []
        elif words and _begins_anew(token, words):
            cut = len(words) - (words[-1].is_a("я не") and len(words) > 1)
            yield joint, words[:cut]
            joint, words = [], words[cut:]
        (joint if token.is_a("BREAK") else words).append(token)
    if words:
        yield joint, words


def _begins_anew(token: Token, words: Sequence[Token]) -> bool:
    """With no comma before it: a second verb or subject in a chat, or an English subject."""
    if token.is_a("FIRST") and not token.is_a("MODAL"):
        verbs = [each for each in words if each.is_a("VERB SHORT_PARTICIPLE согласен согласна")]
        led = words[0].is_a("GERUND") and not words[0].is_a("ACT")
        led = led or (
            words[0].is_a("GROUNDS") and has(words[1:2], "NOUN ADJECTIVE") and len(words) > 2
        )
        return led or any(not each.is_a("MODAL RIDER RESOLVED") for each in verbs)
    if token.is_a("я он она ты") and has(words, "FIRST") and has(words, "NAME TARGET CHALLENGE"):
        return True
    return (token.is_a("i") and len(words) > 1) or (token.is_a("that") and has(words, "ASSERT"))


def _is_predicate(token: Token) -> bool:
    short = token.is_a("SHORT_ADJECTIVE") and not token.is_a("ADVERB NOUN")
    return short or token.is_a("VERB SHORT_PARTICIPLE STATE")
