"""Views of the past that share their work must each be what a view of its own would be."""

import pytest

from campaign_ledger.projections import view as views
from campaign_ledger.projections.past_views import PastViews
from tests.kit import campaign, play


@pytest.fixture
def ends(ledger, monkeypatch):
    """The last entry of each move, in a history with early reveals and corrections."""
    monkeypatch.setattr(views, "CACHE_EVERY", 4)
    joined = campaign("duel join Anna --perk accuracy:2 --perk quickness --json").json["move"]
    prize = campaign("duel adjust Anna --points 1 --reason Prize --json").json["move"]
    for step in (f"reveal {joined}", f"undo {prize} --reason Misread", "note Dawn"):
        play("duel adjust Anna --points 2 --reason Letter\n" * 8 + step)
    return [each.entries[-1].seq for each in ledger.view().written()]


@pytest.mark.parametrize("order", [list, reversed])
def test_each_is_what_was_believed_then(ledger, ends, order):
    public = ledger.view("public")
    past = PastViews(public)
    for end in order(ends):
        alone = views.View(public.source, "public", end, snapshots=lambda upto: None)
        assert past.upto(end).state == alone.state, end


def test_a_view_folds_on_from_the_last_and_stores_nothing(ledger, ends):
    public = ledger.view("public")
    past, stored = PastViews(public), public.source.caches.places("public")
    assert past.upto(ends[-3]).campaign.roster
    later = past.upto(ends[-2])
    assert later.campaign.roster
    assert later.replayed < 10 < ends[-3]
    assert public.source.caches.places("public") == stored
