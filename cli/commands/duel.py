"""The `duel` commands that do more than fill a move's model."""

from typing import Annotated, Any

from campaign_ledger.application.answers import Answer
from campaign_ledger.application.duel.matchup import Matchup
from campaign_ledger.application.inputs.files import Files
from campaign_ledger.application.submissions import AllDue
from campaign_ledger.cli.command import Commands, EncodingOption, character
from campaign_ledger.cli.context import Call
from campaign_ledger.cli.parameters import spelled
from campaign_ledger.domain.duel import CarryOver, Fire, Fortune, Join
from campaign_ledger.domain.errors import BadInput
from campaign_ledger.wording.language import N_

COMMANDS = Commands()


@COMMANDS.move(Fire, fields=False)
def fire(
    who: Annotated[str | None, character(N_("Either party."))] = None,
    every: Annotated[bool, spelled("--all", "Fire every exchange that is ready.")] = False,
) -> Fire | AllDue:
    if every == (who is not None):
        raise BadInput("Name one duellist, or give --all.")
    return AllDue("duel") if who is None else Fire(who=who)


@COMMANDS.move(Fortune)
def fortune(**fields: Any) -> Fortune:
    # The rules cannot refuse this: a bot may have stored such a move, which must still verify.
    if "die" in fields and not fields["reroll"]:
        raise BadInput("`keep` names no die.")
    return Fortune(**fields)


@COMMANDS.recording(
    "roster",
    N_(
        "Put many duellists on the roster from a spreadsheet: all of them, or none.\n\nIts "
        "columns are name, player, perks, bio, portrait and commoner, in English or Russian. "
        "Those for honor, vice, wounds, points and victories carry over a season begun on paper."
    ),
    "duel roster roster.csv",
    "duel roster season.xlsx --sheet Duellists --dry-run",
)
def roster(
    files: Files,
    file: Annotated[str, spelled("FILE", "A CSV file, or an .xlsx workbook.")],
    encoding: EncodingOption = None,
    sheet: Annotated[
        str | None, spelled("--sheet NAME", "Which sheet of a workbook, if several fit.")
    ] = None,
) -> list[Join | CarryOver]:
    from campaign_ledger.application.duel.roster import read_roster

    return read_roster(files, file, encoding, sheet)


@COMMANDS.reading(
    "odds",
    N_(
        "The exact chances of an exchange, and of every other aim and delay.\n\nA declaration "
        "is the one that the options give, else the recorded one if the viewer may see it, "
        "else at the body with no delay."
    ),
    "duel odds Lensky Onegin",
    "duel odds Lensky Onegin --as Lensky --aim leg --delay 1 --opponent-aim head",
    model=Matchup,
)
def odds(call: Call, **fields: Any) -> Answer:
    from campaign_ledger.application.duel import reads

    return call.read(reads.odds, **fields)
