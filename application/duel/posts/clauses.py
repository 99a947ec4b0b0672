"""What a clause says once its ornament is taken off, and what keeps it from being a move."""

import re
from collections.abc import Sequence
from dataclasses import replace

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
    "вызов* дуэл* поедин* перчатк* картел* сатисфакци* challenge duel glove"
)
_EPITHETS = lexicon.any_of(
    "insolent foolish absurd ridiculous silly white wretched damned kind gracious careful steady "
    "open empty morning grey gray black cold own little"
)
_CONSTANT = lexicon.any_of("фон де ван von de van")


def is_noun_of_ours(token: Token) -> bool:
    words = (lexicon.PERSONS, lexicon.WEAPONS, _OF_A_DUEL, _BY_MEANS)
    return bool(token.who) or token.word in lexicon.TARGETS or _among(token.word, words)


def core_of(clause: Clause) -> list[Token]:
    """Without titles, adverbs, epithets of known nouns, and phrases such as «с улыбкой»."""
    kept: list[Token] = []
    before_noun = False
    for token in reversed(_without_manner(clause.tokens)):
        epithet = before_noun and _is_epithet(token.word)
        if not (epithet or _is_idle(token)):
            kept.append(token)
        before_noun = epithet or is_noun_of_ours(token) or (before_noun and _is_idle(token))
    return kept[::-1]


def spelled(tokens: Sequence[Token]) -> str:
    return " ".join(each.word for each in tokens)


def is_address(clause: Clause) -> bool:
    """«Господин Онегин», «милостивый государь»."""
    core = core_of(clause)
    return all(each.word == NAME and each.nominative for each in core)


def in_first_person(sentence: Sentence, verbs: dict[str, str]) -> bool:
    """Rewrites what the author tells of their own character. Returns whether there was any."""
    subject, found = None, False
    for place, token in enumerate(sentence.tokens):
        if token.nominative or _among(token.word, (lexicon.OTHER_SUBJECTS, lexicon.BYSTANDERS)):
            subject = subject if found and token.who else token.word
        own = subject == SELF or (subject is None and token.rank == Rank.DECLARED)
        if own and token.word in verbs:
            sentence.tokens[place], found = replace(token, word=verbs[token.word]), True
    return found


def hindrance(sentence: Sentence, clauses: Sequence[Clause], place: int) -> Why | None:
    clause, before, after = clauses[place], clauses[:place], clauses[place + 1 :]
    if clause.rank == Rank.QUOTED or _is_reported(before):
        return Why.QUOTED
    if any(each.has(lexicon.CONDITIONS) for each in clauses):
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


def _is_reported(before: Sequence[Clause]) -> bool:
    return any(
        each.has(lexicon.SPEECH)
        and not {SELF, "я", "i"} & set(each.words)
        and (each.has(lexicon.OTHER_SUBJECTS) or NAME in each.words or "говорят" in each.words)
        and not {"он", "она", "he", "she"} & set(each.words)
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
