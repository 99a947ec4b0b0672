"""A relay that is down, slow, early or lying never loses a call."""

import threading

import pytest

from campaign_ledger.application import relays
from tests.beacon import kit
from tests.beacon.kit import MUST_FAIL, ROUNDS, honest
from tests.kit import campaign

PATH = f"/{kit.QUICKNET['hash']}/public/1000"


@pytest.fixture(autouse=True)
def called(game):
    campaign("roll d6")


def answering(*given, **headers):
    return lambda request, chain, round: request.answer(*given, **headers)


def signed(signature, round=1000):
    return answering(200, {"round": round, "signature": signature})


def endless(request, chain, round):
    request.answer(200)
    for _ in range(10_000):
        request.wfile.write(b" " * 65_536)


def test_draw_waits_for_the_round_and_asks_for_that_one(game, clock, relay, monkeypatch):
    monkeypatch.setenv("CAMPAIGN_RELAY", relay.url)
    assert "not due until 2023-08-23 15:59:24 UTC" in campaign("dice draw --no-wait", code=1).err
    assert relay.asked == []
    assert "in 10 minutes" in campaign("dice draw").err
    assert (clock.now, relay.asked) == (kit.due(1000), [PATH])
    assert kit.verified()["beacon"]["drawn_rolls"] == 1


BAD_ANSWERS = [
    (answering(500), "error 500"),
    (lambda request, chain, round: None, "cannot be reached"),
    (answering(302, Location=PATH), "error 302"),
    (answering(200, b"<html>blocked</html>"), "not that round"),
    (answering(200, b"[" * 4000), "not that round"),
    (answering(200, [1]), "not that round"),
    (signed(None), "not that round"),
    (signed(ROUNDS[1001], 1001), "not that round"),
    (signed(ROUNDS[1001]), "a false signature"),
    (signed(MUST_FAIL["signature-plus-torsion"]["signature"]), "a false signature"),
    (signed("ы"), "a false signature"),
    (endless, "too large"),
]


def test_a_bad_answer_leaves_the_call_waiting(game, relay):
    size = game.view().size
    for fault, why in BAD_ANSWERS:
        relay.faults.append(fault)
        error = campaign("dice draw --relay", relay.url, code=1).err
        assert [each in error for each in (why, "call still waits", "--signature")] == [True] * 3, (
            error
        )
    assert (game.view().size, relay.asked) == (size, [PATH] * len(BAD_ANSWERS))
    campaign("dice draw --relay", relay.url)


@pytest.mark.parametrize("status", [404, 425])
def test_a_round_that_is_a_little_late_is_waited_for(relay, status):
    relay.faults += [answering(status)] * 3
    campaign("dice draw --relay", relay.url)
    assert len(relay.asked) == 4


@pytest.mark.parametrize("drips", [False, True])
def test_a_slow_relay_is_given_up_on(relay, monkeypatch, drips):
    over = threading.Event()

    def slow(request, chain, round):
        for _ in range(500):
            if drips:
                request.wfile.write(b"H")
            if over.wait(0.02):
                return

    monkeypatch.setattr(relays, "TIMEOUT", 0.2)
    relay.faults.append(slow)
    assert "too slow" in campaign("dice draw --relay", relay.url, code=1).err
    over.set()


def test_one_honest_relay_is_enough_and_the_others_are_not_waited_for(relay):
    over = threading.Event()
    with kit.stand_in() as liar, kit.stand_in() as sleeper:
        liar.faults.append(signed(ROUNDS[1]))
        sleeper.faults.append(lambda *_: over.wait(60))
        campaign(f"dice draw --relay {sleeper.url} --relay {liar.url} --relay {relay.url}")
        over.set()


def test_no_lock_is_held_while_waiting_or_asking(game, clock, relay):
    from campaign_ledger.domain.moves import Note
    from campaign_ledger.storage import Ledger

    def write(text):
        with Ledger.open("campaign.db") as other:
            other.record(Note(text=text))

    def sleep(seconds):
        write("waiting")
        clock.now = kit.due(1000)

    clock.sleep = sleep
    relay.faults.append(lambda *given: (write("asking"), honest(*given)))
    campaign("dice draw --relay", relay.url)
    assert [each["text"] for each in campaign("log --type noted --json").json] == [
        "waiting",
        "asking",
    ]


def test_a_call_that_was_drawn_meanwhile_is_not_drawn_again(game, clock, relay):
    def overtaken(*given):
        with game.batch() as batch:
            batch.draw(ROUNDS[1000])
        honest(*given)

    relay.faults.append(overtaken)
    assert "drawn meanwhile" in campaign("dice draw --relay", relay.url, code=1).err
    assert kit.verified()["beacon"]["draws"] == 1
