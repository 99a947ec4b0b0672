import pytest

from tests.domain.duel.scenes import accepted, fire, roster, standing, value

VICE = "duel adjust A --vice 2 --reason x"


@pytest.mark.parametrize(
    ("vice", "expected"), [(2, []), (3, [("A", "honor", 1, "challenged-the-vicious")])]
)
def test_challenging_the_vicious(table, vice, expected):
    roster(table).given(f"duel adjust B --vice {vice} --reason x")
    assert standing(table.when("duel challenge A B")) == expected


@pytest.mark.parametrize(
    ("answer", "change", "reason"), [("accept", 1, "accepted"), ("refuse", -1, "refused")]
)
def test_answering(table, answer, change, reason):
    events = roster(table).given("duel challenge A B").when(f"duel {answer} B")
    assert standing(events) == [("B", "honor", change, reason)]
    assert value(table, "B", "honor") == change


@pytest.mark.parametrize("shot", ["1", "9,2"], ids=["miss", "hit"])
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
def test_an_aim_counts_hit_or_miss(table, aim, chest, shot, expected):
    events = fire(accepted(table, rules=f"duel.chest={chest}"), f"9,1,{shot},1", aim)
    assert standing(events) == expected


def test_firing_in_the_air_and_vice_stops_at_0(table):
    assert standing(fire(accepted(table, before=VICE), "9,1", "air", "air")) == [
        ("A", "honor", 1, "spared"),
        ("A", "vice", -1, "spared"),
        ("B", "honor", 1, "spared"),
    ]


@pytest.mark.parametrize(
    ("decision", "dice", "expected"),
    [
        (
            "stop",
            "9,1,6,1,1",
            [("A", "honor", 1, "showed-mercy"), ("A", "vice", -1, "showed-mercy")],
        ),
        ("continue", "9,1,6,1,1", [("A", "honor", -1, "insisted")]),
        ("stop", "9,1,1,6,3", []),
        ("continue", "9,1,1,6,3", []),
    ],
)
def test_deciding_while_the_opponent_is_wounded_in_this_duel(table, decision, dice, expected):
    fire(accepted(table, before=f"{VICE}\nduel adjust B --wounds 2 --reason old"), dice)
    assert standing(table.when(f"duel {decision} A")) == expected


def test_a_graze_is_no_wound(table):
    fire(accepted(table, b="endurance"), "9,1,6,1,1")
    assert standing(table.when("duel stop A")) == []


@pytest.mark.parametrize(
    ("aim", "rules", "insisted", "killed"),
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
def test_vice_for_a_killing(table, aim, rules, insisted, killed):
    accepted(table, rules=rules)
    if insisted:
        fire(table, "9,1,6,1,1")
        table.given("duel continue A")
    vice = [each for each in standing(fire(table, "9,1,9,9", aim)) if each[1] == "vice"]
    assert vice == [("A", "vice", 1, "killed")] * killed + [("A", "vice", 1, "provoked-a-death")]


def test_the_challenger_provokes_their_own_death_and_an_unfired_shot_is_free(table):
    assert standing(fire(accepted(table), "1,9,6,9", "head")) == [
        ("A", "vice", 1, "provoked-a-death")
    ]


@pytest.mark.parametrize(
    ("ruling", "honor", "vice"),
    [("once-per-reason", 2, 3), ("every-time", 3, 2), ("one-noble-point", 0, 3)],
)
def test_conduct(table, ruling, honor, vice):
    """From Vice 5: air twice, the head twice, the leg twice with a wound, and mercy."""
    accepted(table, rules=f"duel.conduct={ruling}", before="duel adjust A --vice 5 --reason x")
    for aim, dice in [("air", ""), ("air", ""), ("head", "1,"), ("head", "1,"), ("leg", "1,")]:
        fire(table, f"10,1,{dice}1", aim)
        table.given("duel continue A")
    fire(table, "10,1,9,3,1", "leg")
    table.given("duel stop A")
    assert (value(table, "A", "honor"), value(table, "A", "vice")) == (honor, vice)


def test_a_reason_has_had_its_turn_even_where_it_changed_nothing(table):
    fire(accepted(table, rules="duel.conduct=one-noble-point"), "9,1,1,1", "leg")
    assert standing(fire(table.given("duel continue A"), "9,1,1", "air")) == []
    assert standing(fire(table.given(f"duel continue A\n{VICE}"), "9,1,1", "air")) == []
