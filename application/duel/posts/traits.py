"""What `doubts.toml` can ask about a clause or a move, beside the kinds of its words."""

from collections.abc import Mapping, Sequence, Set

from campaign_ledger.application.duel.posts.clauses import Clause
from campaign_ledger.application.duel.posts.lexicon import TARGETS
from campaign_ledger.application.duel.posts.patterns import Rank, Token, has, kinds_in
from campaign_ledger.application.duel.posts.phrases import Claim

OPPOSITES = {"accept": "refuse", "refuse": "accept", "stop": "continue", "continue": "stop"}
_BY_WHOM = ("ым", "им", "ом", "ем")


def matter_of(verb: str) -> str:
    """The kind of the words by which a clause speaks of this move."""
    return f"OF_{verb.upper()}"


def true_of(traits: Mapping[str, object]) -> set[str]:
    return {trait for trait, holds in traits.items() if holds}


def of_clause(clause: Clause, rivals: Set[str]) -> Set[str]:
    """The `rivals` are those with whom the author has a challenge or a duel."""
    sentence, tokens = clause.sentence, clause.tokens
    names = [each.who for each in tokens if each.is_a("NAME")]
    counts = [each.word for at, each in enumerate(tokens) if _could_be_a_delay(tokens, at)]
    traits = {
        "MINE": clause.is_own,
        "OTHERS": clause.actor == "other",
        "TOLD": clause.actor and not clause.is_own and clause.has_predicate,
        "PREDICATE": clause.has_predicate,
        "LONE": len(tokens) == 1,
        "BRIEF": len(tokens) <= 4,
        "OPENING": clause.opens,
        "TURNING": clause.opens and ("BUT" in clause.joint or clause.opens_with("TURN")),
        "ONLY_VERB": sum(e.is_a("I THEY" if clause.is_english else "VERB") for e in sentence.tokens)
        < 2,
        "POINTS_BACK": has(sentence.tokens[:1], "так таков вот это было that"),
        "QUESTION": "?" in sentence.text,
        "COLON": sentence.text.endswith(":"),
        "OUR_RIVAL": any(who & rivals for who in names),
        "OUTSIDER": any(not who & rivals for who in names),
        "BY_ANOTHER": any(e.is_a("NAME") and e.word.endswith(_BY_WHOM) for e in tokens),
        "AIMED": _aims_in(tokens),
        "PERKS": has(sentence.tokens, "PERK") and not has(sentence.tokens, "WAIT MINUS"),
        "COUNT": counts,
        "FIGURE": any(each.isdecimal() or clause.has("TERMS TRADE MINUS") for each in counts),
    }
    return clause.kinds | true_of(traits)


def beside(clause: Clause, claim: Claim) -> Set[str]:
    aims = _aims_in(clause.tokens)
    traits = {
        "SAME": clause.has(matter_of(claim.verb)),
        "OPPOSITE": clause.has(matter_of(OPPOSITES.get(claim.verb, ""))),
        "THIS_AIM": claim.aim in aims,
        "OTHER_AIM": aims - {claim.aim},
        "NO_AGAIN": claim.verb == "refuse" and clause.opens_with("нет no"),
        "SAME_LINE": clause.sentence.line == claim.sentence.line,
        "ECHO": any(clause.has(each.word) for each in claim.tokens if not each.is_a("IDLE")),
        "ASIDE": is_aside(clause, claim),
    }
    return true_of(traits)


def of_move(claim: Claim, post: Sequence[Clause]) -> Set[str]:
    answer, bare = claim.verb in OPPOSITES, claim.strength != "plain"
    named = has(claim.tokens, "CHALLENGE DUEL GLOVE SATISFACTION NAME честь honour")
    traits = {
        "ANSWERS": answer,
        "BARE": bare,
        "OBJECTLESS": answer and bare and not named and claim.rank == Rank.STORY,
        "EMPHASISED": claim.rank >= Rank.EMPHASISED,
        "DECLARED": claim.rank == Rank.DECLARED,
        "SUBORDINATE": _is_subordinate(post, claim.place),
        "VOICED": claim.sentence.spoken and has(claim.sentence.tokens, "SELF я"),
        "EXCLAIMED": claim.sentence.text.endswith("!") and not claim.sentence.spoken,
        "NOW": has(claim.sentence.tokens, "теперь сейчас сегодня now"),
        "OTHERWISE": has(claim.sentence.tokens[:2], "нет иначе no"),
    }
    # An English “challenge” or “aim” among its words does not say which move it is.
    words = kinds_in(claim.tokens) - {"aim", "challenge", *OPPOSITES}
    return {claim.verb, claim.strength, claim.tense} | true_of(traits) | words


def is_aside(clause: Clause, claim: Claim) -> bool:
    """Someone else's doing before the move, an earlier day's, or an apology for a late post."""
    whole = clause.sentence.tokens
    if clause.rank == Rank.QUOTED or (has(whole, "APOLOGY") and clause.has("за что for долго")):
        return True
    told = clause.actor and not clause.is_own and clause.has("THIRD PAST") and not has(whole, "IF")
    bygone = clause.has("PAST") and has(whole, "HABIT")
    return clause.sentence.place < claim.sentence.place and bool(told or bygone)


def _is_subordinate(post: Sequence[Clause], at: int) -> bool:
    """«…что я подниму пистолет и выстрелю»: «и» carries the «что» on. «Заявляю, что» is none."""
    while not post[at].opens and post[at].joint & {"и", "and"} and not post[at].has("I"):
        at -= 1
    head, lead = post[at], post[at - 1]
    asserts = (
        lead.has("ASSERT")
        and not lead.has("NOT")
        and (lead.is_own or lead.has("IMPERATIVE RESOLVED ведомо known"))
    )
    asserted = asserts and not head.opens and head.opens_with("что that")
    return head.opens_with("THAT BECAUSE WHICH") and not asserted


def _could_be_a_delay(tokens: Sequence[Token], at: int) -> bool:
    """«До двух», «две секунды» and «+5», but not «два года»."""
    after = tokens[at + 1 : at + 2]
    counted = has(after, "NOUN ADJECTIVE VERB из of") and not has(after, "UNIT TERMS TO")
    signed = has(tokens[:at][-1:], "MINUS PLUS") and tokens[at].word.isdecimal()
    return signed or (tokens[at].is_a("0 1 2 3") and not counted)


def _aims_in(tokens: Sequence[Token]) -> set[str | None]:
    """«В грудь», and not «грудь болит»."""
    return {
        TARGETS[each.word]
        for at, each in enumerate(tokens)
        if each.is_a("TARGET") and (each.is_a("вверх ввысь") or has(tokens[:at][-3:], "TO"))
    }
