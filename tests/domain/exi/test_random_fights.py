"""Random fights, with a second account of whose round it is, and with random moves revealed."""

import random
from contextlib import suppress

import pytest
from pydantic import TypeAdapter

from campaign_ledger.application.inputs.words import split_words
from campaign_ledger.cli.parsing import parse_request
from campaign_ledger.domain.engine.dice_supply import BadFaces
from campaign_ledger.domain.errors import Refused
from campaign_ledger.domain.exi.sheets.words import ATTRIBUTES, class_of
from campaign_ledger.domain.exi.state import WORLD, World
from campaign_ledger.projections import View, show, why
from tests.domain.exi.party import copy_examples, sheet
from tests.kit import Table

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


def random_line(chance, me, foes):
    using, foe, anyone = chance.choice(ATTRIBUTES), chance.choice(foes), chance.choice(NAMES)
    attack = f"exi attack {me} {foe} --using {using} --defend {chance.choice(class_of(using))}"
    return chance.choice(
        [
            *[attack] * 5,
            f"{attack} --with Crossbow",
            f"exi attack {me} {foe} --using {using}",
            f"exi technique {me} {chance.choice(['tides', 'Hook', 'Last'])} {foe}",
            f"exi spell {me} Undertow {foe}",
            f"exi use {me} Salve {anyone}",
            f"exi reload {me}",
            f"exi pass {me}",
            f"exi form Ysolde {chance.choice(['Otter', 'off'])}",
            f"exi effect {anyone} Hex --attribute {using}={chance.randint(-3, 3)} --rounds 2",
            f"exi effect {anyone} Daze --stun {chance.randint(1, 2)}",
            f"exi adjust {anyone} --health {chance.randint(-150, 60)} --money 1 --reason Fate",
            f"exi feel {anyone} --hunger {chance.randint(0, 3)}",
            f"exi give {anyone} loot.toml",
            f"exi drop {anyone} Helmet",
            f"exi ammo {anyone} Crossbow --count 1",
        ]
    )


def roll_and_record(table, chance, line):
    """With seeded faces, as many as the move turns out to need."""
    move, faces = parse_request(split_words(line), table.folder).one_move(), []
    while True:
        try:
            return [entry.event for entry in table.batch.record(move, dice=faces).entries]
        except BadFaces as wanting:
            faces += [chance.randint(1, sides) for sides in wanting.wanted.sides]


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


def fight(table, chance):
    copy_examples()
    table.given(f"""
        rule exi.zero-health {chance.choice(["gm", "death", "group"])}
        rule exi.die {chance.choice(["d24", "4d6-2"])}
        rule exi.tie {chance.choice(["nothing", "attacker"])}
        exi join ysolde.toml
        exi join corvin.toml
        exi join raider.toml
        exi join {sheet("raider", more=BOW)} --name Archer
    """)
    table.when(f"exi join {sheet('raider', more=SPELL)} --name Witch")
    order, cut = chance.sample(NAMES, len(NAMES)), chance.randint(1, 4)
    referee = Referee([order[:cut], order[cut:]])
    line = f"exi fight --side {','.join(order[:cut])} --side {','.join(order[cut:])}"
    for _ in range(90):
        with suppress(Refused):
            for event in roll_and_record(table, chance, line):
                referee.watch(event)
        fights = WORLD.of(table.batch.campaign).fights
        if not fights:
            break
        assert fights[0].who not in referee.out
        line = random_line(chance, fights[0].who, referee.sides[1 - referee.side])
    assert referee.rounds > 1


@pytest.mark.parametrize("seed", range(8))
def test_a_random_fight(ledger, tmp_path, seed):
    chance = random.Random(seed)
    with ledger.batch() as batch:
        fight(Table(batch, tmp_path), chance)
        live = batch.campaign
    view = ledger.view()
    assert View(view.source, "gm", view.size, snapshots=lambda _: None).campaign == live
    stored = TypeAdapter(World)
    assert stored.validate_json(stored.dump_json(WORLD.of(live))) == WORLD.of(live)
    for name in NAMES:
        now = show(view, name)["exi"]
        assert sum(each["change"] for each in why(view, name, "health")) == now["health"]
        assert 0 <= now["health"] <= now["full_health"]
        assert now["down"] == (now["health"] == 0)

    sealed = [each.number for each in view.written() if each.sealed_entries()]
    with ledger.batch() as batch:
        for move in sealed:
            if chance.random() < (0.5, 0.9)[seed % 2]:
                Table(batch, tmp_path).when(f"reveal {move}")
    assert ledger.verify(viewer="public").problems == []
    for name in NAMES:
        seen = show(ledger.view("public"), name)
        assert seen["exi"]["sealed"] or seen == show(view, name)
    assert ledger.verify().verdict == "verified"
