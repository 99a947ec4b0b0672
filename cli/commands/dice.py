"""`dice`."""

from typing import Annotated

from typer import Argument, Option

from campaign_ledger.cli.declaring import Commands
from campaign_ledger.cli.render.language import N_
from campaign_ledger.domain.dice.moves import Salt

COMMANDS = Commands()


@COMMANDS.recording(
    "salt",
    N_("Mix a player's words into every later roll of the newest table."),
    'dice salt "8304 1177 5629 0461" --from Tatiana',
)
def salt(
    words: Annotated[str, Argument(metavar="WORDS", help=N_("Best of all, a long number."))],
    author: Annotated[str, Option("--from", metavar="TEXT", help=N_("Who gave them."))],
) -> Salt:
    return Salt(words=words, author=author)
