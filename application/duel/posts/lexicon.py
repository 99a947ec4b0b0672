"""The words of players' posts, by what they do in a sentence. All are lower case, with е for ё."""

import re
from functools import lru_cache

from campaign_ledger.domain.duel.aims import PLACES, AimId


def any_of(words: str) -> re.Pattern[str]:
    """For `fullmatch`. A word may be a pattern, in which `*` is any ending of a few letters."""
    return re.compile("|".join(words.replace("*", r"\w{0,4}").split()))


@lru_cache(maxsize=4096)
def grammar_of(word: str) -> tuple[frozenset[str], ...]:
    """The dictionary's tags for each reading of a Russian word, such as NOUN and anim."""
    if not "а" <= word[:1] <= "я":
        return ()
    from campaign_ledger.wording.lexicon import readings

    return tuple(frozenset(each.grammemes) for each in readings(word))


TARGETS: dict[str, AimId] = {
    **{word: aim for aim, words in PLACES.items() for word in words.split()},
    **{"голова": "head", "рука": "arm", "нога": "leg", "ногам": "leg", "вверх": "air"},
    **{"ножку": "leg", "ручку": "arm", "плечико": "arm", "головку": "head", "сердечко": "chest"},
    **{"ввысь": "air", "skyward": "air", "skywards": "air", "upward": "air", "upwards": "air"},
}

NEGATIONS = any_of(
    "не ни нет никогда нельзя незачем нечего неправда ничуть нисколько отнюдь вряд "
    "not never no nor neither cannot hardly scarcely"
)
CONDITIONS = any_of(
    "если ежели коли коль кабы иначе случае услови(?:и|ем|е) разве пока "
    "if unless otherwise provided providing should whether depending depends until"
)
DOUBTS = any_of(
    "мало отчасти частично наполовину слабо плохо условно вроде типа авось небось "
    "скорее предварительно бы б или либо ли может возможно наверное наверно вероятно кажется "
    "почти едва чуть-чуть "
    "мысленно понарошку шутку шутя якобы будто словно "
    "or either maybe perhaps probably possibly might would could may almost nearly"
)
OTHER_TIMES = any_of(
    "обычно всегда часто редко иногда порой бывало однажды вчера раньше прежде тогда-то когда-то "
    "когда-нибудь давеча намедни давно ежедневно сне снах снится снилось снишься мечтах мечтаю "
    "представляю воображаю воображении помню вспоминаю вспомнил* вспомин* охот[аеуы] тире трениру* "
    "тренировк* упражня* репетиру* мишен* чучел* манекен* зеркал* прошл* назад обыкновенно "
    "usually always often sometimes once yesterday someday dream* imagine remember* recall* "
    "кажд* роман* поэм* пьес* черновик* hunt* practi* dummy mirror ago"
)
SUBORDINATES = any_of(
    "что чтобы чтоб как когда почему зачем куда кого кому отчего где который которая которого "
    "that when whenever why how whom where which"
)
ASSERTIONS = any_of(
    "заявляю объявляю сообщаю отвечаю говорю уведомляю извещаю знайте знай передайте передай "
    "подтверждаю считаю полагаю так потому declare inform know tell"
)
"""After these, «что» brings in the writer's own word."""
RETRACTIONS = re.compile(
    r"\b(?<!не )(шучу|шутка|пошутил\w?|передума\w+|(хотя|впрочем|а|но|или) (, )?нет|отставить"
    r"|дайте (мне )?подумать|не решила?|погодите|постойте|\w+ , (нет|not)(?= ,$|$)"
    r"|не (сейчас|наверняка|всерьез)|то есть @|(точнее|вернее) (, )?(в|@)|как бы не так"
    r"|ошибаетесь|будь я|(сказала?|ответила?) бы|отмена|отменяю|это не (заявка|вызов|ход)"
    r"|просыпаюсь|проснул\w+|приснил\w+|всего лишь сон|(just|only) (kidding|joking)"
    r"|changed my mind|second thoughts?|scratch that|wake up)(?!\w)"
)
SPEECH = any_of(
    "сказал* скажет* говорил* говор[ия]т* крикнул* кричал* кричит* воскликнул* восклицает "
    "ответил* отвечает отвечал* спросил* произнес* произносит заявил* заявляет шепнул* прошептал* "
    "шепчет процедил* писал* пишет* написал* твердит повторял* объявил* обещал* молвил* промолвил* "
    "гласит гласил* значилось читаю прочел* прочитал* цитирую слова словами "
    "said says shouted shouts cried cries wrote writes replied replies whispered told reads"
)
OPINIONS = re.compile(
    r"(?:по)?дума|счита|полага|реши|уверен|каж[еу]|мнит|ждет|надее|сказать|говорить|think|believe"
)
"""The beginnings of words. What follows another's opinion is theirs."""
RELATIONS = any_of("противни* соперни* оппонент* враг* недруг* обидчи* клеветни* rival enemy")
THOUGHT = any_of(r"\w{0,2}думал* думает думаю хотел* хочется хотелось thought wanted")
INTRODUCING = any_of(
    "вижу видится чудится мерещится слышу думаю представьте представь допустим предположим "
    "например пример скажем suppose example"
)
"""What follows these is imagined."""
PASTIMES = any_of(
    "шахмат* карт[аыу]? картах вист* бильярд* штосс* фараон* преферанс* партию танец танц* вальс* "
    "мазурк* спор пари словесн* поэтическ* стих* музыкальн* карточн* шуточн* снежк* остроуми* "
    "эпиграммах бокалах chess cards whist billiards wits dance game"
)
"""A challenge to one of these is no duel."""
BYSTANDERS = any_of(
    "секундант* доктор* врач* лекар* слуг* лаке* кучер* извозчик* денщик* распорядител* брат(?:а"
    "|у|ом)? "
    "сестр* отец отц* мат(?:ь|ери) дяд* тет* жен[аыуе] муж[ау]? невест* жених* друг[ау]? приятел* "
    "сын* доч* кузен* кузин* горничн* нян* полиц* жандарм* кто-то все толп* мастер* лошад* "
    "кон[яюь] "
    "собак* пс[ау] кабан* волк* медвед* за[яй]ц* утк* ворон* олен* лис[аеуы] птиц* "
    "second doctor surgeon servant valet brother sister father friend someone everyone"
)
"""People and beasts who are neither the writer nor the opponent."""
PERSONS = any_of(
    "господ* г-н* г-ж* сударь сударю сударя сударын* госпож* мадам мадемуазель мадмуазель месье "
    "мсье мосье государ* граф(?:[ауе]|ом"
    "|ин[яюеи])? княз* княж* княгин* барон баронесс* барон[аук]* маркиз* виконт* "
    "лорд* леди сэр* пан[ауи]? поручик* подпоручик* корнет* ротмистр* штабс-\\w+ капитан* майор* "
    "полковник* подполковник* генерал* прапорщик* юнкер* гусар* улан* поэт* барышн* сиятельств* "
    "благороди* светлост* противни* соперни* оппонент* визави враг* недруг* неприятел* обидчи* "
    "негодя* мерзав* подлец* наглец* нахал* хам* лжец* клеветни* трус* злоде* фат* франт* щегол* "
    "mr mrs miss ms sir madam madame monsieur mademoiselle lord lady count countess prince "
    "princess baron baroness captain lieutenant colonel major gentlemen opponent adversary foe "
    "rival enemy man scoundrel villain cur coward wretch rogue fellow"
)
IDLE = any_of(
    "я же ж уж уже вот ну да так итак что-ж ладно хорошо прекрасно отлично конечно разумеется "
    "пожалуй пожалуйста ведь лишь только просто тоже также все-таки таки теперь сейчас сегодня "
    "завтра ныне отныне сим настоящим тут здесь тогда посему поэтому засим значит наконец снова "
    "вновь опять сразу вполне полностью совершенно вас вам ваш* тебя тебе тво* его ему ее ей "
    "свой сво[еюяи]* мой мо[еюяи]* этот эт[аоуи]* сей сию увы о ах эх прямо прямиком точно ровно "
    "спасибо благодарю извольте да-с нуте-с ок окей короче итого аккурат четко куда-то "
    "куда-нибудь сам* решено "
    "i am will shall do hereby herewith the a an my your his her this him you it now so well very "
    "good dear then again just quite straight right left dead true must yes oh too also therefore "
    "still indeed fine alas going intend choose instead "
    "careful steady deliberate"
)
WEAPONS = any_of(
    "пистолет* оружи* ствол* дул[оа]м? мушк* лепаж* пул[юя] pistol gun weapon barrel muzzle "
    "bullet ball"
)
LOOKS = any_of(r"гляд* глян* смотр* посмотр* взгляд* загля\w+ look* star* gaz*")
AT_ME = any_of("мне меня мою мое мой me")
OTHER_SUBJECTS = any_of("он она они вы ты he she they you")

AIMING = any_of(
    "целюсь целю целимся прицеливаюсь прицелюсь нацеливаюсь нацеливаю выцеливаю стреляю стреляем "
    "выстрелю выстреливаю палю мечу мечусь целиться целить стрелять метить выстрелить прицелиться "
    "попасть выстрел выстрела прицел цель aim aiming shoot shooting fire firing shot target"
)
POINTING = any_of(
    "навожу направляю перевожу разряжаю посылаю отправляю пускаю всаживаю "
    "point level train discharge"
)
"""These aim only with a weapon."""
OF_SHOOTING = any_of(
    r"\w{0,3}цел(?:[юия]\w{0,6}|ь) \w{0,3}стрел\w{0,8} метил* метя пал[юи]* нав[ео][дл]* навожу "
    r"перев[ео][длж]* \w{0,2}щажу aim* shoot* shot fir(?:e|es|ed|ing) delop* spare"
)
FIRST_PERSON = {
    **{"целится": "целюсь", "целит": "целю", "прицеливается": "прицеливаюсь", "метит": "мечу"},
    **{"стреляет": "стреляю", "наводит": "навожу", "направляет": "направляю", "медлит": "медлю"},
    **{"принимает": "принимаю", "отказывается": "отказываюсь", "отклоняет": "отклоняю"},
    **{"вызывает": "вызываю", "бросает": "бросаю", "швыряет": "швыряю", "требует": "требую"},
    **{"продолжает": "продолжаю", "прекращает": "прекращаю", "настаивает": "настаиваю"},
    **{"aims": "aim", "fires": "fire", "shoots": "shoot", "takes": "take", "accepts": "accept"},
    **{"refuses": "refuse", "declines": "decline", "challenges": "challenge", "is": "am"},
}
"""For a writer who tells of their character by name."""
JUST_DONE = {
    **{"прицелился": "целюсь", "прицелилась": "целюсь", "навел": "навожу", "навела": "навожу"},
    **{"принял": "принимаю", "приняла": "принимаю", "направил": "направляю"},
    **{"направила": "направляю", "нацелил": "нацеливаю", "нацелила": "нацеливаю"},
}
"""The same in the past tense, which is a move only where the rules wait for one."""

SECRETS = re.compile(
    r"фортун|перебр|переки|реролл|перк|навык|реакци|меткост|задержк|медл|до первой крови|план|"
    r"быстрот|точност|выносл|ангел|медицин|незапятн|печат|вспыльч|светск|наблюдат|язвит|тверд|"
    r"хладнокр|fortun|re-?roll|perk|delay|reaction|accura|first blood|plan|quickness|endurance|"
    r"angel|medicine|spotless|mark.of|temper|socialite|observant|sarcasm|iron.will|cold.blood"
)

IDIOMS = [
    (re.compile(rf"(?<!\S)(?:{pattern})(?!\S)"), meaning)
    for pattern, meaning in {
        r"не (?:могу|смею) не принять|не премину принять": "принимаю",
        r"(?:особо |никуда |почти )?не (?:целясь|целюсь никуда|прицеливаясь|выцеливая)(?: особо)?"
        r"|без прицел\w*|навскидку|наугад|от бедра|without (?:aiming|taking aim)"
        r"|(?:with )?no particular aim": "в корпус",
        r"(?:между|промеж|меж) (?:глаз|бровей)|between (?:the|his|her) eyes": "в лоб",
        r"(?:беру|ловлю|держу) на (?:мушку|прицел\w?)": "целюсь в",
        r"перчатку (?:, |и )(?:бросаю|швыряю) ее": "перчатку , бросаю перчатку",
        r"(?:, )?(?:кроме )?как(?= вызвать| принять| отказаться)": ", буду",
        r"(?:хочу|желаю|собираюсь|пытаюсь)(?=.* (?:но|да|однако) )": "бы",
        r"(?:хочу|желаю)(?= (?:вызвать|бросить|принять|отказаться))|мне прид(?:ется|утся)": "буду",
        r"^(?:мой )?(?:ответ|решение)(?: мое)?(?= ,)": "",
        r"если (?:я )?(?:не ошибаюсь|правильно (?:помню|понимаю))": ",",
        r"(?:примите|извольте принять|принимайте) мой (?:вызов|картель)": "бросаю вам вызов",
        r"challenge you(?! to)": "challenge you out",
        r"delope": "fire into air",
        r"в область сердца": "в сердце",
        r"(?:если|коли|ежели|раз) (?:уж )?(?:вам |вы )?(?:так |того )?(?:угодно|позволите|"
        r"настаиваете|желаете|хотите)|коли так|коль так|if you (?:wish|please|insist|like)": ",",
        r"(?:когда|как только|едва) (?:\S+ ){0,3}(?:знак|сигнал|команд\w|плат\w+|скомандует)": ",",
        r"что же?|ну что|так (?:и быть|тому и быть|уж и быть)|будь (?:по-вашему|что будет)"
        r"|как (?:всегда|обычно|и (?:прежде|раньше|в прошлый раз)|(?:вам (?:будет )?)?угодно)"
        r"|черт (?:возьми|побери|с вами)|само собой|стало быть|к сожалению|so be it|of course"
        r"|as (?:always|usual|before|you wish)": ",",
        r"(?:на|в) (?:этот|сей) раз|тем не менее|все же|все равно|в (?:таком|любом) случае"
        r"|в свою очередь|на (?:этом|сем|рассвете|заре)|в ответ|по (?:команде|сигналу|знаку)"
        r"|при всех|во всеуслышание|раз и навсегда|this time|at dawn|in that case|once (?:more"
        r"|again)"
        r"|в последний (?:миг|момент)|с (?:левой|правой) руки|с колена": "",
        r"(?:ни\w+ |даже )?не (?:спеша|торопясь|колеблясь|раздумывая|задумываясь|глядя|таясь|"
        r"дрогнув|моргнув(?: глазом)?|долго думая|говоря ни слова)|недолго думая": "",
        r"вынуждена?|должен|должна|имею честь|решаю|предпочитаю|предпочту|намерена?|изволю|"
        r"позвольте(?: мне)?|позволю себе|спешу|собираюсь|стану|стараюсь|постараюсь|пытаюсь|"
        r"попытаюсь|пробую|попробую|придется|приходится|рада?|счастлива?|почту за честь"
        r"|решила?": "буду",
    }.items()
]
"""Set phrases, and the plain words that stand for each."""
