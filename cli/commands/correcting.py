"""Disputes, corrections and reveals."""

from typing import Annotated

from typer import Argument, Option

from campaign_ledger.application.inputs.files import Files
from campaign_ledger.application.inputs.words import split_words
from campaign_ledger.application.submissions import Fix
from campaign_ledger.cli.command import Commands, EntryNumber, ReasonOption
from campaign_ledger.domain.errors import BadInput
from campaign_ledger.wording.language import N_

COMMANDS = Commands()

Drop = Annotated[
    list[int] | None,
    Option("--drop", metavar="N", help=N_("Also void this later move, which has become illegal.")),
]


@COMMANDS.recording(
    "undo",
    N_("Void a move in the open, and decide the later ones again."),
    'undo --reason "Recorded twice"',
    'undo 42 --reason "She never challenged him" --drop 47',
    rolls=True,
    spoken=False,
)
def undo(
    reason: ReasonOption,
    entry: Annotated[
        int | None,
        Argument(metavar="N", help=N_("Any entry of the move. Without it, the last that stands.")),
    ] = None,
    drop: Drop = None,
) -> Fix:
    return Fix(reason, entry, drop=drop or ())


@COMMANDS.recording(
    "amend",
    N_("Replace a move in the open, and decide the later ones again."),
    'amend 42 --with "duel aim Lensky leg" --reason "I misread the post"',
    rolls=True,
    spoken=False,
)
def amend(
    files: Files,
    entry: EntryNumber,
    command: Annotated[
        str, Option("--with", metavar="COMMAND", help=N_("The move as it should have been."))
    ],
    reason: ReasonOption,
    drop: Drop = None,
) -> Fix:
    from campaign_ledger.cli.parsing import parse_request

    replacement = parse_request(split_words(command), files.folder)
    if replacement.key:
        raise BadInput("--key goes after `amend` itself, not inside --with.")
    if isinstance(replacement.action, Fix) or len(replacement.action) != 1:
        raise BadInput("--with takes a command that records exactly one move.")
    files.pictures += replacement.files.pictures
    return Fix(reason, entry, replacement.action[0], replacement.dice, drop or ())
