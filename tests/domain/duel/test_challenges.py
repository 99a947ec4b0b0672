import pytest

from campaign_ledger.domain.campaign.characters import Death
from campaign_ledger.domain.campaign.course import Finish, Note, Rule
from campaign_ledger.domain.dice.moves import FreeRoll
from campaign_ledger.domain.duel import (
    Abandon,
    Accept,
    Aim,
    Challenge,
    Join,
    NoShow,
    Refuse,
    Retire,
)
from campaign_ledger.projections import status
from campaign_ledger.projections.duel import duels
from tests.domain.duel.scenes import accepted, adjust, changes, fire, roster, standing, value


def outcomes(rules):
    return [each["outcome"] for each in duels(rules.view())]


def awaited(rules):
    return [(each["name"], each["for"]) for each in status(rules.view())["waiting"]]


def test_one_unanswered_challenge_at_a_time(rules):
    roster(rules).given(Challenge(who="A", opponent="B"))
    assert "only one unanswered" in str(rules.refuses(Challenge(who="A", opponent="C")))
    rules.given(Accept(who="B"), Challenge(who="A", opponent="C"))
    assert outcomes(rules) == ["accepted", "pending"]


def test_challenges_are_answered_oldest_first(rules):
    roster(rules).given(Challenge(who="A", opponent="B"), Challenge(who="C", opponent="B"))
    assert "A has waited longest" in str(rules.refuses(Accept(who="B", challenger="C")))
    rules.given(Refuse(who="B"), Accept(who="B", challenger="C"))
    assert outcomes(rules) == ["refused", "accepted"]
    assert rules.refuses(Accept(who="B")).rule == "duel.answer"


def test_being_in_a_duel_bars_neither_challenging_nor_answering(rules):
    fire(accepted(rules), [9, 1, 1, 1])
    rules.given(Challenge(who="A", opponent="C"), Challenge(who="D", opponent="B"), Accept(who="B"))
    assert outcomes(rules) == ["accepted", "pending", "accepted"]


@pytest.mark.parametrize(
    ("given", "pair", "why"),
    [
        ([], "AA", "themselves"),
        ([Join(name="E", commoner=True)], "AE", "commoner"),
        ([Join(name="E", commoner=True)], "EA", "commoner"),
        ([Death(who="B", reason="x")], "AB", "dead"),
        ([Death(who="B", reason="x")], "BA", "dead"),
        ([Retire(who="B")], "AB", "retired"),
        ([Retire(who="B")], "BA", "retired"),
        ([Challenge(who="A", opponent="B")], "BA", "unfinished"),
        ([Challenge(who="A", opponent="B"), Accept(who="B")], "AB", "unfinished"),
    ],
)
def test_who_cannot_be_challenged(rules, given, pair, why):
    roster(rules).given(*given)
    assert why in str(rules.refuses(Challenge(who=pair[0], opponent=pair[1])))


def test_duels_are_fought_in_the_order_accepted(rules):
    accepted(rules).given(Challenge(who="C", opponent="B"), Accept(who="B"))
    assert "A – B" in str(rules.refuses(Aim(who="C")))
    assert rules.refuses(NoShow(who="C")).rule == "duel.open"
    assert awaited(rules) == [("A", "declaration"), ("B", "declaration")]
    rules.given(NoShow(who="A"))
    assert awaited(rules) == [("C", "declaration"), ("B", "declaration")]
    assert status(rules.view())["waiting"][0]["move"] == rules.last.number


def test_other_peoples_duels_run_side_by_side(rules):
    accepted(rules).given(
        Challenge(who="C", opponent="D"), Accept(who="D"), Aim(who="C"), Aim(who="D")
    )
    fire(rules, [9, 1, 1, 1])
    assert awaited(rules) == [("A", "decision"), ("C", "fire")]


@pytest.mark.parametrize(
    ("ruling", "also", "absent", "points"),
    [("no-victory", None, ["B"], 0), ("forfeit", None, ["B"], 5), ("forfeit", "A", ["B", "A"], 0)],
)
def test_a_no_show_ends_the_duel_and_heals_nobody(rules, ruling, also, absent, points):
    rulings = f"duel.no-show={ruling} duel.victory=death-only"
    accepted(rules, rulings=rulings, before=[adjust("A", wounds=3)])
    events = rules.when(NoShow(who="B", also=also))
    assert standing(events) == [(who, "honor", -1, "no-show") for who in absent]
    assert (value(rules, "A", "points"), value(rules, "A", "wounds")) == (points, 3)
    assert outcomes(rules) == ["no-show"]


def test_a_no_show_names_the_opponent_and_comes_before_the_first_die(rules):
    assert "opponent in this duel is A" in str(accepted(rules).refuses(NoShow(who="B", also="C")))
    fire(rules, [9, 1, 1, 1])
    assert "has begun" in str(rules.refuses(NoShow(who="B")))


@pytest.mark.parametrize("leaving", [Retire(who="B"), Death(who="B", reason="x")])
def test_leaving_lapses_everything_at_no_cost(rules, leaving):
    accepted(rules).given(Challenge(who="C", opponent="B"), Challenge(who="B", opponent="D"))
    assert changes(rules.when(leaving), "honor", "vice", "points", "wounds") == []
    assert outcomes(rules) == ["lapsed"] * 3
    assert awaited(rules) == []


@pytest.mark.parametrize(
    "move",
    [
        Retire(who="B"),
        Death(who="B", reason="x"),
        Finish(),
        Rule(ruling="duel.tie", value="challenger-first"),
    ],
)
def test_what_a_begun_duel_bars(rules, move):
    fire(accepted(rules), [9, 1, 1, 1])
    assert "has begun" in str(rules.refuses(move))


def test_finishing_lapses_what_is_unfinished(rules):
    accepted(rules).given(Challenge(who="C", opponent="D"), Finish(), Note(text="Epilogue"))
    assert outcomes(rules) == ["lapsed", "lapsed"]
    assert rules.refuses(Challenge(who="A", opponent="B")).rule == "finished"
    assert rules.refuses(FreeRoll(expression="d6")).rule == "finished"


@pytest.mark.parametrize(("begun", "wounds"), [(False, 6), (True, 2)])
def test_abandoning_heals_only_after_a_begun_duel(rules, begun, wounds):
    accepted(rules, before=[adjust("A", wounds=6)])
    if begun:
        fire(rules, [9, 1, 8, 2, 1])
    assert (
        changes(rules.when(Abandon(who="B", opponent="A", reason="x")), "honor", "vice", "points")
        == []
    )
    assert (value(rules, "A", "wounds"), outcomes(rules)) == (wounds, ["lapsed"])
    assert rules.refuses(Abandon(who="B", opponent="A", reason="x")).rule == "duel.abandon"
