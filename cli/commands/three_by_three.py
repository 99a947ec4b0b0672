"""`3x3 odds`."""

from typing import Any

from campaign_ledger.application.answers import Answer
from campaign_ledger.cli.command import Commands
from campaign_ledger.cli.context import Call
from campaign_ledger.domain.three_by_three import Attack
from campaign_ledger.wording.language import N_

COMMANDS = Commands()


@COMMANDS.reading(
    "odds",
    N_("An attack's exact chance to hit, and its spread of damage. Nothing is recorded."),
    "3x3 odds Boris Ghoul --with axe",
    model=Attack,
)
def odds(call: Call, **fields: Any) -> Answer:
    from campaign_ledger.application.three_by_three import reads

    return call.read(reads.odds, opponent=fields.pop("target"), **fields)
