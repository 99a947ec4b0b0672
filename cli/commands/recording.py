"""The moves that belong to no game."""

from typing import Annotated

from typer import Argument

from campaign_ledger.application.reads.campaign import rulings
from campaign_ledger.cli.command import Commands
from campaign_ledger.cli.requests import Query
from campaign_ledger.domain.campaign.course import Rule
from campaign_ledger.domain.errors import BadInput
from campaign_ledger.domain.moves import MOVES
from campaign_ledger.wording.language import N_

COMMANDS = Commands()
COMMANDS.add(*MOVES)


@COMMANDS.move(Rule, fields=False)
def rule(
    name: Annotated[str | None, Argument(metavar="NAME", help=N_("A ruling."))] = None,
    value: Annotated[str | None, Argument(metavar="VALUE", help=N_("Its new value."))] = None,
) -> Rule | Query:
    if name is None:
        return Query(rulings)
    if value is None:
        name, equals, value = name.partition("=")
        if not equals:
            raise BadInput("Give the ruling's new value. `campaign rule` lists them all.")
    return Rule(ruling=name, value=value)
