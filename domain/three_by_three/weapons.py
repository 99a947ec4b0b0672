"""Weapons by the names that people type."""

from collections.abc import Iterable

from campaign_ledger.domain.engine.descriptions import Draft
from campaign_ledger.domain.engine.lookup import pick_name
from campaign_ledger.domain.engine.names import name_key
from campaign_ledger.domain.engine.state import Campaign
from campaign_ledger.domain.messages import msg
from campaign_ledger.domain.three_by_three.state import ARENA, FISTS, Fighter, fighter

_FISTS_IN_RUSSIAN = ("кулаки", "кулак")


def owned_as(owner: Fighter, typed: str) -> str | None:
    """The name under which a fighter already has this weapon."""
    wanted = FISTS if name_key(typed) in _FISTS_IN_RUSSIAN else name_key(typed)
    return next((name for name in owner.weapons if name_key(name) == wanted), None)


def find_weapon(campaign: Campaign, who: str, typed: str | None) -> str:
    """Fists are used when no weapon is named."""
    owner = fighter(campaign, who)
    if typed is None:
        return FISTS
    name = campaign.name(who)
    missing = msg(
        "{name} has no weapon “{typed}”. {action[3x3.arm]} gives one.", name=name, typed=typed
    )
    return owned_as(owner, typed) or pick_name(typed, list(owner.weapons), "3x3.weapon", missing)


def weapon_choices(draft: Draft) -> Iterable[str]:
    owner = ARENA.of(draft.campaign).fighters.get(draft.who)
    return owner.weapons if owner else ()
