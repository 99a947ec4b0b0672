"""What every template of the game is drawn with."""

from markupsafe import Markup

from campaign_ledger.application.late_moves import LateMove, late_moves
from campaign_ledger.domain.duel.rolls import FATAL, SEVERE
from campaign_ledger.domain.duel.state import SEASON
from campaign_ledger.web.templates import render
from campaign_ledger.web.visits import Visit
from campaign_ledger.wording.duel.narration import stance_text


class Salon:
    """The duellists as the macros of `pictures.html` need them. Rows and forms know only names."""

    severe, fatal = SEVERE, FATAL
    stance_text = staticmethod(stance_text)

    def __init__(self, visit: Visit) -> None:
        self.visit, self.season = visit, SEASON.of(visit.campaign)
        self.ids = {visit.campaign.name(who): who for who in self.season.duellists}

    def rerolls(self, who: str) -> list[LateMove]:
        """What this seat could have rerolled for one duellist, having seen the result."""
        may = self.visit.is_gm or self.visit.me == who
        return late_moves(self.visit.view, "duel.fortune", who) if may else []


def drawn(visit: Visit, template: str, /, **values: object) -> Markup:
    return render(f"duel/{template}", visit=visit, salon=Salon(visit), **values)
