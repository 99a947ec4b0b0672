import pytest

from campaign_ledger.domain.campaign.characters import Death
from campaign_ledger.domain.campaign.course import Rule
from campaign_ledger.domain.duel import Accept, Aim, Challenge, Fire, Join, Lend, Retire, Stop
from campaign_ledger.projections.duel import duels, score
from tests.domain.duel.scenes import accepted, adjust, changes, fire, roster, value


@pytest.mark.parametrize(
    ("ruling", "dice", "winner"),
    [
        ("fewer-wounds", [9, 1, 6, 3, 6, 2], "A"),
        ("fewer-wounds", [9, 1, 6, 2, 6, 3], "B"),
        ("fewer-wounds", [9, 1, 6, 2, 6, 2], None),
        ("fewer-wounds", [9, 1, 1, 1], None),
        ("death-only", [9, 1, 6, 3, 6, 2], None),
    ],
)
def test_who_wins_a_stopped_duel(rules, ruling, dice, winner):
    """Old wounds do not count."""
    accepted(rules, rulings=f"duel.victory={ruling}", before=[adjust("A", wounds=4)])
    fire(rules, dice)
    (duel,) = duels(rules.given(Stop(who="A")).view())
    assert (duel["outcome"], duel["winner"], len(duel["exchanges"])) == ("stopped", winner, 1)


@pytest.mark.parametrize("ruling", ["fewer-wounds", "death-only"])
def test_the_killer_wins_however_wounded(rules, ruling):
    accepted(rules, rulings=f"duel.victory={ruling}", before=[adjust("A", wounds=8)])
    fire(rules, [9, 1, 8, 7, 8, 1])
    (duel,) = duels(rules.view())
    assert (duel["outcome"], duel["winner"]) == ("death", "B")
    assert (value(rules, "A", "wounds"), value(rules, "B", "wounds")) == (9, 3)


def test_the_endings_own_honor_comes_before_the_score_and_later_honor_does_not_count(rules):
    fire(accepted(rules, "spotless-honor"), [9, 1, 6, 6, 1])
    assert changes(rules.when(Stop(who="A")), "honor", "points", "wounds") == [
        ("A", "honor", 1, "showed-mercy"),
        ("A", "points", 5, "victory"),
        ("A", "points", 4, "honor-at-victory"),
        ("B", "wounds", -4, "healed"),
    ]
    assert value(rules.given(adjust("A", honor=9)), "A", "points") == 9


@pytest.mark.parametrize(("ruling", "points"), [("ignored", 5), ("subtracts", -2)])
def test_negative_honor(rules, ruling, points):
    rulings = f"duel.negative-honor={ruling}"
    fire(accepted(rules, rulings=rulings, before=[adjust("A", honor=-7)]), [9, 1, 6, 9])
    assert value(rules, "A", "points") == points


@pytest.mark.parametrize("by_gm", [False, True])
@pytest.mark.parametrize(("ruling", "points"), [("kept", 5), ("forfeited", 0)])
def test_the_score_of_the_dead(rules, ruling, points, by_gm):
    fire(accepted(rules, rulings=f"duel.dead-score={ruling}"), [9, 1, 6, 9])
    if by_gm:
        rules.given(Death(who="A", reason="x"))
    else:
        rules.given(Challenge(who="C", opponent="A"), Accept(who="A"), Aim(who="A"), Aim(who="C"))
        rules.given(Fire(who="A"), dice=[9, 1, 9, 9])
    assert (value(rules, "A", "points"), value(rules, "A", "victories")) == (points, 1)


def test_a_change_of_ruling_recounts_nothing(rules):
    fire(accepted(rules), [9, 1, 6, 9])
    rules.given(Death(who="A", reason="x"), Rule(ruling="duel.dead-score", value="forfeited"))
    assert value(rules, "A", "points") == 5


def test_medicine_is_lent_once(rules):
    roster(rules, "medicine").given(adjust("B", wounds=7))
    assert "lacks the perk" in str(rules.refuses(Lend(who="C", patient="B")))
    assert "no wounds" in str(rules.refuses(Lend(who="A", patient="C")))
    assert "another duellist" in str(rules.refuses(Lend(who="A", patient="A")))
    assert changes(rules.when(Lend(who="A", patient="B")), "wounds") == [
        ("B", "wounds", -7, "treated")
    ]
    assert "already lent" in str(
        rules.given(adjust("B", wounds=1)).refuses(Lend(who="A", patient="B"))
    )


@pytest.mark.parametrize(
    ("given", "rule"), [(Retire(who="B"), "retired"), (Retire(who="A"), "retired")]
)
def test_medicine_needs_both_in_the_game(rules, given, rule):
    roster(rules, "medicine").given(adjust("B", wounds=7), given)
    assert rules.refuses(Lend(who="A", patient="B")).rule == rule


def test_medicine_is_not_lent_in_a_begun_duel(rules):
    fire(accepted(rules, "medicine", before=[adjust("C", wounds=3)]), [9, 1, 1, 1])
    assert rules.refuses(Lend(who="A", patient="C")).rule == "duel.begun"


@pytest.mark.parametrize("amount", [{"vice": -1}, {"wounds": -1}, {"wounds": 9}])
def test_adjustments_stay_within_bounds(rules, amount):
    assert roster(rules).refuses(adjust("A", **amount)).rule == "duel.adjust"


def test_standings_share_ranks_and_list_every_noble(rules):
    roster(rules).given(
        Join(name="E", commoner=True),
        adjust("D", points=9),
        adjust("C", points=4),
        adjust("B", points=4),
        Retire(who="B"),
        Death(who="C", reason="x"),
    )
    rows = score(rules.view())["standings"]
    assert [(each["rank"], each["name"]) for each in rows] == [
        (1, "D"),
        (2, "B"),
        (2, "C"),
        (4, "A"),
    ]
