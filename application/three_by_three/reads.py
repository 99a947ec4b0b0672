"""What can be asked about 3x3."""

from typing import Any

from campaign_ledger.application.answers import Answer
from campaign_ledger.domain.three_by_three import Attack
from campaign_ledger.projections.three_by_three.attack_odds import odds_data, work_out
from campaign_ledger.projections.view import View
from campaign_ledger.wording.three_by_three.odds import odds_page


def odds(view: View, /, who: str, opponent: str, **options: Any) -> Answer:
    """The options are the other fields of `Attack`."""
    found, name = work_out(view, Attack(who=who, target=opponent, **options)), view.campaign.name
    return Answer(lambda: odds_data(found, name), lambda: odds_page(found, name))
