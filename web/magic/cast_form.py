"""A cast's form: the spell, its grade, what that spell needs, and the odds that this seat knows."""

from contextlib import suppress
from fractions import Fraction

from markupsafe import Markup
from pydantic import ValidationError

from campaign_ledger.application.forms import Form
from campaign_ledger.domain.engine.sums import Modifier, sum_of
from campaign_ledger.domain.errors import CampaignError
from campaign_ledger.domain.magic.casting.chances import chance_at, skill_for
from campaign_ledger.domain.magic.casting.incantation import Incantation
from campaign_ledger.domain.magic.casting.sizes import WALL
from campaign_ledger.domain.magic.rulings import CRITICALS, UNKNOWN_SPELL
from campaign_ledger.domain.magic.world.choices import MOST_GRADES
from campaign_ledger.domain.magic.world.spells import ALTERABLE, SPELL_WORDS
from campaign_ledger.domain.magic.world.state import WORLD, Creature, is_active
from campaign_ledger.projections.magic.forecast import Odds, odds
from campaign_ledger.web.form_values import FormValues
from campaign_ledger.web.games import Values
from campaign_ledger.web.magic import cast_fields
from campaign_ledger.web.magic.templates import drawn
from campaign_ledger.web.posted_moves import whole_number
from campaign_ledger.web.visits import Visit
from campaign_ledger.wording.chances import mean_text, percent
from campaign_ledger.wording.magic.phrases import effect_text, title


def fields(visit: Visit, form: Form, values: Values) -> Markup:
    shown = FormValues(visit, form, values)
    stale = cast_fields.stale(shown.posted) | {"$spell"}
    shown.values = {k: each for k, each in shown.values.items() if k.partition(".")[0] not in stale}
    for name in shown.fields.keys() & {"perfect", "fumble"}:
        # Their help names the ruling, under which alone they are shown.
        shown.fields[name] = shown.fields[name]._replace(help="")
    caster = WORLD.of(visit.campaign).creatures.get(shown.who or "")
    book = _book(visit, shown, caster) if caster and caster.seen_skills else {}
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
        has=spell and cast_fields.needed_by(spell),
        carried=_carried(visit, shown),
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


def _book(visit: Visit, shown: FormValues, caster: Creature) -> dict[str, Modifier]:
    """Each spell with its skill. Those of others' books come last, where a ruling allows them."""
    campaign, who = visit.campaign, shown.who or ""
    book = {name: skill_for(campaign, who, name) for name in caster.spells}
    if book and UNKNOWN_SPELL.of(campaign) == "psy":
        for owner, each in WORLD.of(campaign).creatures.items():
            if each.seen_skills and is_active(campaign, owner):
                book |= {name: skill_for(campaign, who, name, owner) for name in each.spells}
    return book


def _carried(visit: Visit, shown: FormValues) -> list[str]:
    """The weapons that this seat knows the targets to have."""
    sheets = WORLD.of(visit.campaign).creatures
    bearers = (
        sheets.get(visit.campaign.named(each) or "") for each in shown.values.get("targets", ())
    )
    return [weapon.name for each in bearers if each for weapon in each.seen_weapons or ()]


def _grades(shown: FormValues, skill: Modifier, chosen: int) -> dict[int, int]:
    """Each that has a chance, with that chance."""
    sacrifice = bool(shown.first("sacrifice"))
    offered = {chosen, *(int(str(each.value)) for each in shown.fields["grade"].choices or ())}
    mod = 0
    with suppress(CampaignError):
        mod = whole_number(shown.first("mod").strip())
    chances = {n: sum_of(chance_at(skill, n, sacrifice=sacrifice)) + mod for n in sorted(offered)}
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
