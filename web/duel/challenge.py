"""The form of a challenge: portraits to tap."""

from markupsafe import Markup

from campaign_ledger.application.forms import Form
from campaign_ledger.web.duel.pictures import drawn
from campaign_ledger.web.move_forms import Values
from campaign_ledger.web.visits import Visit


def challenge_fields(visit: Visit, form: Form, values: Values) -> Markup:
    fields = {each.name: each for each in form.fields}
    return drawn(visit, "challenge.html", fields=fields, values=values)
