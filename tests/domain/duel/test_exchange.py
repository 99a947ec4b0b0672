import pytest

from campaign_ledger.domain.duel import Accept, Aim, Challenge, Continue, Fire, Plan, Retire, Stop
from tests.domain.duel.scenes import accepted, adjust, faces, fire, shooters, sums, value
from tests.domain.table import of_kind


@pytest.mark.parametrize(
    ("aim", "to_hit", "to_wound"),
    [
        ("body", 0, 0),
        ("arm", -1, -1),
        ("leg", -1, -1),
        ("head", -1, 1),
        ("belly", -1, 1),
        ("chest", -1, 1),
        ("в голову", -1, 1),
        ("Нога", -1, -1),
    ],
)
def test_each_aim_hits_on_six_and_no_lower(rules, aim, to_hit, to_wound):
    accepted(rules)
    fire(rules, [9, 1, 5 - to_hit], aim, "air")
    assert value(rules, "B", "wounds") == 0
    fire(rules.given(Continue(who="A")), [9, 1, 6 - to_hit, 4], aim, "air")
    assert value(rules, "B", "wounds") == 4 + to_wound


def test_the_order_is_rolled_even_if_both_fire_in_the_air(rules):
    events = fire(accepted(rules), [3, 8], "air", "air")
    assert (faces(events), shooters(events)) == ([3, 8], ["B", "A"])


@pytest.mark.parametrize("delay", [1, 2, 3])
def test_delay_trades_reaction_for_accuracy(rules, delay):
    events = fire(accepted(rules), [9, 1, 1], b="air", delay=delay)
    assert sums(events, "order", "A") == [{"delay": -delay}]
    assert sums(events, "shot", "A") == [{"delay": delay}]


@pytest.mark.parametrize("delay", [-1, 4])
def test_a_delay_is_from_0_to_3(rules, delay):
    assert accepted(rules).refuses(Aim(who="A", delay=delay)).rule == "duel.delay"


def test_no_face_hits_or_misses_by_itself(rules):
    before = [adjust("A", vice=6), adjust("B", wounds=5)]
    # B: 10 - 1 aim - 2 wound - 2 fear = 5. A: 1 + 2 accuracy + 3 delay = 6.
    events = fire(accepted(rules, "accuracy:2", before=before), [1, 10, 10, 1, 1], b="arm", delay=3)
    assert [(e.who, e.hit) for e in of_kind(events, "duel.shot-landed")] == [
        ("B", False),
        ("A", True),
    ]


@pytest.mark.parametrize(
    ("dice", "other", "aim"),
    [([1, 9, 1], "body", "air"), ([1, 9], "air", "air"), ([9, 1, 1, 1], "body", "head")],
)
def test_spare_fires_in_the_air_only_when_second(rules, dice, other, aim):
    events = fire(accepted(rules), dice, "head", other, spare=True)
    assert [each.aim for each in of_kind(events, "duel.shot-fired") if each.who == "A"] == [aim]


@pytest.mark.parametrize(
    ("wounds", "penalty"), [(1, {}), (4, {}), (5, {"severe-wound": -2}), (8, {"severe-wound": -2})]
)
def test_the_first_wound_hinders_the_second_shot(rules, wounds, penalty):
    assert sums(fire(accepted(rules), [9, 1, 6, wounds, 1]), "shot", "B") == [penalty]


@pytest.mark.parametrize(("old", "new"), [(0, 9), (8, 1), (4, 10)])
def test_nine_kills_and_there_is_no_second_shot(rules, old, new):
    accepted(rules, before=[adjust("B", wounds=old, points=1)])
    assert shooters(fire(rules, [9, 1, 6, new])) == ["A"]
    assert (rules.show("B")["status"], value(rules, "B", "wounds")) == ("dead", old + new)


@pytest.mark.parametrize(("vice", "fear"), [(2, 0), (3, 1), (5, 1), (6, 2), (12, 2)])
def test_fear(rules, vice, fear):
    events = fire(accepted(rules, before=[adjust("B", vice=vice)]), [9, 1, 1, 1])
    assert (
        sums(events, "order", "A") == sums(events, "shot", "A") == [{"fear": -fear} if fear else {}]
    )


def test_vice_lost_by_a_shot_in_the_air_no_longer_frightens(rules):
    events = fire(accepted(rules, b="mark-of-vice"), [1, 9, 1], b="air")
    assert (sums(events, "order", "A"), sums(events, "shot", "A")) == ([{"fear": -1}], [{}])


@pytest.mark.parametrize(
    ("ruling", "dice", "first"),
    [("reroll", [5, 5, 7, 7, 2, 3], "B"), ("challenger-first", [5, 5], "A")],
)
def test_a_tie(rules, ruling, dice, first):
    events = fire(accepted(rules, rulings=f"duel.tie={ruling}"), dice, "air", "air")
    assert shooters(events)[0] == first


@pytest.mark.parametrize("least", [0, 1])
def test_the_least_wound(rules, least):
    fire(
        accepted(rules, b="endurance:2", rulings=f"duel.least-wound={least}"),
        [9, 1, 9, 1, 1],
        "leg",
    )
    assert value(rules, "B", "wounds") == least


def test_both_must_declare_for_each_exchange(rules):
    accepted(rules).given(Aim(who="A"))
    assert "`duel.aim` for B" in str(rules.refuses(Fire(who="A")))
    fire(rules, [9, 1, 1, 1])
    assert rules.refuses(Aim(who="B")).rule == rules.refuses(Fire(who="B")).rule == "duel.decision"
    assert "for A, B" in str(rules.given(Continue(who="A")).refuses(Fire(who="A")))


def test_a_declaration_is_replaced_as_a_whole(rules):
    accepted(rules).given(Aim(who="A", aim="head", delay=3, spare=True))
    events = fire(rules, [1, 9, 1, 1], "leg")
    assert [(e.aim, e.delay) for e in of_kind(events, "duel.shot-fired") if e.who == "A"] == [
        ("leg", 0)
    ]


def test_the_challenger_alone_decides_and_only_after_an_exchange(rules):
    assert "after an exchange" in str(accepted(rules).refuses(Stop(who="A")))
    fire(rules, [9, 1, 1, 1])
    assert "Only the challenger" in str(rules.refuses(Stop(who="B")))
    assert "Only the challenger" in str(rules.refuses(Continue(who="B")))


@pytest.mark.parametrize(
    ("dice", "why"),
    [
        ([9, 1, 6], "too few faces: the next roll is duel.wound"),
        ([9, 1, 1, 1, 4], "1 face too many"),
        ([9, 11], "11 is not a possible face for duel.order"),
    ],
)
def test_entered_faces_must_be_exactly_right(rules, dice, why):
    accepted(rules).given(Aim(who="A"), Aim(who="B"))
    assert why in str(rules.refuses(Fire(who="A"), dice=dice))


def test_a_plan_stands_for_every_exchange_without_a_declaration(rules):
    accepted(rules, before=[Plan(who="A", aim="arm"), Plan(who="B", aim="air")])
    aims = []
    for declared in ([], [Aim(who="A", aim="head")], []):
        events = rules.given(*declared).when(Fire(who="A"), dice=[9, 1, 1])
        aims += [each.aim for each in of_kind(events, "duel.shot-fired")]
        rules.given(Continue(who="A"))
    assert aims == ["arm", "air", "head", "air", "arm", "air"]


@pytest.mark.parametrize(
    ("then", "dice", "continues"),
    [
        ("stop", [9, 1, 1, 1], False),
        ("continue", [9, 1, 6, 2, 1], True),
        ("until-wounded", [9, 1, 1, 1], True),
        ("until-wounded", [9, 1, 6, 2, 1], False),
        ("until-wounded", [9, 1, 1, 6, 2], False),
    ],
)
def test_a_plan_decides_for_the_challenger(rules, then, dice, continues):
    accepted(rules).given(Plan(who="A", then=then), Aim(who="B"))
    (decided,) = of_kind(rules.when(Fire(who="A"), dice=dice), "duel.decided")
    assert decided.continues is continues


def test_a_plan_lasts_one_duel_and_outlives_a_later_one_that_lapses(rules):
    accepted(rules).given(
        Challenge(who="A", opponent="C"),
        Accept(who="C"),
        Plan(who="A", then="stop"),
        Retire(who="C"),
        Aim(who="B"),
    )
    rules.when(Fire(who="A"), dice=[9, 1, 1, 1])
    rules.given(Challenge(who="A", opponent="B"), Accept(who="B"), Aim(who="B"))
    assert "`duel.aim` for A" in str(rules.refuses(Fire(who="A")))


def test_the_challenged_cannot_plan_a_decision(rules):
    assert accepted(rules).refuses(Plan(who="B", then="stop")).rule == "duel.plan"
