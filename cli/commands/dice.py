"""`dice`."""

from campaign_ledger.application.answers import Answer
from campaign_ledger.application.reads import dice as reads
from campaign_ledger.cli.command import Commands
from campaign_ledger.cli.context import Call
from campaign_ledger.domain.dice.moves import Salt
from campaign_ledger.wording.language import N_

COMMANDS = Commands()
COMMANDS.add(Salt)


@COMMANDS.reading(
    "stats",
    N_("Count the faces of each die and each character, and test them for bias."),
    "dice stats",
    "dice stats --as public",
)
def stats(call: Call) -> Answer:
    return call.read(reads.stats)
