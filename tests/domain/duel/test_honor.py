import pytest

from campaign_ledger.domain.duel import Accept, Challenge, Continue, Refuse, Stop
from tests.domain.duel.scenes import accepted, adjust, fire, roster, standing, value

VICE = adjust("A", vice=2)


@pytest.mark.parametrize(
    ("vice", "expected"), [(2, []), (3, [("A", "honor", 1, "challenged-the-vicious")])]
)
def test_challenging_the_vicious(rules, vice, expected):
    roster(rules).given(adjust("B", vice=vice))
    assert standing(rules.when(Challenge(who="A", opponent="B"))) == expected


@pytest.mark.parametrize(
    ("answer", "change", "reason"), [(Accept, 1, "accepted"), (Refuse, -1, "refused")]
)
def test_answering(rules, answer, change, reason):
    events = roster(rules).given(Challenge(who="A", opponent="B")).when(answer(who="B"))
    assert standing(events) == [("B", "honor", change, reason)]
    assert value(rules, "B", "honor") == change


@pytest.mark.parametrize("shot", [[1], [9, 2]], ids=["miss", "hit"])
@pytest.mark.parametrize(
    ("aim", "chest", "expected"),
    [
        ("body", "honorable", []),
        ("arm", "honorable", [("A", "honor", 1, "aimed-at-limb")]),
        ("leg", "honorable", [("A", "honor", 1, "aimed-at-limb")]),
        ("head", "honorable", [("A", "honor", -1, "aimed-to-kill")]),
        ("belly", "honorable", [("A", "honor", -1, "aimed-to-kill")]),
        ("chest", "honorable", []),
        ("chest", "dishonorable", [("A", "honor", -1, "aimed-to-kill")]),
    ],
)
def test_an_aim_counts_hit_or_miss(rules, aim, chest, shot, expected):
    events = fire(accepted(rules, rulings=f"duel.chest={chest}"), [9, 1, *shot, 1], aim)
    assert standing(events) == expected


def test_firing_in_the_air_and_vice_stops_at_0(rules):
    assert standing(fire(accepted(rules, before=[VICE]), [9, 1], "air", "air")) == [
        ("A", "honor", 1, "spared"),
        ("A", "vice", -1, "spared"),
        ("B", "honor", 1, "spared"),
    ]


@pytest.mark.parametrize(
    ("decision", "dice", "expected"),
    [
        (
            Stop,
            [9, 1, 6, 1, 1],
            [("A", "honor", 1, "showed-mercy"), ("A", "vice", -1, "showed-mercy")],
        ),
        (Continue, [9, 1, 6, 1, 1], [("A", "honor", -1, "insisted")]),
        (Stop, [9, 1, 1, 6, 3], []),
        (Continue, [9, 1, 1, 6, 3], []),
    ],
)
def test_deciding_while_the_opponent_is_wounded_in_this_duel(rules, decision, dice, expected):
    fire(accepted(rules, before=[VICE, adjust("B", wounds=2)]), dice)
    assert standing(rules.when(decision(who="A"))) == expected


def test_a_graze_is_no_wound(rules):
    fire(accepted(rules, b="endurance"), [9, 1, 6, 1, 1])
    assert standing(rules.when(Stop(who="A"))) == []


@pytest.mark.parametrize(
    ("aim", "rulings", "insisted", "killed"),
    [
        ("body", "", False, 0),
        ("chest", "", False, 0),
        ("chest", "duel.chest=dishonorable", False, 1),
        ("head", "", False, 1),
        ("belly", "", False, 1),
        ("body", "", True, 1),
        ("head", "", True, 1),
    ],
)
def test_vice_for_a_killing(rules, aim, rulings, insisted, killed):
    accepted(rules, rulings=rulings)
    if insisted:
        fire(rules, [9, 1, 6, 1, 1])
        rules.given(Continue(who="A"))
    vice = [each for each in standing(fire(rules, [9, 1, 9, 9], aim)) if each[1] == "vice"]
    assert vice == [("A", "vice", 1, "killed")] * killed + [("A", "vice", 1, "provoked-a-death")]


def test_the_challenger_provokes_their_own_death_and_an_unfired_shot_is_free(rules):
    assert standing(fire(accepted(rules), [1, 9, 6, 9], "head")) == [
        ("A", "vice", 1, "provoked-a-death")
    ]


@pytest.mark.parametrize(
    ("ruling", "honor", "vice"),
    [("once-per-reason", 2, 3), ("every-time", 3, 2), ("one-noble-point", 0, 3)],
)
def test_conduct(rules, ruling, honor, vice):
    """From Vice 5: air twice, the head twice, the leg twice with a wound, and mercy."""
    accepted(rules, rulings=f"duel.conduct={ruling}", before=[adjust("A", vice=5)])
    for aim, dice in [("air", []), ("air", []), ("head", [1]), ("head", [1]), ("leg", [1])]:
        fire(rules, [10, 1, *dice, 1], aim)
        rules.given(Continue(who="A"))
    fire(rules, [10, 1, 9, 3, 1], "leg")
    rules.given(Stop(who="A"))
    assert (value(rules, "A", "honor"), value(rules, "A", "vice")) == (honor, vice)


def test_a_reason_has_had_its_turn_even_where_it_changed_nothing(rules):
    fire(accepted(rules, rulings="duel.conduct=one-noble-point"), [9, 1, 1, 1], "leg")
    assert standing(fire(rules.given(Continue(who="A")), [9, 1, 1], "air")) == []
    assert standing(fire(rules.given(Continue(who="A"), VICE), [9, 1, 1], "air")) == []
