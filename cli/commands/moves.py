"""The moves of no game."""

from typing import Annotated

from campaign_ledger.cli.command import Commands
from campaign_ledger.cli.parameters import spelled
from campaign_ledger.cli.requests import Query
from campaign_ledger.domain.campaign.course import Rule
from campaign_ledger.domain.errors import BadInput
from campaign_ledger.domain.moves import MOVES

COMMANDS = Commands()
COMMANDS.add(*MOVES)


@COMMANDS.move(Rule, fields=False)
def rule(
    name: Annotated[str | None, spelled("NAME", "A ruling.")] = None,
    value: Annotated[str | None, spelled("VALUE", "Its new value.")] = None,
) -> Rule | Query:
    if name is None:
        from campaign_ledger.application.reads.campaign import rulings

        return Query(rulings)
    if value is None:
        name, equals, value = name.partition("=")
        if not equals:
            raise BadInput("Give the ruling's new value. `campaign rule` lists them all.")
    return Rule(ruling=name, value=value)
