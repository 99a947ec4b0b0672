"""What the shared screens ask of the magic game."""

from collections.abc import Iterable

from markupsafe import Markup

from campaign_ledger.application.forms import Form
from campaign_ledger.domain.magic.moves import Attack, Cast, Join, Prepare, Wait
from campaign_ledger.web.games import GameScreens, OwnForm, Values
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

_CASTING = OwnForm(cast_form.fields, cast_fields.read, cast_fields.shown)
_FORMS = {
    Cast.kind: _CASTING,
    Prepare.kind: _CASTING,
    Attack.kind: OwnForm(attack_form.fields),
    Join.kind: OwnForm(join_form.fields, join_form.read, join_form.shown),
    Wait.kind: OwnForm(wait_form.fields, wait_form.read, wait_form.shown),
}


class MagicScreens(GameScreens):
    forms = _FORMS

    def cards(self, visit: Visit) -> Iterable[Markup]:
        return [card(visit)]

    def sheet(self, visit: Visit, who: str) -> Markup:
        return sheets.sheet(visit, who)

    def summary(self, visit: Visit, who: str) -> Markup:
        return sheets.summary(visit, who)

    def fields(self, visit: Visit, form: Form, values: Values) -> Markup:
        return super().fields(visit, form, values) or plain_forms.fields(visit, form, values)
