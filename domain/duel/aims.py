"""What a duellist can declare: an aim, a delay, and standing orders."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from campaign_ledger.domain.engine.descriptions import listed
from campaign_ledger.domain.engine.vocabulary import Vocabulary
from campaign_ledger.domain.errors import Refused
from campaign_ledger.domain.messages import msg

LONGEST_DELAY = 3
DELAYS = range(LONGEST_DELAY + 1)

AimId = Literal["body", "arm", "leg", "head", "belly", "chest", "air"]
Order = Literal["order", "miss", "hit", "severe", "fatal", "never", "ask"]
Then = Literal["stop", "continue", "until-wounded"]


class AimEffect(NamedTuple):
    to_hit: int
    to_wound: int
    source_names: tuple[str, ...]


AIMS: dict[AimId, AimEffect] = {
    "body": AimEffect(0, 0, ("корпус", "в корпус", "тело", "в тело")),
    "arm": AimEffect(-1, -1, ("рука", "руку", "в руку")),
    "leg": AimEffect(-1, -1, ("нога", "ногу", "в ногу")),
    "head": AimEffect(-1, 1, ("голова", "голову", "в голову")),
    "belly": AimEffect(-1, 1, ("живот", "в живот")),
    "chest": AimEffect(-1, 1, ("грудь", "в грудь")),
    "air": AimEffect(0, 0, ("воздух", "в воздух")),
}

PLACES: dict[AimId, str] = {
    "body": "корпус тело туловище торс силуэт body torso trunk",
    "arm": "руку руки плечо предплечье локоть кисть запястье ладонь arm arms shoulder hand elbow "
    "wrist forearm",
    "leg": "ногу ноги бедро колено колени коленку голень ступню стопу лодыжку щиколотку ляжку leg "
    "legs thigh knee kneecap shin foot ankle",
    "head": "голову лоб висок лицо глаз переносицу череп башку head forehead temple face skull",
    "belly": "живот брюхо пузо желудок belly stomach gut guts abdomen",
    "chest": "грудь сердце chest heart breast",
    "air": "воздух небо небеса облака air sky clouds",
}
"""For each aim, the words that can follow «в» or “at the” in a declaration."""
_OTHER_NAMES: dict[AimId, str] = {
    "body": "не целясь, без прицела, без прицеливания, навскидку, наугад, without aiming, krop, "
    "kroppen",
    "arm": "armen, skulderen",
    "leg": "ногам, ben, benet",
    "head": "между глаз, промеж глаз, between eyes, hoved, hovedet",
    "belly": "mave, maven",
    "chest": "bryst, brystet, hjertet",
    "air": "вверх, ввысь, up, luft, luften",
}

AIM_WORDS = Vocabulary(
    "duel.aim",
    msg("Aim"),
    {
        key: (*aim.source_names, *PLACES[key].split(), *_OTHER_NAMES[key].split(", "))
        for key, aim in AIMS.items()
    },
    idle="в во по прямо самое правую левую правое левое правый левый правая левая at in into for "
    "the his her right left mod i på højre venstre",
)
ORDER_WORDS = Vocabulary[Order](
    "duel.fortune",
    msg("Fortune order"),
    {
        "order": ("очередность", "rækkefølge"),
        "miss": ("промах", "forbier"),
        "hit": ("попадание", "træffer"),
        "severe": ("тяжелая", "тяжелое", "alvorligt"),
        "fatal": ("смертельная", "смертельное", "dødeligt"),
        "never": ("никогда", "aldrig"),
        "ask": ("спросить", "spørg"),
    },
)
THEN_WORDS = Vocabulary[Then](
    "duel.plan",
    msg("Decision"),
    {
        "stop": ("прекратить", "stands"),
        "continue": ("продолжить", "fortsæt"),
        "until-wounded": ("до первой крови", "til første blod"),
    },
)


def checked_delay(delay: int) -> int:
    if delay not in DELAYS:
        raise Refused("duel.delay", "A delay is from 0 to {limit}.", limit=LONGEST_DELAY)
    return delay


def split_orders(typed: Sequence[str]) -> tuple[str, ...]:
    """PowerShell hands over `miss,fatal` as `miss fatal`, and no order has a space in it."""
    return listed(" ".join(typed).split())


def read_orders(typed: Sequence[str]) -> tuple[Order, ...]:
    orders = tuple(dict.fromkeys(map(ORDER_WORDS.read, typed)))
    if len(orders) > 1 and {"never", "ask"} & set(orders):
        raise Refused("duel.fortune", "The Fortune orders `never` and `ask` stand alone.")
    return orders
