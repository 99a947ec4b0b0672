"""What every template of the game is drawn with."""

from markupsafe import Markup

from campaign_ledger.domain.duel.rolls import FATAL, SEVERE
from campaign_ledger.domain.duel.state import SEASON
from campaign_ledger.web.templates import render
from campaign_ledger.web.visits import Visit
from campaign_ledger.wording.duel.narration import stance_text


class Cast:
    """The duellists as the macros of `pictures.html` need them. Rows and forms know only names."""

    severe, fatal = SEVERE, FATAL
    stance_text = staticmethod(stance_text)

    def __init__(self, visit: Visit) -> None:
        self.visit, self.season = visit, SEASON.of(visit.campaign)
        self.ids = {visit.campaign.name(who): who for who in self.season.duellists}


def drawn(visit: Visit, template: str, /, **values: object) -> Markup:
    return render(f"duel/{template}", visit=visit, cast=Cast(visit), **values)
