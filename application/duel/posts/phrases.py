"""The phrases that challenge, answer, stop and continue. Russian words may come in any order."""

import re
from collections.abc import Iterator
from typing import Literal, NamedTuple

Strength = Literal["plain", "short", "hint"]
"""«Принимаю вызов» is plain. «Принимаю» needs a reason to be believed, and «Согласен» two."""

_GROUPS = {
    "CALL": "вызов|картель|перчатку|дуэль|поединок",
    "DUEL": "дуэль|поединок|бой|стрельбу|схватку",
    "FIGHT": "дуэль|поединок|барьеру|стреляться|драться",
    "SUMMON": "вызываю|вызвать",
    "THROW": "бросаю|кидаю|швыряю|бросить",
    "SEND": "шлю|посылаю|отправляю|направляю|объявляю|послать",
    "TAKE": "принимаю|приму|принимаем|принять",
    "AGREE": "согласен|согласна|соглашаюсь|согласиться",
    "SPURN": "отклоняю|отвергаю|отклонить|отвергнуть",
    "DECLINE": "отказываюсь|откажусь|отказаться",
    "ANSWER": "отвечаю|отвечу|ответить",
    "END": "прекраща(?:ю|ем)|останавлива(?:ю|ем|емся)|заканчива(?:ю|ем)|заверша(?:ю|ем)|прерываю"
    "|(?:за|по)?кончим|прекратим|остановимся|прекратить|закончить|остановить|прервать|завершить",
    "OVER": "(?:о|за)?конч[её]на?|завершена?|прекращена?",
    "ONWARD": "продолжа(?:ю|ем)|продолжим|продолжу|продолж[аи]ть",
    "AGAIN": "еще|снова|дальше|опять|вновь|заново",
    "ROUND": "выстрела?|выстрелу|обмена?|раунда?|раз",
    "DEMAND": "требую|желаю|хочу|жажду|потребовать",
    "DEEM": "считаю|объявляю|признаю|чувствую|почитаю",
}
_TABLE: dict[tuple[str, Strength], str] = {
    ("challenge", "plain"): """
        SUMMON FIGHT|бой; THROW|SEND вызов|картель <лицо>
        THROW перчатку <лицо|физиономию|ногам|ноги>
        требую|потребовать сатисфакци[ию]|удовлетворения <от|у>; требую дуэли|поединка <от|с>
        желаю стреляться @ с; перчатка летит @ <лицо|ногам|ноги>
        шлю|посылаю секунданта|секундантов к
        challenge|challenging|call|calling duel|out|pistols|fight; demand satisfaction
        throw|fling|cast|toss glove|gauntlet <down> <feet|face>
    """,
    ("challenge", "short"): "SUMMON <@>; вызов|перчатку @; challenge|challenging @",
    ("challenge", "hint"): "к барьеру <@>",
    ("accept", "plain"): """
        TAKE CALL; AGREE CALL|FIGHT <принять>; ANSWER согласием вызов
        даю|дам сатисфакцию|удовлетворение
        accept challenge|duel
    """,
    ("accept", "short"): """
        TAKE; принята?|принимается CALL <@> <от>; поднимаю|подбираю|поднять перчатку <@>
        ANSWER согласием <@>; accept; challenge accepted <is>; pick|take up glove|gauntlet
    """,
    ("accept", "hint"): """
        AGREE; принято; согласие; к услугам; стреляемся; будем стреляться|драться; к барьеру
        дуэли быть; готова? стреляться|драться; готова? к дуэли|поединку; accepted; agreed
    """,
    ("refuse", "plain"): """
        DECLINE вызова|дуэли|поединка|стреляться|драться <участия|участвовать>
        DECLINE принять|принимать CALL; SPURN CALL; ANSWER отказом вызов
        отказываю|отказать дуэли|поединке|сатисфакции|удовлетворении
        refuse|decline|reject challenge|duel|fight
    """,
    ("refuse", "short"): """
        DECLINE; SPURN; отклонен|отвергнут CALL <@>; ANSWER отказом <@>; отказать <@>
        отказ от вызова|дуэли; refuse|decline; challenge declined|refused <is>
    """,
    ("refuse", "hint"): "отказ; отказываю <@>; дуэли нет; declined",
    ("stop", "plain"): """
        END DUEL; DECLINE продолжать|продолжения <дуэль|дуэли>; DEEM DUEL (?:о|за)конченн\\w+
        AGREE|предлагаю|желаю|хочу END DUEL; stop|end duel
    """,
    ("stop", "short"): """
        удовлетворена?|удовлетворенна; DEEM себя|честь удовлетворенн\\w+
        честь удовлетворена|восстановлена|отомщена; DUEL OVER
        прекраща(?:ю|ем)|останавливаемся|прекратим|прекратить
        получила?|получен[ао] сатисфакци[яю]|удовлетворение
        satisfied; honou?r is satisfied; duel is over|ended|done; have satisfaction <had>
    """,
    ("stop", "hint"): """
        END; довольно|хватит|достаточно <с> <меня|нас> <крови|этого>; стоп; прекращение <дуэли>
        stop|enough <we> <that> <is>
    """,
    ("continue", "plain"): """
        ONWARD DUEL <DEMAND>; настаиваю продолжении <дуэли|поединка>
        DEMAND продолжения <дуэли|поединка>; DEMAND продолж[аи]ть <DUEL>
        DEMAND ROUND еще|второго|нового|повторного <одного> <выстрелами>
        continue duel <let> <us> <we>; insist continuing|continue <we>
    """,
    ("continue", "short"): """
        ONWARD <мы|будем> <до> <победного|конца>; DUEL продолжается; стреляемся|стреляем AGAIN <раз>
        continue <let> <us> <we> <wish|want> <to>; go on <let> <us> <we>
    """,
    ("continue", "hint"): """
        еще ROUND <по> <один|одному> <выстрелами>; (?:пере)?заряжа(?:йте|ем|й) <пистолеты>
        к барьеру; продолжение <дуэли>; another shot|round|exchange; reload
        второй|третий|следующий|новый раунд|обмен
    """,
    ("withdraw", "plain"): """
        отзываю|снимаю|отозвать вызов; беру|забираю вызов обратно|назад; withdraw challenge
    """,
}
"""A phrase is the words that must be there, each with its alternatives; those in <> may be."""
_GLUE = re.compile("@|на|к|в|под|чести|пистолетах|нашу|наш|to|at|in|of|from|before|on")
_GLUE_OF_ANSWERS = re.compile("от|с|со|with")
_INFINITIVE = re.compile(r"\w+[аеиуя]ть(ся)?")


class Phrase(NamedTuple):
    verb: str
    strength: Strength
    needed: list[re.Pattern[str]]
    allowed: list[re.Pattern[str]]

    def left_over(self, words: list[str], *, resolved: bool) -> list[int] | None:
        """The places of the words that it does not account for; None if it is not there.

        An infinitive is a move only where the writer is `resolved`: «вынужден отказаться».
        """
        places = dict(enumerate(words))
        for pattern in self.needed:
            place = next((at for at, word in places.items() if pattern.fullmatch(word)), None)
            if place is None:
                return None
            word = places.pop(place)
            if pattern is self.needed[0] and _INFINITIVE.fullmatch(word) and not resolved:
                return None
        glue = [_GLUE] + [_GLUE_OF_ANSWERS] * (self.verb != "challenge")
        allowed = self.allowed + (glue if self.strength == "plain" else [])
        return [at for at, word in places.items() if not any(e.fullmatch(word) for e in allowed)]


def _phrases() -> Iterator[Phrase]:
    for (verb, strength), written in _TABLE.items():
        for phrase in filter(str.strip, re.split("[;\n]", written)):
            groups = re.sub("[A-Z]+", lambda name: _GROUPS[name[0]], phrase).split()
            needed = [re.compile(each) for each in groups if each[0] != "<"]
            allowed = [re.compile(each[1:-1]) for each in groups if each[0] == "<"]
            yield Phrase(verb, strength, needed, allowed)


PHRASES = list(_phrases())
