"""An attack's form and a declaration's, with the odds of the attack."""

from contextlib import suppress
from fractions import Fraction

from markupsafe import Markup
from pydantic import ValidationError
from starlette.datastructures import FormData

from campaign_ledger.application.forms import Form
from campaign_ledger.domain.engine.descriptions import slots_of
from campaign_ledger.domain.engine.state import Campaign
from campaign_ledger.domain.errors import CampaignError
from campaign_ledger.domain.three_by_three.attacks import Attack, AttackOptions
from campaign_ledger.domain.three_by_three.state import ARENA, FISTS, FULL_HITS
from campaign_ledger.domain.three_by_three.vocabulary import SPECIALS
from campaign_ledger.domain.three_by_three.weapons import find_weapon
from campaign_ledger.projections.three_by_three.attack_odds import Odds, work_out
from campaign_ledger.web.form_values import FormValues
from campaign_ledger.web.games import Values
from campaign_ledger.web.templates import EVIDENCE
from campaign_ledger.web.three_by_three.templates import drawn
from campaign_ledger.web.visits import Visit
from campaign_ledger.wording.chances import mean_text, percent

_OPTIONS = [each.field for each in slots_of(AttackOptions) if each.field not in ("who", *EVIDENCE)]


def fields(visit: Visit, form: Form, values: Values) -> Markup:
    shown = FormValues(visit, form, values)
    fighter = ARENA.of(visit.campaign).fighters.get(shown.who or "")
    typed, weapon = shown.values.pop("weapon", None), FISTS
    if shown.who and typed and typed[0]:
        # It may have been typed in part, or picked for another fighter.
        with suppress(CampaignError):
            weapon = find_weapon(visit.campaign, shown.who, typed[0])
            shown.values["weapon"] = [weapon]
    odds = _odds(visit, shown)
    return drawn(
        visit,
        "attack.html",
        shown=shown,
        fighter=fighter,
        weapon=weapon,
        declares=form.type != Attack.kind,
        odds=odds,
        losses=odds and _losses(odds, ARENA.of(visit.campaign).fighters[odds.strike.target].hits),
        FISTS=FISTS,
        percent=percent,
        mean_text=mean_text,
    )


def _odds(visit: Visit, shown: FormValues) -> Odds | None:
    """None with no target, and while the rules would refuse the attack."""
    with suppress(CampaignError, ValidationError):
        move = shown.move()
        attack = Attack(**{name: getattr(move, name) for name in ("who", "target", *_OPTIONS)})
        return work_out(visit.view, attack)
    return None


def _losses(odds: Odds, hits: int) -> list[Fraction]:
    """The chance of losing no hit, one, and so on up to all that are left."""
    chances = [Fraction()] * (min(hits, FULL_HITS) + 1)
    for amount, chance in odds.damage.items():
        chances[min(amount, len(chances) - 1)] += chance
    return chances


def read(posted: FormData) -> dict[str, object]:
    """Picking nobody drops what was picked for an attack, but for a defensive style."""
    if posted.get("target") != "":
        return {}
    dropped = {name: AttackOptions.model_fields[name].default for name in _OPTIONS}
    if "defensive" in posted.getlist("specials"):
        del dropped["dodge_mod"]
        dropped["specials"] = ("defensive",)
    return dropped


def shown(move: AttackOptions, campaign: Campaign) -> dict[str, list[str]]:
    """Typed words, as the form's choices have them."""
    return {"specials": [SPECIALS.find(each) or each for each in move.specials]}
