import pytest

from campaign_ledger.projections import status
from campaign_ledger.projections.duel import duels
from tests.domain.duel.scenes import accepted, changes, fire, roster, standing, value


def outcomes(table):
    return [each["outcome"] for each in duels(table.batch.view())]


def awaited(table):
    return [(each["name"], each["for"]) for each in status(table.batch.view())["waiting"]]


def test_one_unanswered_challenge_at_a_time(table):
    roster(table).given("duel challenge A B")
    assert "only one unanswered" in str(table.refuses("duel challenge A C"))
    table.given("duel accept B\nduel challenge A C")
    assert outcomes(table) == ["accepted", "pending"]


def test_challenges_are_answered_oldest_first(table):
    roster(table).given("duel challenge A B\nduel challenge C B")
    assert "A has waited longest" in str(table.refuses("duel accept B C"))
    table.given("duel refuse B\nduel accept B C")
    assert outcomes(table) == ["refused", "accepted"]
    assert table.refuses("duel accept B").rule == "duel.answer"


def test_being_in_a_duel_bars_neither_challenging_nor_answering(table):
    fire(accepted(table), "9,1,1,1")
    table.given("duel challenge A C\nduel challenge D B\nduel accept B")
    assert outcomes(table) == ["accepted", "pending", "accepted"]


@pytest.mark.parametrize(
    ("given", "line", "why"),
    [
        ("note -", "A A", "themselves"),
        ("duel join E --commoner", "A E", "commoner"),
        ("duel join E --commoner", "E A", "commoner"),
        ("death B --reason x", "A B", "dead"),
        ("death B --reason x", "B A", "dead"),
        ("duel retire B", "A B", "retired"),
        ("duel retire B", "B A", "retired"),
        ("duel challenge A B", "B A", "unfinished"),
        ("duel challenge A B\nduel accept B", "A B", "unfinished"),
    ],
)
def test_who_cannot_be_challenged(table, given, line, why):
    assert why in str(roster(table).given(given).refuses(f"duel challenge {line}"))


def test_duels_are_fought_in_the_order_accepted(table):
    accepted(table).given("duel challenge C B\nduel accept B")
    assert "A – B" in str(table.refuses("duel aim C"))
    assert table.refuses("duel no-show C").rule == "duel.open"
    assert awaited(table) == [("A", "declaration"), ("B", "declaration")]
    table.given("duel no-show A")
    assert awaited(table) == [("C", "declaration"), ("B", "declaration")]
    assert (
        status(table.batch.view())["waiting"][0]["move"]
        == table.batch.view().entry(table.batch.view().size).move
    )


def test_other_peoples_duels_run_side_by_side(table):
    accepted(table).given("duel challenge C D\nduel accept D\nduel aim C\nduel aim D")
    fire(table, "9,1,1,1")
    assert awaited(table) == [("A", "decision"), ("C", "fire")]


@pytest.mark.parametrize(
    ("ruling", "line", "absent", "points"),
    [
        ("no-victory", "B", ["B"], 0),
        ("forfeit", "B", ["B"], 5),
        ("forfeit", "B A", ["B", "A"], 0),
    ],
)
def test_a_no_show_ends_the_duel_and_heals_nobody(table, ruling, line, absent, points):
    rules = f"duel.no-show={ruling} duel.victory=death-only"
    accepted(table, rules=rules, before="duel adjust A --wounds 3 --reason x")
    events = table.when(f"duel no-show {line}")
    assert standing(events) == [(who, "honor", -1, "no-show") for who in absent]
    assert (value(table, "A", "points"), value(table, "A", "wounds")) == (points, 3)
    assert outcomes(table) == ["no-show"]


def test_a_no_show_names_the_opponent_and_comes_before_the_first_die(table):
    assert "opponent in this duel is A" in str(accepted(table).refuses("duel no-show B C"))
    fire(table, "9,1,1,1")
    assert "has begun" in str(table.refuses("duel no-show B"))


@pytest.mark.parametrize("leaving", ["duel retire B", "death B --reason x"])
def test_leaving_lapses_everything_at_no_cost(table, leaving):
    accepted(table).given("duel challenge C B\nduel challenge B D")
    assert changes(table.when(leaving), "honor", "vice", "points", "wounds") == []
    assert outcomes(table) == ["lapsed"] * 3
    assert awaited(table) == []


@pytest.mark.parametrize(
    "line", ["duel retire B", "death B --reason x", "finish", "rule duel.tie challenger-first"]
)
def test_what_a_begun_duel_bars(table, line):
    fire(accepted(table), "9,1,1,1")
    assert "has begun" in str(table.refuses(line))


def test_finishing_lapses_what_is_unfinished(table):
    accepted(table).given("duel challenge C D\nfinish\nnote Epilogue")
    assert outcomes(table) == ["lapsed", "lapsed"]
    assert table.refuses("duel challenge A B").rule == "finished"
    assert table.refuses("roll d6").rule == "finished"


@pytest.mark.parametrize(("begun", "wounds"), [(False, 6), (True, 2)])
def test_abandoning_heals_only_after_a_begun_duel(table, begun, wounds):
    accepted(table, before="duel adjust A --wounds 6 --reason x")
    if begun:
        fire(table, "9,1,8,2,1")
    assert changes(table.when("duel abandon B A --reason x"), "honor", "vice", "points") == []
    assert (value(table, "A", "wounds"), outcomes(table)) == (wounds, ["lapsed"])
    assert table.refuses("duel abandon B A --reason x").rule == "duel.abandon"


def test_a_correction_never_passes_an_answer_to_another_challenger(table):
    roster(table).when("duel challenge A B")
    challenge = table.last.move
    table.given("duel challenge C B").when("duel refuse B")
    refusal = table.last.move
    table.when("duel accept B")
    assert f"#{table.last.move} " in str(table.refuses(f"undo {refusal} --reason x"))
    assert f"#{refusal} " in str(table.refuses(f"undo {challenge} --reason x"))
    table.when(f"amend {refusal} --with 'duel accept B' --reason x")
    assert outcomes(table) == ["accepted", "accepted"]
