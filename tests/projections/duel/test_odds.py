"""The odds, against a count of every face that the real `duel fire` could be given."""

from collections import Counter
from fractions import Fraction

import pytest

from campaign_ledger.domain.campaign.course import Rule
from campaign_ledger.domain.duel import Accept, Aim, Challenge, Continue, Fire, Join, Plan
from campaign_ledger.domain.engine.decision import Decision
from campaign_ledger.domain.engine.dice_supply import Dice, Throw, Thrower
from campaign_ledger.domain.engine.ledger_state import LedgerState
from campaign_ledger.domain.engine.moves import referee
from campaign_ledger.projections.duel.odds import work_out
from tests.domain.duel.scenes import adjust
from tests.domain.table import of_kind

CHANCES = ("first", "hit", "wound", "kill")
SETTLED = {"duel.order-tied", "duel.order-won", "duel.shot-landed", "duel.shot-fired"}
"""After one of these, no die lies on the table."""


class OutOfFaces(Exception):
    pass


class Scripted(Thrower):
    def __init__(self, faces):
        self.faces = iter(faces)

    def throw(self, wanted):
        face = next(self.faces, None)
        if face is None:
            raise OutOfFaces
        return Throw((face,))


def fire(campaign, faces):
    decision = Decision(campaign, LedgerState(), 1000, Dice(Scripted(faces)))
    try:
        referee(Fire(who="Ada"), decision)
    except OutOfFaces:
        return decision, False
    return decision, True


def count(campaign):
    """Try every face for every die that the rules ask for.

    Different faces can leave the same state, and what follows a state is counted once.
    A tie that leaves the state as it was starts again, so it drops out of the count.
    """
    known = {}

    def branches(faces, state):
        below = [each for face in range(1, 11) for each in follow((*faces, face), state)]
        return [(weight / 10, tally) for weight, tally in below]

    def follow(faces, start):
        decision, over = fire(campaign, faces)
        events = [record.event for record in decision.records]
        rolls = [index for index, event in enumerate(events) if event.kind == "dice.rolled"]
        since_the_last_roll = {event.kind for event in events[rolls[-1] :]}
        state = repr(decision.campaign.games)
        if over:
            return [(Fraction(1), tally_of(events))]
        if "duel.order-tied" in since_the_last_roll and state == start:
            return []
        if since_the_last_roll & SETTLED:
            key = (state, frozenset(tally_of(events)))
            if key not in known:
                known[key] = whole(faces, state)
            return [(Fraction(1), known[key])]
        return branches(faces, start)

    def whole(faces, state):
        found, total = branches(faces, state), Counter()
        scale = sum(weight for weight, _ in found)
        for weight, tally in found:
            total.update({key: value * weight / scale for key, value in tally.items()})
        return total

    return whole((), repr(fire(campaign, ())[0].campaign.games))


def tally_of(events):
    keys = [(event.who, "first") for event in of_kind(events, "duel.order-won")]
    keys += [(event.who, "hit") for event in of_kind(events, "duel.shot-landed") if event.hit]
    keys += [(event.shooter, "wound") for event in of_kind(events, "duel.wounded") if event.amount]
    keys += [(e.winner, "kill") for e in of_kind(events, "duel.ended") if e.outcome == "death"]
    return Counter(keys)


def duel(ada, boris, before=(), then=()):
    return [
        Join(name="Ada", perks=ada.split()),
        Join(name="Boris", perks=boris.split()),
        *before,
        Challenge(who="Ada", opponent="Boris"),
        Accept(who="Boris"),
        *then,
    ]


CASES = {
    "perks, fear and an old wound": duel(
        "accuracy:2 hot-temper",
        "endurance mark-of-vice sarcasm",
        [adjust("Ada", wounds=3)],
        [Aim(who="Ada", aim="head", delay=1), Aim(who="Boris", aim="leg")],
    ),
    "a shot in the air that ends the fear": duel(
        "mark-of-vice",
        "angel-of-death",
        [],
        [Aim(who="Ada", aim="air"), Aim(who="Boris", aim="chest", delay=2)],
    ),
    "spare, and both rulings": duel(
        "endurance:2 iron-will",
        "cold-blood",
        [
            Rule(ruling="duel.tie", value="challenger-first"),
            Rule(ruling="duel.least-wound", value="1"),
        ],
        [Aim(who="Ada", aim="belly", spare=True), Aim(who="Boris", aim="arm")],
    ),
    "the default Fortune order": duel(
        "quickness:2", "fortune", [], [Aim(who="Ada", aim="head"), Aim(who="Boris", spare=True)]
    ),
    "two holders who want the order": duel(
        "fortune",
        "fortune quickness",
        [],
        [
            Aim(who="Ada", aim="air", fortune=["order"]),
            Aim(who="Boris", spare=True, fortune=["order", "miss"]),
        ],
    ),
    "two holders who want the same die": duel(
        "fortune",
        "fortune",
        [],
        [Aim(who="Ada", fortune=["miss"]), Aim(who="Boris", aim="air", fortune=["hit"])],
    ),
    "two holders who wait for the shots": duel(
        "fortune",
        "fortune endurance",
        [adjust("Boris", wounds=3), adjust("Ada", wounds=7)],
        [Aim(who="Ada", aim="leg", fortune=["miss"]), Aim(who="Boris", fortune=["severe"])],
    ),
    "a second exchange, with Fortune spent and mercy counted": duel(
        "fortune observant",
        "hot-temper",
        [adjust("Boris", vice=4)],
        [
            Plan(who="Ada", fortune=["miss"]),
            Plan(who="Boris", aim="air"),
            Fire(who="Ada"),
            Continue(who="Ada"),
        ],
    ),
}


@pytest.mark.parametrize("history", CASES.values(), ids=CASES)
def test_the_odds_equal_a_count_over_all_faces(rules, history):
    for move in history:
        rules.when(move, dice=[1, 9, 1, 1] if isinstance(move, Fire) else None)
    counted = count(rules.campaign)
    found = work_out(rules.view(), "Boris", "Ada")
    assert counted["Ada", "first"] + counted["Boris", "first"] == 1
    for who, chances in zip(("Boris", "Ada"), found.chances, strict=True):
        assert chances._asdict() == {key: counted[who, key] for key in CHANCES}


def test_two_plain_duellists_by_hand(rules):
    rules.given(*duel("", ""))
    own, _ = work_out(rules.view(), "Ada", "Boris").chances
    # Second, she is unhindered after a miss or a wound of 1–4, and hits on 8+ after 5–8.
    half = Fraction(1, 2)
    second = Fraction(7, 10) * half + Fraction(2, 10) * Fraction(3, 10)
    hit = half * half + half * second
    assert own == (half, hit, hit, hit * Fraction(2, 10))


def test_each_row_of_the_table_equals_the_odds_of_that_declaration(rules):
    rules.given(*CASES["the default Fortune order"])
    choices = work_out(rules.view(), "Ada", "Boris").choices
    assert len({(each.aim, each.delay) for each in choices}) == 7 * 4
    (row,) = [each for each in choices if (each.aim, each.delay) == ("head", 3)]
    counted = count(rules.given(Aim(who="Ada", aim="head", delay=3)).campaign)
    assert row.own == tuple(counted["Ada", key] for key in CHANCES)
    assert row.opponents == tuple(counted["Boris", key] for key in CHANCES)
