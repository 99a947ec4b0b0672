"""Seeded play of the magic game."""

from contextlib import suppress

from campaign_ledger.domain import magic
from campaign_ledger.domain.engine.dice_supply import BadFaces
from campaign_ledger.domain.errors import Refused
from campaign_ledger.domain.magic.effects.elementals import ELEMENTALS
from campaign_ledger.domain.magic.world.spells import SPELLS
from campaign_ledger.domain.magic.world.state import WORLD

WIZARDS = ("Ask", "Embla", "Lich")


def gather(record):
    spells = tuple(magic.KnownSpell(spell=name, skill=85) for name in SPELLS)
    for name in WIZARDS:
        numbers = {"intellect": 90, "psy": 24, "body": 40, "sto": 3, "sty": 9, "fys": 40}
        record(magic.Join(name=name, spells=spells, npc=name == "Lich", **numbers))
    record(magic.Join(name="Ghoul", psy=20, body=30, armour=2, sto=5, fys=50, npc=True))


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


def play_at_random(table, record, random, moves):
    """The faces are entered, one roll at a time, so that a seed always gives the same game."""
    gather(record)
    for _ in range(moves):
        move, faces = any_move(random, table.campaign), []
        with suppress(Refused):
            while True:
                try:
                    recorded = record(move, dice=faces)
                    break
                except BadFaces as short:
                    faces += [random.randint(1, sides) for sides in short.wanted.sides]
            yield move, recorded
