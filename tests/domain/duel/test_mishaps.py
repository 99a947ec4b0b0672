"""A challenge taken back, a vanished player, a post found late, and a season begun on paper."""

import pytest

from campaign_ledger.domain.campaign.characters import Death
from campaign_ledger.domain.duel import (
    Accept,
    CarryOver,
    Challenge,
    Continue,
    Forfeit,
    Fortune,
    Lend,
    Refuse,
    Retire,
    Withdraw,
)
from campaign_ledger.domain.duel.state import SEASON
from campaign_ledger.projections.duel import duels
from tests.domain.duel.scenes import accepted, adjust, changes, fire, roster, standing, value
from tests.domain.table import of_kind


@pytest.mark.parametrize(("vice_then", "vice_now", "back"), [(3, 3, -1), (3, 0, -1), (0, 3, 0)])
def test_a_withdrawal_takes_back_just_what_the_challenge_gave(rules, vice_then, vice_now, back):
    roster(rules, "spotless-honor", "mark-of-vice" if vice_then else "")
    rules.given(Challenge(who="A", opponent="B"), Challenge(who="C", opponent="B"))
    if vice_now != vice_then:
        rules.given(adjust("B", vice=vice_now - vice_then))
    assert standing(rules.when(Withdraw(who="A"))) == [("A", "honor", -1, "withdrew")] * -back
    assert value(rules, "A", "honor") == 3
    assert [row["outcome"] for row in duels(rules.view())] == ["lapsed", "pending"]
    rules.given(Accept(who="B", challenger="C"), Challenge(who="A", opponent="D"))


@pytest.mark.parametrize("who", "ABC")
def test_only_an_unanswered_challenge_of_ones_own_is_withdrawn(rules, who):
    accepted(rules).given(Challenge(who="D", opponent="C"))
    assert rules.refuses(Withdraw(who=who)).rule == "duel.withdraw"


@pytest.mark.parametrize("rulings", ["", "duel.victory=death-only"])
@pytest.mark.parametrize(("gone", "winner", "points"), [("A", "B", 6), ("B", "A", 5)])
def test_a_forfeit_costs_honor_and_the_other_wins(rules, rulings, gone, winner, points):
    fire(accepted(rules, rulings=rulings), [9, 1, 6, 6, 1])
    events = rules.when(Forfeit(who=gone, reason="x"))
    assert standing(events) == [(gone, "honor", -1, "no-show")]
    assert (value(rules, winner, "points"), value(rules, winner, "victories")) == (points, 1)
    assert value(rules, "B", "wounds") == 2
    assert [(row["outcome"], row["winner"]) for row in duels(rules.view())] == [("forfeit", winner)]


def test_a_forfeit_needs_a_begun_duel_and_ends_a_halt(rules):
    assert accepted(rules, "fortune").refuses(Forfeit(who="A", reason="x")).rule == "duel.forfeit"
    fire(rules, [9, 1], fortune=["ask"])
    rules.given(Forfeit(who="A", reason="x"))
    assert rules.refuses(Fortune(who="A", reroll=False)).rule == "duel.fortune"
    assert rules.refuses(Continue(who="A")).rule == "duel.open"


@pytest.mark.parametrize(
    ("times", "order"),
    [
        (["12:00", "10:00", "11:00"], "BCA"),
        (["12:00", "12:00", "11:00"], "CAB"),
        (["12:00Z", "11:00", "11:30Z"], "BCA"),
    ],
)
def test_challenges_are_answered_in_the_order_of_their_posts(rules, times, order):
    roster(rules)
    for who, time in zip("ABC", times, strict=True):
        rules.given(Challenge(who=who, opponent="D", when=f"2026-03-01T{time[:5]}:00{time[5:]}"))
    answers = (of_kind(rules.when(Refuse(who="D")), "duel.ended") for _ in order)
    assert "".join(ended.challenger for (ended,) in answers) == order


def test_carrying_over_sets_values_whatever_perks_gave(rules):
    roster(rules, "spotless-honor medicine", "mark-of-vice")
    events = rules.when(CarryOver(who="A", honor=1, wounds=4, points=12, victories=2, lent=True))
    assert changes(events, "honor") == [("A", "honor", -2, "carried-over")]
    rules.given(CarryOver(who="B", vice=0, wounds=8), CarryOver(who="A", vice=2))
    sheet = rules.show("A")["duel"]
    assert [sheet[key] for key in ("honor", "vice", "wounds", "points", "victories")] == [
        *(1, 2, 4, 12, 2)
    ]
    assert value(rules, "B", "vice") == 0
    assert "already lent" in str(rules.refuses(Lend(who="A", patient="B")))


@pytest.mark.parametrize(("status", "wounds"), [("dead", 11), ("retired", 3)])
def test_those_who_left_on_paper_keep_their_points(rules, status, wounds):
    roster(rules).given(CarryOver(who="A", points=7, wounds=wounds, status=status))
    assert (rules.show("A")["status"], value(rules, "A", "points")) == (status, 7)
    assert rules.refuses(Challenge(who="B", opponent="A")).rule == status


@pytest.mark.parametrize(
    "values", [{"vice": -1}, {"wounds": -1}, {"wounds": 9}, {"victories": -1}, {"lent": True}]
)
def test_impossible_values_are_not_carried_over(rules, values):
    assert roster(rules).refuses(CarryOver(who="A", **values)).rule == "duel.carry-over"


def test_nothing_is_carried_over_after_a_challenge_either_way(rules):
    roster(rules).given(Challenge(who="A", opponent="B"), Withdraw(who="A"))
    for who in "AB":
        assert "already had a challenge" in str(rules.refuses(CarryOver(who=who, honor=1)))
    assert "Say what" in str(rules.rejects(CarryOver(who="C")))
    rules.given(CarryOver(who="C", honor=0))


@pytest.mark.parametrize("leaving", [Retire(who="A"), Death(who="A", reason="x")])
def test_those_who_have_left_can_be_adjusted(rules, leaving):
    roster(rules).given(leaving, adjust("A", honor=-1, vice=2, points=3))
    after = SEASON.of(rules.campaign).duellists["A"]
    assert (after.honor, after.vice, after.points) == (-1, 2, 3)
