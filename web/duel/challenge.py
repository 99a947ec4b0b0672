"""The form of a challenge: portraits to tap."""

from markupsafe import Markup

from campaign_ledger.application.forms import Form
from campaign_ledger.web.duel.templates import drawn
from campaign_ledger.web.form_values import by_name
from campaign_ledger.web.games import Values
from campaign_ledger.web.visits import Visit


def challenge_fields(visit: Visit, form: Form, values: Values) -> Markup:
    fields = by_name(form)
    return drawn(visit, "challenge.html", fields=fields, values=values)
