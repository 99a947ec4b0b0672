"""The moves that one post amounts to. Whatever is in doubt is left unread, with its reason."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field

from campaign_ledger.application.duel.posts import aiming, lexicon, surroundings
from campaign_ledger.application.duel.posts.clauses import core_of, in_first_person, is_address
from campaign_ledger.application.duel.posts.courtesies import Cue, cues_in
from campaign_ledger.application.duel.posts.declarations import take_extras
from campaign_ledger.application.duel.posts.findings import Found, Unread, Why
from campaign_ledger.application.duel.posts.people import People
from campaign_ledger.application.duel.posts.sentences import Rank, declares, sentences_of
from campaign_ledger.domain.duel.state import SEASON
from campaign_ledger.domain.engine.state import Campaign
from campaign_ledger.domain.messages import Message, msg

_MOST_WORDS, _MOST_SENTENCES = 120, 60
"""Of one sentence, and of those that may be moves. The work grows faster than either."""
_TELLING = re.compile(
    r"цел[юия]|стрел|вызыв|вызов|перчат|приним|отказ|продолж|удовлетв|барьер|\bв (?:гол|ног|рук"
    r"|воз)"
    r"|aim|shoot|fire|challeng|accept|refus|declin|continu|satisf"
)
_OPPOSED = ({"accept", "refuse"}, {"continue", "stop"})
_BY_HAND = re.compile(
    r"отхожу от дел|(?:выхожу|ухожу) из игры|покидаю игру|одалживаю|одолжу|\bi (?:retire|lend)\b"
    r"|(?:перебр[оа]с|переки|re-?roll)[^#№]{0,40}[#№] ?\d"
)
_ELSE = ("нет ", "а нет ", "no ")
_ARRANGEMENTS = re.compile("секундант|на рассвете|завтра (в|утром|на)|at dawn|your second")
_PROVISO = re.compile(
    r"(но |только |лишь |but |only |, )*(если|при (одном )?условии|if|provided)\b"
)


@dataclass
class Intentions:
    found: list[Found] = field(default_factory=list)
    unread: list[Unread] = field(default_factory=list)

    def leave(self, text: str, why: Why | Message) -> None:
        if all(text != each.text for each in self.unread):
            self.unread.append(Unread(text, why.value if isinstance(why, Why) else why))


def intentions_of(post: str, campaign: Campaign, people: People, author: str | None) -> Intentions:
    return _Reader(post, campaign, people, author).read()


class _Reader:
    def __init__(self, post: str, campaign: Campaign, people: People, author: str | None) -> None:
        self._campaign, self._result = campaign, Intentions()
        self._declares = declares(post)
        season = SEASON.of(campaign)
        self._duel = season.next_duel(author or "")
        self._callers = [each.challenger for each in season.challenges if each.challenged == author]
        self._has_called = any(each.challenger == author for each in season.challenges)
        self._opponent = self._duel.opponent(author).who if self._duel and author else None
        self._decides = bool(self._duel and self._duel.challenger.who == author)
        self._sentences = sentences_of(post, people, author)
        self._names_the_ground = bool(_ARRANGEMENTS.search(post.lower()))

    def read(self) -> Intentions:
        sentences, result = self._sentences, self._result
        telling = [each for each in sentences if _TELLING.search(each.text.lower())]
        if len(telling) > _MOST_SENTENCES or any(len(e.tokens) > _MOST_WORDS for e in telling):
            result.leave(telling[0].text, Why.TOO_LONG)
            return result
        short = [each for each in sentences if len(each.tokens) <= _MOST_WORDS]
        whole = " . ".join(each.words for each in sentences)
        remembers = any(map(lexicon.OTHER_TIMES.fullmatch, whole.split()))
        in_first_person(sentences, {} if remembers else self._just_done())
        taken_back = [each for each in sentences if lexicon.RETRACTIONS.search(each.words)]
        for sentence in sentences:
            if sentence.rank > Rank.QUOTED and _BY_HAND.search(sentence.text.lower()):
                result.leave(sentence.text, Why.BY_HAND)
        extras = [take_extras(each) for each in sentences]
        rivals = {*self._callers, self._opponent or ""}
        cues = [cue for each in short for cue in cues_in(each, sentences, rivals)]
        opponent = self._opponent if self._duel and not self._callers else None
        shots = [shot for each in short for shot in aiming.shots_in(each, opponent)]
        shots = [each for each in shots if not self._is_a_wound(each)]
        terse = self._is_terse(cues, shots)
        top = max(
            [Rank.DECLARED if self._declares else Rank.STORY]
            + [each.rank for each in cues if not each.why and self._believed(each, terse)]
        )
        aim = self._aim(shots, aiming.declared(shots, extras, terse))
        self._courtesies(cues, terse, aim)
        if aim:
            self._place_aim(aim, top)
        for each in extras:
            if each.orders is not None and not aim:
                result.leave(each.sentence.text, Why.FORTUNE)
        for sentence in taken_back:
            for move in [each for each in result.found if each.place <= sentence.place]:
                if sentence.rank >= sentences[move.place].rank:
                    result.found.remove(move)
                    result.leave(move.text, Why.RETRACTED)
        self._mention([*cues, *shots])
        return result

    def _just_done(self) -> dict[str, str]:
        """The past tense is a move only where it cannot be retelling a recorded one."""
        duel = self._duel
        if not (duel or self._callers):
            return {} if self._has_called else lexicon.JUST_THROWN
        if duel and not self._callers and not duel.begun:
            return lexicon.JUST_DONE | lexicon.JUST_FIRED
        return {} if duel and duel.deciding and not self._callers else lexicon.JUST_DONE

    def _is_a_wound(self, shot: aiming.Shot) -> bool:
        plain = shot.bare and shot.rank == Rank.STORY
        return plain and surroundings.tells_of_a_wound(shot.sentence, self._sentences)

    def _is_terse(self, cues: Sequence[Cue], shots: Sequence[aiming.Shot]) -> bool:
        """Whether the post has hardly a word beside its moves."""
        moves = {each.sentence for each in cues if not each.why}
        moves |= {each.sentence for each in shots if not each.why}
        words = 0
        for sentence in self._sentences:
            if words > 3 or len(sentence.tokens) > _MOST_WORDS:
                return False
            cores = [core_of(each) for each in sentence.clauses() if not is_address(each)]
            lengths = sorted(map(len, cores))
            words += sum(lengths[:-1] if sentence in moves else lengths)
        return words <= 3

    def _believed(self, cue: Cue, terse: bool) -> bool:
        deciding = bool(self._duel and self._duel.deciding)
        awaited = {
            "challenge": bool(cue.names)
            and (cue.strength != "hint" or not (self._callers or self._duel)),
            **dict.fromkeys(("accept", "refuse"), bool(self._callers)),
            **dict.fromkeys(("stop", "continue"), deciding and self._decides),
        }.get(cue.verb, False)
        terse = terse or (cue.verb == "accept" and self._names_the_ground)
        reasons = awaited + (terse or cue.rank > Rank.STORY)
        return reasons >= {"plain": 0, "short": 1, "hint": 2}[cue.strength]

    def _aim(self, shots: Sequence[aiming.Shot], aim: Found | Why | None) -> Found | None:
        if isinstance(aim, Found):
            rank = self._sentences[aim.place].rank
            vague = not any(each.aim for each in shots if each.sentence.place == aim.place)
            others = [each for each in self._sentences if each.rank >= rank]
            if self._declares and rank < Rank.DECLARED:
                self._result.leave(aim.text, Why.OVERRULED)
            elif why := self._afterthought(aim.place, "aim"):
                self._result.leave(aim.text, why)
            elif rank == Rank.STORY and aiming.is_lowered(self._sentences[aim.place :]):
                self._result.leave(aim.text, Why.RETRACTED)
            elif surroundings.turns_the_pistol([e for e in others if e.place > aim.place]):
                self._result.leave(aim.text, Why.TWO_AIMS)
            elif vague and aiming.hides_a_target(others):
                self._result.leave(aim.text, Why.UNCLEAR)
            else:
                return aim
        elif aim:
            for each in shots:
                if not each.why or each.rival:
                    self._result.leave(each.sentence.text, aim)
        return None

    def _courtesies(self, cues: Sequence[Cue], terse: bool, aim: Found | None) -> None:
        result = self._result
        sound = [each for each in cues if not each.why and self._believed(each, terse)]
        for each in cues:
            if (
                each.verb == "challenge"
                and each.strength == "short"
                and not (each.why or each.names)
            ):
                result.leave(each.sentence.text, Why.NO_TARGET)
        firm = [each.rank for each in sound if each.strength != "hint"]
        sound = [e for e in sound if e.strength != "hint" or all(e.rank > rank for rank in firm)]
        top = max((each.rank for each in sound), default=Rank.STORY)
        marked = self._sentences[aim.place].rank if aim else Rank.STORY
        marked = max(top, marked, Rank.DECLARED if self._declares else Rank.STORY)
        standing = [each for each in sound if each.rank == marked or _serves(each, sound, aim)]
        for cue in sound:
            move = self._move(cue, standing, cues) if cue in standing else Why.OVERRULED
            if not isinstance(move, Found):
                result.leave(cue.sentence.text, move)
            elif not any(_same(move, each) for each in result.found):
                result.found.append(move)
        if len(challenges := [each for each in result.found if each.verb == "challenge"]) > 1:
            for challenge in challenges:
                result.found.remove(challenge)
                result.leave(challenge.text, Why.CONTRARY)
        result.found.sort(key=self._turn)

    def _turn(self, move: Found) -> int:
        """Challenges are answered oldest first, whichever the post names first."""
        caller = move.values.get("challenger")
        return self._callers.index(caller) if caller in self._callers else 0

    def _move(self, cue: Cue, sound: Sequence[Cue], cues: Sequence[Cue]) -> Found | Why | Message:
        sentence = cue.sentence
        if why := self._contradiction(cue, sound, cues):
            return why
        values: dict[str, object] = {}
        named = frozenset.intersection(*(each.who for each in cue.names)) if cue.names else None
        if cue.verb == "challenge":
            if not named:
                return Why.NO_TARGET
            if len(named) > 1:
                names = [each.name for who, each in self._campaign.roster.items() if who in named]
                return msg(
                    "“{typed}” could be any of: {names}.", typed=cue.names[0].written, names=names
                )
            values["opponent"] = min(named)
        elif cue.verb in ("accept", "refuse") and named is not None:
            callers = named & set(self._callers)
            spoken_to = all(each.nominative for each in cue.names)
            if len(callers or named) != 1 and (callers or not spoken_to):
                return Why.UNCLEAR
            if callers or not spoken_to:
                values["challenger"] = min(callers or named)
        elif cue.verb in ("stop", "continue") and self._duel and not self._decides:
            return Why.NOT_CHALLENGER
        return Found(cue.verb, values, sentence.text, sentence.place)

    def _contradiction(self, cue: Cue, sound: Sequence[Cue], cues: Sequence[Cue]) -> Why | None:
        family = next((each for each in _OPPOSED if cue.verb in each), {cue.verb})
        for other in sound:
            apart = cue.names and other.names and not cue.names[0].who & other.names[0].who
            if other.verb in family and other.verb != cue.verb and not apart:
                return Why.CONTRARY
        for other in cues:
            same = other.verb == cue.verb and other.strength != "hint"
            whom = [each.who for each in other.names] in ([], [each.who for each in cue.names])
            later = other.sentence.place >= cue.sentence.place
            fork = other.why == Why.CONDITION and other.sentence.place == cue.sentence.place - 1
            if fork and other.verb in family - {cue.verb} and cue.sentence.words.startswith(_ELSE):
                return Why.CONDITION
            if other.rank >= cue.rank and other.verb in family and later:
                if other.why == Why.NEGATION and same and whom:
                    return Why.NEGATION
                if (
                    other.why in (Why.CONDITION, Why.DOUBT)
                    and not same
                    and other.strength != "hint"
                ):
                    return other.why
        return self._afterthought(cue.sentence.place, cue.verb)

    def _afterthought(self, place: int, verb: str) -> Why | None:
        """«Но только если…» and «Или…» as a sentence of their own."""
        for after in self._sentences[place + 1 :][:1]:
            if after.words.startswith(("или ", "либо ", "or ")):
                return Why.DOUBT
            proviso = _PROVISO.match(after.words)
            lone = sum(not is_address(each) and len(each.words) > 1 for each in after.clauses()) < 2
            if proviso and (proviso[1] or "услови" in proviso[2] or lone):
                shooting = any(map(lexicon.OF_SHOOTING.fullmatch, after.words.split()))
                if not shooting:
                    return Why.CONDITION
        return surroundings.doubt_about(self._sentences[place], self._sentences, verb)

    def _place_aim(self, aim: Found, top: Rank) -> None:
        """A declaration follows the answer or the decision that opens its exchange."""
        result = self._result
        verbs = {each.verb: each for each in result.found}
        rank = self._sentences[aim.place].rank
        if (
            "stop" in verbs
            and verbs["stop"].place >= aim.place
            and not (self._duel and self._duel.deciding)
        ):
            result.found.remove(verbs["stop"])
            result.leave(verbs["stop"].text, Why.CONDITION)
        elif "stop" in verbs or ("refuse" in verbs and "accept" not in verbs):
            for each in [aim] if rank < top else [aim, *result.found]:
                result.leave(each.text, Why.CONTRARY)
            result.found = result.found if rank < top else []
            return
        doubted = [each for each in result.unread if each.text != aim.text]
        if self._callers and not self._duel and "accept" not in verbs and doubted:
            result.leave(aim.text, Why.TOO_EARLY)
            return
        new_duel = "accept" in verbs or "challenge" in verbs
        values = dict(aim.values)
        if not (self._decides or ("challenge" in verbs and not self._duel)):
            values["then"] = None
        verb = "plan" if values["then"] else aim.verb
        early = verb == "aim" and "challenge" in verbs and "accept" not in verbs
        if "continue" not in verbs and (early or (new_duel and self._duel)):
            result.leave(aim.text, Why.TOO_EARLY)
            return
        if verb == "aim":
            del values["then"]
        result.found.append(aim._replace(verb=verb, values=values))

    def _mention(self, doubtful: Sequence[Cue | aiming.Shot]) -> None:
        """Beside a move, only what may have been meant as another."""
        result = self._result
        read = {each.verb for each in result.found}
        for each in doubtful:
            if isinstance(each, Cue):
                grave = each.strength != "hint" and each.why != Why.QUOTED and each.verb not in read
            else:
                grave = bool(each.rival or each.aim) and not read & {"aim", "plan"}
            if each.why and (grave or not result.found):
                result.leave(each.sentence.text, each.why)


def _serves(cue: Cue, sound: Sequence[Cue], aim: Found | None) -> bool:
    """The story's «Принимаю» or «Продолжаем» stands beside a marked aim, which needs it."""
    rivals = [each for each in sound if each.rank > cue.rank]
    return bool(aim) and cue.verb in ("accept", "continue", "challenge") and not rivals


def _same(one: Found, other: Found) -> bool:
    return one.verb == other.verb and (
        one.values == other.values or not one.values or not other.values
    )
