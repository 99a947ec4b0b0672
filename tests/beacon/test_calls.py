"""Calling and drawing, as an honest GM does it."""

import json
import re
from hashlib import sha256
from pathlib import Path
from random import Random

import pytest

from tests.beacon import kit
from tests.beacon.kit import READY, ROUNDS, draw, judged, keep, rolls_in, verified, witnessed
from tests.kit import campaign, play
from tests.trust import forging, stranger


def types(result):
    return [each["type"] for each in result["events"]]


def receipt_says(seq, *more, viewer="public"):
    campaign(f"receipt {seq} --as {viewer} --out receipt.json")
    found = campaign("check-receipt receipt.json --json", *more).json
    return found["beacon"]["verdict"], found["beacon"]["why"]


def test_a_roll_is_called_and_then_drawn_with_the_round_in_its_dice(game):
    called = campaign("roll 4d100 --for rain --json").json
    assert called["called"] == {"round": 1000, "due": "2023-08-23T15:59:24Z"}
    assert types(called) == ["dice.called", "dice.committed", "dice.planned"]
    assert game.view().ledger_state.next_slot == 0
    keep()
    campaign("note 'While we wait'")
    drawn = draw()
    assert types(drawn)[:3] == ["dice.roll", "dice.drawn", "dice.rolled"]
    assert campaign(f"audit {called['move']} --json").json["drawn_as"] == drawn["move"]
    assert {each["move"] for each in drawn["events"]} == {drawn["move"]}

    (roll,), root = rolls_in(drawn), bytes.fromhex(game.view().ledger_state.tables[0].root)
    mixed = bytes(32) + sha256(bytes.fromhex(ROUNDS[1000])).digest()
    salt = sha256(b"ledger/v1/draw\0" + mixed).digest()
    assert roll["faces"] == stranger.faces(bytes.fromhex(roll["seed"]), root, salt, 0, [100] * 4)

    campaign("export --out record.jsonl")
    assert stranger.verify(Path("record.jsonl").read_bytes()) == {roll["seq"]: "proved-unsalted"}
    assert verified()["beacon"]["drawn_rolls"] == 1
    for more, expected in {
        (): ("drawn", "unseen"),
        witnessed(): ("unforeseen", None),
        ("--checkpoint", "kept.txt", "--seen", kit.iso(kit.due(1000))): ("drawn", "seen-late"),
    }.items():
        assert judged(roll["seq"], "--ledger", "record.jsonl", *more) == expected
        assert receipt_says(roll["seq"], *more) == expected
    assert (
        f"https://api.drand.sh/{kit.QUICKNET['hash']}/public/1000"
        in campaign(f"audit {roll['seq']}").out
    )


def test_only_a_checkpoint_from_between_the_call_and_the_draw_counts(game):
    keep("before.txt")
    campaign("roll d6")
    campaign("note later")
    keep("between.txt")
    seq = rolls_in(draw())[0]["seq"]
    keep("after.txt")
    for file, why in {"before": "not-covered", "between": None, "after": "not-covered"}.items():
        more = witnessed(file=f"{file}.txt")
        assert judged(seq, *more)[1] == receipt_says(seq, *more)[1] == why


def test_a_days_exchanges_take_one_call_and_one_draw(clock):
    with kit.started(script=READY):
        called = campaign("duel fire --all --json").json
        assert (len(called["moves"]), called["called"]["round"]) == (2, 1000)
        post = campaign(f"post --since {called['move'] - 1} --format text").out
        keep()
        drawn = draw()
        assert (types(drawn).count("duel.fire"), types(drawn).count("dice.drawn")) == (2, 1)
        assert judged(rolls_in(drawn)[-1]["seq"], *witnessed()) == ("unforeseen", None)
        results = campaign(f"post --since {drawn['move'] - 1} --format text").out
        assert "Nothing is ready" in campaign("duel fire --all", code=1).err
        verified("public")
        campaign(f"undo {drawn['moves'][1]} --reason slip")
        verified()
    for words in ("Fire: Anna", "Fire: Clara", "15:59:24", "round 1000", "copy the checkpoint"):
        assert words in post
    assert "/public/1000" in results
    assert not re.search("salt|seed|slot", post + results)


def test_fire_all_needs_no_beacon():
    with forging.start(script=READY, table_size=64):
        campaign("duel fire --all --dice 1,2", code=2)
        campaign("duel fire Anna --all", code=2)
        campaign("duel fire", code=2)
        assert types(campaign("duel fire --all --json").json).count("duel.exchange-began") == 2


def test_moves_without_committed_dice_are_recorded_at_once(game):
    play(READY)
    assert campaign("roll d6 --dice 4 --json").json["total"] == 4
    assert "called" not in campaign("duel fire Anna --dice 6,4,1,1 --json").json
    assert judged(campaign("roll d6 --dice 4 --json").json["move"]) is None
    assert "No call is waiting" in campaign("dice draw", code=1).err


def test_a_move_that_the_rules_refuse_is_not_called(game):
    size = game.view().size
    campaign("duel fire Nobody", code=1)
    campaign("roll 0d6", code=2)
    assert game.view().size == size


def test_a_hidden_roll_is_called_sealed_and_clouds_what_follows_it_until_revealed(game):
    play("roll d6\nroll d20 --hidden --for ambush\nroll d8")
    keep()
    first, hidden, last = (each["seq"] for each in rolls_in(draw()))
    assert "ambush" not in campaign("export").out + campaign("post").out
    assert "ambush" not in campaign(f"receipt {last} --as gm").out
    assert judged(first, *witnessed()) == ("unforeseen", None)
    assert (
        judged(last, *witnessed()) == receipt_says(last, *witnessed()) == ("drawn", "sealed-roll")
    )
    assert judged(last, *witnessed(), viewer="gm") == ("unforeseen", None)
    assert verified("public")["verdict"] == "partial"
    campaign(f"reveal {hidden}")
    assert judged(last, *witnessed()) == receipt_says(last, *witnessed()) == ("unforeseen", None)
    assert verified("public")["verdict"] == "verified"


def test_a_player_can_prove_their_own_hidden_roll(game):
    play("duel join Anna\nroll d20 --to Anna")
    keep()
    seq = rolls_in(draw())[0]["seq"]
    assert receipt_says(seq, *witnessed(), viewer="Anna") == ("unforeseen", None)
    assert receipt_says(seq, *witnessed()) == ("drawn", "sealed-roll")


def test_a_script_shares_a_call_and_a_refusal_does_not_stop_its_draw(game):
    script = """
        duel join Anna
        roll d6
        death Anna --reason fever
        roll d8 --by Anna
        roll d10 --dice 0
        roll d12
    """
    played = play(script, "--json")
    assert played.json["called"]["round"] == 1000
    assert "may refuse" in played.err
    assert campaign("show Anna --json").json["status"] == "active"
    keep()
    drawn = draw()
    heads = [each["type"] for each in drawn["events"] if each["seq"] == each["move"]]
    assert heads == ["dice.roll", "character.death", "dice.refused", "dice.roll", "dice.roll"]
    rolls = rolls_in(drawn)
    assert [(each["sides"], each.get("slot")) for each in rolls] == [
        ([6], 0),
        ([10], None),
        ([12], 1),
    ]
    assert judged(rolls[-1]["seq"], *witnessed()) == ("unforeseen", None)
    assert receipt_says(rolls[-1]["seq"], *witnessed()) == ("drawn", "refusal")
    verified()


@pytest.mark.parametrize(
    "line", ["expect-result hit", "refused roll 0d6", "dice salt 1 --from A", "undo --reason x"]
)
def test_what_cannot_wait_for_the_draw_fails_the_script(game, line):
    size = game.view().size
    assert "draw" in play(f"roll d6\n{line}", code=1).err
    assert game.view().size == size


def test_a_long_draw_gets_a_short_receipt_that_claims_less(game):
    play("roll d6\n" * 20)
    keep()
    last = rolls_in(draw())[-1]["seq"]
    assert receipt_says(last, *witnessed()) == ("drawn", "long-draw")
    assert len(Path("receipt.json").read_text()) < 6000
    assert judged(last, *witnessed()) == ("unforeseen", None)


def test_a_correction_is_called_only_if_it_needs_a_new_roll(game, clock, monkeypatch):
    # A random seal's hash can hold "d20" by chance.
    monkeypatch.setattr("campaign_ledger.storage.writer.token_bytes", Random(0).randbytes)
    campaign("roll d6 --for rain")
    move = draw()["move"]
    clock.to_call(1001)
    assert (
        "called"
        not in campaign(f"amend {move} --with 'roll d6+1 --for rain' --reason x --json").json
    )
    amend = f"amend {move} --with 'roll d20 --for rain --hidden' --reason 'wrong die' --json"
    assert "will be called" in campaign(amend, "--dry-run").err
    assert campaign(amend).json["called"]["round"] == 1001
    assert "d20" not in campaign("export").out
    keep()
    drawn = draw(1001)
    assert (types(drawn)[0], rolls_in(drawn)[0]["sides"]) == ("campaign.amend", [20])
    campaign(f"reveal {drawn['move']}")
    seq = rolls_in(drawn)[0]["seq"]
    assert (
        judged(seq, *witnessed(1001)) == receipt_says(seq, *witnessed(1001)) == ("unforeseen", None)
    )

    clock.to_call(1002)
    campaign(f"insert --before {move} --with 'roll d8' --replace {move} 'roll d12' --reason x")
    assert [each["sides"] for each in rolls_in(draw(1002))] == [[8], [12]]
    assert verified()["beacon"]["draws"] == 3


def test_a_late_reroll_is_called(clock):
    with kit.started(script=READY):
        campaign("duel fire Anna")
        first = rolls_in(draw())[0]["seq"]
        clock.to_call(1001)
        assert "called" in campaign(f"duel fortune Anna reroll --roll {first} --json").json
        keep()
        drawn = draw(1001)
        assert types(drawn)[0] == "campaign.reroll"
        assert judged(rolls_in(drawn)[0]["seq"], *witnessed(1001)) == ("unforeseen", None)
        verified()
        verified("public")


def test_a_reused_roll_is_never_unforeseen(game):
    campaign("roll d20 --for rain")
    keep()
    (first,) = rolls_in(draw())
    campaign("undo --reason again")
    again = campaign("roll d20 --for rain --json").json
    assert again["total"] == first["faces"][0]
    assert judged(again["move"], *witnessed()) == ("drawn", "reused")


def test_a_key_calls_once(game):
    first = campaign("roll d6 --key k --json").json
    for _ in range(2):
        again = campaign("roll d6 --key k --json").json
        assert (again["move"], again["called"], again["repeated"]) == (
            first["move"],
            first["called"],
            True,
        )
        campaign("roll d8 --key k", code=1)
        campaign("dice draw --signature", ROUNDS[1000], code=None)
    assert game.view().ledger_state.next_slot == 1


@pytest.mark.parametrize(("size", "tables"), [(512, 2), (1024, 1)])
def test_a_call_commits_a_table_only_with_fewer_than_1024_slots_left(clock, size, tables):
    with kit.started(table_size=size) as ledger:
        campaign("roll d6")
        assert len(ledger.view().ledger_state.tables) == tables


def test_rolls_go_on_into_a_table_that_the_call_committed(clock):
    with kit.started(script="dice salt 1234567890 --from Anna", table_size=2):
        play("roll d6\n" * 4)
        keep()
        rolls = [each["seq"] for each in rolls_in(draw())]
        found = [campaign(f"audit {seq} --json", *witnessed()).json for seq in rolls]
        assert [each["verdict"] for each in found] == ["proved"] * 2 + ["proved-unsalted"] * 2
        assert {each["beacon"]["verdict"] for each in found} == {"unforeseen"}
        assert receipt_says(rolls[-1], *witnessed()) == ("unforeseen", None)
        assert len(stranger.verify(campaign("export").out.encode())) == 4
        assert verified()["proved_rolls"] == 4


def test_another_chain_is_named_and_counts_only_for_who_gives_it(clock):
    with forging.start(table_size=64):
        clock.now = 1700000000 - 9
        campaign("dice beacon on --wait 15s --chain", kit.chain_file())
        assert campaign("roll d6 --json").json["called"]["round"] == 3
        keep()
        drawn = campaign(
            "dice draw --json --signature", kit.TEST_CHAIN["rounds"][2]["signature"]
        ).json
        seq, mine = (
            rolls_in(drawn)[0]["seq"],
            ("--checkpoint", "kept.txt", "--seen", kit.iso(clock.now)),
        )
        assert judged(seq, *mine) == receipt_says(seq, *mine) == ("drawn", "other-chain")
        mine += ("--chain", "chain.json")
        assert judged(seq, *mine) == receipt_says(seq, *mine) == ("unforeseen", None)
        pages = [campaign(f"audit {seq}", *mine), campaign("check-receipt receipt.json", *mine)]
        for page in (*pages, campaign("verify"), campaign("post")):
            assert "not drand's public quicknet" in page.out


def test_a_call_survives_a_copy_and_a_rebuild(game):
    campaign("roll d100")
    campaign("copy --to backup.db")
    campaign("rebuild")
    assert campaign("status --json").json["beacon"]["called"]["round"] == 1000
    restored = campaign("dice draw --json --ledger backup.db --signature", ROUNDS[1000]).json
    assert json.dumps(rolls_in(restored)) == json.dumps(rolls_in(draw()))


@pytest.mark.parametrize(
    ("line", "code"),
    [
        ("dice beacon off", 2),
        ("dice beacon on --wait 0", 2),
        ("dice beacon on --chain missing.json", 2),
        ("dice beacon maybe", 2),
        ("audit 1 --seen 2023-08-23T15:59Z", 2),
    ],
)
def test_wrong_usage(game, line, code):
    campaign(line, code=code)


def test_whether_a_move_is_called_tells_no_secret(game, clock):
    """Only the GM knows that the freed hidden roll fits the first of these, and not the second."""
    campaign("roll d20 --hidden --for ambush")
    draw()
    campaign("undo --reason x")
    for round, purpose, new_rolls in ((1001, "ambush", 0), (1002, "other", 1)):
        clock.to_call(round)
        assert "called" in campaign(f"roll d20 --hidden --for {purpose} --json").json
        assert len(rolls_in(draw(round))) == new_rolls


def test_every_read_works_around_a_call(clock):
    with kit.started(script=READY):
        play("duel fire Anna\nduel fire Anna")
        draw()
        clock.to_call(1001)
        campaign("duel fire Clara")
        campaign("export --as gm --out record.jsonl")
        for line in ("log", "replay", "dice stats", "what-if --rule duel.victory=death-only"):
            assert campaign(line).out == campaign(line, "--ledger", "record.jsonl").out
        assert "Fire: Clara (Clara – Dmitri)" in campaign("status --as public").out
