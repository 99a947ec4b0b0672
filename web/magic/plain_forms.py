"""The other moves' forms, in which a running effect is picked by what it is, not by its number."""

from types import SimpleNamespace

from markupsafe import Markup

from campaign_ledger.application.forms import Choice, Form, FormField
from campaign_ledger.domain.engine.state import Campaign
from campaign_ledger.domain.magic.world.state import WORLD, Effect
from campaign_ledger.web.games import Values
from campaign_ledger.web.templates import render
from campaign_ledger.web.visits import Visit
from campaign_ledger.wording.magic.phrases import effect_text


def effect_word(campaign: Campaign, effect: Effect) -> str:
    """Its spell where that tells it apart, as the moves' choices have it."""
    casts = {each.begun for each in WORLD.of(campaign).effects if each.spell == effect.spell}
    return effect.spell if len(casts) == 1 else f"#{effect.begun}"


def fields(visit: Visit, form: Form, values: Values) -> Markup:
    own = [_in_words(visit.campaign, each, values.get(each.name, [])) for each in form.fields]
    return render("fields.html", visit=visit, form=SimpleNamespace(fields=own), values=values)


def _in_words(campaign: Campaign, field: FormField, chosen: list[str]) -> FormField:
    """These two fields' help is about typing them. What was typed stays a choice."""
    if field.name not in ("effect", "spell") or field.choices is None:
        return field
    labels = {
        word: effect_text(each, campaign.name)
        for each in WORLD.of(campaign).effects
        for word in (each.spell, f"#{each.begun}")
        if field.name == "effect"
    }
    words = dict.fromkeys([*(str(each.value) for each in field.choices), *filter(None, chosen)])
    return field._replace(help="", choices=[Choice(each, labels.get(each, each)) for each in words])
