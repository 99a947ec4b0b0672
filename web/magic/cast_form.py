"""A cast's form: the spell, its grade, what that spell needs, and the odds that this seat knows."""

from collections.abc import Mapping
from contextlib import suppress
from fractions import Fraction

from markupsafe import Markup
from pydantic import ValidationError

from campaign_ledger.application.forms import Form
from campaign_ledger.domain.engine.sums import sum_of
from campaign_ledger.domain.errors import CampaignError
from campaign_ledger.domain.magic.casting.chances import chance_at
from campaign_ledger.domain.magic.casting.incantation import Incantation
from campaign_ledger.domain.magic.casting.sizes import WALL
from campaign_ledger.domain.magic.rulings import CRITICALS
from campaign_ledger.domain.magic.world.choices import MOST_GRADES
from campaign_ledger.domain.magic.world.spells import ALTERABLE, SPELL_WORDS
from campaign_ledger.domain.magic.world.state import WORLD, Skill
from campaign_ledger.projections.magic.forecast import Odds, odds
from campaign_ledger.web.form_values import FormValues
from campaign_ledger.web.magic import cast_fields
from campaign_ledger.web.magic.sheets import drawn
from campaign_ledger.web.visits import Visit
from campaign_ledger.wording.chances import mean_text, percent
from campaign_ledger.wording.magic.phrases import effect_text, title


def fields(visit: Visit, form: Form, values: Mapping[str, list[str]]) -> Markup:
    shown = FormValues(visit, form, values)
    stale = cast_fields.stale(shown.posted) | {"$spell"}
    shown.values = {k: each for k, each in shown.values.items() if k.partition(".")[0] not in stale}
    for name in shown.fields.keys() & {"perfect", "fumble"}:
        # Their help names the ruling, under which alone they are shown.
        shown.fields[name] = shown.fields[name]._replace(help="")
    caster = WORLD.of(visit.campaign).creatures.get(shown.who or "")
    book = caster.spells if caster and caster.seen_skills else {}
    spell = SPELL_WORDS.find(shown.first("spell"))
    spell = spell if spell in book else None
    grade = min(max(shown.number("grade", 1), 1), MOST_GRADES)
    sides = shown.number("wall.thickness", WALL[0]), shown.number("wall.height", WALL[1])
    return drawn(
        visit,
        "cast.html",
        shown=shown,
        caster=caster,
        book=book,
        spell=spell,
        grade=grade,
        grades=spell and _grades(shown, book[spell], grade),
        has=spell and cast_fields.fields_of(spell),
        rivals=_rivals(visit, shown),
        wall=(*sides, cast_fields.length_of(grade, *sides)),
        by_gm=CRITICALS.of(visit.campaign) == "gm",
        odds=spell and _odds(visit, shown),
        WALL=WALL,
        ALTERABLE=ALTERABLE,
        Fraction=Fraction,
        percent=percent,
        mean_text=mean_text,
    )


def _grades(shown: FormValues, skill: Skill, chosen: int) -> dict[int, int]:
    """Each that has a chance, with that chance."""
    sacrifice = bool(shown.first("sacrifice"))
    offered = {chosen, *(int(str(each.value)) for each in shown.fields["grade"].choices or ())}
    chances = {n: sum_of(chance_at(skill, n, sacrifice=sacrifice)) for n in sorted(offered)}
    return {
        n: min(max(chance, 0), 100) for n, chance in chances.items() if chance > 0 or n == chosen
    }


def _rivals(visit: Visit, shown: FormValues) -> list[tuple[str, str]]:
    world, name = WORLD.of(visit.campaign), visit.campaign.name
    labels = {str(each.begun): effect_text(each, name) for each in world.effects}
    for each in world.prepared:
        labels[str(each.begun)] = f"{name(each.who)}: {title(each.spell, each.grade)}"
    return [(each, labels.get(each, f"#{each}")) for each in shown.offered("effect")]


def _odds(visit: Visit, shown: FormValues) -> Odds | None:
    """None while the rules would refuse the cast, as the preview then says."""
    with suppress(CampaignError, ValidationError):
        cast = shown.move()
        assert isinstance(cast, Incantation)
        return odds(visit.view, cast)
    return None
