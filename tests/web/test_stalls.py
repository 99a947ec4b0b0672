from concurrent.futures import ThreadPoolExecutor
from threading import Event

from campaign_ledger.projections.view import View
from tests.kit import campaign


def test_one_seats_long_reading_holds_up_no_other(sit, monkeypatch):
    campaign("duel join Anna")
    anna, spectator = sit("Anna"), sit("public")
    campaign("roll d6")
    reading, released, fold = Event(), Event(), View._folded

    def slow_for_anna(view):
        if view.viewer == "Anna":
            reading.set()
            released.wait(60)
        return fold(view)

    monkeypatch.setattr(View, "_folded", slow_for_anna)
    with ThreadPoolExecutor() as pool:
        slow = pool.submit(anna.get)
        try:
            assert reading.wait(30)
            assert pool.submit(spectator.get).result(30).status_code == 200
            assert not slow.done()
        finally:
            released.set()
