"""`verify`, and what it is given: checkpoints and exports."""

import json
from pathlib import Path
from typing import Annotated

from typer import Option

from campaign_ledger.application.answers import Answer
from campaign_ledger.application.inputs.text_files import read_pasted
from campaign_ledger.cli.command import Commands, OutOption
from campaign_ledger.cli.context import Call
from campaign_ledger.cli.progress import progress_bar
from campaign_ledger.domain.engine.names import PUBLIC
from campaign_ledger.domain.proofs.checkpoints import kept_checkpoints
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
    from campaign_ledger.projections.verification import verify as checks

    view = call.ledger().unchecked_view(call.viewer)
    kept = kept_checkpoints(map(read_pasted, checkpoint or ()))
    with progress_bar(_("Verifying")) as progress:
        findings = checks.verify(view.source, view.viewer, kept, progress, at=call.at)
    failed = findings.verdict == "failed"
    return Answer(lambda: findings_data(findings), lambda: findings_page(findings), int(failed))


@COMMANDS.reading(
    "checkpoint", N_("A signed note that pins the history, for players to keep."), "checkpoint"
)
def checkpoint(call: Call, out: OutOption = None) -> Answer | None:
    note = call.ledger().checkpoint(call.at)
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
    viewer = PUBLIC if call.viewer is None else call.viewer
    lines = call.ledger().export(viewer, call.at, progress=call.progress(_("Exporting")))
    if call.json and out is None:
        return Answer(lambda: map(json.loads, lines), lambda: "")
    return call.deliver(out, lines)
