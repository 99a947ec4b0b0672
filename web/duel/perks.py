"""Perks as cards, and the form in which a new duellist picks them."""

from collections.abc import Iterable
from contextlib import suppress
from typing import NamedTuple

from markupsafe import Markup

from campaign_ledger.application.forms import Form
from campaign_ledger.domain.duel.perk_words import read_perks
from campaign_ledger.domain.duel.perks import PERK_CHOICES, PERK_POINTS, PERKS, Perks
from campaign_ledger.domain.errors import CampaignError
from campaign_ledger.web.duel.templates import drawn
from campaign_ledger.web.form_values import by_name
from campaign_ledger.web.games import Values
from campaign_ledger.web.visits import Visit
from campaign_ledger.wording.games import word
from campaign_ledger.wording.language import _
from campaign_ledger.wording.page import signed


class PerkCard(NamedTuple):
    value: str
    name: str
    cost: int
    effect: str


def perk_cards(perks: Perks) -> list[PerkCard]:
    values = ((f"{key}:{level}" if level > 1 else key, key, level) for key, level in perks.items())
    return [
        PerkCard(value, word(f"duel.{value}"), level, _effect(key, level))
        for value, key, level in values
    ]


def join_fields(visit: Visit, form: Form, values: Values) -> Markup:
    """A card is on offer for as long as the rules would take it with those that are picked."""
    picked = _cards(values.get("perks", ()))
    chosen = [each.value for each in picked]
    return drawn(
        visit,
        "join.html",
        fields=by_name(form),
        values=values,
        cards=_cards(PERK_CHOICES),
        chosen=chosen,
        offered=[each for each in PERK_CHOICES if each in chosen or _read([*chosen, each])],
        spent=sum(each.cost for each in picked),
        points=PERK_POINTS,
    )


def _cards(typed: Iterable[str]) -> list[PerkCard]:
    return [card for each in typed for card in perk_cards(_read([each]))]


def _read(typed: Iterable[str]) -> Perks:
    with suppress(CampaignError):
        return read_perks(typed)
    return {}


def _effect(key: str, level: int) -> str:
    perk = PERKS[key]

    def of(amount: int) -> str:
        return signed(amount * level)

    return {
        "quickness": _("{n} to reaction.", n=of(perk.reaction)),
        "accuracy": _("{n} to accuracy.", n=of(perk.accuracy)),
        "endurance": _("{n} to each wound taken.", n=of(perk.wound_taken)),
        "angel-of-death": _("{n} to each wound dealt.", n=of(perk.wound_dealt)),
        "medicine": _("Heals fully after a duel, and can heal another once."),
        "spotless-honor": _("Starts with Honor {n}.", n=perk.honor),
        "mark-of-vice": _("Starts with Vice {n}, which frightens opponents.", n=perk.vice),
        "fortune": _("Rerolls one die in each duel."),
        "hot-temper": _("{n} to reaction in the first exchange.", n=of(perk.reaction_at_first)),
        "socialite": _("Learns the opponent's perks at a challenge."),
        "observant": _("{n} to reaction after the first exchange.", n=of(perk.reaction_later)),
        "sarcasm": _("{n} to the opponent's accuracy.", n=of(perk.opponents_accuracy)),
        "iron-will": _("No penalty for a severe wound."),
        "cold-blood": _("Unmoved by the opponent's Vice and sarcasm."),
    }[key]
