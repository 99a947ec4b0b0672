"""The moves of no game, and the corrections."""

from typing import Annotated

from campaign_ledger.application.inputs.files import Files
from campaign_ledger.application.inputs.words import split_words
from campaign_ledger.application.submissions import Fix
from campaign_ledger.cli.command import Commands, EntryNumber, ReasonOption
from campaign_ledger.cli.parameters import spelled
from campaign_ledger.cli.requests import Query
from campaign_ledger.domain.campaign.course import Rule
from campaign_ledger.domain.errors import BadInput
from campaign_ledger.domain.moves import MOVES
from campaign_ledger.wording.language import N_

COMMANDS = Commands()
COMMANDS.add(*MOVES)


@COMMANDS.move(Rule, fields=False)
def rule(
    name: Annotated[str | None, spelled("NAME", "A ruling.")] = None,
    value: Annotated[str | None, spelled("VALUE", "Its new value.")] = None,
) -> Rule | Query:
    if name is None:
        from campaign_ledger.application.reads.campaign import rulings

        return Query(rulings)
    if value is None:
        name, equals, value = name.partition("=")
        if not equals:
            raise BadInput("Give the ruling's new value. `campaign rule` lists them all.")
    return Rule(ruling=name, value=value)


Drop = Annotated[
    list[int] | None, spelled("--drop N", "Also void this later move, which has become illegal.")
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
        int | None, spelled("N", "Any entry of the move. Without it, the last that stands.")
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
    command: Annotated[str, spelled("--with COMMAND", "The move as it should have been.")],
    reason: ReasonOption,
    drop: Drop = None,
) -> Fix:
    from campaign_ledger.cli.script_lines import parse_request

    replacement = parse_request(split_words(command), files.folder)
    if replacement.key:
        raise BadInput("--key goes after `amend` itself, not inside --with.")
    if isinstance(replacement.action, Fix) or len(replacement.action) != 1:
        raise BadInput("--with takes a command that records exactly one move.")
    files.pictures += replacement.files.pictures
    return Fix(reason, entry, replacement.action[0], replacement.dice, drop or ())
