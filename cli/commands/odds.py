"""`odds`, which hands over to the odds of a game that both characters play."""

from typing import Annotated

from typer import Argument, Option

from campaign_ledger.application.answers import Answer
from campaign_ledger.cli.command import Commands, Name, character
from campaign_ledger.cli.context import Call
from campaign_ledger.cli.tree import Branch, Leaf, root
from campaign_ledger.domain.errors import BadInput
from campaign_ledger.wording.language import N_

COMMANDS = Commands()


@COMMANDS.reading(
    "odds",
    N_("The exact chances of one character against another, in the game that both play."),
    "odds Lensky Onegin",
    "odds Lensky Onegin --as Lensky --aim leg --delay 1",
    passes_on=True,
)
def odds(
    call: Call,
    who: Name,
    opponent: Annotated[str, character(N_("The other character."), "OPPONENT")],
    options: Annotated[
        list[str] | None,
        Argument(metavar="OPTIONS", help=N_("The game's own: see `campaign GAME odds --help`.")),
    ] = None,
    game: Annotated[
        str | None, Option("--game", metavar="GAME", help=N_("Otherwise the first that both play."))
    ] = None,
) -> Answer | None:
    from campaign_ledger.application.reads.odds import game_for
    from campaign_ledger.cli.invoking import answer_of

    if who.startswith("--") or opponent.startswith("--"):
        raise BadInput("Give both names before the game's options.")
    name = game_for(call.seat().view(), who, opponent, game)
    group = root().require(name)
    assert isinstance(group, Branch)
    command = group.require("odds")
    assert isinstance(command, Leaf)
    values = command.read([who, opponent, *(options or ())], f"{name} odds")
    return answer_of(command.declared, call, values)
