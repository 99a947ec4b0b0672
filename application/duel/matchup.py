"""Two duellists, and what the odds should suppose of each."""

from typing import Annotated

from campaign_ledger.domain.duel.aims import AIMS, DELAYS, ORDER_WORDS, split_orders
from campaign_ledger.domain.duel.declarations import ORDERS, SPARE
from campaign_ledger.domain.duel.perks import PERK_CHOICES
from campaign_ledger.domain.engine.descriptions import Actor, Input
from campaign_ledger.domain.engine.fields import Frozen, Who


class Matchup(Frozen):
    who: Actor
    opponent: Annotated[Who, Input("OPPONENT", "Opponent", "The other duellist.")]
    aim: Annotated[
        str | None,
        Input(
            "--aim AIM",
            "Aim",
            "body, arm, leg, head, belly, chest or air.",
            choices=AIMS,
            terms="at-",
        ),
    ] = None
    delay: Annotated[int | None, Input("--delay N", "Delay", "0 to 3.", choices=DELAYS)] = None
    spare: Annotated[bool, SPARE] = False
    fortune: Annotated[tuple[str, ...], ORDERS] = ()
    perks: Annotated[
        tuple[str, ...],
        Input(
            "--perk PERK",
            "Perks",
            "Suppose these perks instead, once for each.",
            choices=PERK_CHOICES,
        ),
    ] = ()
    opponent_aim: Annotated[
        str | None,
        Input(
            "--opponent-aim AIM",
            "Opponent's aim",
            "The opponent's --aim.",
            choices=AIMS,
            terms="at-",
        ),
    ] = None
    opponent_delay: Annotated[
        int | None,
        Input("--opponent-delay N", "Opponent's delay", "The opponent's --delay.", choices=DELAYS),
    ] = None
    opponent_spare: Annotated[
        bool, Input("--opponent-spare", "Opponent spares", "The opponent's --spare.")
    ] = False
    opponent_fortune: Annotated[
        tuple[str, ...],
        Input(
            "--opponent-fortune ORDER,...",
            "Opponent's Fortune orders",
            "The opponent's --fortune.",
            choices=ORDER_WORDS.ids,
            terms="fortune-",
            read=split_orders,
        ),
    ] = ()
    opponent_perks: Annotated[
        tuple[str, ...],
        Input(
            "--opponent-perk PERK",
            "Opponent's perks",
            "The opponent's --perk.",
            choices=PERK_CHOICES,
        ),
    ] = ()
