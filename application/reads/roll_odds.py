"""`roll --odds`: the chances of an expression, with nothing rolled."""

from fractions import Fraction

from campaign_ledger.application.answers import Answer
from campaign_ledger.domain.dice.formulas import read_formula
from campaign_ledger.domain.engine.state import Campaign
from campaign_ledger.domain.errors import Refused, SecretNeeded
from campaign_ledger.projections.dice_odds import odds_of
from campaign_ledger.projections.exact import exact
from campaign_ledger.wording.roll_odds import odds_page


def roll_odds(campaign: Campaign, typed: str, by: str | None = None) -> Answer:
    try:
        expression = read_formula(campaign, by and campaign.find(by), typed).expression
    except SecretNeeded:
        raise Refused("odds", "These odds depend on a secret counter.") from None
    odds = odds_of(expression.tree)
    if odds is None:
        raise Refused(
            "odds",
            "The exact odds of {roll} would take too long to work out. Try fewer dice.",
            roll=expression.text[:100],
        )

    def data() -> dict[str, object]:
        return {
            "expression": expression.text,
            "mean": None if odds.mean is None else exact(odds.mean),
            "distribution": {str(n): exact(Fraction(w, odds.throws)) for n, w in odds.ways.items()},
            "rest": exact(odds.rest),
        }

    return Answer(data, lambda: odds_page(expression, odds))
