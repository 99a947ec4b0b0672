"""Rows that a writer still holds must read as the stored ones do."""

from campaign_ledger.domain.campaign.course import Note
from campaign_ledger.domain.dice.moves import FreeRoll


def _seen(view, after):
    return [(each.seq, each.event, each.opening) for each in view.entries(after)]


def test_a_batch_shows_each_viewer_what_the_ledger_will(kept):
    before = kept.view().size
    with kept.batch() as batch:
        batch.record(FreeRoll(expression="d6", hidden=True))
        within = {viewer: _seen(batch.view(viewer), before) for viewer in ("gm", "public")}
    assert within == {viewer: _seen(kept.view(viewer), before) for viewer in within}
    assert within["gm"] != within["public"]


def test_the_first_move_under_a_key_stays(kept):
    with kept.batch() as batch:
        first, second = (batch.record(Note(text=text)).move for text in "ab")
        batch.save_key("early", first)
    with kept.batch() as batch:
        for key in ("early", "late"):
            batch.save_key(key, second)
        batch.save_key("late", first)
        within = [batch.move_with_key(key) for key in ("early", "late", "never")]
    assert within == [first, second, None]
    assert [kept.store().move_with_key(key) for key in ("early", "late")] == [first, second]
