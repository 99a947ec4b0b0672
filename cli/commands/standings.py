"""`duels` and `score`."""

from pathlib import Path
from typing import Annotated, Literal

from campaign_ledger.application.answers import Answer
from campaign_ledger.cli.command import Commands, character
from campaign_ledger.cli.context import Call
from campaign_ledger.cli.parameters import spelled
from campaign_ledger.domain.errors import BadInput
from campaign_ledger.wording.language import N_

COMMANDS = Commands()


@COMMANDS.reading("duels", N_("Every challenge, and what came of it."), "duels", "duels Onegin")
def duels(
    call: Call, name: Annotated[str | None, character(N_("Without it, everyone."))] = None
) -> Answer:
    from campaign_ledger.application.duel import reads

    return call.read(reads.duels, name)


@COMMANDS.reading(
    "score",
    N_("The standings, and what history has counted of each character."),
    "score --detail",
    "score --format csv",
    "score --format csv --out score.csv",
)
def score(
    call: Call,
    detail: Annotated[bool, spelled("--detail", "Itemise every point.")] = False,
    form: Annotated[
        Literal["text", "csv"], spelled("--format text|csv", "How to write it.")
    ] = "text",
    out: Annotated[
        Path | None, spelled("--out FILE", "With --format csv: write a file that Excel opens.")
    ] = None,
) -> Answer | None:
    from campaign_ledger.application.reads import scores as reads

    if out is None or str(out) == "-":
        return call.read(reads.score, detail, form)
    if form != "csv":
        raise BadInput("--out writes a spreadsheet. Add --format csv.")
    return call.deliver(out, [reads.spreadsheet(call.seat().view(), detail)])
