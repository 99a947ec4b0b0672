"""What a clause says once its ornament is taken off, and what keeps it from being a move."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import lru_cache

from campaign_ledger.application.duel.posts import lexicon
from campaign_ledger.application.duel.posts.findings import Why
from campaign_ledger.application.duel.posts.lexicon import grammar_of
from campaign_ledger.application.duel.posts.sentences import (
    NAME,
    SELF,
    Clause,
    Rank,
    Sentence,
    Token,
)

_MANNER = lexicon.any_of(
    "с со без безо после перед сквозь под через при вопреки with without after"
)
_BY_MEANS = lexicon.any_of("рукой рукою голосом тоном жестом движением кивком образом")
_TELLING = lexicon.any_of(
    r"мимо выше ниже рядом поверх вниз вверх ввысь вбок левее правее еще довольно достаточно "
    r"дальше далее прочь туда обратно заочно вхолостую холост\w+ целясь метя"
)
_OF_A_DUEL = lexicon.any_of(
    "выстрел обмен вызов* дуэл* поедин* перчатк* картел* сатисфакци* challenge duel glove"
)
_EPITHETS = lexicon.any_of(
    "insolent foolish absurd ridiculous silly white wretched damned kind gracious careful steady "
    "open empty morning grey gray black cold own little"
)
_ON_AN_OUTCOME = re.compile(
    r"\b(?:при|после|on|after) (?:\S+ )?(?:промах|попадани|ранени|осечк|отказ|miss|hit)"
    r"|\bпосле (?:его|ее|вашего) выстрела"
)
_CONSTANT = lexicon.any_of("фон де ван von de van")


def is_noun_of_ours(token: Token) -> bool:
    words = (lexicon.PERSONS, lexicon.WEAPONS, _OF_A_DUEL, _BY_MEANS)
    return bool(token.who) or token.word in lexicon.TARGETS or _among(token.word, words)


def clauses_of(sentence: Sentence) -> list[Clause]:
    """«Принимаю, сударь, ваши извинения» is one clause, with an aside in it."""
    found: list[Clause] = []
    for clause in sentence.clauses():
        aside = len(found) > 1 and found[-1].joint == clause.joint == "," and is_address(found[-1])
        if aside and _completes(found[-2], clause):
            found[-2] = replace(found[-2], tokens=found[-2].tokens + clause.tokens)
        else:
            found.append(clause)
    return found


def _completes(first: Clause, second: Clause) -> bool:
    if second.words[0].isascii():
        return second.words[0] in ("to", "at", "in", "for", "your")
    apart = {"я", "мы"} & set(second.words) or _opens(second) or is_address(first)
    words = (lexicon.NEGATIONS, lexicon.CONDITIONS)
    apart = apart or any(each.has(one) for each in (first, second) for one in words)
    return not apart and has_predicate(first) != has_predicate(second)


def has_predicate(clause: Clause) -> bool:
    return any(
        (grammar := grammar_of(word))
        and any(each & {"VERB", "PRTS", "ADJS", "GRND", "PRED"} for each in grammar)
        and not any(each & {"NOUN", "NPRO", "PREP"} for each in grammar)
        and not _is_idle(token)
        for token in clause.tokens
        for word in [token.word]
    )


@lru_cache(maxsize=1024)
def core_of(clause: Clause, keep: re.Pattern[str] | None = None) -> tuple[Token, ...]:
    """Without titles, adverbs, epithets of known nouns, and phrases such as «с улыбкой»."""
    kept: list[Token] = []
    before_noun = False
    tokens = _without_manner(clause.tokens)
    for place, token in reversed(list(enumerate(tokens))):
        epithet = (before_noun and _is_epithet(token.word)) or _is_name_calling(tokens, place)
        if not (epithet or _is_idle(token)) or (keep and keep.fullmatch(token.word)):
            kept.append(token)
        before_noun = epithet or is_noun_of_ours(token) or (before_noun and _is_idle(token))
    return tuple(reversed(kept))


def _is_name_calling(tokens: Sequence[Token], place: int) -> bool:
    """«Этого старого интригана»."""
    word, before = tokens[place].word, tokens[max(place - 3, 0) : place]
    pointed = any(re.fullmatch("этого|этому|эту|этой|сего|сему", each.word) for each in before)
    person = any({"NOUN", "anim"} <= each for each in grammar_of(word)) if pointed else False
    if pointed and not tokens[place].who and word not in lexicon.TARGETS:
        person = person or any(each.word == NAME for each in tokens[place + 1 : place + 2])
    return person and not lexicon.BYSTANDERS.fullmatch(word)


def spelled(tokens: Sequence[Token]) -> str:
    return " ".join(each.word for each in tokens)


def is_address(clause: Clause) -> bool:
    """«Господин Онегин», «милостивый государь»."""
    core = () if clause.words in (["все"], ["ну", "все"]) else core_of(clause)
    return all(each.word == NAME and each.nominative for each in core)


def in_first_person(sentences: Sequence[Sentence], past: Mapping[str, str]) -> None:
    """Rewrites what the author tells of their own character, as «Онегин» and then as «он».

    `past` has the verbs whose past tense tells of a move just now.
    """
    last: Token | None = None
    for sentence in sentences:
        own, found = sentence.rank == Rank.DECLARED, False
        verbs = lexicon.FIRST_PERSON | (
            lexicon.JUST_DONE | lexicon.JUST_FIRED if own else dict(past)
        )
        own = own or (len(sentences) == 1 and _is_a_stage_direction(sentence))
        for place, token in enumerate(sentence.tokens):
            if token.word in ("он", "она"):
                sex = "male" if token.word == "он" else "female"
                if own := bool(last and last.word == SELF and last.sex == sex):
                    sentence.tokens[place] = replace(token, word=SELF)
            elif token.nominative and not found:
                own, last = token.word == SELF, token
            elif _among(token.word, (lexicon.OTHER_SUBJECTS, lexicon.BYSTANDERS)) and not found:
                own, last = False, None
            elif own and token.word in verbs:
                sentence.tokens[place], found = replace(token, word=verbs[token.word]), True


def _is_a_stage_direction(sentence: Sentence) -> bool:
    """«снимает перчатку и бросает её Онегину», as a chat writes what one does."""
    first = grammar_of(sentence.tokens[0].word) if sentence.tokens else ()
    acts = any({"VERB", "3per", "sing", "pres"} <= each for each in first)
    subjects = (lexicon.OTHER_SUBJECTS, lexicon.BYSTANDERS)
    told = any(each.nominative or _among(each.word, subjects) for each in sentence.tokens)
    return acts and sentence.text[:1].islower() and not told


def hindrance(sentence: Sentence, clauses: Sequence[Clause], place: int) -> Why | None:
    clause, before, after = clauses[place], clauses[:place], clauses[place + 1 :]
    if clause.rank == Rank.QUOTED or _is_reported(before, clause.joint):
        return Why.QUOTED
    if any(each.has(lexicon.CONDITIONS) for each in clauses) or _is_bargain(clauses, place):
        return Why.CONDITION
    if clause.has(lexicon.NEGATIONS):
        return Why.NEGATION
    if any(each.has(lexicon.OTHER_TIMES) for each in (*before, clause)) or _is_subordinate(
        clauses, place
    ):
        return Why.STORY
    asides = [each for each in (*before, *after[:1]) if len(each.tokens) <= 2]
    either = any(each.words[0] in ("или", "либо", "or") for each in after)
    if sentence.is_question or either or any(e.has(lexicon.DOUBTS) for e in (clause, *asides)):
        return Why.DOUBT
    return None


def _is_bargain(clauses: Sequence[Clause], place: int) -> bool:
    """A condition with no «если»: «Извинитесь, и я удовлетворён», «Приму, когда заживёт рука»."""
    if any({"когда", "when", "once"} & set(each.words[:2]) for each in clauses[place + 1 :]):
        return True
    if re.search(r"как только|после того|as soon", spelled([t for c in clauses for t in c.tokens])):
        return True
    if any(_follows_from(clauses[place], each) for each in clauses[place + 1 : place + 2]):
        return True
    before = [each for each in clauses[:place] if not is_address(each)]
    clause = clauses[place]
    if _ON_AN_OUTCOME.search(spelled([t for c in clauses[: place + 1] for t in c.tokens])):
        return True
    if before and clause.joint == "," and _is_anothers_future(before[-1]):
        return True
    if not before or clause.joint not in ("и", "and") or clause.words[0] not in ("я", "i", "тогда"):
        return False
    if clause.words[0] == "i":
        return not {"i", "he", "she", "the", "my"} & set(before[-1].words)
    tags = [each for word in before[-1].words for each in grammar_of(word) if "VERB" in each]
    if not has_predicate(before[-1]):
        return not before[-1].has(lexicon.OTHER_SUBJECTS)
    return any(each & {"impr", "futr"} and "1per" not in each for each in tags)


def _is_anothers_future(clause: Clause) -> bool:
    """«Попадёт он — стреляю в голову»."""
    verbs = [word for word in clause.words if _is_future(word) or word in ("будет", "будете")]
    first = any("1per" in tags for word in verbs for tags in grammar_of(word))
    return bool(verbs) and not first and not {"пусть", "пускай"} & set(clause.words)


def _follows_from(clause: Clause, after: Clause) -> bool:
    """«Выстрелю — засмеют», «Отказываюсь — и я трус»."""
    if after.joint == "и" and after.words[0] in ("все", "меня", "свет"):
        return _is_anothers_future(after)
    if after.joint == "и" and after.words[0] == "я":
        return not has_predicate(after)
    both = (any(map(_is_future, one.words)) for one in (clause, after))
    return after.joint == "," and after.words[0] not in ("пусть", "пускай") and all(both)


def _is_future(word: str) -> bool:
    verbs = [each for each in grammar_of(word) if "VERB" in each]
    return word != "буду" and bool(verbs) and all("futr" in each for each in verbs)


def _is_reported(before: Sequence[Clause], joint: str) -> bool:
    if any(lexicon.INTRODUCING.fullmatch(each.words[-1]) for each in before):
        return True
    for each in before[-1:] if joint == "," else ():
        opinions = [
            word for word in each.words if lexicon.OPINIONS.match(word) and word != "решено"
        ]
        verbs = [one for word in opinions for one in grammar_of(word) if one & {"VERB", "INFN"}]
        if verbs and not any("1per" in one for one in verbs) and not {"я", SELF} & set(each.words):
            return True
    return any(
        each.has(lexicon.SPEECH)
        and not {SELF, "я", "i"} & set(each.words)
        and (
            each.has(lexicon.OTHER_SUBJECTS)
            or lexicon.BYSTANDERS.fullmatch(each.words[0])
            or {NAME, "говорят", "кричат"} & set(each.words)
        )
        for each in before
    )


def _is_subordinate(clauses: Sequence[Clause], place: int) -> bool:
    """«Он думает, что я подниму пистолет и выстрелю»: «и» carries the «что» on."""
    while place and clauses[place].joint in ("и", "and") and not _opens(clauses[place]):
        place -= 1
    clause = clauses[place]
    asserted = any(each.has(lexicon.ASSERTIONS) for each in clauses[max(place - 1, 0) : place + 1])
    denied = place > 0 and clauses[place - 1].has(lexicon.NEGATIONS)
    return _opens(clause) and (denied or not asserted)


def _opens(clause: Clause) -> bool:
    first = clause.words[0]
    return _among(first, (lexicon.SUBORDINATES,)) or first in ("будто", "словно", "якобы")


def _without_manner(tokens: Sequence[Token]) -> list[Token]:
    kept, place = [], 0
    while place < len(tokens):
        end = place + 1
        if _MANNER.fullmatch(tokens[place].word):
            while end < len(tokens) and end < place + 5 and _in_a_phrase(tokens[end]):
                end += 1
        if end == place + 1:
            kept.append(tokens[place])
        place = end
    return kept


def _in_a_phrase(token: Token) -> bool:
    word = token.word
    if token.who or word in lexicon.TARGETS or _among(word, (_OF_A_DUEL, lexicon.AIMING)):
        return False
    if word.isascii():
        return not re.fullmatch(r"[-+]?\d+|i|at|in|into|for|to|accept|refuse|decline", word)
    return any(
        each & {"NOUN", "ADJF", "PRTF", "NUMR", "NPRO"} for each in grammar_of(word)[:1]
    ) or (not grammar_of(word))


def _is_epithet(word: str) -> bool:
    if word.isascii():
        return bool(_EPITHETS.fullmatch(word))
    barred = _TELLING.fullmatch(word) or re.match("чуж|друг|люб[оуыа]|кажд|всяк|прошл", word)
    return not barred and any(each & {"ADJF", "PRTF"} for each in grammar_of(word))


def _is_idle(token: Token) -> bool:
    word = token.word
    if token.word == SELF or _among(word, (lexicon.IDLE, lexicon.PERSONS, _BY_MEANS, _CONSTANT)):
        return True
    if word == NAME or _among(word, (_TELLING, lexicon.NEGATIONS, lexicon.DOUBTS)):
        return False
    if word.isascii():
        return word.endswith("ly") and word not in lexicon.TARGETS and len(word) > 5
    if len(word) == 1 and token.written.isupper() and word not in "вксуо":
        return True
    grammar = grammar_of(word)
    return word not in lexicon.TARGETS and (
        any("Patr" in each for each in grammar)
        or (any("ADVB" in each for each in grammar) and not any("NOUN" in each for each in grammar))
    )


def _among(word: str, lists: Sequence[re.Pattern[str]]) -> bool:
    return any(each.fullmatch(word) for each in lists)
