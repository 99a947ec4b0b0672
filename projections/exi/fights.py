"""Whose round it is, and what they can do with it."""

from typing import TypedDict

from campaign_ledger.domain.engine.state import Campaign
from campaign_ledger.domain.errors import SecretNeeded
from campaign_ledger.domain.exi.state import WORLD, Fight
from campaign_ledger.domain.exi.stats.d24 import technique_weapon
from campaign_ledger.domain.exi.stats.profile import Profile, is_ready, reloadable


class Options(TypedDict):
    attack: list[str]
    technique: list[str]
    spell: list[str]
    reload: list[str]
    use: list[str]


class FightData(TypedDict):
    move: int
    sides: list[list[str]]
    circle: int
    round: str
    newcomers: list[str]
    """They have no round until the next circle."""
    can: Options | None
    """None where it is sealed from the viewer."""


class Situation(TypedDict):
    day: int
    fights: list[FightData]


def situation(campaign: Campaign) -> Situation:
    world = WORLD.of(campaign)
    return Situation(day=world.day, fights=[_fight(campaign, each) for each in world.fights])


def _fight(campaign: Campaign, fight: Fight) -> FightData:
    return FightData(
        move=fight.number,
        sides=[[campaign.name(who) for who in side] for side in fight.sides],
        circle=fight.circle,
        round=campaign.name(fight.who),
        newcomers=[campaign.name(who) for who in fight.newcomers],
        can=options(campaign, fight.who),
    )


def options(campaign: Campaign, who: str) -> Options | None:
    me = Profile(campaign, who)
    try:
        if me.form:
            return Options(attack=[me.bare.name], technique=[], spell=[], reload=[], use=[])
        return Options(
            attack=[each.name for each in (*me.weapons, me.bare) if is_ready(each)],
            technique=[
                each.name
                for each in me.sheet.techniques
                if (weapon := technique_weapon(me, each)) and is_ready(weapon)
            ],
            spell=[each.name for each in me.sheet.spells],
            reload=[each.name for each in reloadable(me)],
            use=[each.name for each in me.sheet.items if each.at_hand],
        )
    except SecretNeeded:
        return None
