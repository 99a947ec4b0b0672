"""The commands that read a campaign of any game."""

from typing import Annotated

from campaign_ledger.application.answers import Answer
from campaign_ledger.application.reads import campaign as reads
from campaign_ledger.cli.command import Commands, Name, character
from campaign_ledger.cli.context import Call, ask
from campaign_ledger.cli.parameters import spelled
from campaign_ledger.wording.language import N_, _

COMMANDS = Commands()


@COMMANDS.reading("status", N_("Who must do what next, and since when."), "status")
def status(call: Call) -> Answer:
    return call.read(reads.status)


@COMMANDS.reading(
    "show",
    N_("A character's sheet, or the whole roster."),
    "show Onegin",
    "show --as public --at 40",
)
def show(
    call: Call, name: Annotated[str | None, character(N_("Without it, everyone."))] = None
) -> Answer:
    return call.read(reads.show, name)


@COMMANDS.reading("why", N_("Every change to one of a character's values."), "why Onegin honor")
def why(
    call: Call,
    name: Name,
    value: Annotated[
        str, spelled("VALUE", "Such as honor, vice, wounds, points, power, body, health, hits.")
    ],
) -> Answer:
    return call.read(reads.why, name, value)


@COMMANDS.reading(
    "log",
    N_("The entries, as they were written."),
    "log --last 20",
    "log --about Onegin --type dice.rolled",
)
def log(
    call: Call,
    about: Annotated[
        str | None, spelled("--about NAME", "Only entries about this character.")
    ] = None,
    kind: Annotated[
        str | None, spelled("--type T", "Only this type, like dice.rolled, or this game.")
    ] = None,
    since: Annotated[int, spelled("--since N", "Only after entry N.", min=0)] = 0,
    last: Annotated[int | None, spelled("--last K", "Only the last K.", min=0)] = None,
) -> Answer:
    return call.read(reads.log, about, kind, since, last)


@COMMANDS.reading(
    "replay",
    N_("The campaign told move by move, with what changed."),
    "replay",
    "replay --from 40 --step",
)
def replay(
    call: Call,
    start: Annotated[int, spelled("--from N", "Start at this entry's move.")] = 1,
    end: Annotated[int | None, spelled("--to N", "End with this entry's move.")] = None,
    step: Annotated[bool, spelled("--step", "Wait for Enter after each move.")] = False,
) -> Answer:
    def stops() -> bool:
        return step and ask(_("Enter goes on, q stops:")) in (None, "q", "й")

    return call.read(reads.replay, start, end, stops)
