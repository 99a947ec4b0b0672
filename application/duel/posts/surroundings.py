"""What the rest of a post says of a sentence that reads as a move when taken alone."""

import re
from collections.abc import Sequence, Set

from campaign_ledger.application.duel.posts.findings import Why
from campaign_ledger.application.duel.posts.lexicon import grammar_of
from campaign_ledger.application.duel.posts.sentences import NAME, SELF, Rank, Sentence


def _phrases(written: str) -> re.Pattern[str]:
    """Whole words, with `;` or a line's end between the phrases. `*` is any ending."""
    phrases = (each.strip() for each in re.split("[;\n]", written.replace("*", r"\w*")))
    return re.compile(rf"(?<!\w)(?:{'|'.join(filter(None, phrases))})(?!\w)")


_DISOWNED = _phrases("""
    upd; апд; edit; не ?актуальн*; не (?:счита|засчитыва|учитыва|записыва)(?:йте|й|ть|ется)(?! меня)
    не (?:заявка|ход|в зачет|по игре|окончательно); (?:просто|только|лишь) отыгрыш; для отыгрыша
    меняю (?:на|заявку|цель); исправ(?:ляю|ление|лено); поправка; опечат*; забудьте; не туда
    ошиб(?:ся|лась) (?:темой|окном|чатом); беру (?:свои )?слова (?:назад|обратно); сарказм
    ignore (?:that|this); disregard; not (?:a|my) (?:move|declaration); never mind; correction
""")
_UNDECIDED = _phrases("""
    (?:надо|нужно|буду|еще|стоит|время) (?:по)?дума(?:ть|ю); подумаю; варианты; голосуйте
    (?:что|как) (?:выбрать|лучше|посоветуете); посоветуйте; не уверена?; на (?:ваш|тво|его)* месте
    (?:let me|need to|have to) think; not sure; undecided; in your place
""")
_IMAGINED = _phrases(r"""
    (?:так|вот что|это) (?:\S+ ){0,2}(?:скажу|отвечу|напишу|сделаю|рисует*|представля*|вообража*)
    (?:так|вот что|это) (?:\S+ ){0,3}(?:хотела?|следовало|должна? была?|могла?) (?:\S+ )?сказать
    репетиц*; репетир*; перед зеркалом; (?:про себя|мысленно) (?:повторя|говор|произно)*
    провер(?:ить|яя|ки) (?:\S+ )?(?:пистолет*|оружи*|порох*|замок); пристрел(?:ять|ива|к)*
    для (?:пробы|разминки|примера|виду?); rehears*
""")
_SETS_A_SCENE = _phrases(r"""
    (?<!да )(?<!пусть )(?:было|бывало|будет|выглядит|пишется|делается) (?:\S+ )?так$
    представьте; вообразите; снится
    снил*; приснил*; (?:вижу|видела?) сон; допустим; предположим; например
    (?:picture|imagine) (?:this|it)
""")
_A_LETTER = _phrases(r"""
    (?:разв[ео]р|чита|проч[ие]|вскры|получ|прин[ео]с)* (?:\S+ ){0,2}(?:записк|письм)*
""")
_FOR_OTHERS = _phrases(
    "ли; пример; писать; пиш(?:ите|ут|ется); совет*; (?:правильно|верно) (?:я )?пон*; "
    "по правилам; шаблон; образец; example"
)
_BY_PROXY = _phrases(
    "^за @(?= ,); по (?:его|ее) (?:просьбе|поручению); от (?:имени|лица) @; on behalf"
)
_HEARSAY = _phrases("мол; дескать")
_LATER = _phrases("@ (?:на дуэль )?(?:после|через|позже|потом)")
_BOAST = _phrases(
    "без промаха; стреляю (?:я )?(?:метко|хорошо|плохо|отлично|скверно|недурно); "
    "особенно в; (?:всем|как) известно; только [а-я]+[ая]м"
)
_OFFERED = _phrases("""
    извинени*; приглашени*; предложени*; пари; ставк*; подар*; тост*; совет*; правил(?:а|ами)
    форум*; сайт*; интернет*
    (?:разъ|объ|по)яснени*; лекарств*; (?:спасибо|благодарю) за; (?:в|быть) секундант*
    apolog*; invitation; offer*; hands me; wager; bet; gift; thanks for
""")
_OF_FIGHTING = re.compile(r"стрел|дуэл|вызов|вызва|картел|перчат|поедин|барьер|challenge|duel")
_THE_GROUND = re.compile(r"пистолет|секундант|\bран[аеуы]|кров|чест[ьи]|сударь|противник|целюсь")
_TURNS = _phrases("(?:а |и )?(?:впрочем|потом|затем|вдруг); но; хотя; однако; нет; but; then; no")
_OF_AIMING = re.compile(
    r"\b(?:ствол|пистолет|дул[оа]|прицел|мушк|выше|ниже|pistol|barrel|higher|lower)"
    r"|\b(?:голов|ног|рук|груд|живот|плеч|колен|head|leg|arm|chest)\w{0,2}$"
)
_PUT_AWAY = _phrases("(?:броса|отда|убира|роня|опуска|протягива)* пистолет")
_MOVED = _phrases(r"""
    (?:сме[щс]|сдви|перен[ое]|уво[жд]|увел|зади?ра)* (?:\S+ )?(?:прицел|ствол|дуло|пистолет|мушку)
    (?:беру|взяла?|забираю) (?:\S+ )?(?:выше|ниже|левее|правее|в сторону)
""")
_A_WOUND = _phrases("ранена?; ранил*; попала?; попадание; задела?; угодила?; больно; wounded; hit")


def doubt_about(sentence: Sentence, post: Sequence[Sentence], verb: str) -> Why | None:
    """A marked move yields only to its own retraction."""
    before, since = post[: sentence.place], post[sentence.place :]
    if any(_DISOWNED.search(_after_label(each, sentence)) for each in since):
        return Why.RETRACTED
    if sentence.rank == Rank.DECLARED:
        return None
    own = [each for each in post if each.rank >= sentence.rank]
    near = [each for each in own if abs(each.place - sentence.place) <= 1]
    if any(_UNDECIDED.search(each.words) for each in own if each.place >= sentence.place):
        return Why.DOUBT
    if any(_IMAGINED.search(each.words) for each in near if each.place >= sentence.place):
        return Why.STORY
    last = before[-1] if before else None
    if last and last.rank >= sentence.rank and _SETS_A_SCENE.search(last.words):
        return Why.STORY
    if verb == "challenge" and last and _A_LETTER.search(last.words) and _is_signed(since):
        return Why.QUOTED
    if _BY_PROXY.search(sentence.words) or _BOAST.search(sentence.words):
        return Why.STORY
    if verb == "challenge" and _LATER.search(sentence.words):
        return Why.CONDITION
    if _HEARSAY.search(sentence.words):
        return Why.QUOTED
    if _brings_in_another(sentence) or (last and _ends_in_anothers_colon(last)):
        return Why.QUOTED
    return None


def _after_label(each: Sentence, move: Sentence) -> str:
    """«UPD: стреляю в ногу» takes back what stands above it, and not itself."""
    return each.words.rpartition(",")[2] if each is move else each.words


def _is_signed(since: Sequence[Sentence]) -> bool:
    return any(each.words == NAME for each in since[1:3])


def _brings_in_another(sentence: Sentence) -> bool:
    """«Безухову совет: в грудь», «Долохов хрипит: продолжаем»."""
    lead, colon, _ = sentence.text.lower().partition(": ")
    first, second = sentence.tokens[:1], sentence.tokens[1:2]
    verbs = [tags for each in second for tags in grammar_of(each.word)[:1] if "VERB" in tags]
    speaks = any(each.word == NAME and each.nominative for each in first) and lead.count(" ") < 4
    told = speaks and any(not tags & {"1per", "2per", "impr"} for tags in verbs)
    return bool(colon and (told or _FOR_OTHERS.search(lead)))


def _ends_in_anothers_colon(last: Sentence) -> bool:
    quotes = re.search(r"записк|письм|цитат|пост\b|вариант|пример|образец|шаблон", last.words)
    return last.text.endswith(":") and bool(quotes) and not re.search("пишу|ответ", last.words)


def answers_something_else(sentence: Sentence, post: Sequence[Sentence], rivals: Set[str]) -> bool:
    """Whether a bare «Принимаю» may take its object from what stands beside it.

    `rivals` are those with whom the author has a challenge or a duel.
    """
    near = post[max(sentence.place - 1, 0) : sentence.place + 1]
    if any(_OF_FIGHTING.search(each.words) for each in near):
        return False
    if re.search(r"соглас\w+ со? (?!удовольств|радост|вами стрел)", sentence.words):
        return True
    if any(each.words.startswith(("итак", "так вот")) for each in post[sentence.place + 1 :][:1]):
        return True
    if any(_OFFERED.search(e.words) and " не будет" not in e.words for e in near[:-1]):
        return True
    if sentence.rank > Rank.STORY or any(_is_of_the_duel(each, rivals) for each in post):
        return False
    spoken = re.search(r", (?:сказал|произнес|ответил|процедил|говорю)", sentence.words)
    return not spoken and any(map(_tells_of_other_things, near[:-1]))


def _is_of_the_duel(sentence: Sentence, rivals: Set[str]) -> bool:
    named = any(each.who & rivals for each in sentence.tokens)
    return named or bool(_OF_FIGHTING.search(sentence.words) or _THE_GROUND.search(sentence.words))


def _tells_of_other_things(sentence: Sentence) -> bool:
    """«Мне суют вексель» does. «Какая скука», «Снег покраснел» and «Я пожал плечами» do not."""
    words = sentence.words.split()
    if {"я", SELF, "вы", "ты", "он", "она"} & set(words):
        return False
    readings = [tags for word in words for tags in grammar_of(word)[:1]]
    if any("VERB" in tags and tags & {"1per", "impr"} for tags in readings) or "не" in words:
        return False
    if sentence.is_question:
        return len(words) <= 3 and any("NOUN" in tags for tags in readings)
    if NAME in words:
        return len(words) > 1
    told = any("ADJS" in tags or {"VERB", "tran"} <= tags for tags in readings)
    return told and any("NOUN" in tags for tags in readings)


def turns_the_pistol(after: Sequence[Sentence]) -> bool:
    """Whether what follows an aim may change it, in words that were not understood."""
    return any(
        _MOVED.search(each.words)
        or (_TURNS.match(each.words) and _OF_AIMING.search(_PUT_AWAY.sub("", each.words)))
        for each in after
    )


def tells_of_a_wound(sentence: Sentence, post: Sequence[Sentence]) -> bool:
    """«Ранен. В ногу.»"""
    return any(_A_WOUND.search(each.words) for each in post[: sentence.place + 1][-2:])
