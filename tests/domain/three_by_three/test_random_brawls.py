"""What must hold after any play of 3x3 at all."""

from contextlib import suppress
from random import Random

from campaign_ledger.domain import three_by_three as game
from campaign_ledger.domain.campaign.characters import Death
from campaign_ledger.domain.campaign.retirement import Retire
from campaign_ledger.domain.errors import Refused
from campaign_ledger.domain.three_by_three.moves import MOVES
from campaign_ledger.domain.three_by_three.state import ARENA
from campaign_ledger.projections import roster
from campaign_ledger.projections.situation import awaited
from tests.domain.seeded_faces import with_seeded_faces
from tests.domain.three_by_three.scenes import arm


def awaited_move(random, campaign):
    """What `status` asks for."""
    _, (who, what, *_) = random.choice(awaited(campaign))
    if what != "declaration":
        return (
            game.End(who=who) if what == "end" else game.Round(who=who, step=random.random() < 0.5)
        )
    arena = ARENA.of(campaign)
    up = [each for each in arena.fight_of(who).fighters if not arena.fighters[each].down]
    targets = [each for each in up if each != who and campaign.roster[each].status == "active"]
    if not targets or random.random() < 0.2:
        return game.Declare(who=who, specials=("defensive",), dodge_mod=1)
    weapon = random.choice(list(arena.fighters[who].weapons))
    return game.Declare(who=who, target=random.choice(targets), weapon=weapon)


def any_move(random, campaign):
    pick = random.choice
    if len(campaign.listed) < 4:
        return game.Join(name="Rat", count=3)
    one, two, three = random.sample(list(campaign.listed), 3)
    weapon = pick(list(ARENA.of(campaign).fighters[one].weapons)[::-1][:1])
    return pick(
        [
            game.Join(name="Rat", count=1, npc=pick([True, False])),
            game.Set(who=one, agility=random.randint(1, 5), reason="x"),
            arm(one, pick(["axe", "gun"]), 1, pick(["melee", "ranged"]), pick(["cut", "blunt"])),
            game.Disarm(who=one, weapon=weapon),
            game.Hand(who=one, taker=two, weapon=weapon),
            game.Check(who=one, attribute="strength"),
            game.Adjust(who=one, hits=pick(["2d6", "-1d3"]), reason="x"),
            game.Harm(victims=(one, two), harm_class=1, bonus=-2, harm=pick(["fire", "blunt"])),
            game.Attack(who=one, target=two, weapon=weapon),
            game.Fight(fighters=(one, two)),
            game.Fight(sides=((one, two), (three,))),
            game.Enter(who=one, **{pick(["side_of", "fight_of"]): two}),
            game.Enter(who=one, side_of=two),
            game.Leave(who=one, how=pick([None, "fled"])),
            pick([game.End(who=one), Death(who=one, reason="x"), Retire(names=(one,))]),
        ]
    )


def play(rules, random, steps):
    """What is awaited can be recorded, unless a declared weapon has changed since."""
    for move in (game.Join(name="Ann", count=3), game.Join(name="Orc", count=3, npc=True)):
        yield move, rules.when(move)
    for _ in range(steps):
        if awaited(rules.campaign) and random.random() < 0.5:
            move = awaited_move(random, rules.campaign)
            try:
                yield move, with_seeded_faces(rules.when, move, random)
            except Refused as refusal:
                if "must declare again" not in str(refusal):
                    raise
        else:
            with suppress(Refused):
                yield (
                    (move := any_move(random, rules.campaign)),
                    with_seeded_faces(rules.when, move, random),
                )


def test_every_move_is_reached_and_hits_sides_and_secrets_stay_sound(rules):
    unreached, hits = {each.kind for each in MOVES} | {"3x3.halted", "3x3.guarded", "3x3.rose"}, {}
    for step, (move, events) in enumerate(play(rules, Random(1), 3000)):
        unreached -= {move.kind, *(event.kind for event in events)}
        for event in events:
            if event.kind == "3x3.hits-changed":
                hits[event.who] = hits.get(event.who, 0) + event.change
        arena, people = ARENA.of(rules.campaign), rules.campaign.roster
        assert {who: (each.hits, each.down) for who, each in arena.fighters.items()} == {
            who: (n, n == 0) for who, n in hits.items() if 0 <= n <= 9
        }
        fighting = [who for fight in arena.fights for who in fight.fighters]
        assert len(fighting) == len(set(fighting))
        for fight in arena.fights:
            assert sorted(who for side in fight.sides for who in side) == sorted(fight.fighters)
            assert set(fight.turns) <= set(fight.fighters) - set(fight.late)
            up = {who for who in fight.fighters if hits[who] and people[who].status == "active"}
            assert not fight.named_sides or sum(bool(up & {*side}) for side in fight.sides) > 1
        if step > 150 and not unreached:
            break
    assert unreached == set()
    public = rules.view("public")
    assert awaited(public.campaign) == awaited(rules.campaign)
    for sheet in roster(public):
        own = sheet["3x3"]
        assert own["down"] == (hits[sheet["id"]] == 0)
        assert (own.keys() == {"npc", "down"}) == own["npc"]
