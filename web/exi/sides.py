"""The form that begins a fight: two sides, each in its order."""

from markupsafe import Markup

from campaign_ledger.application.forms import Form
from campaign_ledger.web.form_values import by_name
from campaign_ledger.web.games import Values
from campaign_ledger.web.templates import render
from campaign_ledger.web.visits import Visit


def fields(visit: Visit, form: Form, values: Values) -> Markup:
    """Those who are picked come first, so a browser posts them in the order of picking."""
    own = by_name(form)
    free = [str(each.value) for each in own["aggressors"].choices or ()]
    picked = {
        key: [each for each in dict.fromkeys(values.get(key, ())) if each]
        for key in ("aggressors", "defenders")
    }
    taken = [each for side in picked.values() for each in side]
    rest = [each for each in free if each not in taken]
    return render("exi/sides.html", visit=visit, own=own, values=values, picked=picked, rest=rest)
