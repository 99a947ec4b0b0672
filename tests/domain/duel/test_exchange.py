import pytest

from tests.domain.duel.scenes import accepted, faces, fire, shooters, sums, value
from tests.kit import of_kind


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
def test_each_aim_hits_on_six_and_no_lower(table, aim, to_hit, to_wound):
    accepted(table)
    fire(table, f"9,1,{5 - to_hit}", aim, "air")
    assert value(table, "B", "wounds") == 0
    fire(table.given("duel continue A"), f"9,1,{6 - to_hit},4", aim, "air")
    assert value(table, "B", "wounds") == 4 + to_wound


def test_the_order_is_rolled_even_if_both_fire_in_the_air(table):
    events = fire(accepted(table), "3,8", "air", "air")
    assert (faces(events), shooters(events)) == ([3, 8], ["B", "A"])


@pytest.mark.parametrize("delay", [1, 2, 3])
def test_delay_trades_reaction_for_accuracy(table, delay):
    events = fire(accepted(table), "9,1,1", f"--delay {delay}", "air")
    assert sums(events, "order", "A") == [{"delay": -delay}]
    assert sums(events, "shot", "A") == [{"delay": delay}]


@pytest.mark.parametrize("delay", [-1, 4])
def test_a_delay_is_from_0_to_3(table, delay):
    assert accepted(table).refuses(f"duel aim A --delay {delay}").rule == "duel.delay"


def test_no_face_hits_or_misses_by_itself(table):
    before = "duel adjust A --vice 6 --reason x\nduel adjust B --wounds 5 --reason x"
    # B: 10 - 1 aim - 2 wound - 2 fear = 5. A: 1 + 2 accuracy + 3 delay = 6.
    events = fire(accepted(table, "accuracy:2", before=before), "1,10,10,1,1", "--delay 3", "arm")
    assert [(e.who, e.hit) for e in of_kind(events, "duel.shot-landed")] == [
        ("B", False),
        ("A", True),
    ]


@pytest.mark.parametrize(
    ("dice", "other", "aim"),
    [("1,9,1", "body", "air"), ("1,9", "air", "air"), ("9,1,1,1", "body", "head")],
)
def test_spare_fires_in_the_air_only_when_second(table, dice, other, aim):
    events = fire(accepted(table), dice, "head --spare", other)
    assert [each.aim for each in of_kind(events, "duel.shot-fired") if each.who == "A"] == [aim]


@pytest.mark.parametrize(
    ("wounds", "penalty"), [(1, {}), (4, {}), (5, {"severe-wound": -2}), (8, {"severe-wound": -2})]
)
def test_the_first_wound_hinders_the_second_shot(table, wounds, penalty):
    assert sums(fire(accepted(table), f"9,1,6,{wounds},1"), "shot", "B") == [penalty]


@pytest.mark.parametrize(("old", "new"), [(0, 9), (8, 1), (4, 10)])
def test_nine_kills_and_there_is_no_second_shot(table, old, new):
    accepted(table, before=f"duel adjust B --wounds {old} --points 1 --reason x")
    assert shooters(fire(table, f"9,1,6,{new}")) == ["A"]
    assert (table.show("B")["status"], value(table, "B", "wounds")) == ("dead", old + new)


@pytest.mark.parametrize(("vice", "fear"), [(2, 0), (3, 1), (5, 1), (6, 2), (12, 2)])
def test_fear(table, vice, fear):
    events = fire(accepted(table, before=f"duel adjust B --vice {vice} --reason x"), "9,1,1,1")
    assert (
        sums(events, "order", "A") == sums(events, "shot", "A") == [{"fear": -fear} if fear else {}]
    )


def test_vice_lost_by_a_shot_in_the_air_no_longer_frightens(table):
    events = fire(accepted(table, b="mark-of-vice"), "1,9,1", b="air")
    assert (sums(events, "order", "A"), sums(events, "shot", "A")) == ([{"fear": -1}], [{}])


@pytest.mark.parametrize(
    ("ruling", "dice", "first"), [("reroll", "5,5,7,7,2,3", "B"), ("challenger-first", "5,5", "A")]
)
def test_a_tie(table, ruling, dice, first):
    events = fire(accepted(table, rules=f"duel.tie={ruling}"), dice, "air", "air")
    assert shooters(events)[0] == first


@pytest.mark.parametrize("least", [0, 1])
def test_the_least_wound(table, least):
    fire(accepted(table, b="endurance:2", rules=f"duel.least-wound={least}"), "9,1,9,1,1", "leg")
    assert value(table, "B", "wounds") == least


def test_both_must_declare_for_each_exchange(table):
    accepted(table).given("duel aim A")
    assert "`duel aim` for B" in str(table.refuses("duel fire A"))
    fire(table, "9,1,1,1")
    assert table.refuses("duel aim B").rule == table.refuses("duel fire B").rule == "duel.decision"
    assert "for A, B" in str(table.given("duel continue A").refuses("duel fire A"))


def test_a_declaration_is_replaced_as_a_whole(table):
    accepted(table).given("duel aim A head --delay 3 --spare")
    events = fire(table, "1,9,1,1", "leg")
    assert [(e.aim, e.delay) for e in of_kind(events, "duel.shot-fired") if e.who == "A"] == [
        ("leg", 0)
    ]


def test_the_challenger_alone_decides_and_only_after_an_exchange(table):
    assert "after an exchange" in str(accepted(table).refuses("duel stop A"))
    fire(table, "9,1,1,1")
    assert "Only the challenger" in str(table.refuses("duel stop B"))
    assert "Only the challenger" in str(table.refuses("duel continue B"))


@pytest.mark.parametrize(
    ("dice", "why"),
    [
        ("9,1,6", "too few faces: the next roll is duel.wound"),
        ("9,1,1,1,4", "1 face too many"),
        ("9,11", "11 is not a possible face for duel.order"),
    ],
)
def test_entered_faces_must_be_exactly_right(table, dice, why):
    accepted(table).given("duel aim A\nduel aim B")
    assert why in str(table.refuses(f"duel fire A --dice {dice}"))


def test_a_plan_stands_for_every_exchange_without_a_declaration(table):
    accepted(table, before="duel plan A arm\nduel plan B air")
    aims = []
    for declared in ("note -", "duel aim A head", "note -"):
        events = table.given(declared).when("duel fire A --dice 9,1,1")
        aims += [each.aim for each in of_kind(events, "duel.shot-fired")]
        table.given("duel continue A")
    assert aims == ["arm", "air", "head", "air", "arm", "air"]


@pytest.mark.parametrize(
    ("then", "dice", "continues"),
    [
        ("stop", "9,1,1,1", False),
        ("continue", "9,1,6,2,1", True),
        ("until-wounded", "9,1,1,1", True),
        ("until-wounded", "9,1,6,2,1", False),
        ("until-wounded", "9,1,1,6,2", False),
    ],
)
def test_a_plan_decides_for_the_challenger(table, then, dice, continues):
    accepted(table).given(f"duel plan A --then {then}\nduel aim B")
    (decided,) = of_kind(table.when(f"duel fire A --dice {dice}"), "duel.decided")
    assert decided.continues is continues


def test_a_plan_lasts_one_duel_and_outlives_a_later_one_that_lapses(table):
    accepted(table).given("""
        duel challenge A C
        duel accept C
        duel plan A --then stop
        duel retire C
        duel aim B
        duel fire A --dice 9,1,1,1
        duel challenge A B
        duel accept B
        duel aim B
    """)
    assert "`duel aim` for A" in str(table.refuses("duel fire A"))


def test_the_challenged_cannot_plan_a_decision(table):
    assert accepted(table).refuses("duel plan B --then stop").rule == "duel.plan"
