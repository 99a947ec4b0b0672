"""What must hold after any play at all."""

from random import Random

import pytest
from pydantic import TypeAdapter

from campaign_ledger.domain.magic.world.state import WORLD, World
from campaign_ledger.projections import why
from tests.domain.magic.random_moves import WIZARDS, play_at_random

MINUTES = {"VÆRN": 5, "ANTIMAGI": 5, "FORØGE": 5, "LØFT": 15, "USYNLIGHED": 15, "FORVANDLE": 15}


@pytest.mark.parametrize("seed", range(4))
def test_power_is_psy_less_spending_plus_recovery_and_no_effect_outlives_its_time(rules, seed):
    power, parts = dict.fromkeys(WIZARDS, 24), dict.fromkeys(WIZARDS, 0)
    clock, deadlines, casts = 0, {}, 0
    for move, events in play_at_random(rules, rules.when, Random(seed), 120):
        for event in (move, *events):
            if event.kind == "magic.resolved":
                casts += 1
                costs = {"failure": 1, "broken": 1, "lost": 0, "misread": 0}
                power[event.who] -= costs.get(event.result, event.grade)
            elif event.kind == "magic.rest":
                for who in power.keys() & event.resting:
                    sixths = parts[who] + int(float(event.hours) * (2 if event.at_ease else 6))
                    power[who] = min(power[who] + sixths // 6, 24)
                    parts[who] = sixths % 6 if power[who] < 24 else 0
            elif event.kind == "magic.time-passed":
                clock += event.seconds
            elif event.kind == "magic.effect-began" and event.seconds:
                if event.effect.spell in MINUTES:
                    assert event.seconds / 60 / MINUTES[event.effect.spell] in (1, 2)
                deadlines[event.effect.key] = clock + event.seconds
        world = WORLD.of(rules.campaign)
        assert {who: world.creatures[who].value("power") for who in WIZARDS} == power
        assert all(deadlines[e.key] > clock for e in world.effects if e.spell != "BESKYTTELSE")
        for who, creature in world.creatures.items():
            if creature.grade:
                summoned = any(each.is_elemental and each.on == who for each in world.effects)
                assert summoned == (rules.campaign.roster[who].status == "active")
    assert casts > 20
    for who in WIZARDS:
        assert sum(each["change"] for each in why(rules.view(), who, "power")) == power[who]
    adapter = TypeAdapter(World)
    assert adapter.validate_json(adapter.dump_json(world)) == world
