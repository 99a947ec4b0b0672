"""What the shared screens ask of the magic game."""

from collections.abc import Iterable, Mapping
from typing import Any

from markupsafe import Markup
from starlette.datastructures import FormData

from campaign_ledger.application.forms import Form
from campaign_ledger.domain.engine.moves import Move
from campaign_ledger.domain.engine.state import Campaign
from campaign_ledger.domain.magic.moves import Attack, Cast, Join, Prepare, Wait
from campaign_ledger.web.games import GameScreens
from campaign_ledger.web.magic import (
    attack_form,
    cast_fields,
    cast_form,
    join_form,
    plain_forms,
    sheets,
    wait_form,
)
from campaign_ledger.web.magic.card import card
from campaign_ledger.web.visits import Visit

_CASTS = (Cast.kind, Prepare.kind)
_FIELDS = {
    **dict.fromkeys(_CASTS, cast_form.fields),
    Attack.kind: attack_form.fields,
    Join.kind: join_form.fields,
    Wait.kind: wait_form.fields,
}
_READERS = {
    **dict.fromkeys(_CASTS, cast_fields.read),
    Join.kind: join_form.read,
    Wait.kind: wait_form.read,
}


class MagicScreens(GameScreens):
    def cards(self, visit: Visit) -> Iterable[Markup]:
        return [card(visit)]

    def sheet(self, visit: Visit, who: str) -> Markup:
        return sheets.sheet(visit, who)

    def summary(self, visit: Visit, who: str) -> Markup:
        return sheets.summary(visit, who)

    def fields(self, visit: Visit, form: Form, values: Mapping[str, list[str]]) -> Markup:
        return _FIELDS.get(form.type, plain_forms.fields)(visit, form, values)

    def read_fields(self, kind: str, posted: FormData) -> Mapping[str, Any]:
        return _READERS[kind](posted) if kind in _READERS else {}

    def values(self, move: Move, campaign: Campaign) -> Mapping[str, list[str]]:
        match move:
            case Cast() | Prepare():
                return cast_fields.shown(move, campaign)
            case Join():
                return join_form.shown(move)
            case Wait():
                return wait_form.shown(move)
        return {}
