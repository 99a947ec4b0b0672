"""The odds of a cast, and the catalogue of spells."""

from typing import Any

from campaign_ledger.application.answers import Answer
from campaign_ledger.domain.magic.arms.attacks import Attack
from campaign_ledger.domain.magic.casting.incantation import Incantation
from campaign_ledger.projections import magic as projections
from campaign_ledger.projections.view import View
from campaign_ledger.wording.magic.catalogue import spell_page, spells_page
from campaign_ledger.wording.magic.odds import attack_odds_page, odds_page


def odds(view: View, /, who: str, spell: str, **options: Any) -> Answer:
    """The options are the fields of a `Cast`."""
    found = projections.odds(view, Incantation(who=who, spell=spell, **options))
    return Answer(lambda: found, lambda: odds_page(found))


def attack_odds(view: View, /, who: str, target: str, **options: Any) -> Answer:
    """The options are the other fields of an `Attack`."""
    found = projections.attack_odds(view, Attack(who=who, target=target, **options))
    return Answer(lambda: found, lambda: attack_odds_page(found))


def spells(spell: str | None = None) -> Answer:
    """It needs no campaign, and so takes no view."""
    rows = projections.spells(spell)
    if spell is None:
        return Answer(lambda: rows, lambda: spells_page(rows))
    return Answer(lambda: rows[0], lambda: spell_page(rows[0]))
