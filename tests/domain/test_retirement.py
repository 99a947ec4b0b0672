"""`retire`, in any game."""

from campaign_ledger.application import Seat
from tests.kit import campaign, play

BANDITS = """
3x3 join Hero
3x3 join "Tall bandit"
3x3 join "Short bandit"
death Tall --reason "An axe"
"""


def test_the_living_retire_and_the_dead_stay_dead(table):
    table.given(BANDITS + "retire Tall Short")
    shown = [table.show(name) for name in ("Hero", "Tall", "Short")]
    assert [(each["status"], each["listed"]) for each in shown] == [
        ("active", True),
        ("dead", False),
        ("retired", False),
    ]
    assert "already off the lists" in str(table.refuses("retire Hero Short"))
    assert table.refuses("3x3 check Short strength").rule == "retired"


def test_they_leave_the_lists_and_pickers_and_keep_their_history(ledger):
    play(BANDITS + "retire Tall Short")
    listing = campaign("show").out
    assert ("Hero" in listing, "bandit" in listing) == (True, False)
    assert "still found by name: 2" in listing
    forms = Seat(ledger, "gm").moves()
    offered = {str(each.value) for f in forms for field in f.fields for each in field.choices or ()}
    assert ("Hero" in offered, [each for each in offered if "bandit" in each]) == (True, [])
    assert [each["total"] for each in campaign("why Tall hits --json").json] == [9]
    campaign("undo --reason Slip")
    assert "Short bandit" in campaign("show").out


def test_a_challenge_lapses_with_whoever_retires(ledger):
    play("duel join Anna\nduel join Boris\nduel challenge Anna Boris\nretire Boris")
    assert [each["outcome"] for each in campaign("duels --json").json] == ["lapsed"]
