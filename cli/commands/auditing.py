"""`audit`, and receipts."""

from pathlib import Path
from typing import Annotated, cast

from typer import Argument, Option

from campaign_ledger.application.answers import Answer
from campaign_ledger.application.inputs.text_files import read_pasted
from campaign_ledger.cli.command import Commands, EntryNumber, OutOption
from campaign_ledger.cli.context import Call, warn
from campaign_ledger.domain.engine.names import PUBLIC
from campaign_ledger.domain.messages import msg
from campaign_ledger.domain.proofs import receipt_checks
from campaign_ledger.domain.proofs.receipts import find_receipt
from campaign_ledger.wording.audit.receipts import receipt_page
from campaign_ledger.wording.language import N_, use_language

COMMANDS = Commands()


@COMMANDS.reading(
    "audit",
    N_("One roll or move: what was declared, the rule, the odds, and the proof of the dice."),
    "audit 42",
    "audit 42 --as public",
)
def audit(call: Call, entry: EntryNumber) -> Answer:
    return call.seat().audit_answer(entry)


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
        warn(msg("The roll is sealed, so this receipt shows no faces. Add --as, or `reveal` it."))
    elif roll.opening and not roll.opening.public_at(view.size):
        warn(msg("This receipt opens a secret roll to whoever reads it. Send it privately."))
    return call.deliver(out, [text.encode()])


@COMMANDS.tool(
    "check-receipt",
    N_("Check the receipt of a roll. This needs no ledger."),
    "check-receipt roll.json",
    "check-receipt post.txt --checkpoint kept.txt",
)
def check_receipt(
    call: Call,
    file: Annotated[
        Path, Argument(metavar="FILE", help=N_("Text with a receipt in it; - is standard input."))
    ],
    checkpoint: Annotated[
        list[Path] | None,
        Option("--checkpoint", metavar="FILE", help=N_("Text with checkpoints that you kept.")),
    ] = None,
) -> Answer:
    check = receipt_checks.check_receipt(read_pasted(file), map(read_pasted, checkpoint or ()))
    if check.shown and not call.chosen_language():
        use_language(check.shown.start.lang or "en")
    return Answer(check.data, lambda: receipt_page(check), int(check.verdict == "failed"))
