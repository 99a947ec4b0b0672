"""What can be asked of a campaign's Exi characters."""

from campaign_ledger.application.answers import Answer
from campaign_ledger.projections import exi
from campaign_ledger.projections.view import View
from campaign_ledger.wording.exi.odds import odds_page


def odds(
    view: View, who: str, opponent: str, weapon: str | None = None, *, close: bool = False
) -> Answer:
    chances = exi.odds(view, who, opponent, weapon, close=close)
    return Answer(lambda: chances, lambda: odds_page(chances))
