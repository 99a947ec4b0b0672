"""Weights and awards in words."""

from campaign_ledger.domain.house.scores import Awarded, Weighted
from campaign_ledger.domain.messages import term
from campaign_ledger.wording.games import Names, Narrators
from campaign_ledger.wording.language import _, _n
from campaign_ledger.wording.page import signed
from campaign_ledger.wording.tallies import LABELS, value_label

SCORE_TERMS = {
    "house.award": term("house reason", "awarded by the GM"),
    **{f"house.tally-{tally}": label for tally, label in LABELS.items()},
}
narrate_scores = Narrators()


def _points(amount: int) -> str:
    return _n("{n} point", "{n} points", abs(amount)).replace(str(abs(amount)), signed(amount))


@narrate_scores.of(Weighted)
def _weighted(event: Weighted, name: Names) -> str:
    what = value_label(event.value)
    if not event.weight:
        return _("“{what}” no longer counts in the score.", what=what)
    return _(
        "“{what}” counts in the score: {points} for each.", what=what, points=_points(event.weight)
    )


@narrate_scores.of(Awarded)
def _awarded(event: Awarded, name: Names) -> str:
    points = _points(event.points)
    return _(
        "{name}: {points} from the GM ({why}).", name=name(event.who), points=points, why=event.note
    )
