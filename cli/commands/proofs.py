"""Audits, receipts, checkpoints, exports, and `verify`."""

import json
import os
from pathlib import Path
from typing import Annotated, cast

from campaign_ledger.application.answers import Answer
from campaign_ledger.application.beacon_words import read_seen
from campaign_ledger.application.inputs.text_files import read_pasted
from campaign_ledger.cli.command import Commands, EntryNumber, OutOption
from campaign_ledger.cli.context import Call
from campaign_ledger.cli.parameters import spelled
from campaign_ledger.domain.beacon.chain_info import read_chain
from campaign_ledger.domain.engine.chain import Chain
from campaign_ledger.domain.engine.names import PUBLIC
from campaign_ledger.domain.errors import BadInput
from campaign_ledger.domain.messages import msg
from campaign_ledger.domain.proofs import receipt_checks
from campaign_ledger.domain.proofs.pasted_notes import kept_checkpoints
from campaign_ledger.domain.proofs.pasted_receipts import find_receipt
from campaign_ledger.domain.proofs.testimony import Testimony
from campaign_ledger.wording.language import N_, _, use_language

COMMANDS = Commands()

Checkpoints = Annotated[
    list[Path] | None, spelled("--checkpoint FILE", "Text with checkpoints that you kept.")
]
Seen = Annotated[
    str | None,
    spelled("--seen TIME", "When you copied the checkpoint of a call, with your time zone."),
]
ChainFile = Annotated[
    Path | None, spelled("--chain FILE", "The `info` of a drand chain that you trust.")
]


def _seen(typed: str | None, checkpoints: list[Path] | None) -> float | None:
    if typed is not None and not checkpoints:
        raise BadInput("--seen goes with --checkpoint: it says when you copied that.")
    return None if typed is None else read_seen(typed)


def _chain(file: Path | None) -> Chain | None:
    return None if file is None else read_chain(read_pasted(file)).chain()


@COMMANDS.reading(
    "audit",
    N_("One roll or move: what was declared, the rule, the odds, and the proof of the dice."),
    "audit 42",
    "audit 42 --as public",
    "audit 42 --checkpoint call.txt --seen 2026-03-01T18:04+03:00",
)
def audit(
    call: Call,
    entry: EntryNumber,
    checkpoint: Checkpoints = None,
    seen: Seen = None,
    chain: ChainFile = None,
) -> Answer:
    seat, kept = call.seat(), kept_checkpoints(map(read_pasted, checkpoint or ()))
    given = Testimony(kept, _seen(seen, checkpoint), _chain(chain))
    return seat.audit_answer(entry, given if kept or chain else None)


@COMMANDS.reading(
    "receipt",
    N_("The proof of one roll, short enough to paste. It is public unless --as says."),
    "receipt 42",
    "receipt 42 --as Lensky --out roll.json",
)
def receipt(call: Call, entry: EntryNumber, out: OutOption = None) -> Answer | None:
    seat = call.seat(PUBLIC)
    text, view = seat.receipt(entry), seat.view()
    roll = view.entry(cast("int", find_receipt(text).roll.entry["seq"]))
    if roll.event is None:
        call.warn(
            msg("The roll is sealed, so this receipt shows no faces. Add --as, or `reveal` it.")
        )
    elif roll.opening and not roll.opening.public_at(view.size):
        call.warn(msg("This receipt opens a secret roll to whoever reads it. Send it privately."))
    return call.deliver(out, [text.encode()])


@COMMANDS.tool(
    "check-receipt",
    N_("Check the receipt of a roll. This needs no ledger."),
    "check-receipt roll.json",
    "check-receipt post.txt --checkpoint kept.txt",
)
def check_receipt(
    call: Call,
    file: Annotated[Path, spelled("FILE", "Text with a receipt in it; - is standard input.")],
    checkpoint: Checkpoints = None,
    seen: Seen = None,
    chain: ChainFile = None,
) -> Answer:
    from campaign_ledger.wording.audit.receipts import receipt_page

    check = receipt_checks.check_receipt(
        read_pasted(file),
        map(read_pasted, checkpoint or ()),
        seen=_seen(seen, checkpoint),
        chain=_chain(chain),
    )
    if check.shown and not call.chosen_language():
        use_language(check.shown.start.lang or "en")
    return Answer(check.data, lambda: receipt_page(check), int(check.verdict == "failed"))


@COMMANDS.reading(
    "verify",
    N_("Check the history, the dice, the rules and the snapshots."),
    "verify",
    "verify --ledger season.jsonl --checkpoint kept.txt",
)
def verify(call: Call, checkpoint: Checkpoints = None) -> Answer:
    from campaign_ledger.wording.findings import findings_data, findings_page

    kept = map(read_pasted, checkpoint or ())
    findings = call.seat(title=_("Verifying")).verify(kept, workers=os.cpu_count() or 1)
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
