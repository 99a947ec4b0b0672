"""An attack's form, with the odds that this seat knows."""

from contextlib import suppress
from fractions import Fraction

from markupsafe import Markup
from pydantic import ValidationError

from campaign_ledger.application.forms import Form
from campaign_ledger.domain.errors import CampaignError
from campaign_ledger.domain.magic.arms.attacks import Attack
from campaign_ledger.domain.magic.arms.weapon_names import called
from campaign_ledger.domain.magic.world.state import WORLD
from campaign_ledger.projections.magic.weapon_odds import AttackOdds, attack_odds
from campaign_ledger.web.form_values import FormValues
from campaign_ledger.web.games import Values
from campaign_ledger.web.magic.templates import drawn
from campaign_ledger.web.visits import Visit
from campaign_ledger.wording.chances import mean_text, percent


def fields(visit: Visit, form: Form, values: Values) -> Markup:
    shown = FormValues(visit, form, values)
    attacker = WORLD.of(visit.campaign).creatures.get(shown.who or "")
    weapons = {each.name: each for each in (attacker and attacker.seen_weapons) or ()}
    # It may have been typed in another form, or picked for another attacker.
    shown.values["weapon"] = (called(shown.first("weapon"), weapons) or [*weapons])[:1]
    return drawn(
        visit,
        "attack.html",
        shown=shown,
        weapons=weapons,
        odds=_odds(visit, shown),
        Fraction=Fraction,
        percent=percent,
        mean_text=mean_text,
    )


def _odds(visit: Visit, shown: FormValues) -> AttackOdds | None:
    with suppress(CampaignError, ValidationError):
        attack = shown.move()
        assert isinstance(attack, Attack)
        return attack_odds(visit.view, attack)
    return None
