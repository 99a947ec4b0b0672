"""The one aim that a post declares, or why there is none."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from campaign_ledger.application.duel.posts import lexicon
from campaign_ledger.application.duel.posts.clauses import (
    clauses_of,
    core_of,
    has_predicate,
    hindrance,
    is_address,
)
from campaign_ledger.application.duel.posts.declarations import Extras
from campaign_ledger.application.duel.posts.findings import Found, Why
from campaign_ledger.application.duel.posts.lexicon import grammar_of
from campaign_ledger.application.duel.posts.sentences import NAME, Clause, Rank, Sentence, Token
from campaign_ledger.domain.duel.aims import AimId

_TOWARDS = lexicon.any_of("в во на по at in into for towards? to on")
_AUXILIARY = lexicon.any_of("буду будет делаю беру произвожу выбираю take taking be is up of")
_AT_ONCE = lexicon.any_of("быстро немедленно тотчас молча мгновенно обычный простой")
_NEEDS_HELP = re.compile(r"\w+(ть|ться)")
_BESIDE = lexicon.any_of("мимо выше ниже рядом поверх над под above below over past beside wide")
_BODY = re.compile(
    r"голов|колен|сердц|груд[ьи]|живот|плеч|бедр|ше[июя]\b|горл|лб[ау]|ног[аеи]|неб[оау]|земл"
)
_LOWERED = re.compile(
    r"(?:опус[кт]|отв[оео][жд]|убир|убр|броса|бросил|рон|выпуска)\w+ (?:\w+ )?"
    r"(?:пистолет|ствол|оружие|дуло|руку|его)\b(?![^.]*цел[юия])"
    r"|(?:lower|drop)s? (?:it|\w+ (?:pistol|gun|arm))"
)
_FIRED = re.compile(
    r"(?<!не )\b(?:стреля[юе]|выстрел[ию]|(?:спус|наж)\w+ (?:на )?(?:кур|спус)|fire)"
)
_RIVALS = (Why.UNCLEAR, Why.DOUBT, Why.STORY, Why.RETRACTED)


class Shot(NamedTuple):
    sentence: Sentence
    rank: Rank
    aim: AimId | None
    """None for a shot at nothing in particular."""
    why: Why | None = None
    rival: bool = False
    """It is no declaration, but may be what the author meant."""
    bare: bool = False
    """A target with no verb."""


def shots_in(sentence: Sentence, opponent: str | None) -> Iterator[Shot]:
    clauses = clauses_of(sentence)
    shooting = any(each.has(lexicon.OF_SHOOTING) or each.has(lexicon.WEAPONS) for each in clauses)
    for place, clause in enumerate(clauses):
        aims = [*dict.fromkeys(_aims(clause))]
        if not (aims or clause.has(lexicon.OF_SHOOTING)):
            continue
        kind = _kind(clause, clauses, place, opponent)
        if kind == "story" and not clause.has(lexicon.OF_SHOOTING):
            seen = clause.has(lexicon.LOOKS) or "поднимаю" in clause.words
            conditional = any(each.has(lexicon.CONDITIONS) for each in clauses)
            if seen or not (shooting or conditional) or not clause.has(_TOWARDS):
                continue
        why = hindrance(sentence, clauses, place)
        why = why or (Why.RETRACTED if _is_undone(clauses[place + 1 :]) else None)
        why = why or {"story": Why.STORY, "unclear": Why.UNCLEAR}.get(kind)
        theirs = clause.has(lexicon.AT_ME) or _of_another(clauses[: place + 1])
        placed = bool(aims) or clause.has(_TOWARDS) or clause.has(_BESIDE)
        rival = (placed and not theirs and why in _RIVALS) or (
            why == Why.CONDITION and (placed or not theirs)
        )
        for aim in aims or (None,):
            yield Shot(sentence, clause.rank, aim, why, rival, kind == "bare" and not shooting)


def _is_undone(after: Sequence[Clause]) -> bool:
    """«…но отвожу пистолет». A «но» that only turns to other things is «но без злобы»."""
    return any(
        each.joint in ("но", "однако", "but", "yet")
        and (has_predicate(each) or each.words[0].isascii() or each.has(lexicon.NEGATIONS))
        and not any(_aims(each))
        for each in after
    )


def _aims(clause: Clause) -> Iterator[AimId]:
    return (lexicon.TARGETS[word] for word in clause.words if word in lexicon.TARGETS)


def _of_another(clauses: Sequence[Clause]) -> bool:
    """Whether the last subject so far is someone else."""
    for clause in reversed(clauses):
        verbs = [each for each in clause.words if _is_first_person(each)]
        if verbs or {"я", "i", "@@"} & set(clause.words):
            return False
        named = clause.tokens[0].word == NAME and clause.tokens[0].nominative
        if lexicon.OTHER_SUBJECTS.fullmatch(clause.words[0]) or (named and len(clause.words) > 1):
            return True
    return False


def _is_first_person(word: str) -> bool:
    return any({"VERB", "1per"} <= each for each in grammar_of(word))


def _kind(clause: Clause, clauses: Sequence[Clause], place: int, opponent: str | None) -> str:
    """`shot`, a `bare` target, an `unclear` shot of the author's, or `story`."""
    core = core_of(clause)
    words = [each.word for each in core]
    verbs = [word for word in words if _is_verb(word, clause, clauses)]
    unknown = [each for each in core if each.word not in verbs and not _belongs(each, opponent)]
    if _of_another(clauses[: place + 1]) or (clause.has(lexicon.AT_ME) and not verbs):
        return "story"
    marked, aimed = clause.rank > Rank.STORY, any(_aims(clause))
    if not verbs:
        whole = all(each.rank > Rank.STORY for each in clause.tokens)
        placed = whole or _is_placed(clauses, place)
        before = [token for each in clauses[:place] for token in each.tokens]
        placed = placed and not any(each.word == NAME and each.nominative for each in before[-1:])
        alone = clause.rank == Rank.DECLARED or not any(map(_is_adverb, clause.words))
        return "bare" if aimed and not unknown and placed and alone else "story"
    if not marked and not _is_a_deed(verbs, clauses, place):
        return "story"
    if not aimed and not marked and not _is_just_a_shot(clause, core):
        return "unclear"
    first = words.index(verbs[0])
    if any("GRND" in each for each in grammar_of(words[0])) and words[0] not in verbs:
        unknown = [each for each in unknown if core.index(each) > first]
    sure = clause.rank == Rank.DECLARED and any(_aims(clause)) and not clause.has(_BESIDE)
    harmless = sure and all(each.word.isalpha() for each in unknown)
    return "unclear" if unknown and not harmless else "shot"


def _is_adverb(word: str) -> bool:
    known = word in lexicon.TARGETS or lexicon.IDLE.fullmatch(word)
    return not known and any(each & {"ADVB", "PRED"} for each in grammar_of(word))


def _is_placed(clauses: Sequence[Clause], place: int) -> bool:
    """«В голову», or a plain «голова» with nothing else to say."""
    clause = clauses[place]
    labelled = any(
        each.words[-1] in ("цель", "прицел", "aim", "target") for each in clauses[:place]
    )
    alone = len(clause.words) == 1 and len(clauses) == 1
    return clause.has(_TOWARDS) or alone or clause.words[-1] == "вверх" or labelled


def _is_a_deed(verbs: Sequence[str], clauses: Sequence[Clause], place: int) -> bool:
    """«Выстрел в воздух — жест для мальчишек» and “Aim for the heart, Grey” are none."""
    others = [each for each in clauses if each is not clauses[place]]
    told = {word for each in clauses[: place + 1] for word in each.words}
    if set(verbs) <= {"выстрел", "выстрела", "прицел", "цель", "shot", "target"}:
        own = {"делаю", "беру", "произвожу", "i", "моя", "my"} & told
        return bool(own) or all(is_address(each) or any(_aims(each)) for each in others)
    return not verbs[0].isascii() or bool({"i", "@@"} & told) or not others


def _is_just_a_shot(clause: Clause, core: Sequence[Token]) -> bool:
    """«Стреляю» is, and «стреляю я неважно» is not."""
    lists = (lexicon.IDLE, lexicon.PERSONS, _AT_ONCE)
    rest = [each.word for each in clause.tokens if each not in core and not each.who]
    return all(any(one.fullmatch(word) for one in lists) for word in rest)


def _is_verb(word: str, clause: Clause, clauses: Sequence[Clause]) -> bool:
    if word in ("целясь", "метя", "прицелившись", "прицеливаясь", "стреляя"):
        told = [each for one in clauses for each in one.words]
        return clause.rank == Rank.DECLARED or any(map(_is_first_person, told))
    if word == "бью":
        return clause.rank == Rank.DECLARED or any(each.has(lexicon.WEAPONS) for each in clauses)
    if lexicon.POINTING.fullmatch(word):
        return any(each.has(lexicon.WEAPONS) or "прицел" in each.words for each in clauses)
    helped = not _NEEDS_HELP.fullmatch(word) or word == "цель" or clause.rank == Rank.DECLARED
    return bool(lexicon.AIMING.fullmatch(word)) and (helped or "буду" in clause.words)


def _belongs(token: Token, opponent: str | None) -> bool:
    word = token.word
    if word == NAME:
        return opponent is None or opponent in token.who
    lists = (_TOWARDS, _AUXILIARY, lexicon.WEAPONS)
    if word in lexicon.TARGETS or word in ("него", "нее") or any(e.fullmatch(word) for e in lists):
        return True
    person = any({"anim", "datv"} <= each for each in grammar_of(word))
    return person and not lexicon.BYSTANDERS.fullmatch(word) and not token.written.istitle()


def declared(shots: Sequence[Shot], extras: Sequence[Extras], terse: bool) -> Found | Why | None:
    """`terse` is for a post with nothing but its moves, where a target needs no verb."""
    meant = [each for each in shots if each.why is None or each.rival]
    top = max((each.rank for each in meant if each.aim or each.why), default=Rank.STORY)
    meant = [each for each in meant if each.rank >= top]
    verbed = [each.sentence.place for each in meant if not each.why and not each.bare]
    sound = [
        each
        for each in meant
        if not each.why
        and (not each.bare or terse or each.rank or each.sentence.place - 1 in verbed)
        and (each.rank == Rank.DECLARED or not each.bare or not _is_a_title(each, extras))
    ]
    if not sound:
        return None
    chosen = next((each for each in sound if each.aim), sound[0])
    aim = chosen.aim or "body"
    if why := _rivalry(chosen, meant, shots):
        return why
    own = [each for each in extras if _counts(each, chosen)]
    delays = {delay for each in own for delay in each.delays}
    if len(delays - {None}) == 1 and not any(_in_doubt(each) for each in own):
        delays.discard(None)
    if None in delays or len(delays) > 1:
        return Why.DELAY
    if (
        not chosen.aim
        and not delays
        and not re.search("стрел|пал|fir|shoot", chosen.sentence.words)
    ):
        return Why.UNCLEAR
    if (
        any(re.search(r"\b(?:(?:по)?ща[дж]|spar[ei])", each.sentence.words) for each in own)
        and aim != "air"
    ):
        return Why.CONDITION
    if any(each.orders == () for each in own):
        return Why.FORTUNE
    plain = [each for each in own if each.sentence is chosen.sentence or each.sentence.rank]
    values = {
        "aim": aim,
        "delay": next(iter(delays), 0),
        "spare": any(each.spare for each in own),
        "fortune": tuple(dict.fromkeys(order for each in own for order in each.orders or ())),
        "then": next((each.then for each in plain if each.then), None),
    }
    verb = "plan" if any(each.standing for each in own) else "aim"
    return Found(verb, values, chosen.sentence.text, chosen.sentence.place)


def _is_a_title(shot: Shot, extras: Sequence[Extras]) -> bool:
    """One word at the very top, with prose below it."""
    prose = any(not (each.delays or each.spare) for each in extras[1:])
    return shot.sentence.place == 0 and len(shot.sentence.tokens) == 1 and prose


def _rivalry(chosen: Shot, meant: Sequence[Shot], shots: Sequence[Shot]) -> Why | None:
    for each in meant:
        backstory = each.why == Why.STORY and each.sentence.place < chosen.sentence.place
        backstory |= each.why == Why.STORY and meant.index(each) < meant.index(chosen)
        if each.why in (Why.CONDITION, Why.UNCLEAR) and each.aim in (None, chosen.aim):
            return each.why
        if each.aim not in (None, chosen.aim) and not (backstory and chosen.aim):
            return Why.CONDITION if each.why == Why.CONDITION else Why.TWO_AIMS
        if each.why == Why.DOUBT and each.sentence.place >= chosen.sentence.place:
            return each.why
    for each in shots:
        later = each.rank >= chosen.rank and shots.index(each) > shots.index(chosen)
        denied = each.aim == chosen.aim or (later and each.aim is None and _wont_fire(each))
        if each.why == Why.NEGATION and each.rank >= chosen.rank and denied:
            return Why.NEGATION
        if not chosen.aim and each.rank >= chosen.rank and each.why and each.why != Why.QUOTED:
            return Why.UNCLEAR
    return None


def _wont_fire(shot: Shot) -> bool:
    return bool(
        re.search(r"не (буду )?стреля|стрелять (я )?не|not (fire|shoot)", shot.sentence.words)
    )


def _counts(extras: Extras, chosen: Shot) -> bool:
    """The story's «выждав две секунды» adds nothing to a marked line, but its «на 2» does."""
    if extras.sentence is chosen.sentence:
        return True
    if extras.sentence.rank < chosen.rank:
        numbered = extras.delays - {None} and not extras.in_seconds
        return chosen.rank != Rank.DECLARED and bool(numbered or extras.spare or extras.orders)
    return extras.delays != {None} or _in_doubt(extras) or not _is_told(extras.sentence)


def _is_told(sentence: Sentence) -> bool:
    """«Повисла пауза» is no delay, and «Чуть медлю» is one without its number."""
    return not re.search(
        r"\d|медл[юия](?!т)|выжи?д[аую]|тяну время"
        r"|задерж(?:к|\w+с[ья])|выдерж\w+ пауз|hesitate"
        r"|реакци|меткост|размен|максим|до (?:двух|тр[её]х)|delay|linger",
        sentence.text.lower(),
    )


def _in_doubt(extras: Extras) -> bool:
    return None in extras.delays and bool(re.search(r"\d", extras.sentence.text))


def is_lowered(since: Sequence[Sentence]) -> bool:
    """Whether, from the sentence that aims it on, the pistol is put down unfired."""
    words = " . ".join(each.words for each in since)
    lowered = _LOWERED.search(words)
    return bool(lowered) and not _FIRED.search(words)


def hides_a_target(sentences: Sequence[Sentence]) -> bool:
    """Whether «Стреляю» may rest on a target that was not understood."""
    return any(
        _BODY.search(each.words) or lexicon.TARGETS.keys() & set(each.words.split())
        for each in sentences
    )
