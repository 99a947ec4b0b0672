"""A post's sentences as clauses, each with who acts in it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Literal

from campaign_ledger.application.duel.posts.patterns import Rank, Token, has, kinds_in, rewritten
from campaign_ledger.application.duel.posts.sentences import Sentence

Actor = Literal["I", "character", "other", "thing"]
"""The writer says «я», or tells of their `character` by name."""

_OPENERS = "BECAUSE IF WHEN что"


@dataclass(eq=False)
class Clause:
    sentence: Sentence
    joint: frozenset[str]
    """The kinds of the marks and conjunctions before it."""
    tokens: list[Token]
    place: int = 0
    """Among those of its post."""
    opens: bool = False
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
        return self.actor in ("I", "character")

    @property
    def is_english(self) -> bool:
        return any(
            each.word.isascii() and each.word.islower() and not each.who for each in self.tokens
        )

    @property
    def has_predicate(self) -> bool:
        """English has no dictionary here, so its subject must do."""
        if self.is_english:
            return self.has("I THEY is are was were") or len(self.tokens) > 3
        nominal = self.has("я HE YOU") and self.has("SUBJECT ADJECTIVE") and not self.has("SELF")
        return nominal or any(map(_is_predicate, self.tokens))

    @property
    def is_idle(self) -> bool:
        """An address, a courtesy or a manner: «милостивый государь», «что ж», «с улыбкой»."""
        if (
            self.has("NOT IF WHEN HEDGE")
            or (self.opens_with("это") and len(self.tokens) > 1)
            or (self.has("я вы ты") and self.has("PERSON"))
        ):
            return False
        return all(
            is_ornament(self.tokens, at) or each.is_a("NOMINATIVE MY GM друг друзья friend все")
            for at, each in enumerate(self.tokens)
        )


def clauses_of(sentences: Sequence[Sentence]) -> list[Clause]:
    found = [clause for sentence in sentences for clause in _split(sentence)]
    named: Token | None = None
    for place, clause in enumerate(found):
        before = found[place - 1] if place else None
        clause.place, clause.opens = place, not before or before.sentence is not clause.sentence
        clause.actor = _actor(clause, named) or (
            before.actor if before and not clause.opens else None
        )
        if clause.actor is None and _is_a_stage_direction(clause, before, named):
            clause.actor = "character"
        if clause.actor == "character":
            clause.tokens[:] = [_idle(each) if each.is_a("HE") else each for each in clause.tokens]
        subject = _subject(clause)
        if subject and _is_somebody(subject) and clause.has_predicate and clause.actor != "I":
            named = subject if clause.rank > Rank.QUOTED else named
    return found


def _idle(token: Token) -> Token:
    return token._replace(kinds=token.kinds | {"IDLE"})


def _split(sentence: Sentence) -> Iterator[Clause]:
    joint: list[Token] = []
    words: list[Token] = []
    for token in rewritten(sentence.tokens):
        if words and token.is_a(f"BREAK {_OPENERS}"):
            yield Clause(sentence, kinds_in(joint), words)
            joint, words = [], []
        elif (
            (token.is_a("FIRST") and _is_complete(words))
            or (token.is_a("i") and len(words) > 1)
            or (token.is_a("that") and has(words, "ASSERT"))
        ):
            cut = len(words) - (words[-1].is_a("я не") and len(words) > 1)
            yield Clause(sentence, kinds_in(joint), words[:cut])
            joint, words = [], words[cut:]
        (joint if token.is_a("BREAK") else words).append(token)
    if words:
        yield Clause(sentence, kinds_in(joint), words)


def _is_complete(words: Sequence[Token]) -> bool:
    """Whether one more verb begins a clause, in a chat that has no commas."""
    verbs = [each for each in words if each.is_a("VERB SHORT_PARTICIPLE согласен согласна")]
    led = bool(words) and words[0].is_a("GERUND") and not words[0].is_a("ACT")
    return led or any(not each.is_a("MODAL RIDER RESOLVED") for each in verbs)


def _actor(clause: Clause, named: Token | None) -> Actor | None:
    """«Он» is the character if they were the last to be `named` as doing anything."""
    subject, told = _subject(clause), clause.has("THIRD PAST")
    if clause.has("FIRST I") and not clause.opens_with("THEY"):
        return "I"
    if subject and subject.is_a("HE"):
        same = named and named.is_a("SELF") and named.is_a("SHE") == subject.is_a("она she")
        return "character" if same else "other"
    if subject and subject.is_a("SELF"):
        return "character"
    if clause.is_english:
        first = next((each for each in clause.tokens if not each.is_a("PERSON")), None)
        if subject and subject is first and len(clause.tokens) > 1 and not clause.is_idle:
            return "other"
        return "thing" if clause.opens_with("the his her my your") else None
    somebody = subject and clause.has_predicate and (told or not subject.who)
    if somebody or clause.has("SECOND IMPERATIVE"):
        return "other"
    if told and clause.has("MANY") and not clause.has("SUBJECT"):
        return "other"
    first = next((each for each in clause.tokens if each.is_a("SUBJECT VERB PREPOSITION")), None)
    return (
        "thing"
        if told and first and first.is_a("SUBJECT") and not first.is_a("CHALLENGE")
        else None
    )


def _subject(clause: Clause) -> Token | None:
    """Of «князь Андрей», the name. After a verb, a name that is not declined is the object."""
    tokens = clause.tokens
    for at, token in enumerate(tokens):
        titled = token.is_a("PERSON") and has(tokens[at + 1 : at + 2], "NOMINATIVE")
        governed = token.is_a("OBLIQUE") and has(tokens[:at], "VERB") and not token.is_a("SELF")
        if (_is_somebody(token) or token.is_a("THEY")) and not (titled or governed):
            return token
    return None


def _is_somebody(token: Token) -> bool:
    return token.is_a("NOMINATIVE STRANGER") or (
        {"ANIMATE", "SUBJECT"} <= token.kinds and not token.is_a("BODY")
    )


def _is_a_stage_direction(clause: Clause, before: Clause | None, named: Token | None) -> bool:
    """«Снимает перчатку», with nobody else in sight to do it; or the same under «Заявка:»."""
    verb_first = clause.opens_with("VERB ADVERB IDLE CHALLENGE PREPOSITION")
    if not (verb_first and clause.has("THIRD DONE")) or clause.has("MANY ME"):
        return False
    unseen = named.is_a("SELF") if named else not (before and before.actor in ("I", "other"))
    return unseen or clause.rank == Rank.DECLARED


def _is_predicate(token: Token) -> bool:
    short = token.is_a("SHORT_ADJECTIVE") and not token.is_a("ADVERB NOUN")
    return short or token.is_a("VERB SHORT_PARTICIPLE STATE")


def is_ornament(tokens: Sequence[Token], at: int) -> bool:
    """Whether a word can be left out of its clause with no change to a move."""
    token, before, after = tokens[at], tokens[:at], tokens[at + 1 :]
    if token.is_a("IDLE BY_MEANS INTERJECTION") and not token.is_a("TELLING"):
        return True
    if token.is_a("TELLING TERMS NAME NUMBER SHOOTING") and not token.is_a("сердцем"):
        return False
    if token.is_a("ADVERB") and not token.is_a("NOUN STATE"):
        return token.word.endswith(("о", "е", "ски", "ly"))
    if token.is_a("WITH"):
        return bool(after) and not after[0].who and is_ornament(tokens, at + 1)
    return _is_of_manner(before, token) or _is_epithet(before, token, after)


def _is_of_manner(before: Sequence[Token], token: Token) -> bool:
    """«С холодной улыбкой», «без тени страха»."""
    for each in (token, *reversed(before[-3:])):
        if each.is_a("WITH"):
            return True
        if each.is_a("ACT TO CHALLENGE FIGHT OFFER BYSTANDER") or not (
            each.is_a("NOUN ADJECTIVE PARTICIPLE") or each.word.isascii()
        ):
            return False
    return False


def _is_epithet(before: Sequence[Token], token: Token, after: Sequence[Token]) -> bool:
    """«Дерзкий вызов», «этого интригана», «рифмоплёта Ленского», “your absurd challenge”."""
    if token.is_a("MY BYSTANDER ACT PREPOSITION") and not token.is_a("друга другу"):
        return False
    nouns = "NAME PERSON TARGET WEAPON CHALLENGE GLOVE DUEL SHOT BY_MEANS SATISFACTION ROUND друг"
    if token.word.isascii():
        led = any(each.is_a("ARTICLE THEE HIM HER THIS my") for each in before[-2:])
        return led and not token.is_a(f"TO of {nouns}") and any(e.is_a(nouns) for e in after[:2])
    if token.is_a("ADJECTIVE PARTICIPLE"):
        head = next(
            (each for each in after if not each.is_a("ADJECTIVE PARTICIPLE") or each.is_a(nouns)),
            None,
        )
        return bool(head and head.is_a(f"{nouns} ANIMATE"))
    pointed = any(each.is_a("этого этому эту этой сего сему") for each in before[-3:])
    titled = bool(after and after[0].who) and not token.is_a("GIVEN_NAME SURNAME")
    return (token.is_a("ANIMATE") and (pointed or titled)) or (pointed and titled)
