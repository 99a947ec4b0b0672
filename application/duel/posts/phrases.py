"""The clauses that are wholly a phrase of `grammar.toml`, said as the writer's own act."""

from collections.abc import Iterator, Sequence
from functools import cache
from itertools import groupby
from typing import Literal, NamedTuple

from campaign_ledger.application.duel.posts.clauses import Clause
from campaign_ledger.application.duel.posts.lexicon import TARGETS
from campaign_ledger.application.duel.posts.ornaments import is_a_place, is_ornament
from campaign_ledger.application.duel.posts.patterns import (
    GRAMMAR,
    Rank,
    Slot,
    Token,
    has,
    kinds_in,
    may_match,
    patterns,
)
from campaign_ledger.application.duel.posts.sentences import Sentence
from campaign_ledger.domain.duel.aims import AimId

Strength = Literal["plain", "short", "hint"]
Tense = Literal["present", "past", "future"]
_STRENGTHS: tuple[Strength, ...] = ("plain", "short", "hint")
_LONGEST = 4
"""In clauses, since «Вызываю вас, сударь, на дуэль» is one phrase."""


class Claim(NamedTuple):
    """Words that are a move, unless something around them says otherwise."""

    verb: str
    strength: Strength
    tense: Tense
    clauses: tuple[Clause, ...]
    tokens: tuple[Token, ...]

    @classmethod
    def of(cls, clause: Clause) -> "Claim":
        """For asking what would stand in the way of a clause that is no phrase."""
        return cls("aim", "plain", "present", (clause,), tuple(clause.tokens))

    @property
    def place(self) -> int:
        return self.clauses[0].place

    @property
    def sentence(self) -> Sentence:
        return self.clauses[0].sentence

    @property
    def rank(self) -> Rank:
        ranks = [each.rank for each in self.clauses]
        return Rank.QUOTED if Rank.QUOTED in ranks else max(ranks)

    @property
    def names(self) -> list[Token]:
        return [each for each in self.tokens if each.is_a("NAME")]

    @property
    def aim(self) -> AimId | None:
        return next((TARGETS[each.word] for each in self.tokens if each.is_a("TARGET")), None)


class _Phrase(NamedTuple):
    verb: str
    strength: Strength
    needed: list[Slot]
    allowed: frozenset[str]


def claims_in(post: Sequence[Clause]) -> Iterator[Claim]:
    for _, group in groupby(post, lambda each: each.sentence.place):
        clauses, at = list(group), 0
        while at < len(clauses):
            found = next(filter(None, map(_claims_of, _runs(clauses[at:]))), None)
            yield from found or ()
            at += len(found[0].clauses) if found else 1


def _runs(clauses: Sequence[Clause]) -> Iterator[Sequence[Clause]]:
    """Longest first. An address is part of a phrase only within it, or beside a dash or colon."""
    for length in range(min(len(clauses), _LONGEST), 1, -1):
        run = clauses[:length]
        joined = all(each.joint and not each.joint & {"AND", "BUT", "SO"} for each in run[1:])
        opens = not run[0].is_idle or run[0].has("SELF")
        closes = not run[-1].is_idle or run[-1].joint & {":", "—"}
        if joined and opens and closes:
            yield run
    yield clauses[:1]


def _claims_of(run: Sequence[Clause]) -> list[Claim]:
    """At most one for each move: «К барьеру!» may be any of three, and «стреляем снова»
    continues a duel and is no shot."""
    tokens = tuple(token for clause in run for token in clause.tokens)
    present, found = kinds_in(tokens), {}
    for phrase in _phrases():
        if phrase.verb not in found and may_match(phrase.needed, present):
            verbs = _fit(phrase, tokens)
            if verbs is not None and (tense := _tense(verbs, run, phrase.verb)):
                found[phrase.verb] = Claim(phrase.verb, phrase.strength, tense, tuple(run), tokens)
    if "withdraw" in found:
        return [found["withdraw"]]
    if len(found) > 1 and "aim" in found and not found["aim"].aim:
        del found["aim"]
    return list(found.values())


@cache
def _phrases() -> list[_Phrase]:
    found = []
    for verb, lists in GRAMMAR["phrases"].items():
        anywhere = patterns(lists["any"])[0]
        for strength in _STRENGTHS:
            for slots in patterns(lists.get(strength, "")):
                needed = [each for each in slots if not each.optional]
                optional = [each.kinds for each in slots + anywhere if each.optional]
                found.append(_Phrase(verb, strength, needed, frozenset().union(*optional)))
    return found


def _fit(phrase: _Phrase, tokens: Sequence[Token]) -> list[Token] | None:
    """The verbs that the writer must be doing; None unless every word is accounted for."""
    left, verbs = dict(enumerate(tokens)), []
    for slot in phrase.needed:
        at = next((at for at, each in left.items() if slot.kinds & each.kinds), None)
        if at is None:
            return None
        token = left.pop(at)
        if slot is phrase.needed[0] and token.is_a("ACT") and token.word not in slot.kinds:
            verbs.append(token)
    infinitive = has(tokens, "INFINITIVE") or any(
        each.word.isascii() and each.is_a("ACT") for each in tokens
    )
    for at, token in left.items():
        if infinitive and token.is_a("MODAL RESOLVED DEMAND AGREE предлагаю"):
            verbs.insert(0, token)
        elif _is_grounds(phrase, tokens, at):
            tokens = tokens[:at]
            break
        elif not (token.kinds & phrase.allowed or _is_harmless(phrase, tokens, at)):
            return None
    targets = {TARGETS[each.word] for each in tokens if each.is_a("TARGET")}
    return verbs if len(targets) < 2 and sum(e.is_a("NAME") for e in tokens) < 2 else None


def _is_harmless(phrase: _Phrase, tokens: Sequence[Token], at: int) -> bool:
    """The weaker the phrase, the less may stand beside it."""
    token, before = tokens[at], tokens[:at]
    if token.is_a("to") or (token.is_a("что that") and not before):
        return True
    if phrase.strength == "hint":
        epithet = token.is_a("ADJECTIVE") and phrase.verb != "aim" and is_ornament(tokens, at)
        return epithet or token.is_a("IDLE SIDE")
    if is_ornament(tokens, at):
        # Any other adverb may be a degree: «недостаточно удовлетворён».
        return token.is_a("IDLE") or not (token.is_a("ADVERB") and has(tokens, "SATISFIED"))
    # «Стреляться с мальчишкой у старой мельницы».
    with_whom = has(tokens[: at + 1][-3:], "с") and has(tokens[at : at + 2], "ANIMATE")
    fight = phrase.verb in ("challenge", "accept", "refuse") and has(before, "FIGHT")
    return fight and (with_whom or (phrase.verb != "refuse" and is_a_place(tokens, at)))


def _is_grounds(phrase: _Phrase, tokens: Sequence[Token], at: int) -> bool:
    """«…за оскорбление Ольги», to the clause's end. «За Онегина» would be in his stead."""
    first, *words = tokens[at:]
    outright = first.is_a("ввиду") and phrase.strength == "plain"
    if not (outright or (first.is_a("GROUNDS") and phrase.verb in ("challenge", "refuse"))):
        return False
    stead = not first.is_a("ввиду") and len(words) < 2 and all(e.is_a("NAME ME HIM") for e in words)
    words = words[1:] if has(words[:1], "that") else words
    complete = may_match(phrase.needed, kinds_in(tokens[:at]))
    words = [each for each in words if not each.is_a("TARGET")] if phrase.verb != "aim" else words
    return complete and not stead and not has(words, "TELLING TERMS NUMBER RIDER")


def _tense(verbs: Sequence[Token], run: Sequence[Clause], move: str) -> Tense | None:
    """None unless it is the writer who acts."""
    if not verbs:
        return "present"
    verb, declared = verbs[0], run[0].rank == Rank.DECLARED
    actor = next(each.actor for each in run if verb in each.tokens)
    if verb.is_a("FIRST"):
        return "future" if verb.is_a("FUTURE") else "present"
    if verb.word.isascii() and not verb.is_a("DONE"):
        # An English verb with no subject may be a command to someone else.
        beside = [each for each in run[0].sentence.tokens if all(each not in e.tokens for e in run)]
        ordered = not declared and actor is None and not verb.word.endswith("ing")
        ordered = ordered and has(beside, "NAME PERSON THEY BYSTANDER SPEECH go")
        return None if ordered or actor in ("other", "thing") else "present"
    if verb.is_a("THIRD"):
        return "present" if actor in ("character", "someone") and not verb.is_a("MANY") else None
    if verb.is_a("DONE"):
        own = actor in ("I", "character", "someone") or (actor is None and verb.is_a("MODAL"))
        return ("present" if declared or verb.is_a("MODAL") else "past") if own else None
    if verb.is_a("GERUND"):
        own = actor in ("I", "character") or has(run[0].sentence.tokens, "FIRST") or declared
        return "present" if move == "aim" and own and actor != "other" else None
    resolved = verb.is_a("RESOLVED согласен согласна") or (declared and verb.is_a("INFINITIVE"))
    return "present" if resolved else None
