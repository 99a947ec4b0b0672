import pytest

from tests.domain.duel.scenes import accepted, changes, fire, roster, standing, sums, value
from tests.kit import of_kind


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
def test_a_perk_changes_its_own_roll(table, a, b, rule, expected):
    events = fire(accepted(table, a, b), "10,1,10,3", b="air")
    assert sums(events, rule, "A") == [expected]


@pytest.mark.parametrize(
    ("perk", "by_exchange"), [("hot-temper", [2, 0, 0]), ("observant", [0, 2, 2])]
)
def test_reaction_by_exchange(table, perk, by_exchange):
    accepted(table, perk)
    for bonus in by_exchange:
        events = fire(table, "9,1", "air", "air")
        assert sums(events, "order", "A") == [{perk: bonus} if bonus else {}]
        table.given("duel continue A")


def test_iron_will_ignores_a_severe_wound(table):
    before = "duel adjust A --wounds 6 --reason x\nduel adjust B --wounds 6 --reason x"
    events = fire(accepted(table, "iron-will", before=before), "9,1,1,1")
    assert sums(events, "order", "A") == sums(events, "shot", "A") == [{}]
    assert sums(events, "order", "B") == sums(events, "shot", "B") == [{"severe-wound": -2}]


@pytest.mark.parametrize(("perk", "what"), [("spotless-honor", "honor"), ("mark-of-vice", "vice")])
def test_a_starting_value_is_an_event(table, perk, what):
    assert standing(table.when(f"duel join A --perk {perk}")) == [("A", what, 3, "start")]


def test_medicine_heals_fully_after_a_duel(table):
    fire(accepted(table, "medicine"), "9,1,6,8,8,8")
    assert changes(table.when("duel stop A"), "wounds") == [
        ("A", "wounds", -8, "healed"),
        ("B", "wounds", -4, "healed"),
    ]


@pytest.mark.parametrize("challenge", ["A B", "B A"])
def test_a_socialite_learns_perks_when_a_challenge_passes(table, challenge):
    events = roster(table, "socialite", "accuracy:2").when(f"duel challenge {challenge}")
    learned = {each.learner: each.perks for each in of_kind(events, "duel.perks-learned")}
    assert learned == {"A": {"accuracy": 2}, "B": None}


@pytest.mark.parametrize(
    ("perks", "why"),
    [
        ("--perk quickness:2 --perk accuracy:2", "cost 4"),
        ("--perk quickness --perk quickness", "twice"),
        ("--perk quickness:3", "no level 3"),
        ("--perk quickness:0", "no level 0"),
        ("--perk fortune:2", "no level 2"),
        ("--perk spotless-honor --perk mark-of-vice", "excludes"),
        ("--perk cold-blood --perk hot-temper", "excludes"),
        ("--perk quikness", "Did you mean quickness"),
    ],
)
def test_illegal_perks(table, perks, why):
    assert why in str(table.refuses(f"duel join A {perks}"))


def test_fewer_than_three_points_is_a_warning(table):
    table.when("duel join A --perk accuracy:2")
    assert "2 of 3" in str(*table.last.warnings)
    table.when("duel join B --perk accuracy:2 --perk fortune")
    assert not table.last.warnings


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
def test_perks_as_typed(table, typed, perks):
    assert value(table.given(f'duel join A --perk "{typed}"'), "A", "perks") == perks
