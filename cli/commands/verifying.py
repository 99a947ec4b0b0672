"""`verify`, and what it is given: checkpoints and exports."""

import json
from pathlib import Path
from typing import Annotated

from typer import Option

from campaign_ledger.application.answers import Answer
from campaign_ledger.application.inputs.text_files import read_pasted
from campaign_ledger.cli.command import Commands, OutOption
from campaign_ledger.cli.context import Call
from campaign_ledger.domain.engine.names import PUBLIC
from campaign_ledger.wording.findings import findings_data, findings_page
from campaign_ledger.wording.language import N_, _

COMMANDS = Commands()


@COMMANDS.reading(
    "verify",
    N_("Check the history, the dice, the rules and the snapshots."),
    "verify",
    "verify --ledger season.jsonl --checkpoint kept.txt",
)
def verify(
    call: Call,
    checkpoint: Annotated[
        list[Path] | None,
        Option("--checkpoint", metavar="FILE", help=N_("Text with checkpoints that you kept.")),
    ] = None,
) -> Answer:
    findings = call.seat(title=_("Verifying")).verify(map(read_pasted, checkpoint or ()))
    failed = findings.verdict == "failed"
    return Answer(lambda: findings_data(findings), lambda: findings_page(findings), int(failed))


@COMMANDS.reading(
    "checkpoint", N_("A signed note that pins the history, for players to keep."), "checkpoint"
)
def checkpoint(call: Call, out: OutOption = None) -> Answer | None:
    note = call.seat().checkpoint()
    if call.json and out is None:
        origin, size, root = note.splitlines()[:3]
        data = {"checkpoint": note, "origin": origin, "size": int(size), "root": root}
        return Answer(lambda: data, lambda: note)
    return call.deliver(out, [note.encode()])


@COMMANDS.reading(
    "export",
    N_("The whole record, for a player to read and check. It is public unless --as says."),
    "export --out season.jsonl",
    "export --as Lensky --out lensky.jsonl",
)
def export(call: Call, out: OutOption = None) -> Answer | None:
    lines = call.seat(PUBLIC, _("Exporting")).export()
    if call.json and out is None:
        return Answer(lambda: map(json.loads, lines), lambda: "")
    return call.deliver(out, lines)
