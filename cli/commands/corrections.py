"""Voiding, replacing and inserting a move."""

import re
from collections.abc import Sequence
from typing import Annotated

from campaign_ledger.application.inputs.files import Files
from campaign_ledger.application.inputs.words import split_words
from campaign_ledger.application.submissions import Fix
from campaign_ledger.cli.command import Commands, EntryNumber, ReasonOption
from campaign_ledger.cli.parameters import spelled
from campaign_ledger.domain.engine.fix import LaterMove
from campaign_ledger.domain.engine.moves import Move
from campaign_ledger.domain.errors import BadInput
from campaign_ledger.wording.language import N_

COMMANDS = Commands()

Drop = Annotated[
    list[int] | None, spelled("--drop N", "Also void this later move, which has become illegal.")
]
DropIllegal = Annotated[
    bool, spelled("--drop-illegal", "Also void every later move that becomes illegal.")
]
Replace = Annotated[
    list[str] | None,
    spelled("--replace N COMMAND", "Also put this command in the place of a later move."),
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
    files: Files,
    reason: ReasonOption,
    entry: Annotated[
        int | None, spelled("N", "Any entry of the move. Without it, the last that stands.")
    ] = None,
    drop: Drop = None,
    drop_illegal: DropIllegal = False,
    replace: Replace = None,
) -> Fix:
    return _with_later(Fix(reason, entry), files, drop, drop_illegal, replace)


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
    command: Annotated[str, spelled("--with COMMAND", "The move as it should have been.")],
    reason: ReasonOption,
    drop: Drop = None,
    drop_illegal: DropIllegal = False,
    replace: Replace = None,
) -> Fix:
    fix = Fix(reason, entry, *_move_of(command, files, "--with"))
    return _with_later(fix, files, drop, drop_illegal, replace)


@COMMANDS.recording(
    "insert",
    N_("Record a forgotten move in its place, and decide the later ones again."),
    'insert --before 42 --with "duel aim Lensky leg" --reason "I missed the post"',
    rolls=True,
    spoken=False,
)
def insert(
    files: Files,
    before: Annotated[int, spelled("--before N", "Any entry of the move that is to follow it.")],
    command: Annotated[str, spelled("--with COMMAND", "The move that was forgotten.")],
    reason: ReasonOption,
    drop: Drop = None,
    drop_illegal: DropIllegal = False,
    replace: Replace = None,
) -> Fix:
    fix = Fix(reason, before, *_move_of(command, files, "--with"), before=True)
    return _with_later(fix, files, drop, drop_illegal, replace)


def _with_later(
    fix: Fix, files: Files, drop: list[int] | None, drop_illegal: bool, replace: list[str] | None
) -> Fix:
    later = []
    for typed in replace or ():
        if not (found := re.fullmatch(r"[#№]?([0-9]{1,15})\s+(\S.*)", typed, re.DOTALL)):
            raise BadInput("--replace takes a move's number, then a command in quotes.")
        later.append(LaterMove(int(found[1]), *_move_of(found[2], files, "--replace")))
    return fix._replace(drop=drop or (), drop_illegal=drop_illegal, replace=later)


def _move_of(command: str, files: Files, option: str) -> tuple[Move, Sequence[int] | None]:
    """With the faces that the command enters."""
    from campaign_ledger.cli.script_lines import parse_request

    request = parse_request(split_words(command), files.folder)
    if request.key:
        raise BadInput(
            "--key goes after the correction itself, not inside {option}.", option=option
        )
    if isinstance(request.action, Fix) or len(request.action) != 1:
        raise BadInput("{option} takes a command that records exactly one move.", option=option)
    files.pictures += request.files.pictures
    return request.action[0], request.dice
