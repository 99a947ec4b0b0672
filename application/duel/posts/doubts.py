"""Whether the rest of a post lets a claim stand, by the table in `doubts.toml`."""

from collections.abc import Iterator, Mapping, Sequence, Set
from functools import cache
from typing import NamedTuple

from campaign_ledger.application.duel.posts import traits
from campaign_ledger.application.duel.posts.clauses import Clause
from campaign_ledger.application.duel.posts.findings import Why
from campaign_ledger.application.duel.posts.lexicon import table
from campaign_ledger.application.duel.posts.patterns import Rank
from campaign_ledger.application.duel.posts.phrases import Claim, claims_in

Scopes = Mapping[str, Set[str]]
"""What is true of a clause and of what is around it, under the prefix that asks for each."""


class _Term(NamedTuple):
    scope: str
    kinds: frozenset[str]
    denied: bool


class Doubt(NamedTuple):
    why: Why
    places: frozenset[str]
    terms: list[_Term]

    def fits(self, places: Set[str], scopes: Scopes) -> bool:
        if self.places.isdisjoint(places - {"story"}) or "story" in places - self.places:
            return False
        return all(each.kinds.isdisjoint(scopes[each.scope]) == each.denied for each in self.terms)


@cache
def doubts() -> list[Doubt]:
    return [
        Doubt(Why[row["why"]], frozenset(row["in"].split()), list(map(_term, row["if"].split())))
        for row in table("doubts.toml")["doubts"]
    ]


def _term(text: str) -> _Term:
    scope, _, kinds = text.lstrip("!").partition(":")
    return _Term(scope if kinds else "", frozenset((kinds or scope).split("|")), text[0] == "!")


class Context:
    """A post's clauses: the claims among them, and the prose that was not understood."""

    def __init__(self, clauses: list[Clause], rivals: Set[str]) -> None:
        self.clauses, self.claims, self._rivals = clauses, list(claims_in(clauses)), rivals
        claimed = {clause for claim in self.claims for clause in claim.clauses}
        self.prose = [each for each in clauses if each not in claimed and not each.is_idle]
        self._sentences: dict[int, list[Clause]] = {}
        for each in clauses:
            self._sentences.setdefault(each.sentence.place, []).append(each)
        self._traits = {each: traits.of_clause(each, rivals) for each in clauses}
        self._whole = set[str]().union(*self._traits.values())
        if clauses and clauses[-1].has("NAME") and len(clauses[-1].sentence.tokens) == 1:
            self._whole.add("SIGNED")

    def sentence(self, place: int) -> list[Clause]:
        return self._sentences.get(place, [])

    def hindrance(self, claim: Claim) -> Why | None:
        """What keeps it from being plainly said, within its own sentence."""
        own = [each for each in self.prose if each.sentence is claim.sentence]
        return self._first_doubt(claim, traits.of_move(claim, self.clauses) - {"aim"}, own)

    def doubt(self, claim: Claim, known: Set[str] = frozenset()) -> Why | None:
        """`known` are more of the move's traits, such as the kinds of a declaration's riders."""
        # A mere hint at another move, such as «стреляться», is no better than prose.
        hints = [
            e for e in self.claims if e.strength == "hint" and e.verb not in (claim.verb, "aim")
        ]
        akin = {clause for each in self.claims if each not in hints for clause in each.clauses}
        prose = {*self.prose, *(clause for each in hints for clause in each.clauses)} - akin
        move = known | traits.of_move(claim, self.clauses)
        return self._first_doubt(claim, move, sorted(prose, key=lambda each: each.place))

    def _first_doubt(self, claim: Claim, move: Set[str], prose: Sequence[Clause]) -> Why | None:
        if claim.rank == Rank.QUOTED:
            return Why.QUOTED
        suspects = list(self._suspects(claim, move, prose))
        return next((e.why for e in doubts() if any(e.fits(*each) for each in suspects)), None)

    def _suspects(
        self, claim: Claim, move: Set[str], prose: Sequence[Clause]
    ) -> Iterator[tuple[Set[str], Scopes]]:
        wholes: dict[int, Set[str]] = {}
        for clause, places in _placed(claim, prose):
            place = clause.sentence.place
            if place not in wholes:
                parts = (
                    self._traits[e] | e.joint | traits.beside(e, claim)
                    for e in self.sentence(place)
                )
                wholes[place] = set[str]().union(*parts)
            first, last = sorted((clause.place, claim.place))
            between = self.clauses[first + 1 : last + 1] if place == claim.sentence.place else []
            scopes = {
                "": self._traits[clause] | traits.beside(clause, claim),
                "first": clause.tokens[0].kinds,
                "joint": clause.joint,
                "link": set[str]().union(*(each.joint for each in between)),
                "sentence": wholes[place],
                "post": self._whole,
                "move": move,
            }
            yield places, scopes


def _placed(claim: Claim, prose: Sequence[Clause]) -> Iterator[tuple[Clause, set[str]]]:
    """Each clause that may raise a doubt, with where it stands."""
    yield from ((each, {"own"}) for each in claim.clauses)
    start, end = claim.place, claim.clauses[-1].place
    last = max((each.place for each in prose if each.place < start), default=None)
    first = min((each.place for each in prose if each.place > end), default=None)
    reasons = False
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
        if apart < 0 and clause.rank < claim.rank:
            places = {"above": apart == -1}
        if clause.rank > Rank.QUOTED or not apart:
            yield clause, traits.true_of(places)
