"""Weapons by the names that people type."""

from campaign_ledger.domain.errors import Refused
from campaign_ledger.domain.messages import msg
from campaign_ledger.domain.names import fold
from campaign_ledger.domain.state import Campaign
from campaign_ledger.domain.three_by_three.state import FISTS, Fighter, fighter

_FISTS_IN_RUSSIAN = ("кулаки", "кулак")


def owned_as(owner: Fighter, typed: str) -> str | None:
    """The name under which a fighter already has this weapon."""
    wanted = FISTS if fold(typed) in _FISTS_IN_RUSSIAN else fold(typed)
    return next((name for name in owner.weapons if fold(name) == wanted), None)


def find_weapon(campaign: Campaign, who: str, typed: str | None) -> str:
    """Fists are used when no weapon is named."""
    owner = fighter(campaign, who)
    found = FISTS if typed is None else owned_as(owner, typed)
    if found is None:
        raise Refused(
            "3x3.weapon",
            msg(
                "{name} has no weapon “{typed}”. Use `3x3 arm`, or choose from: {choices}.",
                name=campaign.name(who),
                typed=typed,
                choices=list(owner.weapons),
            ),
        )
    return found
