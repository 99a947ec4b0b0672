"""The moves that one post amounts to. Whatever is in doubt is left unread, with its reason."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from campaign_ledger.application.duel.posts.actors import find_actors
from campaign_ledger.application.duel.posts.addressees import addressees
from campaign_ledger.application.duel.posts.aiming import declaration
from campaign_ledger.application.duel.posts.clauses import clauses_of
from campaign_ledger.application.duel.posts.doubts import Context
from campaign_ledger.application.duel.posts.findings import Found, Unread, Why
from campaign_ledger.application.duel.posts.patterns import GRAMMAR, Rank, has
from campaign_ledger.application.duel.posts.people import People
from campaign_ledger.application.duel.posts.phrases import Claim
from campaign_ledger.application.duel.posts.sentences import declares, sentences_of
from campaign_ledger.application.duel.posts.traits import OPPOSITES, matter_of
from campaign_ledger.application.duel.posts.turns import Turn, is_believed, turn_of
from campaign_ledger.domain.engine.state import Campaign
from campaign_ledger.domain.messages import Message, msg

_MOST_WORDS, _MOST_CLAIMS = 150, 20
"""Of one sentence, and of one post. The work grows faster than either."""


@dataclass
class Intentions:
    found: list[Found] = field(default_factory=list)
    unread: list[Unread] = field(default_factory=list)

    def leave(self, text: str, why: Why | Message) -> None:
        if all(text != each.text for each in self.unread):
            self.unread.append(Unread(text, why.value if isinstance(why, Why) else why))

    def take_back(self, moves: Sequence[Found], why: Why) -> None:
        for each in list(moves):
            self.found.remove(each)
            self.leave(each.text, why)


def intentions_of(text: str, campaign: Campaign, people: People, author: str | None) -> Intentions:
    sentences, turn = sentences_of(text, people, author), turn_of(campaign, author)
    if all(len(each.tokens) <= _MOST_WORDS for each in sentences):
        find_actors(clauses := clauses_of(sentences))
        post = Context(clauses, {*turn.callers, turn.opponent or ""})
        if len(post.claims) <= _MOST_CLAIMS:
            return _Reader(post, turn, campaign).read(labelled=declares(text))
    return Intentions(unread=[Unread(text, Why.TOO_LONG.value)])


class _Reader:
    def __init__(self, post: Context, turn: Turn, campaign: Campaign) -> None:
        self._post, self._turn, self._campaign = post, turn, campaign
        self._result = Intentions()

    def read(self, *, labelled: bool) -> Intentions:
        post, result = self._post, self._result
        if any(each.verb == "fortune" and each.rank > Rank.QUOTED for each in post.claims):
            return self._reroll()
        believed = [
            e for e in post.claims if is_believed(e, post, self._turn) and not post.hindrance(e)
        ]
        firm = [each.rank for each in believed if each.strength != "hint" and each.verb != "aim"]
        shots = [each for each in believed if each.verb == "aim"]
        others = [each for each in believed if each.verb != "aim"]
        others = [e for e in others if e.strength != "hint" or all(e.rank > rank for rank in firm)]
        least = Rank.DECLARED if labelled else Rank.STORY
        aim = self._aim(shots, least, ongoing=any(each.verb == "continue" for each in others))
        top = max([least, *(each.rank for each in (believed if aim else others))])
        for claim in others:
            # The story's «Принимаю» stands beside a marked aim, which needs it.
            serves = aim and claim.verb in ("accept", "continue")
            stands = claim.rank == (max(each.rank for each in others) if serves else top)
            move = self._move(claim, others) if stands else Why.OVERRULED
            if not isinstance(move, Found):
                result.leave(claim.sentence.text, move)
            elif not any(_same(move, each) for each in result.found):
                result.found.append(move)
        if len(challenges := [each for each in result.found if each.verb == "challenge"]) > 1:
            result.take_back(challenges, Why.CONTRARY)
        result.found.sort(key=self._place_in_queue)
        if aim:
            self._add_aim(aim)
        self._mention()
        return result

    def _reroll(self) -> Intentions:
        """Whatever else the post does would rest on a die that is yet to be rolled."""
        claims = self._post.claims
        named = [each for each in claims if each.verb == "fortune" and each.strength == "plain"]
        alone = len(named) == 1 and all(each.verb == "fortune" for each in claims)
        why = self._post.doubt(named[0]) if alone else Why.FORTUNE
        if why:
            for each in claims:
                self._result.leave(each.sentence.text, why)
        else:
            self._result.found.append(Found("fortune", {}, named[0].sentence.text, named[0].tokens))
        return self._result

    def _aim(self, shots: Sequence[Claim], least: Rank, *, ongoing: bool) -> Found | None:
        marked = any(each.rank >= least for each in shots)
        aim = declaration(self._post, shots, ongoing=ongoing) if marked else Why.OVERRULED
        if isinstance(aim, Found):
            return aim
        for each in shots:
            self._result.leave(each.sentence.text, aim)
        return None

    def _move(self, claim: Claim, believed: Sequence[Claim]) -> Found | Why | Message:
        if why := self._post.doubt(claim) or self._contradiction(claim, believed):
            return why
        names, callers = addressees(self._post, claim), self._turn.callers
        named = frozenset.intersection(*(each.who for each in names)) if names else frozenset()
        values: dict[str, object] = {}
        if claim.verb == "challenge":
            if len(named) > 1:
                fitting = [each.name for who, each in self._campaign.roster.items() if who in named]
                return msg(
                    "“{typed}” could be any of: {names}.", typed=names[0].word, names=fitting
                )
            if not named:
                return Why.NO_TARGET
            values["opponent"] = min(named)
        elif claim.verb in ("accept", "refuse") and names:
            meant = named & set(callers) if callers or not claim.names else named
            if len(meant) == 1:
                values["challenger"] = min(meant)
            elif claim.names or callers:
                return Why.UNCLEAR
        elif claim.verb in ("stop", "continue") and self._turn.duel and not self._turn.decides:
            return Why.NOT_CHALLENGER
        return Found(claim.verb, values, claim.sentence.text)

    def _contradiction(self, claim: Claim, believed: Sequence[Claim]) -> Why | None:
        for other in self._post.claims:
            later = other.place > claim.place
            near = later or other.sentence is claim.sentence
            if other.verb == OPPOSITES.get(claim.verb) and other.rank >= claim.rank:
                apart = claim.names and other.names and not claim.names[0].who & other.names[0].who
                if not apart and (other in believed or (near and other.strength != "hint")):
                    return Why.CONTRARY
            first, second = (claim, other) if later else (other, claim)
            if (first.verb, second.verb) == ("challenge", "withdraw") and first.rank > Rank.QUOTED:
                return Why.RETRACTED
        return None

    def _place_in_queue(self, move: Found) -> int:
        """Challenges are answered oldest first, whichever the post names first."""
        caller, callers = move.values.get("challenger"), self._turn.callers
        return callers.index(caller) if caller in callers else 0

    def _add_aim(self, aim: Found) -> None:
        """A declaration follows the answer or the decision that opens its exchange."""
        result, turn = self._result, self._turn
        verbs = {each.verb for each in result.found}
        if "stop" in verbs or ("refuse" in verbs and "accept" not in verbs):
            result.take_back(result.found, Why.CONTRARY)
            result.leave(aim.text, Why.CONTRARY)
            return
        values = dict(aim.values)
        if not (values["then"] and (turn.decides or ("challenge" in verbs and not turn.duel))):
            del values["then"]
        verb = "plan" if "then" in values else aim.verb
        if turn.duel:
            early = bool(verbs & {"accept", "challenge"}) and "continue" not in verbs
        else:
            unanswered = turn.callers and (self._post.prose or result.unread)
            early = "accept" not in verbs and bool(unanswered or (verbs and verb == "aim"))
        if early:
            result.leave(aim.text, Why.TOO_EARLY)
        else:
            result.found.append(Found(verb, values, aim.text))

    def _mention(self) -> None:
        """What speaks of a move that was not read. Beside one that was, only the author's own."""
        post, result = self._post, self._result
        read = {"aim" if each.verb == "plan" else each.verb for each in result.found}
        read |= {OPPOSITES.get(each, each) for each in read}
        unread = " ".join(matter_of(verb) for verb in GRAMMAR["phrases"] if verb not in read)
        claimed = {clause: each for each in post.claims for clause in each.clauses}
        for clause in post.clauses:
            claim, text = claimed.get(clause), clause.sentence.text
            meant = clause.rank > Rank.QUOTED and clause.has("FIRST") and not clause.has("NOT")
            if clause.has("BY_HAND") and clause.rank > Rank.QUOTED:
                result.leave(text, Why.BY_HAND)
            elif clause.has("ORDER REROLL") and "aim" not in read:
                result.leave(text, Why.FORTUNE)
            elif claim and claim.verb not in read:
                if not read or (
                    claim.rank > Rank.QUOTED
                    and (claim.strength != "hint" or has(claim.tokens, "TO"))
                ):
                    result.leave(text, post.hindrance(claim) or Why.STORY)
            elif not claim and clause.has(unread) and (meant or not read):
                why = Why.UNCLEAR if clause.is_own else Why.STORY
                why = Why.NEGATION if clause.has("NOT") else why
                result.leave(text, post.hindrance(Claim.of(clause)) or why)


def _same(one: Found, other: Found) -> bool:
    return one.verb == other.verb and (
        one.values == other.values or not one.values or not other.values
    )
