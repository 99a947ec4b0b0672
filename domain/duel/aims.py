"""What a duellist can declare: an aim, a delay, and standing orders."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from campaign_ledger.domain.engine.descriptions import listed
from campaign_ledger.domain.engine.names import Vocabulary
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

AIM_WORDS = Vocabulary("duel.aim", msg("Aim"), {key: aim.source_names for key, aim in AIMS.items()})
ORDER_WORDS = Vocabulary[Order](
    "duel.fortune",
    msg("Fortune order"),
    {
        "order": ("очередность",),
        "miss": ("промах",),
        "hit": ("попадание",),
        "severe": ("тяжелая",),
        "fatal": ("смертельная",),
        "never": ("никогда",),
        "ask": ("спросить",),
    },
)
THEN_WORDS = Vocabulary[Then](
    "duel.plan",
    msg("Decision"),
    {"stop": ("прекратить",), "continue": ("продолжить",), "until-wounded": ("до первой крови",)},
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
