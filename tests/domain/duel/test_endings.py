import pytest

from campaign_ledger.projections.duel import duels, score
from tests.domain.duel.scenes import accepted, changes, fire, roster, value


@pytest.mark.parametrize(
    ("ruling", "dice", "winner"),
    [
        ("fewer-wounds", "9,1,6,3,6,2", "A"),
        ("fewer-wounds", "9,1,6,2,6,3", "B"),
        ("fewer-wounds", "9,1,6,2,6,2", None),
        ("fewer-wounds", "9,1,1,1", None),
        ("death-only", "9,1,6,3,6,2", None),
    ],
)
def test_who_wins_a_stopped_duel(table, ruling, dice, winner):
    """Old wounds do not count."""
    accepted(table, rules=f"duel.victory={ruling}", before="duel adjust A --wounds 4 --reason x")
    fire(table, dice)
    (duel,) = duels(table.given("duel stop A").batch.view())
    assert (duel["outcome"], duel["winner"], len(duel["exchanges"])) == ("stopped", winner, 1)


@pytest.mark.parametrize("ruling", ["fewer-wounds", "death-only"])
def test_the_killer_wins_however_wounded(table, ruling):
    accepted(table, rules=f"duel.victory={ruling}", before="duel adjust A --wounds 8 --reason x")
    fire(table, "9,1,8,7,8,1")
    (duel,) = duels(table.batch.view())
    assert (duel["outcome"], duel["winner"]) == ("death", "B")
    assert (value(table, "A", "wounds"), value(table, "B", "wounds")) == (9, 3)


def test_the_endings_own_honor_comes_before_the_score_and_later_honor_does_not_count(table):
    fire(accepted(table, "spotless-honor"), "9,1,6,6,1")
    assert changes(table.when("duel stop A"), "honor", "points", "wounds") == [
        ("A", "honor", 1, "showed-mercy"),
        ("A", "points", 5, "victory"),
        ("A", "points", 4, "honor-at-victory"),
        ("B", "wounds", -4, "healed"),
    ]
    assert value(table.given("duel adjust A --honor 9 --reason x"), "A", "points") == 9


@pytest.mark.parametrize(("ruling", "points"), [("ignored", 5), ("subtracts", -2)])
def test_negative_honor(table, ruling, points):
    rules = f"duel.negative-honor={ruling}"
    fire(accepted(table, rules=rules, before="duel adjust A --honor -7 --reason x"), "9,1,6,9")
    assert value(table, "A", "points") == points


@pytest.mark.parametrize("by_gm", [False, True])
@pytest.mark.parametrize(("ruling", "points"), [("kept", 5), ("forfeited", 0)])
def test_the_score_of_the_dead(table, ruling, points, by_gm):
    fire(accepted(table, rules=f"duel.dead-score={ruling}"), "9,1,6,9")
    if by_gm:
        table.given("death A --reason x")
    else:
        table.given("duel challenge C A\nduel accept A\nduel aim A\nduel aim C")
        table.given("duel fire A --dice 9,1,9,9")
    assert (value(table, "A", "points"), value(table, "A", "victories")) == (points, 1)


def test_a_change_of_ruling_recounts_nothing(table):
    fire(accepted(table), "9,1,6,9")
    table.given("death A --reason x\nrule duel.dead-score forfeited")
    assert value(table, "A", "points") == 5


def test_medicine_is_lent_once(table):
    roster(table, "medicine").given("duel adjust B --wounds 7 --reason x")
    assert "lacks the perk" in str(table.refuses("duel lend C B"))
    assert "no wounds" in str(table.refuses("duel lend A C"))
    assert "another duellist" in str(table.refuses("duel lend A A"))
    assert changes(table.when("duel lend A B"), "wounds") == [("B", "wounds", -7, "treated")]
    assert "already lent" in str(
        table.given("duel adjust B --wounds 1 --reason x").refuses("duel lend A B")
    )


@pytest.mark.parametrize(
    ("given", "rule"), [("duel retire B", "retired"), ("duel retire A", "retired")]
)
def test_medicine_needs_both_in_the_game(table, given, rule):
    roster(table, "medicine").given(f"duel adjust B --wounds 7 --reason x\n{given}")
    assert table.refuses("duel lend A B").rule == rule


def test_medicine_is_not_lent_in_a_begun_duel(table):
    fire(accepted(table, "medicine", before="duel adjust C --wounds 3 --reason x"), "9,1,1,1")
    assert table.refuses("duel lend A C").rule == "duel.begun"


@pytest.mark.parametrize("option", ["--vice -1", "--wounds -1", "--wounds 9"])
def test_adjustments_stay_within_bounds(table, option):
    assert roster(table).refuses(f"duel adjust A {option} --reason x").rule == "duel.adjust"


def test_standings_share_ranks_and_list_every_noble(table):
    roster(table).given("""
        duel join E --commoner
        duel adjust D --points 9 --reason x
        duel adjust C --points 4 --reason x
        duel adjust B --points 4 --reason x
        duel retire B
        death C --reason x
    """)
    rows = score(table.batch.view())["standings"]
    assert [(each["rank"], each["name"]) for each in rows] == [
        (1, "D"),
        (2, "B"),
        (2, "C"),
        (4, "A"),
    ]
