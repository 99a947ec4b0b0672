"""A new sheet: its numbers, and its spells with the skills that they would have."""

from collections.abc import Mapping
from fractions import Fraction
from itertools import zip_longest

from markupsafe import Markup
from starlette.datastructures import FormData

from campaign_ledger.application.forms import Form
from campaign_ledger.domain.errors import CampaignError
from campaign_ledger.domain.magic.sheets import wizards
from campaign_ledger.domain.magic.world.spells import SPELL_WORDS, SPELLS
from campaign_ledger.web.form_values import FormValues
from campaign_ledger.web.magic.sheets import drawn
from campaign_ledger.web.posted_moves import whole_number
from campaign_ledger.web.problems import BadField
from campaign_ledger.web.visits import Visit


def fields(visit: Visit, form: Form, values: Mapping[str, list[str]]) -> Markup:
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
        picks={"expert": picks(wizards.EXPERT), "ordinary": picks(wizards.ORDINARY)},
        most={"expert": wizards.MOST_EXPERT, "ordinary": wizards.MOST_PICKED},
    )


def read(posted: FormData) -> dict[str, object]:
    if "spells.spell" not in posted:
        return {}
    rows = zip_longest(posted.getlist("spells.spell"), posted.getlist("spells.skill"), fillvalue="")
    try:
        return {
            "spells": tuple(
                {"spell": spell, "skill": whole_number(str(skill).strip(" %"))}
                for spell, skill in rows
                if spell
            )
        }
    except CampaignError as error:
        raise BadField("spells", error.message) from None


def shown(move: wizards.Join) -> dict[str, list[str]]:
    def named(typed: str) -> str:
        return SPELL_WORDS.find(typed) or typed

    return {
        "expert": [*map(named, move.expert)],
        "ordinary": [*map(named, move.ordinary)],
        "spells.spell": [named(each.spell) for each in move.spells],
        "spells.skill": [str(each.skill) for each in move.spells],
    }
