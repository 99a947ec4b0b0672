import pytest

from campaign_ledger.domain.duel import Challenge, Continue, Join, Stop
from tests.domain.duel.scenes import accepted, adjust, changes, fire, roster, standing, sums, value
from tests.domain.table import of_kind


@pytest.mark.parametrize(
    ("a", "b", "rule", "expected"),
    [
        ("quickness", "", "order", {"quickness": 1}),
        ("quickness:2", "", "order", {"quickness": 2}),
        ("accuracy", "", "shot", {"accuracy": 1}),
        ("accuracy:2", "", "shot", {"accuracy": 2}),
        ("", "endurance", "wound", {"endurance": -1}),
        ("", "endurance:2", "wound", {"endurance": -2}),
        ("endurance:2", "", "wound", {}),
        ("angel-of-death", "", "wound", {"angel-of-death": 1}),
        ("", "angel-of-death", "wound", {}),
        ("", "sarcasm", "shot", {"sarcasm": -1}),
        ("", "sarcasm", "order", {}),
        ("cold-blood", "sarcasm mark-of-vice", "shot", {}),
        ("cold-blood", "mark-of-vice", "order", {}),
    ],
)
def test_a_perk_changes_its_own_roll(rules, a, b, rule, expected):
    events = fire(accepted(rules, a, b), [10, 1, 10, 3], b="air")
    assert sums(events, rule, "A") == [expected]


@pytest.mark.parametrize(
    ("perk", "by_exchange"), [("hot-temper", [2, 0, 0]), ("observant", [0, 2, 2])]
)
def test_reaction_by_exchange(rules, perk, by_exchange):
    accepted(rules, perk)
    for bonus in by_exchange:
        events = fire(rules, [9, 1], "air", "air")
        assert sums(events, "order", "A") == [{perk: bonus} if bonus else {}]
        rules.given(Continue(who="A"))


def test_iron_will_ignores_a_severe_wound(rules):
    before = [adjust("A", wounds=6), adjust("B", wounds=6)]
    events = fire(accepted(rules, "iron-will", before=before), [9, 1, 1, 1])
    assert sums(events, "order", "A") == sums(events, "shot", "A") == [{}]
    assert sums(events, "order", "B") == sums(events, "shot", "B") == [{"severe-wound": -2}]


@pytest.mark.parametrize(("perk", "what"), [("spotless-honor", "honor"), ("mark-of-vice", "vice")])
def test_a_starting_value_is_an_event(rules, perk, what):
    assert standing(rules.when(Join(name="A", perks=[perk]))) == [("A", what, 3, "start")]


def test_medicine_heals_fully_after_a_duel(rules):
    fire(accepted(rules, "medicine"), [9, 1, 6, 8, 8, 8])
    assert changes(rules.when(Stop(who="A")), "wounds") == [
        ("A", "wounds", -8, "healed"),
        ("B", "wounds", -4, "healed"),
    ]


@pytest.mark.parametrize(("who", "opponent"), [("A", "B"), ("B", "A")])
def test_a_socialite_learns_perks_when_a_challenge_passes(rules, who, opponent):
    events = roster(rules, "socialite", "accuracy:2").when(Challenge(who=who, opponent=opponent))
    learned = {each.learner: each.perks for each in of_kind(events, "duel.perks-learned")}
    assert learned == {"A": {"accuracy": 2}, "B": None}


@pytest.mark.parametrize(
    ("perks", "why"),
    [
        ("quickness:2 accuracy:2", "cost 4"),
        ("quickness quickness", "twice"),
        ("quickness:3", "no level 3"),
        ("quickness:0", "no level 0"),
        ("fortune:2", "no level 2"),
        ("spotless-honor mark-of-vice", "excludes"),
        ("cold-blood hot-temper", "excludes"),
        ("quikness", "Did you mean quickness"),
    ],
)
def test_illegal_perks(rules, perks, why):
    assert why in str(rules.refuses(Join(name="A", perks=perks.split())))


def test_fewer_than_three_points_is_a_warning(rules):
    rules.when(Join(name="A", perks=["accuracy:2"]))
    assert "2 of 3" in str(*rules.warnings)
    rules.when(Join(name="B", perks=["accuracy:2", "fortune"]))
    assert not rules.warnings


@pytest.mark.parametrize(
    ("typed", "perks"),
    [
        ("Быстрота 2", {"quickness": 2}),
        ("быстрота:2", {"quickness": 2}),
        ("Quickness 2", {"quickness": 2}),
        ("Твёрдая воля", {"iron-will": 1}),
        ("Светская Львица", {"socialite": 1}),
        ("Angel of Death", {"angel-of-death": 1}),
    ],
)
def test_perks_as_typed(rules, typed, perks):
    assert value(rules.given(Join(name="A", perks=[typed])), "A", "perks") == perks
