"""Seeded play of the magic game."""

from contextlib import suppress

from campaign_ledger.domain import magic
from campaign_ledger.domain.errors import Refused
from campaign_ledger.domain.magic.world.spells import ELEMENTALS, SPELLS, SUMMONS
from campaign_ledger.domain.magic.world.state import WORLD
from campaign_ledger.projections.situation import awaited
from tests.domain.seeded_faces import with_seeded_faces

WIZARDS = ("Ask", "Embla", "Lich")
UNKNOWN_TO_ASK = ("LYS", "ÅBNE")
_CHOICES = {"FORØGE": "STY", "FORMINDSKE": "STØ", "FORVANDLE": "cat", "SANSNING": "gold"}
_OPENING_OTHER_MOVES = ("STENMUR", "BESKYTTELSE", "KONTROLLERE", "FORHEKSE VÅBEN")


def gather(record):
    for name in WIZARDS:
        known = (each for each in SPELLS if name != "Ask" or each not in UNKNOWN_TO_ASK)
        spells = tuple(magic.KnownSpell(spell=each, skill=90) for each in known)
        numbers = {"intellect": 90, "psy": 24, "body": 40, "sto": 3, "sty": 9, "fys": 40}
        record(magic.Join(name=name, spells=spells, npc=name == "Lich", **numbers))
        record(magic.SetSkill(who=name, skill="Swim", value=35, based_on="STY"))
        record(magic.Adjust(who=name, silver=3000, reason="x"))
    record(magic.Join(name="Ghoul", psy=20, body=30, armour=2, sto=5, fys=50, npc=True))


def _cast(random, wizard, spell, someone):
    row = SPELLS[spell]
    return {
        "who": wizard,
        "spell": spell,
        "grade": random.randint(1, 2 if row.element else 4),
        "targets": () if row.aims in ("place", "self") or row.element else (someone,),
        "thing": "axe" if row.kind == "weapons" else None,
        "willing": spell == "KONTROLLERE" or None,
        "choice": _CHOICES.get(spell),
        "book_of": random.choice([None] * 9 + [random.choice(WIZARDS)]),
        "mod": random.choice([None, None, 10, -30]),
    }


def _for_an_elemental(random, world, spirits, someone):
    """A command that suits it, or else what such a command needs first."""
    who = random.choice(list(spirits))
    summons, nature = spirits[who], world.creatures[who].nature
    action = random.choice(ELEMENTALS[nature].actions)
    if not summons.held:
        return magic.Concentrate(who=summons.caster, effect=f"#{summons.begun}")
    foe = {"destroy": ELEMENTALS[nature].destroys, "trade": "salamander"}.get(action)
    foes = [each for each in spirits if world.creatures[each].nature == foe]
    if foe and not foes:
        rival = random.choice([each for each in WIZARDS if each != summons.caster])
        return magic.Cast(who=rival, spell=SUMMONS[foe])
    return magic.Command(who=who, action=action, target=(foes or [someone])[0], thing="axe")


def any_move(random, campaign):
    """Half the time it takes up what is awaited, or what a running spell makes possible."""
    world, pick = WORLD.of(campaign), random.choice
    someone = pick([who for who, each in campaign.roster.items() if each.status == "active"])
    wizard, spell = pick(WIZARDS), pick(list(SPELLS))
    spirits = {each.on: each for each in world.effects if each.is_elemental}
    timely = [
        {
            "round": magic.Round(),
            "backfire": magic.Backfire(who=each.who, reason="Oops", targets=(someone,)),
            "wake": magic.Wake(who=each.who),
            "grow": magic.Grow(who=each.who),
        }[each.what]
        for _, each in awaited(campaign)
    ]
    if spirits:
        timely += [_for_an_elemental(random, world, spirits, someone)] * 4
    for each in world.effects:
        if each.figure("body"):
            timely.append(magic.Batter(effect=f"#{each.begun}", damage="9d12"))
        if each.inside is not None:
            timely += [magic.Cross(who=someone), magic.End(effect=f"#{each.begun}", by=each.caster)]
        if each.spell == "KONTROLLERE":
            timely.append(magic.Cast(who=each.caster, spell="VÆRN", targets=(each.caster,)))
    if timely and random.random() < 0.7:
        return pick(timely)
    cast, memory = _cast(random, wizard, spell, someone), world.creatures[wizard].memory
    return pick(
        [
            *[magic.Cast(**cast)] * 4,
            *[magic.Prepare(**cast)] * 2,
            *[magic.Cast(**_cast(random, wizard, pick(_OPENING_OTHER_MOVES), someone))] * 3,
            *[magic.Cast(**_cast(random, wizard, pick([*SUMMONS.values()]), someone))] * 3,
            magic.Cast(who=wizard, spell="VÆRN", targets=(someone,), mod=-89),
            magic.Rest(resting=(wizard,), on_watch=(someone,), hours=pick(["0.5", "2"])),
            magic.Rest(resting=WIZARDS, hours="168", at_ease=pick([False, True])),
            magic.Wait(duration=pick(["1r", "9r", "4m"])),
            magic.Harm(who=someone, damage=pick([0, 3, "1d4"]), by=pick([None, wizard])),
            magic.Arm(who=wizard, weapon="axe", skill=70, damage="1d4"),
            magic.Attack(who=wizard, target=someone),
            magic.Check(who=wizard, skill="Swim"),
            magic.Improve(who=wizard, skill="Swim"),
            magic.Hand(who=wizard, taker=someone, silver=10),
            magic.Exert(who=someone, how="run"),
            magic.Iron(who=wizard, touching=random.random() < 0.1),
            magic.Adjust(who=someone, body="4d6", reason="x"),
            magic.SetSkill(who=wizard, skill=spell, value=random.randint(90, 95)),
            magic.Describe(who=someone, armour=random.randint(0, 3)),
            magic.Memorize(who=wizard, spell=spell, forget=next(iter(memory), None)),
            magic.Learn(who="Ask", spell=pick(UNKNOWN_TO_ASK), teacher="Embla"),
            magic.Amnesia(who="Lich"),
            magic.EndAdventure(),
        ]
    )


def play_at_random(table, record, random, moves):
    gather(record)
    for _ in range(moves):
        move = any_move(random, table.campaign)
        with suppress(Refused):
            yield move, with_seeded_faces(record, move, random)
