"""The duel game's screens."""

from collections.abc import Iterable

from markupsafe import Markup

from campaign_ledger.domain.messages import term
from campaign_ledger.web.duel import cards, sheet, standings
from campaign_ledger.web.duel.challenge import challenge_fields
from campaign_ledger.web.duel.declaration import declaration_fields
from campaign_ledger.web.duel.perks import join_fields
from campaign_ledger.web.games import GameScreens, OwnForm, Tab
from campaign_ledger.web.visits import Visit

_FORMS = {
    "duel.join": OwnForm(join_fields),
    "duel.challenge": OwnForm(challenge_fields),
    "duel.aim": OwnForm(declaration_fields),
    "duel.plan": OwnForm(declaration_fields),
}


class DuelScreens(GameScreens):
    tabs = (Tab(15, "paste", term("tab", "Paste posts"), ("gm",)),)
    forms = _FORMS

    def cards(self, visit: Visit) -> Iterable[Markup]:
        return cards.cards(visit)

    def sheet(self, visit: Visit, who: str) -> Markup:
        return sheet.sheet(visit, who)

    def summary(self, visit: Visit, who: str) -> Markup:
        return sheet.summary(visit, who)

    def standings(self, visit: Visit) -> Markup:
        return standings.every_duel(visit)


SCREENS = DuelScreens()
