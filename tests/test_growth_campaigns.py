import pytest

from benchmarks.growth_campaigns import fight, roster, season
from campaign_ledger.storage import Ledger


def points(made):
    with Ledger.open(made.ledger) as ledger:
        assert ledger.verify().verdict == "verified"
        return [each.points for each in ledger.view().campaign.games["duel"].duellists.values()]


@pytest.mark.parametrize("trace", ["passing", "lasting"])
def test_only_lasting_corrections_change_the_points(tmp_path, trace):
    plain, corrected = season(tmp_path, 50), season(tmp_path, 50, 2, trace)
    assert corrected.script.read_text("utf-8").count("amend") == 2
    assert (points(plain) == points(corrected)) is (trace == "passing")


def test_a_fight_and_a_roster_have_the_size_asked_for(tmp_path):
    for made in (fight(tmp_path, 4), roster(tmp_path, 4)):
        with Ledger.open(made.ledger) as ledger:
            assert len(ledger.view().campaign.roster) == 4
