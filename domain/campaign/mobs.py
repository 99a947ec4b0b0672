"""Several characters from one sheet."""

from collections.abc import Container
from itertools import count, islice
from typing import Annotated

from pydantic import Field

from campaign_ledger.domain.engine.descriptions import Input
from campaign_ledger.domain.engine.names import clean_name
from campaign_ledger.domain.engine.state import Campaign

LARGEST_MOB = 100

Count = Annotated[
    Annotated[int, Field(ge=1, le=LARGEST_MOB)] | None,
    Input("--count N", "How many", "So many from this one sheet, with numbers after the name."),
]


def mob_names(
    campaign: Campaign, name: str, size: int | None, players: Container[str]
) -> list[str]:
    """“Raider 1” to “Raider N”; without a size, the name itself.

    A second wave goes on from the first: a number is passed over if its bearer is among the
    game's `players`, or is dead or retired.
    """
    if size is None:
        return [name]

    def is_free(numbered: str) -> bool:
        who = campaign.named(numbered)
        return who is None or (who not in players and campaign.roster[who].status == "active")

    base = clean_name(name)
    return list(islice(filter(is_free, (f"{base} {n}" for n in count(1))), size))
