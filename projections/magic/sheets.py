"""A creature's sheet, the clock, and the running effects."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial

from campaign_ledger.domain.engine.state import Campaign
from campaign_ledger.domain.engine.sums import sum_of
from campaign_ledger.domain.errors import SecretNeeded
from campaign_ledger.domain.magic.casting.chances import chance_at, skill_for
from campaign_ledger.domain.magic.effects.clock import sleepers_due
from campaign_ledger.domain.magic.world.choices import MOST_GRADES
from campaign_ledger.domain.magic.world.measures import WEEK
from campaign_ledger.domain.magic.world.sheet_values import (
    CHARACTERISTICS,
    armour,
    cap_of,
    current,
    highest_grade,
    memory_size,
)
from campaign_ledger.domain.magic.world.state import WORLD, Effect, is_active
from campaign_ledger.projections.games import GameProjection, Waiting


def _effect_row(campaign: Campaign, effect: Effect) -> dict[str, object]:
    return {
        "move": effect.begun,
        "spell": effect.spell,
        "grade": effect.grade,
        "caster": campaign.name(effect.caster),
        "on": [campaign.name(who) for who in effect.inside or [effect.on] if who],
        "object": effect.thing,
        "choice": effect.choice,
        "seconds_left": effect.ends and effect.ends - WORLD.of(campaign).clock,
        "concentrating": effect.held,
        "figures": {each.what: each.amount for each in effect.figures},
    }


def chances(campaign: Campaign, who: str) -> dict[str, list[int]]:
    """For each spell, the chance at E1, E2 and so on, for as long as there is one."""
    spells = WORLD.of(campaign).creatures[who].spells
    grades = range(1, min(highest_grade(campaign, who), MOST_GRADES) + 1) if spells else ()
    return {
        name: [n for grade in grades if (n := sum_of(chance_at(skill, grade))) > 0]
        for name, skill in ((name, skill_for(campaign, who, name)) for name in spells)
    }


def _numbers(campaign: Campaign, who: str) -> dict[str, Callable[[], object]]:
    """Each is worked out apart, since a viewer may know some of an NPC's and not others."""
    sheet = WORLD.of(campaign).creatures[who]
    return {
        **{value: partial(sheet.value, value) for value in ("power", "psy", "body", "silver")},
        **{
            field[:3]: partial(current, campaign, who, name)
            for name, field in CHARACTERISTICS.items()
        },
        "full_body": lambda: sheet.traits.full_body,
        "armour": lambda: -sum_of(armour(campaign, who)),
        "highest_grade": lambda: highest_grade(campaign, who) if sheet.spells else None,
        "memory_size": lambda: memory_size(campaign, who) if sheet.spells else None,
        "spells": lambda: {name: skill.value for name, skill in sheet.spells.items()},
        "memorized": lambda: list(sheet.memory),
        "chances": lambda: chances(campaign, who),
        "skills": lambda: {each.name: each.value for each in sheet.skills if each.basis},
        "weapons": lambda: {
            each.name: {
                "skill": each.skill,
                "damage": each.damage,
                "stone_tipped": each.stone_tipped,
            }
            for each in sheet.weapons
        },
        "caps": lambda: {
            each.name: cap for each in sheet.skills if (cap := cap_of(campaign, who, each.basis))
        },
    }


class MagicProjection(GameProjection):
    def sheet(self, campaign: Campaign, who: str) -> dict[str, object] | None:
        """A number that is sealed from the viewer has no key."""
        world = WORLD.of(campaign)
        creature = world.creatures.get(who)
        if creature is None:
            return None
        sheet: dict[str, object] = {"kind": creature.nature, "npc": creature.npc}
        for key, number in _numbers(campaign, who).items():
            with suppress(SecretNeeded):
                sheet[key] = number()
        if creature.npc and not sheet.get("weapons"):
            sheet.pop("weapons", None)
        return sheet | {
            "grade": creature.grade,
            "down": creature.down,
            "asleep": creature.asleep is not None,
            "iron": creature.iron,
            "marked": creature.marked,
            "effects": [
                {"spell": each.spell, "grade": each.grade}
                for each in world.effects
                if each.covers(who)
            ],
        }

    def plays(self, campaign: Campaign, who: str) -> bool:
        return who in WORLD.of(campaign).creatures

    def waiting(self, campaign: Campaign) -> Iterator[Waiting]:
        world = WORLD.of(campaign)
        for what, castings in (("round", world.prepared), ("backfire", world.fumbled)):
            yield from (Waiting(each.who, what, each.begun, gms=True) for each in castings)
        for who in sleepers_due(campaign):
            yield Waiting(who, "wake", world.creatures[who].since, gms=True)
        for who, each in world.creatures.items():
            if (each.rested or 0) >= WEEK and is_active(campaign, who):
                yield Waiting(who, "grow", each.since)

    def situation(self, campaign: Campaign) -> dict[str, object]:
        world = WORLD.of(campaign)
        return {
            "clock": world.clock,
            "effects": [_effect_row(campaign, each) for each in world.effects],
            "prepared": [
                {
                    "move": each.begun,
                    "name": campaign.name(each.who),
                    "spell": each.spell,
                    "grade": each.grade,
                }
                for each in world.prepared
            ],
        }
