"""The form of a technique, which asks for the target of each blow where they can differ."""

from markupsafe import Markup

from campaign_ledger.application.forms import Form
from campaign_ledger.domain.engine.lookup import named
from campaign_ledger.domain.exi.state import figure
from campaign_ledger.web.exi.drafts import Draft
from campaign_ledger.web.form_values import by_name
from campaign_ledger.web.games import Values
from campaign_ledger.web.templates import render
from campaign_ledger.web.visits import Visit


def fields(visit: Visit, form: Form, values: Values) -> Markup:
    campaign, draft = form.campaign, Draft(values)
    who = draft.picked(by_name(form)["who"])
    own = by_name(form.given({"who": campaign.find(who)}))
    name = draft.picked(own["technique"])
    me = figure(campaign, campaign.find(who))
    technique = named(name, me.sheet.techniques if me.seen_sheet else ())
    blows = technique.blows if technique and technique.kind == "multi" else ()
    foes = [str(each.value) for each in own["targets"].choices or ()]
    given = [each for each in draft.all("targets") if each in foes]
    # Until they are chosen, the blows go round the foes.
    targets = [*given, *(foes * max(len(blows), 1))[len(given) :]]
    return render(
        "exi/technique.html",
        visit=visit,
        own=own,
        values={**values, "who": [who], "technique": [name]},
        blows=blows,
        targets=targets,
    )
