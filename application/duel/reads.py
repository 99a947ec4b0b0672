"""What can be asked about the duel game."""

from typing import Any

from campaign_ledger.application.answers import Answer
from campaign_ledger.projections import duel
from campaign_ledger.projections.view import View
from campaign_ledger.wording.duel.history import duels_page


def duels(view: View, name: str | None = None) -> Answer:
    rows = duel.duels(view, name)
    return Answer(lambda: rows, lambda: duels_page(rows))


def odds(view: View, /, who: str, opponent: str, **options: Any) -> Answer:
    """The options are the other fields of `Matchup`."""
    from campaign_ledger.application.duel.matchup import Matchup
    from campaign_ledger.projections.duel.odds import Supposed, odds_data, work_out
    from campaign_ledger.wording.duel.odds import odds_page

    asked, campaign = Matchup(who=who, opponent=opponent, **options), view.campaign
    own, other = (
        Supposed(*(getattr(asked, side + field) for field in Supposed._fields))
        for side in ("", "opponent_")
    )
    found = work_out(view, who, opponent, own, other)
    return Answer(lambda: odds_data(found, campaign), lambda: odds_page(found, campaign.name))
