"""The moves that a post makes in so many words: challenges, answers, and how a duel goes on."""

import re
from collections.abc import Iterator, Sequence, Set
from typing import NamedTuple

from campaign_ledger.application.duel.posts import lexicon
from campaign_ledger.application.duel.posts.clauses import (
    clauses_of,
    core_of,
    hindrance,
    is_address,
    spelled,
)
from campaign_ledger.application.duel.posts.findings import Why
from campaign_ledger.application.duel.posts.lexicon import grammar_of
from campaign_ledger.application.duel.posts.phrases import PHRASES, Phrase, Strength
from campaign_ledger.application.duel.posts.sentences import NAME, Clause, Rank, Sentence, Token
from campaign_ledger.application.duel.posts.surroundings import answers_something_else

_LOOKS_LIKE = {
    "challenge": re.compile(r"\b(вызыва|вызову|вызвать|перчатку|сатисфакци|challenge\b|gauntlet)"),
    "accept": re.compile(r"\b(принима[юе]|приму|принят|accept)"),
    "refuse": re.compile(r"\b(отказ|откаж|отклон|отверг|refus|declin)"),
    "stop": re.compile(r"\b(удовлетворен|прекра[тщ]|satisfied)"),
    "continue": re.compile(r"\b(продолж|continu)"),
}
_AGAIN = lexicon.any_of("снова опять вновь заново")
_GROUNDS = lexicon.any_of("за ради ибо поскольку for over because")
_TURNS = re.compile(
    r"(?:подо[шй]|подхо|пов[ое]р|об[ое]р|обра[щт]|шаг|прибли|направ|остан|гля|смотр|взгля|walk"
    r"|turn)"
    r"\w* (?:\w+ ){0,2}(?:к|на|перед|to) @$|(?:сказал|произнес|говорю|процедил)\w* (?:она? )?@$"
)
_OFFER = re.compile(r"^еще |желаете|хотите|угодно ли|вина|чаю|шампанского|слышал")
_HANDED = re.compile(r"предлага|протя[гн]|пода[её]т|угоща|приглаш|извинения|бокал|пари\b")
_ERRAND = re.compile(r"чтобы (?!.*(?:чест|оскорб|кров|отомст|проуч|обид))")
_PUT_OFF = re.compile(
    r"\b(?:завтра|сегодня|позже|попозже|вечером|утром|выходн|понедельник|спать|tomorrow|later|today"
    r"|tonight)"
)
_OF_FIGHTING = re.compile(r"выстрел|стреля|дуэл|вызов|картел|перчат|поедин|барьер|чест[ьи]|ответ")
_YOU = frozenset(("вас", "вам", "тебя", "тебе", "ваш", "вашим", "ваше", "you", "your"))
_HIM = frozenset(("его", "ему", "ее", "ей", "him", "her", "his"))


class Cue(NamedTuple):
    verb: str
    strength: Strength
    sentence: Sentence
    rank: Rank
    why: Why | None
    names: tuple[Token, ...] = ()
    """The others whom it is about."""


def cues_in(sentence: Sentence, everything: Sequence[Sentence], rivals: Set[str]) -> Iterator[Cue]:
    clauses = clauses_of(sentence)
    for place, clause in enumerate(clauses):
        core = _before_grounds(core_of(clause, keep=_AGAIN))
        why = hindrance(sentence, clauses, place)
        words = [each.word for each in core if not _hedges(each)]
        if any(re.search("ть(ся)?$", word) for word in words):
            words = [word for word in words if word != "буду"]
        resolved = "буду" in clause.words or clause.rank == Rank.DECLARED
        fitting = {
            (each.verb, each.strength): each for each in PHRASES if _fits(each, words, resolved)
        }
        if "".join(words).isascii() and _is_anothers(clauses, place):
            why = why or Why.STORY
        if any(each.has(lexicon.PASTIMES) for each in clauses[place : place + 2]):
            why = why or Why.STORY
        alone = all(
            each is clause or (is_address(each) and each.words[0] != "это") for each in clauses
        )
        for verb, strength in fitting:
            names = tuple(each for each in core if each.word == NAME)
            if verb == "challenge":
                names = _challenged(names, clauses, place, sentence, everything)
            elif not names:
                names = _addressed(sentence.clauses())
            mine = verb in ("accept", "refuse") and re.search(
                r"(мо[йю]|my) (выз|пер|ch)", spelled(clause.tokens)
            )
            if verb == "challenge" and words[0] in ("вызов", "перчатку") and strength == "short":
                strength = "hint"
            loose = strength == "hint" and not alone and clause.rank == Rank.STORY
            loose |= strength == "hint" and _recurs_in_prose(words, sentence, everything)
            loose |= (verb, strength) == ("challenge", "short") and bool(
                _ERRAND.search(sentence.words)
            )
            declined = strength != "plain" and (
                _follows_an_offer(sentence, everything)
                or (
                    verb != "challenge"
                    and not names
                    and answers_something_else(sentence, everything, rivals)
                )
                or _is_of_other_things(verb, clauses, place)
            )
            own_why = why or (Why.STORY if mine or loose or declined else None)
            yield Cue(verb, strength, sentence, clause.rank, own_why, names)
        for verb, pattern in _LOOKS_LIKE.items():
            if not fitting and pattern.search(" ".join(clause.words)):
                yield Cue(verb, "hint", sentence, clause.rank, why or Why.UNCLEAR)
                break


def _follows_an_offer(sentence: Sentence, everything: Sequence[Sentence]) -> bool:
    """«Отказываюсь» after «Ещё вина?» answers that."""
    last = everything[sentence.place - 1]
    asked = last.is_question and _OFFER.search(last.words)
    offered = sentence.place and (asked or _HANDED.search(last.words))
    return bool(offered) and not re.search(
        "выстрел|стреля|дуэл|вызов|картел|перчат|раз", last.words
    )


def _is_of_other_things(verb: str, clauses: Sequence[Clause], place: int) -> bool:
    """A verb with no object takes one from its sentence: «Правила прочитал, принимаю»."""
    words = " , ".join(spelled(each.tokens) for each in clauses)
    if verb in ("continue", "stop") and _PUT_OFF.search(words):
        return True
    if verb not in ("accept", "refuse") or _OF_FIGHTING.search(words):
        return False
    before = (token for each in clauses[:place] for token in core_of(each))
    return any({"NOUN", "inan"} <= tags for each in before for tags in grammar_of(each.word)[:1])


def _recurs_in_prose(words: list[str], sentence: Sentence, everything: Sequence[Sentence]) -> bool:
    """«Хватит! Хватит смеяться!»"""
    more = re.compile(rf"\b{re.escape(words[0])} \w+ть(ся)?\b")
    return any(more.search(each.words) for each in everything if each is not sentence)


def _hedges(token: Token) -> bool:
    lists = (lexicon.NEGATIONS, lexicon.CONDITIONS, lexicon.DOUBTS, lexicon.SUBORDINATES)
    return any(each.fullmatch(token.word) for each in lists)


def _fits(phrase: Phrase, words: list[str], resolved: bool) -> bool:
    left = phrase.left_over(words, resolved=resolved)
    if left is None:
        return False
    left = [at for at in left if not _AGAIN.fullmatch(words[at])]
    if phrase.strength != "plain" or "".join(words).isascii():
        return not left
    begins = next(
        at for at, word in enumerate(words) if any(e.fullmatch(word) for e in phrase.needed)
    )
    return all(_is_harmless(phrase, words, at, at < begins) for at in left)


def _is_harmless(phrase: Phrase, words: Sequence[str], at: int, leading: bool) -> bool:
    """Beside a plain phrase: words before it, a place, or what the challenger is called."""
    word, grammar = words[at], grammar_of(words[at])
    if lexicon.BYSTANDERS.fullmatch(word) or word in ("вместо", "имени", "себя", "себе"):
        return False
    if any("anim" in each for each in grammar):
        return phrase.verb in ("accept", "refuse") and any("gent" in each for each in grammar)
    place = {"в", "у", "возле"} & {word, *words[max(at - 2, 0) : at]}
    if leading:
        return not {"в", "во"} & set(words[: at + 1])
    return bool(place and (phrase.verb != "challenge" or {"дуэль", "стреляться"} & set(words)))


def _is_anothers(clauses: Sequence[Clause], place: int) -> bool:
    """An English verb does not show its person: “you accept”, “Accept my challenge”."""
    words = clauses[place].words
    mine = {"i", "we", "let", "@@", "is", "accepted", "declined", "refused"}
    told = [word for each in clauses[: place + 1] for word in each.words]
    if words[0] == "you" or ("my" in words and "accept" in words and "i" not in words):
        return True
    several = len(clauses) > 1 or NAME in words[:1]
    return not mine & set(told) and several and clauses[place].rank == Rank.STORY


def _before_grounds(core: Sequence[Token]) -> Sequence[Token]:
    """«…за оскорбление Ольги» challenges nobody."""
    cut = (place for place, each in enumerate(core) if place > 1 and _GROUNDS.fullmatch(each.word))
    return core[: next((place for place in cut if core[place - 1].word != "is"), len(core))]


def _addressed(clauses: Sequence[Clause]) -> tuple[Token, ...]:
    named = (each for each in clauses if NAME in each.words and is_address(each))
    return tuple(token for each in named for token in each.tokens if token.word == NAME)


def _challenged(
    names: tuple[Token, ...],
    clauses: Sequence[Clause],
    place: int,
    sentence: Sentence,
    everything: Sequence[Sentence],
) -> tuple[Token, ...]:
    """«Вас» is whoever the post addresses, and «его» the only one whom it has spoken of."""
    if re.search(
        rf"(?<!го )(?:{lexicon.RELATIONS.pattern}) @"
        r"|перчатку , (?:котор|забыт|оброн)|\b(?:об|у)ронил",
        sentence.words,
    ):
        return ()
    if names:
        for each in clauses[place + 1 : place + 2]:
            more = [token for token in core_of(each) if token.word != "заодно"]
            listed = each.joint in ("и", "а", "and") or not is_address(each)
            names += tuple(more) if listed and {token.word for token in more} == {NAME} else ()
        return names
    before = [clause for each in everything[: sentence.place] for clause in each.clauses()]
    before += clauses[:place]
    words = set(clauses[place].words)
    if words & _HIM and not words & _YOU:
        return _spoken_of(before, "female" if words & {"ее", "ей", "her"} else "male")
    if not words & _YOU and (clauses[place].has(lexicon.PERSONS) or "переда" in sentence.words):
        return _spoken_of(before, "male") if "этого" in words else ()
    return (
        _addressed(sentence.clauses())
        or _turned_to(clauses)
        or tuple(name for each in everything for name in _addressed(each.clauses()))
        or _turned_to(before)
    )


def _turned_to(clauses: Sequence[Clause]) -> tuple[Token, ...]:
    """«Подхожу к Онегину», «сказал он Онегину», where nobody else is named."""
    turned = any(
        _TURNS.search(spelled(core_of(each))) and not {"вы", "ты", "you"} & set(each.words)
        for each in clauses
    )
    return _names_in(clauses) if turned else ()


def _spoken_of(clauses: Sequence[Clause], sex: str) -> tuple[Token, ...]:
    names = _names_in(clauses)
    others = any(each.has(lexicon.BYSTANDERS) or each.has(lexicon.SPEECH) for each in clauses)
    agrees = all(each.sex == sex for each in names)
    subject = any(each.nominative for each in names) or _turned_to(clauses)
    others = others or bool(_addressed(clauses))
    return names if agrees and subject and not others else ()


def _names_in(clauses: Sequence[Clause]) -> tuple[Token, ...]:
    return tuple(token for each in clauses for token in each.tokens if token.word == NAME)
