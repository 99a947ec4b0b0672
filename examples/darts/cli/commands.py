"""Each command only builds a move. The core adds `--dice`, `--json` and the other options."""

from typing import Annotated

from typer import Option

from campaign_ledger.cli.command import Commands, Name
from campaign_ledger.wording.language import N_
from darts.domain import Join, Throw

COMMANDS = Commands()


@COMMANDS.recording("join", N_("Step up to the board."), "darts join Robin --skill 2")
def join(
    name: Name,
    skill: Annotated[int, Option("--skill", metavar="N", help=N_("Added to each throw."))] = 0,
) -> Join:
    return Join(name=name, skill=skill)


@COMMANDS.recording("throw", N_("Throw one dart."), "darts throw Robin", rolls=True)
def throw(who: Name) -> Throw:
    return Throw(who=who)
