"""What must hold after any play at all."""

from random import Random

from pydantic import TypeAdapter

from campaign_ledger.domain.magic.moves import MOVES
from campaign_ledger.domain.magic.world.spells import ELEMENTALS
from campaign_ledger.domain.magic.world.state import WORLD, World
from campaign_ledger.projections import why
from tests.domain.magic.random_moves import WIZARDS, play_at_random

MINUTES = {"VÆRN": 5, "ANTIMAGI": 5, "FORØGE": 5, "LØFT": 15, "USYNLIGHED": 15, "FORVANDLE": 15}


def test_random_play_reaches_every_move_and_keeps_power_and_time_right(rules):
    """Power is PSY less spending plus recovery, and no effect outlives its time."""
    psy, parts = dict.fromkeys(WIZARDS, 24), dict.fromkeys(WIZARDS, 0)
    power, clock, deadlines, casts = dict(psy), 0, {}, 0
    unreached = {each.kind for each in MOVES} - {"magic.join"}
    unreached |= {(kind, action) for kind, each in ELEMENTALS.items() for action in each.actions}
    for move, events in play_at_random(rules, rules.when, Random(3), 3000):
        unreached.discard(move.kind)
        if move.kind == "magic.command":
            unreached.discard((WORLD.of(rules.campaign).creatures[move.who].nature, move.action))
        for event in (move, *events):
            if event.kind == "magic.resolved":
                casts += 1
                costs = {"failure": 1, "broken": 1, "lost": 0, "misread": 0}
                power[event.who] -= costs.get(event.result, event.grade)
            elif event.kind == "magic.rest":
                for who in power.keys() & {*event.resting, *event.on_watch}:
                    rate = 2 if event.at_ease or who in event.on_watch else 6
                    sixths = parts[who] + int(float(event.hours) * rate)
                    power[who] = min(power[who] + sixths // 6, psy[who])
                    parts[who] = sixths % 6 if power[who] < psy[who] else 0
            elif event.kind == "magic.growth-tried":
                psy[event.who] += event.success
                power[event.who] += event.success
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
        if not unreached:
            break
    assert (unreached, casts > 20) == (set(), True)
    for who in WIZARDS:
        assert sum(each["change"] for each in why(rules.view(), who, "power")) == power[who]
    adapter = TypeAdapter(World)
    assert adapter.validate_json(adapter.dump_json(world)) == world
