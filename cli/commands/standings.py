"""`duels` and `score`."""

from typing import Annotated, Literal

from typer import Option

from campaign_ledger.application.answers import Answer
from campaign_ledger.cli.command import Commands, character
from campaign_ledger.cli.context import Call
from campaign_ledger.wording.language import N_

COMMANDS = Commands()


@COMMANDS.reading("duels", N_("Every challenge, and what came of it."), "duels", "duels Onegin")
def duels(
    call: Call, name: Annotated[str | None, character(N_("Without it, everyone."))] = None
) -> Answer:
    from campaign_ledger.application.duel import reads

    return call.read(reads.duels, name)


@COMMANDS.reading("score", N_("The standings."), "score --detail", "score --format csv")
def score(
    call: Call,
    detail: Annotated[bool, Option("--detail", help=N_("Itemise every point."))] = False,
    form: Annotated[
        Literal["text", "csv"],
        Option("--format", metavar="text|csv", case_sensitive=False, help=N_("How to write it.")),
    ] = "text",
) -> Answer:
    from campaign_ledger.application.duel import reads

    return call.read(reads.score, detail, form)
