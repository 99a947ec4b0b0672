import pytest

from campaign_ledger.domain.duel import (
    MOVES,
    Abandon,
    Accept,
    Aim,
    Challenge,
    Fortune,
    Join,
    Lend,
    NoShow,
    Plan,
    Retire,
)
from campaign_ledger.domain.engine.decision import Decision
from campaign_ledger.domain.engine.descriptions import slots_of
from campaign_ledger.domain.engine.dice_supply import Dice
from campaign_ledger.domain.engine.trials import Position, TrialDice
from campaign_ledger.domain.errors import Refused
from tests.domain.duel.scenes import accepted, adjust, fire


def position(rules, viewer):
    view = rules.view(viewer)
    return Position(view.campaign, view.ledger_state, view.size + 1)


@pytest.fixture
def salon(rules):
    return accepted(rules, "fortune medicine").given(
        Join(name="E", commoner=True),
        Join(name="F"),
        Retire(who="F"),
        adjust("D", wounds=2),
        Challenge(who="C", opponent="A"),
    )


@pytest.mark.parametrize(
    ("model", "field", "who", "expected"),
    [
        (Challenge, "opponent", "A", ["D"]),
        (Accept, "challenger", "A", ["C"]),
        (Accept, "challenger", "B", []),
        (NoShow, "also", "B", ["A"]),
        (Abandon, "opponent", "A", ["C", "B"]),
        (Lend, "patient", "A", ["D"]),
        (Aim, "fortune", "A", ["order", "miss", "hit", "severe", "fatal", "never", "ask"]),
        (Aim, "fortune", "B", []),
        (Plan, "then", "A", ["stop", "continue", "until-wounded"]),
        (Plan, "then", "B", []),
    ],
)
def test_a_picker_offers_what_the_rules_allow(salon, model, field, who, expected):
    (slot,) = [each for each in slots_of(model) if each.field == field]
    assert position(salon, who).choices(slot, {"who": who}) == expected


def test_a_picker_does_not_betray_fortune(salon):
    (slot,) = [each for each in slots_of(Aim) if each.field == "fortune"]
    assert [position(salon, "C").choices(slot, {"who": who}) for who in "AB"] == [None, None]


@pytest.mark.parametrize(
    ("who", "expected"),
    [
        ("A", {"lend", "retire", "challenge", "accept", "refuse", "aim", "plan"}),
        ("C", {"retire", "plan", "withdraw"}),
        ("E", {"retire"}),
        ("F", set()),
    ],
)
def test_what_a_player_can_do_on_their_own_state(salon, who, expected):
    own = [model for model in MOVES if model.about.by == "actor"]
    found = [position(salon, who).find_legal(model, {"who": who}, own_only=True) for model in own]
    assert {move.kind.removeprefix("duel.") for move in found if move} == expected


def test_a_reroll_of_no_certain_die_is_refused_before_any_event(rules):
    fire(accepted(rules, "fortune"), [9, 1], fortune=["ask"])
    decision = Decision(*position(rules, "A"), Dice(TrialDice(0)))
    with pytest.raises(Refused, match="which die"):
        Fortune(who="A", reroll=True).decide(decision)
    assert decision.records == []
