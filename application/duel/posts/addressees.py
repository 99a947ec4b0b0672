"""Whom a challenge or an answer is meant for."""

from collections.abc import Sequence
from itertools import pairwise

from campaign_ledger.application.duel.posts.clauses import Clause
from campaign_ledger.application.duel.posts.doubts import Context
from campaign_ledger.application.duel.posts.ornaments import is_ornament
from campaign_ledger.application.duel.posts.patterns import Rank, Token, has
from campaign_ledger.application.duel.posts.phrases import Claim


def addressees(post: Context, claim: Claim) -> list[Token]:
    """All the names that it may mean. Unless they agree, it is not read."""
    sentence = post.sentence(claim.sentence.place)
    tokens = claim.tokens
    end = next((at for at, each in enumerate(tokens) if at and each.is_a("GROUNDS")), len(tokens))
    tokens = tokens[:end]
    names = [each for each in tokens if each.is_a("NAME")]
    if claim.verb != "challenge":
        return names or _addressed(sentence)
    if any(one.is_a("RIVAL дама даму") and two.who for one, two in pairwise(tokens)):
        return []
    if names:
        return names + _listed_after(post, claim)
    before = [e for e in post.clauses if e.place <= claim.place and e.rank > Rank.QUOTED]
    if has(tokens, "HIM HER этого эту") and not has(tokens, "THEE"):
        return _spoken_of(before, has(tokens, "HER эту") and not has(tokens, "HIM GLOVE"))
    asked = [each for each in [*before, *sentence] if each.has("IMPERATIVE YOU")]
    if any(each.has("передайте передай секундант секундантом") for each in asked):
        return []
    twice = [e for e in post.claims if e.verb == "challenge" and e.sentence is claim.sentence]
    return (
        [name for each in twice for name in each.names]
        or _names([each for each in sentence if _is_only_a_name(each, "OBLIQUE")])
        or _addressed(sentence)
        or _turned_to(sentence)
        or _addressed(before)
        or _turned_to(before)
        or _addressed(post.clauses)
        or _names([each for each in post.clauses[:1] if _is_only_a_name(each, "DATIVE")])
    )


def _is_only_a_name(clause: Clause, case: str) -> bool:
    """«Господина Онегина, …, я вызываю», or «Господину Онегину» at the head of a letter."""
    words = clause.tokens
    return all(each.is_a(f"{case} to") or is_ornament(words, at) for at, each in enumerate(words))


def _listed_after(post: Context, claim: Claim) -> list[Token]:
    """«…и Зарецкого», «Или Зарецкого»."""
    later = [each for each in post.prose if each.place > claim.place][:2]
    listed = [each for each in later if not each.has_predicate and len(each.tokens) <= 3]
    return _names([each for each in listed if not each.has("PREPOSITION BYSTANDER NOT")])


def _addressed(clauses: Sequence[Clause]) -> list[Token]:
    """«Онегин, …», and in a chat «онегин ты…»."""
    hailed = [e for e in clauses if e.opens_with("NOMINATIVE") and e.has("YOU IMPERATIVE MENTION")]
    alone = [each for each in clauses if each.is_idle and each.rank > Rank.QUOTED]
    return _names(alone) or [
        e.tokens[0] for e in hailed if e.opens_with("NAME") and not e.has("THIRD")
    ]


def _turned_to(clauses: Sequence[Clause]) -> list[Token]:
    """«Подхожу к Онегину», «сказал он Онегину», where nobody else is named."""
    turned = any(e.is_own and e.has("APPROACH SPEECH") and e.has("NAME") for e in clauses)
    return _names(clauses) if turned else []


def _spoken_of(clauses: Sequence[Clause], female: bool) -> list[Token]:
    """«Его» is the only one whom the post has told of, if it has spoken to nobody."""
    names = _names(clauses)
    others = any(each.has("BYSTANDER SPEECH") for each in clauses) or _addressed(clauses)
    agree = all(each.is_a("FEMALE") == female for each in names)
    return names if agree and not others else []


def _names(clauses: Sequence[Clause]) -> list[Token]:
    return [token for each in clauses for token in each.tokens if token.is_a("NAME")]
