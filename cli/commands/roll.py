"""`roll`, which with `--odds` only reads."""

from typing import Annotated, Any

from campaign_ledger.cli.command import Commands
from campaign_ledger.cli.parameters import spelled
from campaign_ledger.cli.requests import Query
from campaign_ledger.domain.dice.moves import FreeRoll
from campaign_ledger.domain.engine.state import Campaign

COMMANDS = Commands()


@COMMANDS.move(FreeRoll)
def roll(
    odds: Annotated[
        bool, spelled("--odds", "Give the exact chance of each total, and roll nothing.")
    ] = False,
    **fields: Any,
) -> FreeRoll | Query:
    move = FreeRoll(**fields)
    if not odds:
        return move
    from campaign_ledger.application.reads.roll_odds import roll_odds

    return Query(
        lambda view: roll_odds(view.campaign, move.expression, move.by),
        None if move.by else lambda: roll_odds(Campaign(), move.expression),
    )
