"""The form that starts a fight. It offers one more side as long as all are filled."""

from markupsafe import Markup
from starlette.datastructures import FormData

from campaign_ledger.application.forms import Form
from campaign_ledger.domain.engine.state import Campaign
from campaign_ledger.domain.three_by_three.fights import Fight
from campaign_ledger.web.form_values import FormValues
from campaign_ledger.web.games import Values
from campaign_ledger.web.posted_moves import texts
from campaign_ledger.web.three_by_three.templates import drawn
from campaign_ledger.web.visits import Visit

_SIDES = [f"sides.{place}" for place in range(20)]


def fields(visit: Visit, form: Form, values: Values) -> Markup:
    shown = FormValues(visit, form, values)
    free = [str(each.value) for each in shown.fields["fighters"].choices or ()]
    filled = max((count for count, key in enumerate(_SIDES, 1) if shown.first(key)), default=0)
    keys = _SIDES[: max(filled + 1, 2)]
    sides = {key: [(name, name) for name in shown.offered(key, free)] for key in keys}
    return drawn(visit, "start.html", shown=shown, sides=sides)


def read(posted: FormData) -> dict[str, object]:
    return {"sides": tuple(tuple(side) for key in _SIDES if (side := texts(posted, key)))}


def shown(move: Fight, campaign: Campaign) -> dict[str, list[str]]:
    return {key: [*map(campaign.name, side)] for key, side in zip(_SIDES, move.sides, strict=False)}
