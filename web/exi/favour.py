"""The form of a god's favour, which shows the dice that can be rolled again."""

from markupsafe import Markup

from campaign_ledger.application.forms import Form
from campaign_ledger.domain.exi.favour import open_rolls
from campaign_ledger.web.exi.drafts import Draft
from campaign_ledger.web.form_values import by_name
from campaign_ledger.web.games import Values
from campaign_ledger.web.templates import render
from campaign_ledger.web.visits import Visit
from campaign_ledger.wording.sums import dice_text, roll_label


def fields(visit: Visit, form: Form, values: Values) -> Markup:
    own, campaign, draft = by_name(form), visit.campaign, Draft(values)
    who = draft.picked(own["who"])
    rolls = {
        str(seq): f"#{seq} {roll_label(roll, campaign.name)}: {dice_text(roll.sides, roll.faces)}"
        for seq, roll in open_rolls(visit.view, campaign.find(who)).items()
    }
    picked = [draft.first("roll")] if draft.first("roll") in rolls else list(rolls)[:1]
    return render(
        "exi/favour.html",
        visit=visit,
        own=own,
        values={**values, "who": [who], "roll": picked},
        rolls=list(rolls.items()),
    )
