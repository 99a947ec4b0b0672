"""The one declaration that a post makes, with all that rides on it, or why there is none."""

from collections.abc import Sequence
from typing import get_args

from campaign_ledger.application.duel.posts.clauses import Clause
from campaign_ledger.application.duel.posts.doubts import Context
from campaign_ledger.application.duel.posts.findings import Found, Why
from campaign_ledger.application.duel.posts.patterns import Token, has, kinds_in
from campaign_ledger.application.duel.posts.phrases import Claim
from campaign_ledger.application.duel.posts.traits import is_aside
from campaign_ledger.domain.duel.aims import DELAYS, Order


def declaration(post: Context, shots: Sequence[Claim], *, ongoing: bool) -> Found | Why:
    """Of the claims to an aim that are believed. `ongoing` is for a post that continues a duel."""
    chosen = max(shots, key=lambda each: (bool(each.aim), each.rank, each.strength == "plain"))
    riders = _riders(post, chosen)
    if isinstance(riders, Why):
        return riders
    delays = {n for each in riders if each.is_a("DELAY BONUS") for n in each.numbers}
    delays |= {0} if has(riders, "NO_DELAY") else set()
    if len(delays) > 1 or not delays <= set(DELAYS):
        return Why.DELAY
    fired = any(not has(each.tokens, "AIM POINT") for each in shots)
    known = kinds_in(riders) | ({"FIRED"} if fired else set()) | ({"ONGOING"} if ongoing else set())
    if why := post.doubt(chosen, known) or _rival(post, chosen, shots):
        return why
    if not chosen.aim and not delays and not any(has(each.tokens, "FIRE SHOT") for each in shots):
        return Why.UNCLEAR
    values = {
        "aim": chosen.aim or "body",
        "delay": min(delays, default=0),
        "spare": has(riders, "SPARE"),
        "fortune": tuple(dict.fromkeys(_order(each) for each in riders if each.is_a("ORDER"))),
        "then": "until-wounded" if has(riders, "FIRST_BLOOD") else None,
    }
    verb = "plan" if has(riders, "STANDING") else "aim"
    return Found(verb, values, chosen.sentence.text)


def _order(rider: Token) -> Order:
    order: Order = next(each for each in get_args(Order) if rider.is_a(f"ORDER_{each.upper()}"))
    return order


def _riders(post: Context, chosen: Claim) -> list[Token] | Why:
    """One that is not plainly the writer's, and plainly for this shot, spoils the declaration."""
    found = []
    marked = [token for each in post.clauses if each.rank >= chosen.rank for token in each.tokens]
    for clause in post.clauses:
        idle = "REMARK BONUS" if has(clause.sentence.tokens, "PERK") else "REMARK"
        riders = [each for each in clause.tokens if each.is_a("RIDER") and not each.is_a(idle)]
        if not riders or is_aside(clause, chosen):
            continue
        why = Why.DELAY if has(riders, "DELAY BONUS NO_DELAY") else Why.CONDITION
        if clause.rank < chosen.rank and clause.sentence.place < chosen.sentence.place:
            # The story told it, and the marked line must say as much or say otherwise.
            if not all(has(marked, each.word) or each.is_a("NO_DELAY") for each in riders):
                return why
        elif _is_plain(post, clause):
            found += riders
        else:
            return why
    return found


def _is_plain(post: Context, clause: Clause) -> bool:
    """«−2 к реакции из-за раны» is suffered, and not chosen."""
    whole = clause.sentence.tokens
    understood = clause not in post.prose or (
        clause.has("FIRST THIRD") and not clause.has("TELLING")
    )
    anothers = clause.has("VERB") and not clause.is_own
    suffered = clause.has("DELAY") and has(whole, "WOUND") and not has(whole, "BIDE TRADE")
    return understood and not (anothers or suffered or post.hindrance(Claim.of(clause)))


def _rival(post: Context, chosen: Claim, shots: Sequence[Claim]) -> Why | None:
    """Another aim in so many words, or one that is put off or weighed."""
    for each in post.claims:
        if each.verb != "aim" or each is chosen or each.rank < chosen.rank:
            continue
        why, later = post.hindrance(each), each.place > chosen.place
        conditional = has(each.sentence.tokens, "IF") or why == Why.CONDITION
        if (conditional and each.aim) or (later and (conditional or why == Why.DOUBT)):
            return Why.CONDITION if conditional else why
        weighed = each.strength == "hint" and chosen.strength == "plain" and post.prose
        told = (each not in shots or weighed) and not later and chosen.aim
        if each.aim not in (None, chosen.aim) and not told:
            return Why.TWO_AIMS
    return None
