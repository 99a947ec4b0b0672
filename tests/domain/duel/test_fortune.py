import pytest

from tests.domain.duel.scenes import accepted, faces, fire, shooters, value
from tests.kit import of_kind


def rerolls(events):
    return [(each.who, each.step, each.owner) for each in of_kind(events, "duel.fortune-used")]


def asked(events):
    return [(each.who, each.pending.step) for each in of_kind(events, "duel.halted")]


@pytest.mark.parametrize(
    ("orders", "dice", "reroll", "wounds"),
    [
        ("order", "2,5,9,1,1", ("order", "A"), 0),
        ("order", "6,5,1,1", None, 0),
        ("order", "5,5,6,5,1,1", None, 0),
        ("miss", "9,1,5,2,1", ("shot", "A"), 0),
        ("miss", "9,1,6,1,1", None, 0),
        ("hit", "9,1,1,6,5", ("shot", "B"), 0),
        ("hit", "9,1,1,5", None, 0),
        ("severe", "9,1,1,6,5,2", ("wound", "B"), 2),
        ("severe", "9,1,1,6,5,8", ("wound", "B"), 8),
        ("severe", "9,1,1,6,4", None, 4),
        ("fatal", "9,1,1,6,9,3", ("wound", "B"), 3),
        ("fatal", "9,1,1,6,8", None, 8),
        ("", "9,1,1,6,9,10", ("wound", "B"), 10),
        ("never", "9,1,1,6,9", None, 9),
        ("fatal,miss", "9,1,1,1,6,9", ("shot", "A"), 9),
    ],
)
def test_standing_orders(table, orders, dice, reroll, wounds):
    events = fire(accepted(table, "fortune"), dice, orders and f"--fortune {orders}")
    assert rerolls(events) == ([("A", *reroll)] if reroll else [])
    assert value(table, "A", "wounds") == wounds


@pytest.mark.parametrize(("dice", "used"), [("9,1,1,6,2", False), ("9,1,1,6,3,1", True)])
def test_severe_needs_a_wound_above_0(table, dice, used):
    accepted(table, "fortune endurance:2", before="duel adjust A --wounds 6 --reason x")
    assert bool(rerolls(fire(table, dice, "--fortune severe"))) is used


def test_the_opponent_may_reroll_their_order_if_it_is_then_the_lower(table):
    order = "air --fortune order"
    events = fire(accepted(table, "fortune", "fortune"), "7,3,9,10", order, order)
    assert rerolls(events) == [("B", "order", "B"), ("A", "order", "A")]
    assert shooters(events) == ["A", "B"]


def test_a_second_result_cannot_be_rerolled_by_the_other_side(table):
    accepted(table, "fortune", "fortune")
    events = fire(table, "9,1,2,8,3", "--fortune miss", "air --fortune hit")
    assert rerolls(events) == [("A", "shot", "A")]
    assert value(table, "B", "wounds") == 3


def test_fortune_is_once_a_duel_and_comes_back_in_the_next(table):
    accepted(table, "fortune")
    used = [rerolls(fire(table, "9,1,1,1", "--fortune miss", "air"))]
    used.append(rerolls(fire(table.given("duel continue A"), "9,1,1", "--fortune miss", "air")))
    table.given("duel stop A\nduel challenge A B\nduel accept B")
    used.append(rerolls(fire(table, "9,1,1,1", "--fortune miss", "air")))
    assert list(map(len, used)) == [1, 0, 1]


@pytest.mark.parametrize(
    "line", ["B --fortune miss", "A --fortune ask,miss", "A --fortune never,hit", "A --fortune x"]
)
def test_illegal_orders(table, line):
    assert accepted(table, "fortune").refuses(f"duel aim {line}").rule == "duel.fortune"


def test_ask_halts_after_each_roll_until_it_is_spent(table):
    assert asked(fire(accepted(table, "fortune"), "9,1", "--fortune ask")) == [("A", "order")]
    assert asked(table.when("duel fortune A keep --dice 7")) == [("A", "shot")]
    assert asked(table.when("duel fortune A keep --dice 1")) == [("A", "wound")]
    events = table.when("duel fortune A reroll --dice 4,6,2")
    assert (asked(events), faces(events)) == ([], [4, 6, 2])
    assert (value(table, "A", "wounds"), value(table, "B", "wounds")) == (2, 4)


def test_with_two_holders_the_challenger_is_asked_first(table):
    ask = "air --fortune ask"
    assert asked(fire(accepted(table, "fortune", "fortune"), "3,8", ask, ask)) == [("A", "order")]
    assert "waiting for A" in str(table.refuses("duel fortune B keep"))
    assert "own, other" in str(table.refuses("duel fortune A reroll --dice 1"))
    assert asked(table.when("duel fortune A reroll other --dice 2")) == [("B", "order")]
    assert "can be: other" in str(table.refuses("duel fortune B reroll own --dice 9"))
    assert shooters(table.when("duel fortune B reroll other --dice 1")) == ["B", "A"]


@pytest.mark.parametrize(
    "line", ["duel aim B", "duel fire A", "duel stop A", "duel adjust B --wounds 5 --reason x"]
)
def test_a_halted_exchange_waits_for_its_answer(table, line):
    fire(accepted(table, "fortune"), "9,1", "--fortune ask")
    assert "halted until A" in str(table.refuses(line))


def test_there_is_no_answer_without_a_halt(table):
    assert "No exchange is halted" in str(accepted(table, "fortune").refuses("duel fortune A keep"))
