"""The console's switch, the server's own draw, and players' moves during a call."""

from contextlib import closing

import pytest

from campaign_ledger.application.club import Club
from campaign_ledger.application.drawer import Drawer
from tests.beacon import kit
from tests.beacon.kit import READY, ROUNDS
from tests.kit import campaign, play
from tests.trust import forging
from tests.web.kit import Guest, client_of


@pytest.fixture
def sit(clock):
    """Its server has no thread of its own, so only the test draws."""
    with forging.start(script=READY, table_size=64):
        client = client_of()
        with closing(client.app.state.club):
            yield lambda whom: Guest(client, whom)


def post_move(guest, status, **move):
    headers = {"Authorization": f"Bearer {guest.token}"}
    answer = guest.client.post(f"/api/{guest.campaign}/moves", json={"move": move}, headers=headers)
    assert answer.status_code == status, answer.text
    return answer.json()


def look(*drawers):
    for each in drawers:
        each.look()
    for awaited in (its for each in drawers for its in each._awaited.values()):
        if awaited.attempt:
            awaited.attempt.join()


def beacon():
    return campaign("status --json").json.get("beacon")


def test_the_switch_and_a_draw_by_hand(sit):
    gm, anna = sit("gm"), sit("Anna")
    assert "15 seconds, for a table" in gm.get().text
    anna.post("beacon", {"on": "True"}, 403)
    gm.post("beacon", {"on": "True", "wait": "10m"})
    post_move(anna, 202, type="dice.roll", expression="d6")
    called = post_move(gm, 201, type="dice.roll", expression="d20", hidden=True, what_for="ambush")
    assert called["called"]["round"] == 1000
    assert ("ambush" in gm.get().text, "ambush" in anna.get().text) == (True, False)
    assert "The dice are called" in anna.get("history").text
    post_move(gm, 409, type="duel.fire", who="Anna")
    assert gm.post("beacon", {"on": "False"}, 422)["field"] == "reason"
    anna.post("beacon/draw", {"signature": ROUNDS[1000]}, 403)
    gm.post("beacon/draw", {"signature": ROUNDS[1001]}, 409)
    gm.post("beacon/draw", {"signature": ROUNDS[1000]})
    (roll,) = campaign("log --type dice.rolled --json").json
    assert (
        f'href="https://api.drand.sh/{kit.QUICKNET["hash"]}/public/1000"'
        in gm.get(f"entries/{roll['seq']}").text
    )
    gm.post("beacon", {"on": "False"})
    assert beacon() is None


def test_a_players_move_during_a_call_waits_and_is_then_recorded(sit, clock):
    gm, anna, boris = sit("gm"), sit("Anna"), sit("Boris")
    gm.post("beacon", {"on": "True", "wait": "15s"})
    clock.now = kit.due(1000) - 15
    assert post_move(anna, 201, type="dice.roll", expression="d6")["called"]["round"] == 1000
    post_move(boris, 202, type="dice.roll", expression="d8")
    post_move(boris, 202, type="duel.aim", who="Boris", aim="head")
    post_move(boris, 201, type="campaign.dispute", entry=1, by="Boris", claim="why")
    clock.now += 3
    first = kit.draw()
    assert campaign(f"audit {first['move']} --json").json["sent_by"] == "seat"
    assert beacon()["called"]["round"] == 1001
    kit.draw(1001)
    assert [each["sides"] for each in campaign("log --type dice.rolled --json").json] == [[6], [8]]
    assert campaign("log --type duel.aim --json").json[-1]["aim"] == "head"
    kit.verified()


def test_the_console_calls_all_ready_exchanges_at_once(sit):
    gm = sit("gm")
    assert "Call all" not in gm.get().text
    gm.post("beacon", {"on": "True"})
    assert "Call all that are ready: 2" in gm.get().text
    gm.post("beacon/call", {"game": "duel"})
    assert "Fire: Clara (Clara – Dmitri)" in gm.get().text
    gm.post("beacon/call", {"game": "duel"}, 409)
    assert len(beacon()["called"]["moves"]) == 2


def test_auto_fire_calls_every_ready_exchange_once(sit):
    gm = sit("gm")
    gm.post("beacon", {"on": "True"})
    for _ in range(2):
        gm.post("switches", {"name": "auto-fire", "on": "True"})
    assert len(beacon()["called"]["moves"]) == 2
    kit.draw()
    assert beacon()["called"] is None


def test_workers_that_start_after_the_call_draw_it_once(game, clock, relay, monkeypatch):
    monkeypatch.setenv("CAMPAIGN_RELAY", relay.url)
    play("roll d6\nroll d8")
    with closing(Club(".")) as one, closing(Club(".")) as other:
        workers = Drawer(one), Drawer(other)
        look(*workers)
        assert relay.asked == []
        clock.now = kit.due(1000)
        relay.faults += [lambda request, *_: request.answer(503)] * 2
        look(*workers)
        assert beacon()["called"]["round"] == 1000
        for _ in range(2):
            clock.now += 1
            look(*workers)
    found = kit.verified()["beacon"]
    assert (found["draws"], found["drawn_rolls"], found["called"]) == (1, 2, None)


def test_a_relay_that_stays_down_is_asked_ever_less_often(game, clock, relay, monkeypatch):
    monkeypatch.setenv("CAMPAIGN_RELAY", relay.url)
    campaign("roll d6")
    relay.faults += [lambda request, *_: request.answer(503)] * 100
    with closing(Club("campaign.db")) as club:
        drawer = Drawer(club)
        for second in range(60):
            clock.now = kit.due(1000) + second
            look(drawer)
    assert 5 < len(relay.asked) < 15
