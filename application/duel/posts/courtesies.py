"""The moves that a post makes in so many words: challenges, answers, and how a duel goes on."""

import re
from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple

from campaign_ledger.application.duel.posts import lexicon
from campaign_ledger.application.duel.posts.clauses import core_of, hindrance, is_address, spelled
from campaign_ledger.application.duel.posts.findings import Why
from campaign_ledger.application.duel.posts.sentences import NAME, Clause, Rank, Sentence, Token

Strength = Literal["plain", "short", "hint"]
"""«Принимаю вызов» is plain. «Принимаю» needs a reason to be believed, and «Согласен» two."""

_CALL = r"(?:вызов|картель|перчатку|дуэль|поединок)(?: на (?:дуэль|поединок))?"
_FROM = r"(?: (?:от )?@)?"
_DUEL = r"(?:(?:нашу |наш )?(?:дуэль|поединок|бой|стрельбу))"
_TO_A_DUEL = (
    r"(?:на (?:дуэль|поединок|бой)(?: чести| на пистолетах)?|к барьеру|стреляться|"
    r"to (?:duel|pistols|fight|field of honou?r)|out)"
)
_THROW = r"(?:бросаю|кидаю|швыряю|шлю|посылаю|отправляю|направляю|буду (?:бросить|послать))"
_GLOVE = r"(?:перчатку|вызов|картель)"
_AT = r"(?:(?:в лицо|в физиономию|к ногам|под ноги|в|к) )"
_TAKE = r"(?:принимаю|приму|принимаем|буду принять)"
_SPURN = r"(?:отклоняю|отвергаю|буду (?:отклонить|отвергнуть))"
_DECLINE = r"(?:отказываюсь|откажусь|буду отказаться)"
_END = (
    r"(?:прекраща(?:ю|ем)|останавливаю|заканчива(?:ю|ем)|завершаю|прерываю|(?:за|по)?кончим"
    r"|прекратим|буду (?:прекратить|закончить|остановить|прервать))"
)
_GO_ON = r"(?:продолжа(?:ю|ем)|продолжим|продолжу|(?:буду|будем|желаю|хочу|требую) продолж[аи]ть)"

_PHRASES: dict[tuple[str, Strength], str] = {
    ("challenge", "plain"): (
        rf"(?:@ )?(?:вызываю|буду вызвать)(?: @)?(?: {_TO_A_DUEL})+(?: @)?(?: (?:в|у"
        rf"|на) \w+(?: \w+)?)?"
        rf"|(?:@ )?{_TO_A_DUEL} вызываю(?: @)?|(?:вызываю|буду вызвать) @|@ вызываю"
        rf"|(?:@ )?{_THROW}(?: @)? {_AT}?(?:@ )?{_GLOVE}(?: {_AT}?@)?(?: в лицо"
        rf"| под ноги)?(?: {_TO_A_DUEL})?"
        rf"|{_GLOVE} {_THROW} @|(?:шлю|посылаю) (?:секунданта|секундантов) к @"
        r"|(?:@ )?требую(?: (?:от|у))?(?: @)? (?:сатисфакции|удовлетворения)(?: (?:от|у) @)?"
        rf"|(?:challenge|call)(?: @)?(?: {_TO_A_DUEL})+(?: @)?|challenge @"
        r"|(?:throw|fling|cast|toss)(?: down)? (?:glove|gauntlet)(?: down)?(?: (?:at|to|before|in)"
        r"(?: feet of)?(?: @)?(?: feet| face)?)?|demand satisfaction(?: (?:from|of)(?: @)?)?"
    ),
    ("challenge", "short"): r"вызываю|challenge|вызов @",
    ("accept", "plain"): (
        rf"(?:@ )?{_TAKE}(?: @)? {_CALL}{_FROM}|(?:@ )?{_CALL}{_FROM} (?:{_TAKE}|принята?"
        rf"|принимается)"
        rf"|(?:согласен|согласна|соглашаюсь) (?:на {_CALL}|стреляться|драться"
        rf"|принять {_CALL})(?: с @| @)?"
        r"|на (?:дуэль|поединок) (?:согласен|согласна)|на вызов(?: @)? отвечаю согласием"
        r"|accept(?: @)? (?:challenge|duel)(?: (?:from|of) @)?|challenge (?:is )?accepted"
    ),
    ("accept", "short"): (
        rf"{_TAKE}|accept|(?:поднимаю|подбираю) перчатку{_FROM}|отвечаю согласием"
        r"|(?:pick|take) up (?:glove|gauntlet)"
    ),
    ("accept", "hint"): (
        r"согласен|согласна|соглашаюсь|принято|к услугам|стреляемся|будем стреляться|к барьеру"
        r"|accepted|agreed"
    ),
    ("refuse", "plain"): (
        rf"{_DECLINE} (?:от (?:вызова|дуэли|поединка)|стреляться|драться|принять {_CALL}|"
        rf"принимать {_CALL})(?: (?:с |от )?@)?|от (?:вызова|дуэли"
        rf"|поединка)(?: (?:с )?@)? {_DECLINE}"
        rf"|(?:стреляться|драться)(?: с @| с)? {_DECLINE}|{_SPURN}(?: @)? {_CALL}{_FROM}"
        rf"|{_CALL}{_FROM} (?:{_SPURN}|отклонен|отвергнут)|на вызов(?: @)? отвечаю отказом"
        r"|отказываю(?: @)? в (?:дуэли|поединке|сатисфакции|удовлетворении)"
        r"|(?:refuse|decline|reject)(?: @)? (?:challenge|duel|to (?:fight|duel)(?: @)?)"
        r"(?: (?:from|of) @)?|challenge (?:is )?(?:declined|refused)"
    ),
    ("refuse", "short"): rf"{_DECLINE}|{_SPURN}|отвечаю отказом|буду отказать|refuse|decline",
    ("refuse", "hint"): r"отказ|отказываю(?: @)?|@ отказываю|declined",
    ("stop", "plain"): (
        rf"{_END} {_DUEL}|{_DUEL} {_END}|{_DECLINE} (?:продолжать(?: {_DUEL})?"
        rf"|от продолжения(?: дуэли)?)"
        rf"|(?:считаю|объявляю) {_DUEL} (?:о|за)конченн\w+|(?:stop|end) duel"
        rf"|(?:согласен|согласна|соглашаюсь) (?:прекратить|прервать|закончить) {_DUEL}"
    ),
    ("stop", "short"): (
        r"удовлетворена?|(?:считаю|объявляю|признаю|чувствую) себя удовлетворенн\w+"
        rf"|честь (?:удовлетворена|восстановлена)|{_DUEL} (?:(?:о|за)кончена?|завершена?"
        rf"|прекращена?)"
        r"|сатисфакция получена|удовлетворение получено|получила? (?:сатисфакцию|удовлетворение)"
        r"|прекраща(?:ю|ем)|прекратим|satisfied|honou?r is satisfied|duel is (?:over|ended|done)"
        r"|have (?:had )?satisfaction"
    ),
    ("stop", "hint"): (
        rf"{_END}|(?:с меня )?(?:довольно|хватит|достаточно)(?: крови)?|стоп|stop|enough|we stop"
    ),
    ("continue", "plain"): (
        rf"{_GO_ON} {_DUEL}|{_DUEL} {_GO_ON}|настаиваю на продолжении(?: дуэли| поединка)?"
        r"|требую (?:продолжения(?: дуэли| поединка)?|(?:еще )?(?:одного|второго"
        r"|нового) (?:выстрела|обмена(?: выстрелами)?))"
        r"|(?:we |let us |let )?continue duel|insist (?:on continuing|we continue)"
    ),
    ("continue", "short"): (
        rf"(?:мы )?{_GO_ON}|{_DUEL} продолжается|(?:стреляемся|стреляем) (?:дальше|еще(?: раз)?)"
        r"|(?:we |let us |let )?(?:continue|go on)"
    ),
    ("continue", "hint"): (
        r"еще (?:раз|(?:один )?(?:выстрел|обмен|раунд)|по выстрелу)|(?:пере)?заряжа(?:йте"
        r"|ем)(?: пистолеты)?"
        r"|к барьеру|продолжить|продолжение|another (?:shot|round|exchange)|reload"
    ),
    ("withdraw", "plain"): (
        r"(?:отзываю|забираю|снимаю) вызов(?: @)?|беру (?:вызов обратно|обратно вызов)"
        r"|вызов(?: @)? (?:отзываю|снимаю)|withdraw challenge(?: to @)?"
    ),
}  # fmt: skip
_PATTERNS = {key: re.compile(pattern) for key, pattern in _PHRASES.items()}
_LOOKS_LIKE = {
    "challenge": re.compile(r"\b(вызыва|вызову|вызвать|перчатку|сатисфакци|challenge\b|gauntlet)"),
    "accept": re.compile(r"\b(принима[юе]|приму|принят|accept)"),
    "refuse": re.compile(r"\b(отказ|откаж|отклон|отверг|refus|declin)"),
    "stop": re.compile(r"\b(удовлетворен|прекра[тщ]|satisfied)"),
    "continue": re.compile(r"\b(продолж|continu)"),
}
_GROUNDS = lexicon.any_of("за из-за ради ибо поскольку for over because")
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


def cues_in(sentence: Sentence, everything: Sequence[Sentence]) -> Iterator[Cue]:
    clauses = sentence.clauses()
    for place, clause in enumerate(clauses):
        if not _worth_a_look(clause):
            continue
        core, why = _before_grounds(core_of(clause)), hindrance(sentence, clauses, place)
        said = spelled([each for each in core if not lexicon.NEGATIONS.fullmatch(each.word)])
        said = spelled([each for each in core if each.word in said.split() and not _hedges(each)])
        fitting = [key for key, pattern in _PATTERNS.items() if _fits(pattern, key[1], said)]
        if said.isascii() and _is_anothers(clauses, place):
            why = why or Why.STORY
        for verb, strength in fitting:
            names = tuple(each for each in core if each.word == NAME)
            if verb == "challenge":
                names = _challenged(names, clauses, place, everything)
            elif not names:
                names = _addressed(clauses)
            yield Cue(verb, strength, sentence, clause.rank, why, names)
        for verb, pattern in _LOOKS_LIKE.items():
            if not fitting and pattern.search(" ".join(clause.words)):
                yield Cue(verb, "hint", sentence, clause.rank, why or Why.UNCLEAR)
                break


def _worth_a_look(clause: Clause) -> bool:
    """The dictionary is slow, and most of a post is prose."""
    return len(clause.tokens) <= 20


def _hedges(token: Token) -> bool:
    lists = (lexicon.CONDITIONS, lexicon.DOUBTS, lexicon.SUBORDINATES)
    return any(each.fullmatch(token.word) for each in lists)


def _fits(pattern: re.Pattern[str], strength: Strength, said: str) -> bool:
    """A plain phrase in Russian shows its own subject, so other words may come before it."""
    words = said.split()
    starts = range(len(words)) if strength == "plain" and not said.isascii() else [0]
    return any(
        pattern.fullmatch(" ".join(words[start:]))
        and NAME not in words[:start]
        and not any(map(lexicon.BYSTANDERS.fullmatch, words[:start]))
        for start in starts
    )


def _is_anothers(clauses: Sequence[Clause], place: int) -> bool:
    """An English verb does not show its person: “you accept”, “Accept my challenge”."""
    words = clauses[place].words
    mine = {"i", "we", "let", "@@", "is", "accepted", "declined", "refused"}
    told = [word for each in clauses[: place + 1] for word in each.words]
    if words[0] == "you" or ("my" in words and "accept" in words and "i" not in words):
        return True
    return not mine & set(told) and len(clauses) > 1 and clauses[place].rank == Rank.STORY


def _before_grounds(core: list[Token]) -> list[Token]:
    """«…за оскорбление Ольги» challenges nobody."""
    cut = (place for place, each in enumerate(core) if place > 1 and _GROUNDS.fullmatch(each.word))
    return core[: next((place for place in cut if core[place - 1].word != "is"), len(core))]


def _addressed(clauses: Sequence[Clause]) -> tuple[Token, ...]:
    named = (each for each in clauses if NAME in each.words and is_address(each))
    return tuple(token for each in named for token in each.tokens if token.word == NAME)


def _challenged(
    names: tuple[Token, ...], clauses: Sequence[Clause], place: int, everything: Sequence[Sentence]
) -> tuple[Token, ...]:
    """«Вас» is whoever the post addresses, and «ему» whoever the sentence has gone up to."""
    words = set(clauses[place].words)
    if names:
        for each in clauses[place + 1 : place + 2]:
            more = [token for token in core_of(each) if token.word != "заодно"]
            listed = each.joint in ("и", "а", "and") or not is_address(each)
            names += tuple(more) if listed and {token.word for token in more} == {NAME} else ()
        return names
    if words & _YOU or not words & _HIM:
        return (
            _addressed(clauses)
            or _approached(clauses[:place])
            or tuple(name for each in everything for name in _addressed(each.clauses()))
        )
    return _approached(clauses[:place])


def _approached(clauses: Sequence[Clause]) -> tuple[Token, ...]:
    cores = [core_of(each) for each in clauses]
    names = tuple(token for core in cores for token in core if token.word == NAME)
    return names if any(re.search(r"\b(к|to) @$", spelled(core)) for core in cores) else ()
