"""A creature's sheet, in full and at a glance."""

from markupsafe import Markup

from campaign_ledger.domain.magic.world.sheet_values import CHARACTERISTICS
from campaign_ledger.domain.magic.world.spells import ELEMENTALS
from campaign_ledger.projections.magic import PROJECTION
from campaign_ledger.web.magic.templates import drawn
from campaign_ledger.web.visits import Visit


def sheet(visit: Visit, who: str) -> Markup:
    numbers = PROJECTION.sheet(visit.campaign, who) or {}
    keys = {"PSY": "psy"} | {name: field[:3] for name, field in CHARACTERISTICS.items()}
    return drawn(
        visit,
        "sheet.html",
        who=who,
        sheet=numbers,
        characteristics={name: numbers[key] for name, key in keys.items() if numbers.get(key)},
        elemental=ELEMENTALS.get(str(numbers["kind"])),
    )


def summary(visit: Visit, who: str) -> Markup:
    return drawn(visit, "summary.html", who=who)
