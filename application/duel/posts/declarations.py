"""The parts of a declaration beside its aim: the delay, sparing, Fortune's orders and a plan."""

import re
from typing import NamedTuple

from campaign_ledger.application.duel.posts import lexicon
from campaign_ledger.application.duel.posts.sentences import Rank, Sentence
from campaign_ledger.domain.duel.aims import DELAYS, Order, Then


def _phrase(pattern: str) -> re.Pattern[str]:
    return re.compile(rf"(?<!\S)(?:{pattern})(?!\S)")


_NUMERALS = (
    "ноль нуль zero",
    "один одну одна одним одной единицу единичку one",
    "два две двух двумя двойку two",
    "три трех тремя тройку three максимум максимуму максимально максимальная максимальной полную",
    "четыре пять десять four five ten",
)
_NUMBERS = {word: number for number, words in enumerate(_NUMERALS) for word in words.split()}
_N = rf"(?P<n>[-+]?\d{{1,9}}|{'|'.join(_NUMBERS)})"
_UNIT = (
    r"(?: (?:секунд\w*|сек|единиц\w*|ед|пункт\w*|очк\w+|такт\w*|счет\w*|мгновени\w|points?"
    r"|seconds?|beats?))?"
)
_WAIT = (
    r"(?:(?:по|про)?медл(?:ив|ю|я|ит|ить|ение|ением)|выжд(?:ав|у|ать)|выжида(?:ю|я|ет)"
    r"|задерж(?:к\w+|ав(?:шись)?|иваюсь|усь)"
    r"|жду|подождав|выдерж\w+(?: паузу)?|пауз\w+|размен\w*|тяну время|delay\w*|wait\w*|linger\w*"
    r"|hesitat\w+"
    r"|paus\w+|tak(?:e|ing) my time)"
)
_REACTION = r"(?:к |в |от |to |of )?(?:реакци\w+|инициатив\w+|reaction)"
_ACCURACY = r"(?:к |в |to |of )?(?:меткост\w+|точности|accuracy)"
_NO_DELAY = _phrase(
    r"(?:не (?:медл[яю]|мешкая|выжида[яю])|без (?:вся\w+ )?(?:задерж\w+|промедлени\w+|размена)"
    r"|медлить не (?:буду|собираюсь)|не буду медлить)(?: ни \w+)?|(?:задержк[аи]"
    r"|размена?) (?:, )?нет"
    r"|(?:with )?no delay|without (?:any )?(?:delay|waiting)|at once"
)
_SIGN = r"(?:минус |плюс |minus |plus )?"
_DELAYS = [
    _phrase(rf"(?:с |with (?:a )?|after (?:a )?)?{_WAIT} (?:, )?(?:на |в |по |of |by |for )?{_SIGN}"
            rf"(?:все |целых )?{_N}{_UNIT}(?: {_REACTION})?(?: (?:на|в|ради|for) {_ACCURACY})?"),
    _phrase(rf"(?:на |с |with (?:a )?)?{_N}{_UNIT} {_WAIT}"),
    _phrase(
        rf"(?:(?:беру|беря|взяв|с|жертву[юя]|пожертвовав|отда[юв]|меняю|снижаю|taking|take|trad\w+)"
        rf" )?{_SIGN}{_N}{_UNIT} {_REACTION}(?: (?:на|в|ради|for) {_ACCURACY})?"
    ),
    _phrase(rf"(?:реакци[яю]|reaction) (?:, |снижаю |уменьшаю )?(?:на )?{_SIGN}{_N}"),
]  # fmt: skip
_AIM_BONUS = [
    _phrase(rf"(?:(?:ради|за|на|for|беру) )?{_SIGN}{_N}{_UNIT} {_ACCURACY}"),
    _phrase(rf"(?:меткость|accuracy) (?:, )?{_SIGN}{_N}"),
]
_REMARKS = _phrase(
    r"[-+]1 (?:к )?(?:урон\w*|попадани\w+|шанс\w+(?: \w+)?|ранени\w+|ране)|[-+]1 to (?:hit|damage)"
    r"|(?:с |со |на )?\d+ (?:шаг\w+|paces)|(?:раунд|обмен|round|exchange) \d+|\d (?:й )?раунд\w*"
)
_OTHER_WAITS = _phrase(
    rf"(?:{_WAIT} )?(?:на |в )?{_N} (?:час|дн|ден|недел|месяц|год|лет|минут|ноч|сут|day|hour"
    rf"|week)\w*"
)
_WAITING = _phrase(rf"{_WAIT}|реакци\w+|меткости")
_LONE_NUMBER = _phrase(r"(?:[-+]?[023]|1)(?= ,|$)")
_STRAY_NUMBER = _phrase(
    r"[-+]?[1-3]|на (?:один|единицу|два|две|три)|by (?:one|two|three)"
    r"|по максимуму|подольше|до (?:одного|двух|трех)"
)
_NOT_A_CHOICE = re.compile(r"^@ (?:по)?(?:медл|выж)|из-за (?:\w+ )?(?:ран|порочн|страх)|штраф")
_PERKS = re.compile(r"перк|навык|быстрот|точность|вспыльч|наблюдат|perk|quickness|temper|observ")

_HE = r"(?:(?:он|она|вы|@|\w*противни\w+|соперни\w+|оппонент\w*|враг|мой|господин|же|вдруг|уже) )"
_IF = r"(?:если|коли|ежели|в случае (?:, )?если)"
_HAS_FIRED = (
    rf"{_IF} {_HE}*(?:(?:выстрел(?:ит|ите|ил|ила)|стреляет|стреляете|будет(?: стрелять)?|пальнет"
    r"|успеет(?: выстрелить)?|окажется) (?:перв(?:ым|ой)|раньше(?: меня)?|до меня|прежде меня)"
    r"|уже выстрелил[аи]?|(?<=уже )выстрелил[аи]?|(?:меня )?опередит(?: меня)?"
    rf"|перв(?:ым|ой) (?:выстрелит|стреляет|будет(?: стрелять)?)(?: он| она| @| противник)?"
    r"|первый выстрел (?:будет )?(?:за (?:ним|ней|вами|@)|его|ее)"
    r"|(?:я |мне )?(?:стреляю|буду(?: стрелять)?|окажусь|выпадет стрелять|придется стрелять)"
    r" втор(?:ым|ой))"
    r"|(?:if|should) (?:he|she|you|@|my opponent) (?:has |have )?(?:already )?"
    r"(?:(?:fires?|fired|shoots?|shot|goes|is) (?:first|before me)|(?<=already )fired)"
    r"|if i (?:fire|shoot|go|am) second"
)
_IN_THE_AIR = (
    r"(?:(?:то|тогда|я|свой|выстрел|в ответ|отвечу|отвечаю|выстрелом|стреляю|выстрелю|буду"
    r"|стрелять|"
    r"разряжаю|разряжу|пистолет|уже|пальну|благородно|then|i|will|fire|shoot|aim|my|shot|,) ){0,9}"
    r"(?:в воздух|в небо|вверх|(?:по)?щажу(?: его| ее| противника| вас)?(?: (?:, |и )?(?:стреляю|"
    r"выстрелю|выстрелив) в воздух)?|(?:in |into |at )?(?:the )?(?:air|sky)|spare (?:him|her|you)"
    r"|delope)(?: instead)?"
)
_SPARE = [
    _phrase(rf"(?:{_HAS_FIRED}) {_IN_THE_AIR}"),
    _phrase(rf"(?<=[,аоtd] )(?:{_IN_THE_AIR}) (?:, )?(?:{_HAS_FIRED})(?= ,|$)"),
    _phrase(rf"^(?:по)?щажу(?: его| ее| противника)? , (?:{_HAS_FIRED})$"),
]
_IF_I_AM_FIRST = _phrase(
    rf"{_IF} (?:я )?(?:стреляю|выстрелю|буду|успею|окажусь) перв(?:ым|ой)|if i (?:fire|shoot) first"
)
_OTHERWISE = _phrase(rf"(?:иначе|если втор(?:ым|ой)|если нет|otherwise) {_IN_THE_AIR}")

_REROLL = re.compile(
    r"перебр[оа]с|переброш|перекин|перекид|реролл|re-?roll|(?:использую|трачу|применяю|use) "
    r"(?:my )?(?:фортун|fortune)|(?:^|, )(?:фортуна|fortune) , |фортуну (?:на|не|при|трачу|исп"
    r"|берег)"
)
_ORDERS: dict[Order, str] = {
    "order": r"очередн|инициатив|order",
    "miss": r"промах|промаж|miss",
    "hit": r"попад[ае]|hits?\b",
    "severe": r"тяжел|severe",
    "fatal": r"смертельн|убьет|fatal|lethal|kill",
    "ask": r"спрос|спраш|\bask",
}
_NEVER = re.compile(r"не (?:использ|трач|трат|примен|трога)|никогда|never|not use")
_NOT_OURS = re.compile(
    r"\b(?:он|она|его|ее|@|противник\w*|he|his|she|her) (?:\w+ )?(?:промах|промаж|miss)"
    r"|\b(?:мое|свое|my) (?:попад|hit)|\bне |\bnot "
)
_THEN: dict[Then, re.Pattern[str]] = {
    "until-wounded": _phrase(r"до перво(?:й крови|го ранения)|(?:to|until|till) first blood")
}
_STANDING = _phrase(
    r"(?:на |в )?кажд\w+ (?:раунд\w*|обмен\w*)|во всех (?:раундах|обменах)|(?:на )?всю дуэль"
    r"|^(?:мой |my )?(?:план|plan)(?: на дуэль)?(?= ,)|(?:in )?every (?:round|exchange)"
)


class Extras(NamedTuple):
    """What one sentence adds to a declaration."""

    sentence: Sentence
    delays: frozenset[int | None]
    """None for one whose number is missing or out of range."""
    in_seconds: bool
    spare: bool
    orders: tuple[Order, ...] | None
    """Empty where Fortune is called on, and it is unclear for what."""
    standing: bool
    then: Then | None


def take_extras(sentence: Sentence) -> Extras:
    """Their words are taken out of the sentence."""
    words = sentence.words
    if sentence.rank == Rank.QUOTED:
        return Extras(sentence, frozenset(), False, False, None, False, None)
    spare = sum(len(sentence.take(each)) for each in _SPARE) > 0
    if _IF_I_AM_FIRST.search(words) and (spare or sentence.take(_OTHERWISE)):
        spare = bool(sentence.take(_IF_I_AM_FIRST))
    orders = _take_orders(sentence)
    thens = [then for then, pattern in _THEN.items() if sentence.take(pattern)]
    standing = bool(sentence.take(_STANDING))
    seconds = bool(re.search("секунд|second", words))
    delays = _take_delays(sentence)
    return Extras(sentence, delays, seconds, spare, orders, standing, thens[0] if thens else None)


def _take_delays(sentence: Sentence) -> frozenset[int | None]:
    words, clauses = sentence.words, sentence.clauses()
    sentence.take(_REMARKS)
    sentence.take(_OTHER_WAITS)
    found: list[int | None] = [0 for _ in sentence.take(_NO_DELAY)]
    hedged = any(
        each.has(lexicon.CONDITIONS)
        or (
            _WAITING.search(" ".join(each.words))
            and not _NO_DELAY.search(" ".join(each.words))
            and any(map(each.has, (lexicon.NEGATIONS, lexicon.DOUBTS, lexicon.OTHER_SUBJECTS)))
        )
        for each in clauses
    )
    hedged = hedged or bool(_NOT_A_CHOICE.search(words))
    has_perk = _PERKS.search(words)
    for match in (match for each in _DELAYS for match in sentence.take(each)):
        bonus = re.search(r"\+|плюс|plus", match[0]) and not re.search(_WAIT, match[0])
        found += [] if bonus and has_perk else [None if bonus else _amount(match)]
    for match in (match for each in _AIM_BONUS for match in sentence.take(each)):
        if match["n"] != "-1" and not has_perk:
            found.append(None if match["n"].startswith("-") else _amount(match))
    terse = sentence.rank == Rank.DECLARED or len(sentence.tokens) <= 6
    if terse and not found and any(each.word in lexicon.TARGETS for each in sentence.tokens):
        found += [abs(int(each[0])) for each in sentence.take(_LONE_NUMBER)]
    stray = _STRAY_NUMBER.search(sentence.words) and _is_about_the_shot(sentence)
    if (sentence.take(_WAITING, "") or stray) and not found and not has_perk:
        found.append(None)
    return frozenset([None] if found and (hedged or sentence.is_question) else found)


def _is_about_the_shot(sentence: Sentence) -> bool:
    words = sentence.words.split()
    return len(words) <= 5 or sentence.rank > Rank.STORY or any(map(lexicon.TARGETS.get, words))


def _amount(match: re.Match[str]) -> int | None:
    amount = _NUMBERS[match["n"]] if match["n"] in _NUMBERS else abs(int(match["n"]))
    return amount if amount in DELAYS else None


def _take_orders(sentence: Sentence) -> tuple[Order, ...] | None:
    """From the clause that calls on Fortune, or the condition before it, to the sentence's end."""
    words = sentence.words
    called = _REROLL.search(words)
    if called is None:
        return None
    starts = [each.end() for each in re.finditer(r"^|, ", words[: called.end() - 2])]
    led = [each.start() for each in re.finditer(r"\b(если|при|if|on)\b", words[: called.start()])]
    start = led[-1] if led else starts[-1]
    part = words[start:]
    if any(word in lexicon.TARGETS for word in part.split()):
        return ()
    orders = tuple(order for order, pattern in _ORDERS.items() if re.search(pattern, part))
    never = _NEVER.search(part)
    if not orders and not never and re.fullmatch(r"(?:фортуна|fortune) , ", called[0].lstrip(", ")):
        return None
    del sentence.tokens[words.count(" ", 0, start) :]
    if never and not orders:
        return ("never",)
    return () if _NOT_OURS.search(part) or never else orders
