"""Every duel, under the standings."""

from markupsafe import Markup

from campaign_ledger.projections.duel.history import latest_duels
from campaign_ledger.web.duel.templates import drawn
from campaign_ledger.web.leaves import leaf, needed
from campaign_ledger.web.visits import Visit


def every_duel(visit: Visit) -> Markup:
    rows = leaf(visit, "duels", latest_duels(visit.view, needed(visit, "duels", 10)), 10, "duel-")
    return drawn(visit, "standings.html", duels=rows)
