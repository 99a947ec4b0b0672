"""Exi's screens."""

from collections.abc import Iterable
from functools import partial

from markupsafe import Markup

from campaign_ledger.domain.engine.moves import Move
from campaign_ledger.domain.engine.state import Campaign
from campaign_ledger.web import fight_entry
from campaign_ledger.web.exi import (
    attack,
    builder,
    defence,
    favour,
    fights,
    sheet,
    sides,
    technique,
)
from campaign_ledger.web.exi.typed_names import whole_names
from campaign_ledger.web.games import GameScreens, OwnForm, Values
from campaign_ledger.web.visits import Visit

_FORMS = {
    "exi.attack": OwnForm(attack.fields),
    "exi.fight": OwnForm(sides.fields),
    "exi.reroll": OwnForm(favour.fields),
    "exi.enter": OwnForm(fight_entry.fields, fight_entry.read, fight_entry.shown),
    "exi.technique": OwnForm(technique.fields),
    **{
        kind: OwnForm(builder.fields, partial(builder.read, kind), builder.shown)
        for kind in builder.BUILT
    },
}


class ExiScreens(GameScreens):
    routes = defence.ROUTES
    forms = _FORMS

    def cards(self, visit: Visit) -> Iterable[Markup]:
        return fights.cards(visit)

    def sheet(self, visit: Visit, who: str) -> Markup:
        return sheet.whole(visit, who)

    def summary(self, visit: Visit, who: str) -> Markup:
        return sheet.at_a_glance(visit, who)

    def values(self, move: Move, campaign: Campaign) -> Values:
        return {**super().values(move, campaign), **dict(whole_names(move, campaign))}


SCREENS = ExiScreens()
