"""`verify` passes over only those moves that a correction cannot have changed."""

from unittest.mock import patch

import pytest

from campaign_ledger.domain.engine.move_order import MoveOrder
from campaign_ledger.domain.engine.revisions import RevisedHistory
from campaign_ledger.domain.engine.state import Campaign
from campaign_ledger.projections.verification import decisions
from campaign_ledger.projections.verification.waypoints import Waypoints
from tests.trust.forging import Draft, playing, start, verify_bytes

QUIET = "note Rain\n" * 40
SEASON = f"""
rule duel.perks open
duel join Anna
duel join Boris
duel adjust Anna --honor 1 --reason Letter
duel challenge Anna Boris
duel accept Boris
duel aim Anna air
duel aim Boris air
{QUIET}
duel fire Anna --dice 8,3
{QUIET}
"""


def amended(ledger, kind, line):
    with playing(ledger) as table:
        table.when(f"amend {Draft(ledger).all(kind)[0]} --with '{line}' --reason x")


def test_a_lasting_difference_is_followed_to_the_move_that_it_changes():
    with start(script=SEASON) as ledger:
        with patch.object(RevisedHistory, "_compare"):
            amended(ledger, "duel.adjust", "duel adjust Anna --honor 2 --reason Letter")
        assert ledger.verify().verdict == "failed"


def test_a_later_move_must_still_reveal_what_was_amended():
    with start(script=SEASON) as ledger:
        amended(ledger, "duel.aim", "duel aim Anna air --said Peace")
        with patch.object(decisions, "redecide", wraps=decisions.redecide) as decided:
            assert ledger.verify().verdict == "verified"
        moves = ledger.verify().moves
        assert decided.call_count < moves + 20
        draft = Draft(ledger)
    last = draft.lines.pop()["entry"]["event"]
    for seq in last["entries"]:
        draft.lines[seq - 1]["opening"].pop("revealed", None)
    assert [each.check for each in verify_bytes(draft.as_signed()).problems] == ["rules"]


def test_a_long_correction_is_passed_over_without_losing_a_move():
    prizes = "duel adjust Anna --points 1 --reason Letter\n" * 50
    with start(script="duel join Anna\n" + prizes) as ledger:
        for points in (2, 3):
            amended(ledger, "duel.adjust", f"duel adjust Anna --points {points} --reason Letter")
            with playing(ledger) as table:
                table.given("note Rain")
        view = ledger.view()
        whole, outline = list(view.standing(2)), list(view.standing_from(3))
        assert [each.move for each in outline] == [each.move for each in whole]
        assert [len(each.entries) for each in outline if not each.revisable] == [1, 1]
        assert view.campaign.games["duel"].duellists["Anna"].points == 3 + 49
        assert ledger.verify().verdict == "verified"


@pytest.mark.parametrize("count", [10, 600, 5000])
def test_there_is_always_a_near_waypoint(count):
    waypoints = Waypoints()
    for move in range(1, count + 1):
        waypoints.add(move, Campaign(title=str(move)))
    for move in range(1, count + 1):
        found = waypoints.nearest(move, MoveOrder())
        assert found.campaign.title == str(found.move)
        assert 0 <= move - found.move <= (0 if move > count - 32 else count // 200)
