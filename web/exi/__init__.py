"""Exi's screens."""

from collections.abc import Iterable, Mapping
from typing import Any

from markupsafe import Markup
from starlette.datastructures import FormData

from campaign_ledger.application.forms import Form
from campaign_ledger.domain.campaign.fighting import Entering
from campaign_ledger.domain.engine.moves import Move
from campaign_ledger.domain.engine.state import Campaign
from campaign_ledger.web import fight_entry
from campaign_ledger.web.exi import attack, builder, favour, fights, sheet, technique
from campaign_ledger.web.exi.typed_names import whole_names
from campaign_ledger.web.games import GameScreens
from campaign_ledger.web.visits import Visit

_FIELDS = {
    "exi.attack": attack.fields,
    "exi.fight": fights.sides,
    "exi.reroll": favour.fields,
    "exi.enter": fight_entry.fields,
    "exi.technique": technique.fields,
}


class ExiScreens(GameScreens):
    routes = fights.ROUTES

    def cards(self, visit: Visit) -> Iterable[Markup]:
        return fights.cards(visit)

    def sheet(self, visit: Visit, who: str) -> Markup:
        return sheet.whole(visit, who)

    def summary(self, visit: Visit, who: str) -> Markup:
        return sheet.at_a_glance(visit, who)

    def fields(self, visit: Visit, form: Form, values: Mapping[str, list[str]]) -> Markup | None:
        if form.type in builder.BUILT:
            return builder.fields(visit, form, values)
        own = _FIELDS.get(form.type)
        return own(visit, form, values) if own else None

    def read_fields(self, kind: str, posted: FormData) -> Mapping[str, Any]:
        if kind == "exi.enter":
            return fight_entry.read(posted)
        return builder.read(kind, posted) if kind in builder.BUILT else {}

    def values(self, move: Move, campaign: Campaign) -> Mapping[str, list[str]]:
        if isinstance(move, Entering):
            return fight_entry.shown(move, campaign)
        built = builder.values_in(move) if move.kind in builder.BUILT else {}
        return {**built, **dict(whole_names(move, campaign))}


SCREENS = ExiScreens()
