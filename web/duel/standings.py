"""Every duel, under the standings."""

from markupsafe import Markup

from campaign_ledger.projections.duel import duels
from campaign_ledger.web.duel.pictures import drawn
from campaign_ledger.web.leaves import leaf
from campaign_ledger.web.visits import Visit


def every_duel(visit: Visit) -> Markup:
    rows = leaf(visit, "duels", duels(visit.view)[::-1], 10, "duel-")
    return drawn(visit, "standings.html", duels=rows)
