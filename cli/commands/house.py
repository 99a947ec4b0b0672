"""`house`: the commands that do more than fill a move."""

from typing import Annotated

from campaign_ledger.application.answers import Answer
from campaign_ledger.application.inputs.files import Files
from campaign_ledger.cli.command import Commands, EncodingOption, OutOption
from campaign_ledger.cli.context import Call
from campaign_ledger.cli.parameters import spelled
from campaign_ledger.cli.templates import give_template
from campaign_ledger.domain.engine.moves import Move
from campaign_ledger.wording.language import N_

COMMANDS = Commands()


@COMMANDS.recording(
    "setup",
    N_("Define counters, macros and weights from a file, all of them or none."),
    "house setup our-game.toml",
    spoken=False,
)
def setup(
    files: Files,
    file: Annotated[str, spelled("FILE", "A setup; see `house template`.")],
    encoding: EncodingOption = None,
) -> list[Move]:
    from campaign_ledger.application.house.setup_files import read_setup

    return read_setup(files, file, encoding)


@COMMANDS.tool(
    "template", N_("Print a commented setup to fill in."), "house template --out our-game.toml"
)
def template(call: Call, out: OutOption = None) -> Answer | None:
    from campaign_ledger.application.house import setup_files

    return give_template(call, setup_files.template, out)
