"""Random evenings that reach every move, held to what the rules say of turns and of property."""

import random
import tomllib
from collections import Counter
from contextlib import suppress

from campaign_ledger.domain import exi
from campaign_ledger.domain.errors import BadInput, Refused
from campaign_ledger.domain.exi.favour import open_rolls
from campaign_ledger.domain.exi.moves import MOVES
from campaign_ledger.domain.exi.sheets.words import ATTRIBUTES, class_of
from campaign_ledger.domain.exi.state import WORLD, stands
from campaign_ledger.projections import View, show, why
from campaign_ledger.storage import Ledger
from tests.domain.exi import party
from tests.domain.exi.party import affect, attack, cast, use
from tests.domain.seeded_faces import with_seeded_faces

FEATS = {"Ysolde": ["Two tides", "Hook and twist"], "Corvin": ["Whirl", "Last word"]}
FOR_FEATS = ("Boat spear", "Long knife", "Crossbow")
CLIMB = {"lore": exi.Lore(), "attribute": "agility", "reason": "Taught"}


def in_their_round(chance, me, foes, friend):
    using, foe = chance.choice(ATTRIBUTES), chance.choice(foes)
    how = {"defend": chance.choice(class_of(using)), "mod": chance.choice([None, 6, -3])}
    moves = [
        attack(me, foe, using, **how),
        exi.Pass(who=me),
        *(use(me, item, chance.choice([foe, friend])) for item in ("Salve", "dart", "draught")),
    ]
    if me in ("Corvin", "Archer"):
        shot = attack(me, foe, using, weapon="crossbow", close=chance.random() < 0.5, **how)
        moves += [shot, exi.Reload(who=me)] * 5
    for name in FEATS.get(me, ()):
        targets = [foes[0], foes[-1], foes[0]] if name == "Whirl" else [foe]
        moves += [exi.UseTechnique(who=me, technique=name, targets=targets, mod=how["mod"])] * 3
    if me == "Ysolde":
        moves += [cast(me, "Undertow", foe), cast(me, "Still water", friend)] * 3
        moves += [exi.ChangeForm(who=me, form=chance.choice(["Otter", "off"]), extra=True)] * 2
    return chance.choice(moves)


def at_any_time(chance, view, tried):
    """The moves that have been made least often come first."""
    figures = WORLD.of(view.campaign).figures
    me, other, *rest = chance.sample(list(figures), len(figures))
    things = [each.name for each in figures[me].sheet.things() if each.name not in FOR_FEATS]
    thing, attribute = chance.choice(things or ["Rope"]), chance.choice(ATTRIBUTES)
    effects = [(who, effect.name) for who, each in figures.items() for effect in each.effects]
    affected, effect = chance.choice(effects or [(me, "Hex")])
    packs = [
        (who, t.name) for who, each in figures.items() for t in each.sheet.things() if t.stowed
    ]
    packer, packed = chance.choice(packs or [(me, thing)])
    npcs = tuple(who for who in (me, other, *rest) if figures[who].npc)[: chance.randint(2, 3)]
    late = next((who for who in (me, *rest) if not WORLD.of(view.campaign).fight_of(who)), me)
    sides = chance.sample([npcs, ("Ysolde", "Corvin")], 2)
    moves = [
        *[exi.BeginFight(aggressors=sides[0], defenders=sides[1])] * 8,
        *[exi.Enter(who=late, side_of=other), exi.Enter(who=late, against=(other,))] * 3,
        exi.Leave(who=me, how=chance.choice(["fled", "surrendered", None])),
        exi.EndFight(who=me),
        exi.Check(who=me, attribute=attribute, opposition=chance.randint(-4, 4)),
        exi.UseAbility(who=me, ability="Swimming", attribute="endurance"),
        exi.Contest(who=me, other=other, attribute=attribute),
        exi.Reroll(who=me, roll=chance.choice([*open_rolls(view, me)] or [1]), reason="Favour"),
        exi.Hand(who=me, to=other, thing=thing, money=chance.choice([None, 1])),
        exi.Rest(members=(me, other), health=chance.choice(["50%", "full", "2d6"])),
        exi.Adjust(who=me, health=chance.randint(-80, 120), reason="Fate"),
        exi.Feel(who=me, fatigue=chance.randint(0, 3)),
        affect(me, "Hex", attributes={attribute: -2}, drain=30, rounds=3),
        affect(me, "Fever", drain=20, days=1),
        affect(me, "Trip", disarm=True, stun=1),
        exi.Lift(who=affected, name=effect),
        exi.Rearm(who=next((who for who, each in figures.items() if each.disarmed), me)),
        exi.NewDay(),
        *[exi.Reload(who=who) for who in ("Corvin", "Archer")],
        exi.ChangeForm(who="Ysolde", form="off" if figures["Ysolde"].form else "Otter"),
        exi.Group(members=("Ysolde", "Corvin")),
        exi.Learn(who=me, ability=f"Climbing {chance.randint(1, 99)}", **CLIMB),
        exi.Improve(who="Ysolde", ability="Swimming", reason="Practice"),
        exi.SetStatus(who=me, status="Outlaw"),
        party.give(me, **party.LOOT),
        exi.Stock(who=me, item="Rope"),
        exi.Supply(who="Corvin", weapon="Crossbow", count=2),
        exi.Craft(who="Ysolde", item="Net"),
        exi.Wear(who=me, piece="torso", points=2),
        exi.Drop(who=me, thing=thing),
        exi.Stow(who=me, thing=thing),
        exi.Equip(who=packer, thing=packed),
    ]
    return chance.choices(moves, [1 / (1 + tried[each.kind]) for each in moves])[0]


def possessions(campaign):
    """How many things, shots and coins there are among everyone."""
    figures = WORLD.of(campaign).figures.values()
    things = [thing for each in figures for thing in each.sheet.things()]
    shots = (each.ranged.ammunition for each in things if getattr(each, "ranged", None))
    count = sum(getattr(each, "count", 1) for each in things)
    return count, sum(shots), sum(each.money for each in figures)


def play(batch, chance, rulings, made):
    for name, value in rulings.items():
        batch.record(party.rule(name, value))
    archer = exi.Join(sheet=exi.Sheet(**tomllib.loads(party.example("exi-archer"))))
    for move in (*party.PARTY[:2], party.join("raider", count=3), archer):
        made[batch.record(move).entries[0].event.kind] += 1
    for _ in range(220):
        before, move = batch.campaign, None
        if fights := WORLD.of(before).fights:
            me, sides = fights[0].who, fights[0].sides
            foes = [w for side in sides if me not in side for w in side if stands(before, w)]
            if chance.random() < 0.6:
                move = in_their_round(chance, me, foes, chance.choice(fights[0].fighters))
        move = move or at_any_time(chance, batch.view(), made)
        with suppress(Refused, BadInput):
            with_seeded_faces(batch.record, move, chance)
            made[move.kind] += 1
            if isinstance(move, exi.Hand):
                assert possessions(batch.campaign) == possessions(before)


class Turns:
    """One fight as its events tell it."""

    def __init__(self, sides):
        self.sides, self.newcomers, self.had = [list(each) for each in sides], set(), set()
        self.last, self.last_side, self.circle = None, None, 0

    def side(self, who):
        return next((place for place, each in enumerate(self.sides) if who in each), None)

    def check(self, began, out, spent):
        standing = [who for side in self.sides for who in side if who not in out]
        ready = [who for who in standing if who not in self.newcomers]
        assert began.circle == self.circle + began.first
        if began.first:
            assert not self.circle or set(ready) <= self.had
            assert began.who == standing[0]
            self.had, self.newcomers = set(), set()
        else:
            assert began.who in ready
            if self.side(began.who) == self.last_side and self.last in spent:
                assert {self.side(who) for who in ready} == {self.last_side}
            if began.who in self.had:
                assert {who for who in self.sides[self.side(began.who)] if who in ready} <= self.had
        self.had.add(began.who)
        self.last, self.last_side, self.circle = began.who, self.side(began.who), began.circle


def follow(view, reached):
    """Every round of the history that stands is checked, and what happened is noted."""
    fights, out, forms = {}, set(), {}

    def fight_of(who):
        return next(each for each in fights.values() if each.side(who) is not None)

    for version in view.standing():
        spent, feat = set(), None
        for event in version.events():
            reached.add(kind := event.kind.removeprefix("exi."))
            if kind in ("attacked", "passed", "reloaded", "round-lost", "tried"):
                spent.add(event.who)
                feat = getattr(event, "name", None)
                if kind == "attacked" and forms.get(event.who):
                    reached.add("an attack in a form")
            elif kind in ("judged", "clashed"):
                reached.add(feat if event.result == "success" else event.result)
            elif kind == "form-changed":
                forms[event.who] = event.form
            elif kind in ("fell", "character.died"):
                out.add(event.who)
            elif kind == "rose":
                out.remove(event.who)
            elif kind == "fight-began":
                fights[version.number] = Turns(event.sides)
            elif kind == "entered":
                fight = fight_of(event.host)
                fight.sides += [[]] * (not event.allies)
                fight.sides[fight.side(event.host) if event.allies else -1].append(event.who)
                fight.newcomers.add(event.who)
            elif kind == "left":
                fight = fight_of(event.who)
                fight.sides[fight.side(event.who)].remove(event.who)
            elif kind == "round-began":
                fight_of(event.who).check(event, out, spent)
                reached.add(f"a round of side {fight_of(event.who).last_side + 1}")
            elif kind == "fight-ended":
                left = [side for side in fights.pop(event.fight).sides if set(side) - out]
                assert event.ended_by or list(event.victors) == (left[0] if left else [])
                assert event.ended_by or len(left) < 2


EVENINGS = [
    {},
    {"die": "4d6-2", "damage-die": "first-of-four", "tie": "attacker"},
    {"zero-health": "group", "rounding": "up"},
    {"zero-health": "death"},
]


def lacking(made, reached):
    """Each move must be made three times, and each technique and spell must succeed."""
    wanted = {*FEATS["Ysolde"], *FEATS["Corvin"], "Undertow", "Still water", "an attack in a form"}
    wanted |= {"hit", "parried", "counterattack", "drained", "die-shared", "round-lost"}
    rare = {each.kind for each in MOVES if made[each.kind] < 3}
    return rare | ({*wanted, "a round of side 3"} - reached)


def test_random_evenings_reach_every_move_and_keep_the_rules():
    made, reached = Counter(), set()
    for seed, rulings in enumerate(EVENINGS * 2):
        if seed >= len(EVENINGS) and not lacking(made, reached):
            break
        with Ledger.create(f"{seed}.db", "Random", table_size=16) as ledger:
            with ledger.batch() as batch:
                play(batch, random.Random(seed), rulings, made)
                live = batch.campaign
            view = ledger.view()
            assert View(view.source, "gm", view.size, snapshots=lambda _: None).campaign == live
            follow(view, reached)
            for who in live.roster:
                now = show(view, who)["exi"]
                assert sum(each["change"] for each in why(view, who, "health")) == now["health"]
                assert 0 <= now["health"] <= now["full_health"]
                assert now["down"] == (now["health"] == 0)
            assert ledger.verify().verdict == "verified"
            assert ledger.verify(viewer="public").problems == []
    assert lacking(made, reached) == set()
