import pytest

from campaign_ledger.domain.duel import Accept, Aim, Challenge, Continue, Fire, Fortune, Stop
from tests.domain.duel.scenes import accepted, adjust, faces, fire, shooters, value
from tests.domain.table import of_kind


def rerolls(events):
    return [(each.who, each.step, each.owner) for each in of_kind(events, "duel.fortune-used")]


def in_the_air(order):
    return [Aim(who=who, aim="air", fortune=[order]) for who in "AB"]


def asked(events):
    halts = zip(of_kind(events, "duel.fortune-asked"), of_kind(events, "duel.halted"), strict=True)
    return [(holder.who, halt.pending.step) for holder, halt in halts]


@pytest.mark.parametrize(
    ("orders", "dice", "reroll", "wounds"),
    [
        ("order", [2, 5, 9, 1, 1], ("order", "A"), 0),
        ("order", [6, 5, 1, 1], None, 0),
        ("order", [5, 5, 6, 5, 1, 1], None, 0),
        ("miss", [9, 1, 5, 2, 1], ("shot", "A"), 0),
        ("miss", [9, 1, 6, 1, 1], None, 0),
        ("hit", [9, 1, 1, 6, 5], ("shot", "B"), 0),
        ("hit", [9, 1, 1, 5], None, 0),
        ("severe", [9, 1, 1, 6, 5, 2], ("wound", "B"), 2),
        ("severe", [9, 1, 1, 6, 5, 8], ("wound", "B"), 8),
        ("severe", [9, 1, 1, 6, 4], None, 4),
        ("fatal", [9, 1, 1, 6, 9, 3], ("wound", "B"), 3),
        ("fatal", [9, 1, 1, 6, 8], None, 8),
        ("", [9, 1, 1, 6, 9, 10], ("wound", "B"), 10),
        ("never", [9, 1, 1, 6, 9], None, 9),
        ("fatal miss", [9, 1, 1, 1, 6, 9], ("shot", "A"), 9),
    ],
)
def test_standing_orders(rules, orders, dice, reroll, wounds):
    events = fire(accepted(rules, "fortune"), dice, fortune=orders.split())
    assert rerolls(events) == ([("A", *reroll)] if reroll else [])
    assert value(rules, "A", "wounds") == wounds


@pytest.mark.parametrize(("dice", "used"), [([9, 1, 1, 6, 2], False), ([9, 1, 1, 6, 3, 1], True)])
def test_severe_needs_a_wound_above_0(rules, dice, used):
    accepted(rules, "fortune endurance:2", before=[adjust("A", wounds=6)])
    assert bool(rerolls(fire(rules, dice, fortune=["severe"]))) is used


def test_the_opponent_may_reroll_their_order_if_it_is_then_the_lower(rules):
    accepted(rules, "fortune", "fortune").given(*in_the_air("order"))
    events = rules.when(Fire(who="A"), dice=[7, 3, 9, 10])
    assert rerolls(events) == [("B", "order", "B"), ("A", "order", "A")]
    assert shooters(events) == ["A", "B"]


def test_a_second_result_cannot_be_rerolled_by_the_other_side(rules):
    accepted(rules, "fortune", "fortune")
    rules.given(Aim(who="A", fortune=["miss"]), Aim(who="B", aim="air", fortune=["hit"]))
    events = rules.when(Fire(who="A"), dice=[9, 1, 2, 8, 3])
    assert rerolls(events) == [("A", "shot", "A")]
    assert value(rules, "B", "wounds") == 3


def test_fortune_is_once_a_duel_and_comes_back_in_the_next(rules):
    accepted(rules, "fortune")
    used = [rerolls(fire(rules, [9, 1, 1, 1], b="air", fortune=["miss"]))]
    rules.given(Continue(who="A"))
    used.append(rerolls(fire(rules, [9, 1, 1], b="air", fortune=["miss"])))
    rules.given(Stop(who="A"), Challenge(who="A", opponent="B"), Accept(who="B"))
    used.append(rerolls(fire(rules, [9, 1, 1, 1], b="air", fortune=["miss"])))
    assert list(map(len, used)) == [1, 0, 1]


@pytest.mark.parametrize(
    ("who", "orders"), [("B", "miss"), ("A", "ask miss"), ("A", "never hit"), ("A", "x")]
)
def test_illegal_orders(rules, who, orders):
    accepted(rules, "fortune")
    assert rules.refuses(Aim(who=who, fortune=orders.split())).rule == "duel.fortune"


def test_ask_halts_after_each_roll_until_it_is_spent(rules):
    assert asked(fire(accepted(rules, "fortune"), [9, 1], fortune=["ask"])) == [("A", "order")]
    assert asked(rules.when(Fortune(who="A", reroll=False), dice=[7])) == [("A", "shot")]
    assert asked(rules.when(Fortune(who="A", reroll=False), dice=[1])) == [("A", "wound")]
    events = rules.when(Fortune(who="A", reroll=True), dice=[4, 6, 2])
    assert (asked(events), faces(events)) == ([], [4, 6, 2])
    assert (value(rules, "A", "wounds"), value(rules, "B", "wounds")) == (2, 4)


def test_with_two_holders_the_challenger_is_asked_first(rules):
    accepted(rules, "fortune", "fortune").given(*in_the_air("ask"))
    assert asked(rules.when(Fire(who="A"), dice=[3, 8])) == [("A", "order")]
    assert "waiting for A" in str(rules.refuses(Fortune(who="B", reroll=False)))
    assert "own, other" in str(rules.refuses(Fortune(who="A", reroll=True), dice=[1]))
    assert asked(rules.when(Fortune(who="A", reroll=True, die="other"), dice=[2])) == [
        ("B", "order")
    ]
    assert "can be: other" in str(rules.refuses(Fortune(who="B", reroll=True, die="own"), dice=[9]))
    assert shooters(rules.when(Fortune(who="B", reroll=True, die="other"), dice=[1])) == ["B", "A"]


@pytest.mark.parametrize(
    "move", [Aim(who="B"), Fire(who="A"), Stop(who="A"), adjust("B", wounds=5)]
)
def test_a_halted_exchange_waits_for_its_answer(rules, move):
    fire(accepted(rules, "fortune"), [9, 1], fortune=["ask"])
    assert "halted until A" in str(rules.refuses(move))


def test_there_is_no_answer_without_a_halt(rules):
    assert "No exchange is halted" in str(
        accepted(rules, "fortune").refuses(Fortune(who="A", reroll=False))
    )
