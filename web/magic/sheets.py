"""A creature's sheet, in full and at a glance."""

from functools import partial

from markupsafe import Markup

from campaign_ledger.domain.magic.world.sheet_values import CHARACTERISTICS
from campaign_ledger.domain.magic.world.spells import ELEMENTALS, SPELLS
from campaign_ledger.domain.magic.world.state import WORLD
from campaign_ledger.projections.magic import PROJECTION
from campaign_ledger.web.magic.plain_forms import effect_word
from campaign_ledger.web.templates import render
from campaign_ledger.web.visits import Visit
from campaign_ledger.wording.magic import phrases
from campaign_ledger.wording.magic.catalogue import EFFECTS


def drawn(visit: Visit, template: str, **values: object) -> Markup:
    """One of the game's templates, with all that `magic/parts.html` needs."""
    return render(
        f"magic/{template}",
        visit=visit,
        world=WORLD.of(visit.campaign),
        phrases=phrases,
        SPELLS=SPELLS,
        EFFECTS=EFFECTS,
        effect_word=partial(effect_word, visit.campaign),
        **values,
    )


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
