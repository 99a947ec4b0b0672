"""A new sheet: its numbers, and its spells with the skills that they would have."""

from fractions import Fraction
from itertools import zip_longest

from markupsafe import Markup
from starlette.datastructures import FormData

from campaign_ledger.application.forms import Form
from campaign_ledger.domain.engine.state import Campaign
from campaign_ledger.domain.magic.sheets import wizards
from campaign_ledger.domain.magic.world.spells import SPELL_WORDS, SPELLS
from campaign_ledger.web.form_values import FormValues
from campaign_ledger.web.games import Values
from campaign_ledger.web.magic.templates import drawn
from campaign_ledger.web.posted_moves import number_in
from campaign_ledger.web.visits import Visit


def fields(visit: Visit, form: Form, values: Values) -> Markup:
    shown = FormValues(visit, form, values)
    intellect = shown.number("intellect", 0)

    def picks(table: dict[int, Fraction]) -> list[tuple[str, str]]:
        spells = (name for name, row in SPELLS.items() if row.difficulty in table)
        skills = ((each, wizards.first_skill(table, each, intellect)) for each in spells)
        return [(each, f"{each} · {skill}%" if intellect else each) for each, skill in skills]

    return drawn(
        visit,
        "join.html",
        shown=shown,
        spells={"expert": picks(wizards.EXPERT), "ordinary": picks(wizards.ORDINARY)},
        most={"expert": wizards.MOST_EXPERT, "ordinary": wizards.MOST_PICKED},
    )


def read(posted: FormData) -> dict[str, object]:
    if "spells.spell" not in posted:
        return {}
    rows = zip_longest(posted.getlist("spells.spell"), posted.getlist("spells.skill"), fillvalue="")
    skills = ((spell, str(skill).strip(" %")) for spell, skill in rows if spell)
    return {
        "spells": tuple(
            {"spell": spell, "skill": number_in(skill, "spells")} for spell, skill in skills
        )
    }


def shown(move: wizards.Join, campaign: Campaign) -> dict[str, list[str]]:
    def named(typed: str) -> str:
        return SPELL_WORDS.find(typed) or typed

    return {
        "expert": [*map(named, move.expert)],
        "ordinary": [*map(named, move.ordinary)],
        "spells.spell": [named(each.spell) for each in move.spells],
        "spells.skill": [str(each.skill) for each in move.spells],
    }
