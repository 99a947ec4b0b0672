"""Whether the rest of a post lets a claim stand, by the table in `doubts.toml`."""

from collections.abc import Iterator, Mapping, Sequence, Set
from functools import cache
from typing import NamedTuple

from campaign_ledger.application.duel.posts.clauses import Clause
from campaign_ledger.application.duel.posts.findings import Why
from campaign_ledger.application.duel.posts.lexicon import TARGETS, table
from campaign_ledger.application.duel.posts.patterns import Rank, Token, has, kinds_in
from campaign_ledger.application.duel.posts.phrases import Claim, claims_in

MATTER = {
    "challenge": "SUMMON CHALLENGE GLOVE SATISFACTION",
    "accept": "TAKE AGREE",
    "refuse": "DECLINE SPURN DENY отказ",
    "stop": "END SATISFIED OVER",
    "continue": "ONWARD продолжение продолжения",
    "withdraw": "отзываю отозвать withdraw",
    "aim": "SHOOTING",
}
"""The words by which a clause speaks of each move."""
OPPOSITES = {"accept": "refuse", "refuse": "accept", "stop": "continue", "continue": "stop"}
_IN_ITS_SENTENCE = {"lead", "last", "own", "tail", "next", "reason"}


class _Term(NamedTuple):
    scope: str
    kinds: frozenset[str]
    denied: bool


class _Doubt(NamedTuple):
    why: Why
    places: frozenset[str]
    terms: list[_Term]


@cache
def _doubts() -> list[_Doubt]:
    return [
        _Doubt(Why[row["why"]], frozenset(row["in"].split()), list(map(_term, row["if"].split())))
        for row in table("doubts.toml")["doubts"]
    ]


def _term(text: str) -> _Term:
    scope, _, kinds = text.lstrip("!").partition(":")
    return _Term(scope if kinds else "", frozenset((kinds or scope).split("|")), text[0] == "!")


class Context:
    """A post's clauses: the claims among them, and the prose that was not understood."""

    def __init__(self, clauses: list[Clause], rivals: Set[str]) -> None:
        """The `rivals` are those with whom the author has a challenge or a duel."""
        self.clauses, self.claims = clauses, list(claims_in(clauses))
        claimed = {clause for claim in self.claims for clause in claim.clauses}
        self.prose = [each for each in clauses if each not in claimed and not each.is_idle]
        self._traits = {each: each.kinds | _true(_traits_of(each, rivals)) for each in clauses}
        self._sentences: dict[int, list[Clause]] = {}
        for each in clauses:
            self._sentences.setdefault(each.sentence.place, []).append(each)
        self._whole = frozenset().union(*map(self._traits.__getitem__, self.prose)) | _true(
            {
                "SPARE": any(each.has("SPARE") for each in clauses),
                "OUR_RIVAL": any("OUR_RIVAL" in each for each in self._traits.values()),
                "SIGNED": any(len(e.sentence.tokens) == 1 and e.has("NAME") for e in clauses[-1:]),
            }
        )

    def sentence(self, place: int) -> list[Clause]:
        return self._sentences.get(place, [])

    def hindrance(self, claim: Claim) -> Why | None:
        """What keeps it from being plainly said, within its own sentence."""
        return self._first_doubt(claim, frozenset(), self.sentence(claim.sentence.place))

    def doubt(self, claim: Claim, known: Set[str] = frozenset()) -> Why | None:
        """`known` are more of the move's traits, such as the kinds of a declaration's riders."""
        return self._first_doubt(claim, known | self._traits_of_move(claim), self.clauses)

    def _first_doubt(self, claim: Claim, move: Set[str], clauses: Sequence[Clause]) -> Why | None:
        if claim.rank == Rank.QUOTED:
            return Why.QUOTED
        move = (
            move
            | {claim.tense}
            | ({claim.verb} - {"aim"})
            | _kinds_but_moves(claim.tokens)
            | _true(self._syntax_of(claim))
        )
        suspects = [
            (places, self._scopes(clause, claim, move))
            for clause, places in self._placed(claim, clauses)
        ]
        for doubt in _doubts():
            for places, scopes in suspects:
                heard = "story" in doubt.places or "story" not in places
                fits = heard and not doubt.places.isdisjoint(places - {"story"})
                if fits and all(
                    e.kinds.isdisjoint(scopes[e.scope]) == e.denied for e in doubt.terms
                ):
                    return doubt.why
        return None

    def _placed(self, claim: Claim, clauses: Sequence[Clause]) -> Iterator[tuple[Clause, set[str]]]:
        """Each clause that may raise a doubt, with where it stands."""
        start, end = claim.clauses[0].place, claim.clauses[-1].place
        prose = [each for each in self.prose if each in clauses and each not in claim.clauses]
        last = max((each.place for each in prose if each.place < start), default=None)
        first = min((each.place for each in prose if each.place > end), default=None)
        reasons = False
        yield from ((each, {"own"}) for each in claim.clauses)
        for clause in prose:
            apart = clause.sentence.place - claim.sentence.place
            reasons = reasons or (clause.place > end and clause.opens_with("BECAUSE"))
            places = {
                "earlier": apart < 0,
                "previous": apart == -1,
                "lead": not apart and clause.place < start,
                "last": not apart and clause.place == last,
                "tail": not apart and clause.place > end and not reasons,
                "next": not apart and clause.place == first and not reasons,
                "reason": not apart and reasons,
                "later": apart > 0,
                "following": apart == 1,
                "story": apart and clause.rank < claim.rank,
            }
            overruled = apart < 0 and clause.rank < claim.rank
            if not overruled and (clause.rank > Rank.QUOTED or not apart):
                yield clause, _true(places)

    def _scopes(self, clause: Clause, claim: Claim, move: Set[str]) -> Mapping[str, Set[str]]:
        start, sentence = claim.clauses[0].place, self.sentence(clause.sentence.place)
        between = (
            self.clauses[clause.place + 1 : start + 1]
            if clause in self.sentence(claim.sentence.place)
            else []
        )
        return {
            "": self._traits[clause] | _true(_traits_beside(clause, claim)),
            "first": clause.tokens[0].kinds,
            "joint": clause.joint,
            "link": frozenset().union(*(each.joint for each in between)),
            "sentence": frozenset().union(
                *(self._traits[e] | e.joint | _true(_traits_beside(e, claim)) for e in sentence)
            ),
            "post": self._whole,
            "move": move,
        }

    def _syntax_of(self, claim: Claim) -> Mapping[str, object]:
        """«…что я подниму пистолет и выстрелю»: «и» carries the «что» on."""
        sentence = self.sentence(claim.sentence.place)
        at = sentence.index(claim.clauses[0])
        while at and sentence[at].joint & {"и", "and"} and not sentence[at].has("I"):
            at -= 1
        head, before = sentence[at], sentence[at - 1]
        asserted = (
            at and before.has("ASSERT") and not before.has("NOT") and head.opens_with("что that")
        )
        asserted = asserted and (before.is_own or before.has("IMPERATIVE tell"))
        return {
            "SUBORDINATE": head.opens_with("THAT BECAUSE WHICH") and not asserted,
            "NOW": has(claim.sentence.tokens, "теперь сейчас сегодня now"),
        }

    def _traits_of_move(self, claim: Claim) -> Set[str]:
        answer, bare = claim.verb in OPPOSITES, claim.strength != "plain"
        named = has(claim.tokens, "CHALLENGE DUEL GLOVE SATISFACTION честь honour NAME")
        before = self.clauses[: claim.clauses[0].place]
        traits = {
            "ANSWER": answer,
            "BARE": bare,
            "OBJECTLESS": answer and bare and not named and claim.rank == Rank.STORY,
            "EMPHASISED": claim.rank >= Rank.EMPHASISED,
            "DECLARED": claim.rank == Rank.DECLARED,
            "OTHERWISE": has(claim.sentence.tokens[:2], "нет иначе no"),
            "AWAKE": any(each.has("WAKING") for each in before),
        }
        return {claim.verb, claim.strength} | _true(traits)


def _kinds_but_moves(tokens: Sequence[Token]) -> Set[str]:
    """An English “challenge” or “aim” among its words does not say which move it is."""
    return kinds_in(tokens) - MATTER.keys() - {"ANSWER"}


def _true(traits: Mapping[str, object]) -> set[str]:
    return {trait for trait, holds in traits.items() if holds}


def _traits_of(clause: Clause, rivals: Set[str]) -> Mapping[str, object]:
    sentence, tokens = clause.sentence, clause.tokens
    names = [each.who for each in tokens if each.is_a("NAME")]
    return {
        "MINE": clause.is_own,
        "OTHERS": clause.actor == "other",
        "THINGS": clause.actor == "thing",
        "TOLD": clause.actor in ("other", "thing") and clause.has_predicate,
        "PREDICATE": clause.has_predicate,
        "HANDS": clause.has("TRANSITIVE") and clause.has("ME ANIMATE THIRD DONE"),
        "LONE": len(tokens) == 1,
        "BRIEF": len(tokens) <= 4,
        "OPENING": clause.opens,
        "SOLE": sum(e.is_a("I THEY" if clause.is_english else "VERB") for e in sentence.tokens) < 2,
        "TURNING": clause.opens and ("BUT" in clause.joint or clause.opens_with("TURN")),
        "POINTS_BACK": clause.opens and clause.opens_with("так вот это that"),
        "QUESTION": "?" in sentence.text,
        "COLON": sentence.text.endswith(":"),
        "OUR_RIVAL": any(who & rivals for who in names),
        "OUTSIDER": any(not who & rivals for who in names),
        "AIMED": _aims_in(tokens),
        "PERKS": has(sentence.tokens, "PERK") and not has(sentence.tokens, "WAIT MINUS"),
        "COUNT": any(_counts(tokens, at) for at in range(len(tokens))),
        "FIGURE": any(
            _counts(tokens, at) and (each.word.isdecimal() or has(tokens, "TERMS TRADE MINUS PLUS"))
            for at, each in enumerate(tokens)
        ),
    }


def _traits_beside(clause: Clause, claim: Claim) -> Mapping[str, object]:
    aims = _aims_in(clause.tokens)
    return {
        "SAME": clause.has(MATTER[claim.verb]),
        "OPPOSITE": claim.verb in OPPOSITES and clause.has(MATTER[OPPOSITES[claim.verb]]),
        "THIS_AIM": claim.aim in aims,
        "OTHER_AIM": aims - {claim.aim},
        "SAME_LINE": clause.sentence.line == claim.sentence.line,
        "ECHO": clause.has(claim.tokens[0].word),
        "ASIDE": is_aside(clause, claim),
    }


def is_aside(clause: Clause, claim: Claim) -> bool:
    """Someone else's doing before the move, an earlier day's, or an apology for a late post."""
    whole = clause.sentence.tokens
    if clause.rank == Rank.QUOTED or (has(whole, "APOLOGY") and clause.has("за что for долго")):
        return True
    told = clause.actor in ("other", "thing") and clause.has("THIRD PAST") and not has(whole, "IF")
    bygone = clause.has("PAST") and has(whole, "HABIT")
    return clause.sentence.place < claim.sentence.place and (told or bygone)


def _counts(tokens: Sequence[Token], at: int) -> bool:
    """A number that could be a delay: «до двух» and «две секунды», but not «два года»."""
    after = tokens[at + 1 : at + 2]
    counted = has(after, "NOUN ADJECTIVE VERB из of") and not has(after, "UNIT TERMS TO")
    signed = at and tokens[at - 1].is_a("MINUS PLUS") and tokens[at].word.isdecimal()
    return bool(signed) or (tokens[at].is_a("0 1 2 3") and not counted)


def _aims_in(tokens: Sequence[Token]) -> set[str | None]:
    """«В грудь», and not «грудь болит»."""
    return {
        TARGETS[each.word]
        for at, each in enumerate(tokens)
        if each.is_a("TARGET")
        and (each.is_a("вверх ввысь") or has(tokens[max(at - 3, 0) : at], "TO"))
    }
