"""`dice`."""

from campaign_ledger.application.answers import Answer
from campaign_ledger.cli.command import Commands
from campaign_ledger.domain.dice.moves import Salt
from campaign_ledger.projections.dice_stats import dice_stats
from campaign_ledger.projections.view import View
from campaign_ledger.wording.dice_stats import stats_page
from campaign_ledger.wording.language import N_

COMMANDS = Commands()
COMMANDS.add(Salt)


@COMMANDS.reading(
    "stats",
    N_("Count the faces of each die and each character, and test them for bias."),
    "dice stats",
    "dice stats --as public",
)
def stats(view: View) -> Answer:
    found = dice_stats(view)
    return Answer(lambda: found, lambda: stats_page(found))
