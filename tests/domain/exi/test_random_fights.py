"""Random fights, with a second account of whose round it is, and with random moves revealed."""

import random
from contextlib import suppress

import pytest
from pydantic import TypeAdapter

from campaign_ledger.domain.errors import Refused
from campaign_ledger.domain.exi import Adjust, ChangeForm, Drop, Feel, Pass, Reload, Supply
from campaign_ledger.domain.exi.sheets.words import ATTRIBUTES, class_of
from campaign_ledger.domain.exi.state import WORLD, World
from campaign_ledger.domain.moves import Reveal
from campaign_ledger.projections import View, show, why
from tests.domain.exi.party import (
    LOOT,
    PARTY,
    affect,
    attack,
    cast,
    fight,
    give,
    join,
    rule,
    technique,
    use,
)
from tests.domain.seeded_faces import with_seeded_faces

NAMES = ["Ysolde", "Corvin", "Raider", "Archer", "Witch"]
BOW = """
[[weapons]]
name = "Crossbow"
attribute = "agility"
damage = 12
ranged = { ammunition = 4, reload = true }
[[items]]
name = "Salve"
count = 3
effect = { heal = 30, damage_bonus = 4, rounds = 1 }
"""
SPELL = """
[[spells]]
name = "Undertow"
attribute = "strength"
difficulty = 20
effect = { damage = 40, attributes = { endurance = -2 }, until = "fight-ends" }
"""


def random_move(chance, me, foes):
    using, foe, anyone = chance.choice(ATTRIBUTES), chance.choice(foes), chance.choice(NAMES)
    defend = chance.choice(class_of(using))
    return chance.choice(
        [
            *[attack(me, foe, using, defend=defend)] * 5,
            attack(me, foe, using, defend=defend, weapon="Crossbow"),
            attack(me, foe, using),
            technique(me, chance.choice(["tides", "Hook", "Last"]), foe),
            cast(me, "Undertow", foe),
            use(me, "Salve", anyone),
            Reload(who=me),
            Pass(who=me),
            ChangeForm(who="Ysolde", form=chance.choice(["Otter", "off"])),
            affect(anyone, "Hex", attributes={using: chance.randint(-3, 3)}, rounds=2),
            affect(anyone, "Daze", stun=chance.randint(1, 2)),
            Adjust(who=anyone, health=chance.randint(-150, 60), money=1, reason="Fate"),
            Feel(who=anyone, hunger=chance.randint(0, 3)),
            give(anyone, **LOOT),
            Drop(who=anyone, thing="Helmet"),
            Supply(who=anyone, weapon="Crossbow", count=1),
        ]
    )


class Referee:
    """Follows the events, and checks each round against the rule of turns."""

    def __init__(self, sides):
        self.sides, self.out = sides, set()
        self.side, self.places, self.had, self.circle, self.rounds = 1, [-1, -1], set(), 0, 0

    def watch(self, event):
        if event.kind in ("exi.fell", "character.died"):
            self.out.add(event.who)
        elif event.kind == "exi.rose":
            self.out.remove(event.who)
        elif event.kind == "exi.round-began":
            assert (event.who, event.circle) == self.next()
        elif event.kind == "exi.fight-ended":
            assert any(set(side) <= self.out for side in self.sides)

    def next(self):
        if self.side == 1 and (not self.circle or set(NAMES) - self.out <= self.had):
            self.places, self.had, self.circle = [-1, -1], set(), self.circle + 1
        self.side, self.rounds = 1 - self.side, self.rounds + 1
        order = self.sides[self.side]
        while True:
            self.places[self.side] += 1
            who = order[self.places[self.side] % len(order)]
            if who not in self.out:
                self.had.add(who)
                return who, self.circle


def play(table, chance):
    table.given(
        rule("zero-health", chance.choice(["gm", "death", "group"])),
        rule("die", chance.choice(["d24", "4d6-2"])),
        rule("tie", chance.choice(["nothing", "attacker"])),
        *PARTY,
        join("raider", more=BOW, name="Archer"),
        join("raider", more=SPELL, name="Witch"),
    )
    order, cut = chance.sample(NAMES, len(NAMES)), chance.randint(1, 4)
    referee = Referee([order[:cut], order[cut:]])
    move = fight(*map(" ".join, referee.sides))
    for _ in range(90):
        with suppress(Refused):
            for event in with_seeded_faces(table.when, move, chance):
                referee.watch(event)
        fights = WORLD.of(table.campaign).fights
        if not fights:
            break
        assert fights[0].who not in referee.out
        move = random_move(chance, fights[0].who, referee.sides[1 - referee.side])
    assert referee.rounds > 1


@pytest.mark.parametrize("seed", range(8))
def test_a_random_fight(rules, seed):
    """The fixture verifies it afterwards, with the reveals, for the GM and for the public."""
    chance = random.Random(seed)
    play(rules, chance)
    live, view = rules.campaign, rules.view()
    assert View(view.source, "gm", view.size, snapshots=lambda _: None).campaign == live
    stored = TypeAdapter(World)
    assert stored.validate_json(stored.dump_json(WORLD.of(live))) == WORLD.of(live)
    for name in NAMES:
        now = show(view, name)["exi"]
        assert sum(each["change"] for each in why(view, name, "health")) == now["health"]
        assert 0 <= now["health"] <= now["full_health"]
        assert now["down"] == (now["health"] == 0)

    for move in [each.number for each in rules.moves.values() if each.sealed_entries()]:
        if chance.random() < (0.5, 0.9)[seed % 2]:
            rules.when(Reveal(entry=move))
    public = rules.view("public")
    for name in NAMES:
        seen = show(public, name)
        assert seen["exi"]["sealed"] or seen == show(view, name)
