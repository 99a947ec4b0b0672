"""`what-if`."""

from typing import Annotated

from typer import Option

from campaign_ledger.application.answers import Answer
from campaign_ledger.cli.command import Commands
from campaign_ledger.cli.commands.starting import read_ruling
from campaign_ledger.cli.context import Call
from campaign_ledger.wording.language import N_

COMMANDS = Commands()


@COMMANDS.reading(
    "what-if",
    N_("The same moves and dice under another ruling. Nothing is recorded."),
    "what-if --rule duel.victory=death-only",
    "what-if --rule duel.conduct=every-time --rule duel.dead-score=forfeited",
)
def what_if(
    call: Call,
    rule: Annotated[
        list[str],
        Option(
            "--rule",
            metavar="NAME=VALUE",
            help=N_("A ruling that holds from the start, once for each. `rule` lists them."),
        ),
    ],
) -> Answer:
    from campaign_ledger.application.reads.what_if import what_if

    return call.read(what_if, map(read_ruling, rule))
