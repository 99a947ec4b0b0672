"""Random legal and illegal moves, with what must hold whatever they are."""

import random

import pytest

from campaign_ledger.domain import duel
from campaign_ledger.domain.campaign.characters import Death
from campaign_ledger.domain.campaign.course import Rule
from campaign_ledger.domain.duel.aims import AIMS
from campaign_ledger.domain.duel.perks import PERKS
from campaign_ledger.domain.duel.rulings import RULINGS
from campaign_ledger.domain.engine.dice_supply import BadFaces
from campaign_ledger.domain.errors import Refused
from campaign_ledger.projections import View, show, why
from campaign_ledger.projections.duel import score
from campaign_ledger.projections.situation import awaited

NAMES = "ABCDEFGH"


def random_move(rng, campaign):
    """Mostly about someone who is awaited, so that duels get fought."""
    waiting = [each.who for _, each in awaited(campaign)]
    who = rng.choice(waiting if waiting and rng.random() < 0.8 else NAMES)
    other, ruling = rng.choice(NAMES), rng.choice(RULINGS)
    stance = {
        "aim": rng.choice(list(AIMS)),
        "delay": rng.randrange(5),
        "spare": rng.random() < 0.2,
        "fortune": rng.choice([(), (), (), ("ask",), ("order", "severe"), ("miss", "hit")]),
    }
    moves = {
        duel.Challenge(who=rng.choice(NAMES), opponent=other): 8,
        duel.Challenge(who=who, opponent=other, when=f"2026-03-0{rng.randint(1, 9)}T12:00:00"): 2,
        duel.Withdraw(who=other): 1,
        duel.Forfeit(who=who, reason="x"): 0.5,
        duel.CarryOver(who=other, honor=rng.randint(-2, 5), wounds=rng.randrange(10), points=7): 2,
        duel.Accept(who=who): 10,
        duel.Refuse(who=who): 1,
        duel.Aim(who=who, **stance): 30,
        duel.Plan(who=who, then=rng.choice([None, "stop", "until-wounded"]), **stance): 3,
        duel.Fire(who=who): 20,
        duel.Fortune(
            who=who, reroll=rng.random() < 0.4, die=rng.choice([None, "own", "other"])
        ): 15,
        duel.Continue(who=who): 6,
        duel.Stop(who=who): 6,
        duel.NoShow(who=who): 0.5,
        duel.Lend(who=who, patient=other): 2,
        duel.Abandon(who=who, opponent=other, reason="x"): 1,
        duel.Adjust(who=other, vice=rng.choice([-2, 3]), points=1, reason="x"): 1,
        duel.Retire(who=who): 0.1,
        Death(who=who, reason="x"): 0.1,
        Rule(ruling=ruling.name, value=rng.choice(ruling.values)): 3,
    }
    return rng.choices(list(moves), list(moves.values()))[0]


def record(batch, move, rng):
    """With seeded faces, as many as the move turns out to need."""
    dice = []
    while True:
        try:
            return batch.record(move, dice=dice)
        except BadFaces:
            dice.append(rng.randint(1, 10))


@pytest.mark.parametrize("seed", range(6))
def test_what_always_holds(ledger, seed):
    rng, after, refusals = random.Random(seed), {}, 0
    with ledger.batch() as batch:
        for name in NAMES:
            perks = rng.sample(sorted(set(PERKS) - {"hot-temper", "spotless-honor", "fortune"}), 2)
            batch.record(duel.Join(name=name, perks=(*perks, "fortune")))
        for _ in range(500):
            before, move = batch.view().state, random_move(rng, batch.campaign)
            try:
                recorded = record(batch, move, rng)
            except Refused:
                refusals += 1
                assert batch.view().state == before
                continue
            after[recorded.move] = recorded.after
            if not isinstance(move, Rule | duel.Adjust | duel.CarryOver):
                assert before.campaign.roster[move.who].status != "dead"
            dead = {who for who, each in before.campaign.roster.items() if each.status == "dead"}
            for entry in recorded.entries:
                assert not (entry.event.kind == "duel.shot-fired" and entry.event.who in dead)
                if entry.event.kind == "character.died":
                    dead.add(entry.event.who)

    view = ledger.view()
    replayed = View(view.source, "gm", 2).campaign
    for version in view.standing(2):
        replayed = version.applied_to(replayed)
        assert after.get(version.number, replayed) == replayed
    for move in rng.sample(sorted(after), 5):
        assert ledger.view(at=move).campaign == after[move]
    for row in score(view, detail=True)["standings"]:
        assert row["points"] == sum(item["points"] for item in row["items"])
        for value in ("honor", "vice", "wounds"):
            total = sum(each["change"] for each in why(view, row["name"], value))
            assert show(view, row["name"])["duel"][value] == total
    assert score(ledger.view("public"), detail=True) == score(view, detail=True)
    assert ledger.verify().verdict == "verified"
    assert refusals > 50
    assert len(list(view.entries(0, ["duel.exchange-began"]))) >= 5
