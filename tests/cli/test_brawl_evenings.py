"""The example evenings of 3x3 and magic, whose scripts hold their own worked results."""

import pytest

from campaign_ledger.projections.timeline import timeline
from campaign_ledger.wording.three_by_three.report import REPORT
from tests.kit import ROOT, campaign


@pytest.mark.parametrize("game", ["three_by_three", "magic"])
def test_an_evening_comes_out_as_worked_and_verifies(ledger, game):
    campaign("import", ROOT / "examples" / f"{game}_evening.play")
    assert sum(1 for each in ledger.view().standing() if each.move) >= 60
    assert (ledger.verify().verdict, ledger.verify(viewer="public").problems) == ("verified", [])


def test_a_fight_whose_sides_change_is_one_fight_in_the_report(ledger):
    campaign("import", ROOT / "examples" / "three_by_three_evening.play")
    finder = REPORT.bout_finder()
    over = [bout for moment in timeline(ledger.view()) for bout in finder.follow(moment)]
    yard, office = *over, *finder.rest()
    thugs = ("Thug 1", "Thug 2", "Thug 3")
    assert yard.sides == (("Marta", "Yegor", "Lev"), thugs, ("Hound",))
    assert (yard.over, office.sides) == (True, (("Marta", "A hooded man"),))
