"""`duel roster`."""

from typing import Annotated

from typer import Argument, Option

from campaign_ledger.application.inputs.files import Files
from campaign_ledger.cli.command import Commands, EncodingOption
from campaign_ledger.domain import duel
from campaign_ledger.wording.language import N_

COMMANDS = Commands()


@COMMANDS.recording(
    "roster",
    N_(
        "Put many duellists on the roster from a spreadsheet: all of them, or none.\n\nIts "
        "columns are name, player, perks, bio, portrait and commoner, in English or Russian."
    ),
    "duel roster roster.csv",
    "duel roster season.xlsx --sheet Duellists --dry-run",
)
def roster(
    files: Files,
    file: Annotated[str, Argument(metavar="FILE", help=N_("A CSV file, or an .xlsx workbook."))],
    encoding: EncodingOption = None,
    sheet: Annotated[
        str | None,
        Option("--sheet", metavar="NAME", help=N_("Which sheet of a workbook, if several fit.")),
    ] = None,
) -> list[duel.Join]:
    from campaign_ledger.application.duel.roster import read_roster

    return read_roster(files, file, encoding, sheet)
