"""`dice`."""

from typing import Annotated

from typer import Argument, Option

from campaign_ledger.cli.command import Commands
from campaign_ledger.cli.context import Answer
from campaign_ledger.domain.dice.moves import Salt
from campaign_ledger.projections.dice_stats import dice_stats
from campaign_ledger.projections.view import View
from campaign_ledger.wording.dice_stats import stats_page
from campaign_ledger.wording.language import N_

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


@COMMANDS.reading(
    "stats",
    N_("Count the faces of each die and each character, and test them for bias."),
    "dice stats",
    "dice stats --as public",
)
def stats(view: View) -> Answer:
    found = dice_stats(view)
    return Answer(lambda: found, lambda: stats_page(found))
