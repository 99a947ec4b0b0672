"""How the dice have fallen."""

from campaign_ledger.application.answers import Answer
from campaign_ledger.projections.dice_stats import dice_stats
from campaign_ledger.projections.view import View
from campaign_ledger.wording.dice_stats import stats_page


def stats(view: View) -> Answer:
    found = dice_stats(view)
    return Answer(lambda: found, lambda: stats_page(found))
