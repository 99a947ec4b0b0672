"""What must hold after any play at all, for the GM and for whoever sees only some secrets."""

from contextlib import suppress
from random import Random

import pytest
from pydantic import TypeAdapter

from campaign_ledger.domain import magic
from campaign_ledger.domain.campaign.course import Reveal
from campaign_ledger.domain.engine.dice_supply import BadFaces
from campaign_ledger.domain.errors import Refused
from campaign_ledger.domain.magic.effects.elementals import ELEMENTALS
from campaign_ledger.domain.magic.world.spells import SPELLS
from campaign_ledger.domain.magic.world.state import WORLD, World
from campaign_ledger.projections import show, why
from campaign_ledger.wording.characters import sheet_page
from campaign_ledger.wording.narration import tell
from campaign_ledger.wording.situation import status_page

WIZARDS = ("Ask", "Embla", "Lich")
MINUTES = {"VÆRN": 5, "ANTIMAGI": 5, "FORØGE": 5, "LØFT": 15, "USYNLIGHED": 15, "FORVANDLE": 15}


def gather(batch):
    spells = tuple(magic.KnownSpell(spell=name, skill=85) for name in SPELLS)
    for name in WIZARDS:
        numbers = {"intellect": 90, "psy": 24, "body": 40, "sto": 3, "sty": 9, "fys": 40}
        batch.record(magic.Join(name=name, spells=spells, npc=name == "Lich", **numbers))
    batch.record(magic.Join(name="Ghoul", psy=20, body=30, armour=2, sto=5, fys=50, npc=True))


def any_move(random, campaign):
    world, pick = WORLD.of(campaign), random.choice
    someone = pick([who for who, each in campaign.roster.items() if each.status == "active"])
    wizard, spell = pick(WIZARDS), pick(list(SPELLS))
    aimless = SPELLS[spell].aims in ("place", "self") or SPELLS[spell].element
    cast = {
        "who": wizard,
        "spell": spell,
        "grade": random.randint(1, 4),
        "targets": () if aimless else (someone,),
        "choice": {
            "FORØGE": "STY",
            "FORMINDSKE": "STØ",
            "FORVANDLE": "cat",
            "SANSNING": "gold",
        }.get(spell),
        "book_of": pick([None] * 9 + [pick(WIZARDS)]),
    }
    spirit = pick([who for who, each in world.creatures.items() if each.grade] or [someone])
    action = pick(pick(list(ELEMENTALS.values())).actions)
    if world.prepared and random.random() < 0.5:
        return magic.Round()
    return pick(
        [
            *[magic.Cast(**cast)] * 6,
            *[magic.Prepare(**cast)] * 3,
            magic.Rest(resting=(wizard, someone), hours=pick(["0.5", "2"]), at_ease=pick([0, 1])),
            magic.Wait(duration=pick(["1r", "9r", "4m"])),
            magic.Harm(who=someone, damage=random.randint(0, 5), by=pick([None, wizard])),
            magic.Command(who=spirit, action=action, target=someone, thing="axe"),
            magic.Backfire(who=wizard, reason="Oops", targets=(someone,)),
            magic.Cross(who=someone),
            magic.Concentrate(who=wizard),
            magic.SetSkill(who=wizard, skill=spell, value=random.randint(60, 95)),
            magic.Describe(who=someone, armour=random.randint(0, 3)),
        ]
    )


def play_at_random(batch, random, moves):
    """The faces are entered, one roll at a time, so that a seed always gives the same game."""
    gather(batch)
    for _ in range(moves):
        move, faces = any_move(random, batch.campaign), []
        with suppress(Refused):
            while True:
                try:
                    recorded = batch.record(move, dice=faces)
                    break
                except BadFaces as short:
                    faces += [random.randint(1, sides) for sides in short.wanted.sides]
            yield recorded


@pytest.mark.parametrize("seed", range(4))
def test_power_is_psy_less_spending_plus_recovery_and_no_effect_outlives_its_time(table, seed):
    power, parts = dict.fromkeys(WIZARDS, 24), dict.fromkeys(WIZARDS, 0)
    clock, deadlines, casts = 0, {}, 0
    for recorded in play_at_random(table.batch, Random(seed), 120):
        for event in (entry.event for entry in recorded.entries):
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
        world = WORLD.of(recorded.after)
        assert {who: world.creatures[who].value("power") for who in WIZARDS} == power
        assert all(deadlines[e.key] > clock for e in world.effects if e.spell != "BESKYTTELSE")
        for who, creature in world.creatures.items():
            if creature.grade:
                summoned = any(each.is_elemental and each.on == who for each in world.effects)
                assert summoned == (recorded.after.roster[who].status == "active")
    assert casts > 20
    for who in WIZARDS:
        assert sum(each["change"] for each in why(table.batch.view(), who, "power")) == power[who]
    adapter = TypeAdapter(World)
    assert adapter.validate_json(adapter.dump_json(world)) == world


@pytest.mark.parametrize("seed", range(10, 13))
def test_with_any_moves_revealed_a_viewer_is_never_wrong(ledger, seed):
    random = Random(seed)
    with ledger.batch() as batch:
        list(play_at_random(batch, random, 70))
        sealed = sorted({entry.move for entry in batch.view().entries() if entry.sealed})
    random.shuffle(sealed)
    for some in (sealed[0::3], sealed[1::3], sealed[2::3]):
        assert ledger.verify(viewer="public").verdict == "partial"
        with ledger.batch() as batch:
            for move in some:
                batch.record(Reveal(entry=move))
        public, truth = ledger.view("public"), ledger.view("gm")
        for who in public.campaign.roster:
            assert show(public, who)["magic"].items() <= show(truth, who)["magic"].items()
            assert list(sheet_page(public.campaign, who))
        assert list(status_page(public))
        for version in public.standing():
            assert all("magic." not in line.text for line in tell(version, str))
    assert ledger.verify(viewer="public").verdict == "verified"
