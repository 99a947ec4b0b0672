"""Each way to foresee or pick a drawn die is refused, or a player is told."""

import json
import re
from pathlib import Path

import pytest

from campaign_ledger.domain.proofs.receipt_checks import check_receipt
from tests.beacon import forgeries, kit
from tests.beacon.kit import ROUNDS, draw, judged, keep, rolls_in, verified, witnessed
from tests.kit import campaign, play
from tests.trust.forging import alter, fields_of, saved, verify_bytes

ROLL = "roll 4d1000"


def faces(result):
    return rolls_in(result)[0]["faces"]


def test_a_copy_shows_other_dice_than_the_draw_gives(game):
    campaign(ROLL)
    campaign("copy --to copy.db")
    campaign("dice draw --no-wait --ledger copy.db", code=1)
    campaign("dice draw --ledger copy.db --signature", ROUNDS[123], code=1)
    peeked = campaign("dice beacon off --reason peek --ledger copy.db --json").json
    assert faces(peeked) != faces(draw())


def test_a_failing_import_and_a_dry_run_touch_no_seed(game, monkeypatch):
    monkeypatch.setattr("campaign_ledger.domain.dice.throwers.seed_of", None)
    size = game.view().size
    play(f"{ROLL}\nexpect-result 1", code=1)
    play(f"{ROLL}\nroll", code=2)
    assert rolls_in(campaign(ROLL, "--dry-run", "--json").json) == []
    assert game.view().size == size
    campaign(ROLL)
    shown = campaign("dice beacon off --reason peek --dry-run --json").json
    assert [each["source"] for each in rolls_in(shown)] == ["throwaway"]
    assert game.view().ledger_state.beacon.calls


def test_a_clock_set_back_to_a_known_round_is_never_unforeseen(game, clock):
    clock.to_call(123)
    called = campaign(ROLL, "--json")
    assert (called.json["called"]["round"], "clock has gone back" in called.err) == (123, True)
    keep()
    seq = rolls_in(draw(123))[0]["seq"]
    truly_now = kit.iso(kit.due(1000) - kit.WAIT)
    assert judged(seq, "--checkpoint", "kept.txt", "--seen", truly_now) == ("drawn", "seen-late")
    assert verified("public")["beacon"]["mistimed_calls"] == [called.json["move"]]
    assert "Calls dated wrongly" in campaign("verify --as public").out


def test_a_clock_set_back_cannot_call_a_round_that_was_drawn(game, clock):
    campaign(ROLL)
    draw()
    clock.to_call(123)
    assert "clock is behind" in campaign(ROLL, code=1).err
    campaign("dice beacon off --reason x")
    campaign("dice beacon on")
    campaign(ROLL, code=1)
    clock.to_call(1000)
    assert campaign(ROLL, "--json").json["called"]["round"] == 1001


def test_a_clock_set_forward_gets_no_round_early(game, clock, relay):
    clock.to_call(5000)
    campaign(ROLL)
    clock.now += 86_400
    assert "does not have the round yet" in campaign("dice draw --relay", relay.url, code=1).err
    assert "has not been drawn" in campaign("verify --as public").out


def test_nothing_comes_between_a_call_and_its_draw(clock):
    lines = [
        "undo --reason x",
        "amend 3 --with 'note other' --reason x",
        "insert --before 3 --with 'note other' --reason x",
        "dice salt 42 --from Friend",
        "dice beacon on --wait 1s",
        "roll d6",
        "roll d6 --dice 1",
        "duel join Anna",
        "rule duel.victory death-only",
        "note secret --hidden",
        "finish",
    ]
    with kit.started(script="note opening") as ledger:
        campaign(ROLL)
        size = ledger.view().size
        for line in lines:
            assert "only notes and disputes" in campaign(line, code=1).err, line
        assert ledger.view().size == size


def test_notes_and_disputes_change_no_die_and_a_call_cannot_be_undone(game):
    campaign("duel join Anna")
    call = campaign(ROLL, "--json").json["move"]
    campaign("copy --to copy.db")
    campaign("note 'one more try'")
    campaign(f"dispute {call} --by Anna --claim why")
    other = campaign("dice draw --json --ledger copy.db --signature", ROUNDS[1000]).json
    assert faces(draw()) == faces(other)
    campaign(f"undo {call} --reason x", code=1)
    verified()


def test_switching_off_with_a_call_waiting_is_told_everywhere(game):
    call = campaign(ROLL, "--json").json["move"]
    keep()
    seq = rolls_in(campaign("dice beacon off --reason 'no relay' --json").json)[0]["seq"]
    assert judged(seq, *witnessed()) == ("bypassed", "switched-off")
    assert check_receipt(campaign(f"receipt {seq}").out).shown.beacon.verdict == "bypassed"
    post = campaign(f"post --since {call} --format text").out
    assert re.search("no relay.*bypassed.*/public/1000", post, re.DOTALL)
    word = verified("public")["on_gms_word"]
    assert (word["bypassed_rolls"], word["beacon_offs"]) == (1, 1)
    assert judged(campaign(ROLL, "--json").json["move"]) is None


def test_a_correction_does_not_take_a_bypass_out_of_the_post(game):
    campaign(ROLL)
    move = campaign("dice beacon off --reason x --json").json["moves"][-1]
    for correction in (f"amend {move} --with '{ROLL}+1'", f"undo {move}"):
        campaign(f"{correction} --reason x")
        assert re.search("bypassed.*/public/1000", campaign("post").out)


def test_a_table_that_runs_out_within_a_move_is_told(clock):
    with kit.started(script=kit.READY, table_size=1):
        campaign("duel fire Anna")
        keep()
        drawn = draw()
        found = [judged(each["seq"], *witnessed())[0] for each in rolls_in(drawn)]
        assert found == ["unforeseen"] * 2 + ["bypassed"] * (len(found) - 2)
        assert judged(drawn["move"], *witnessed()) == ("bypassed", "late-table")
        post = campaign(f"post --since {drawn['move'] - 1}").out
        assert re.search("bypassed.*/public/1000", post)
        assert verified()["on_gms_word"]["bypassed_rolls"] == len(found) - 2 > 0


def test_no_other_encoding_of_a_signature_is_taken(game):
    campaign(ROLL)
    for case in kit.MUST_FAIL.values():
        if case["round"] == 1000:
            assert campaign("dice draw --signature", case["signature"], code=None).code in (1, 2)
    drawn = campaign("dice draw --json --signature", ROUNDS[1000].upper()).json
    assert drawn["events"][1]["signature"] == ROUNDS[1000]


def test_several_calls_shown_to_several_players_are_found_out(game):
    campaign("copy --to other.db")
    campaign("roll d20 --for friend --ledger other.db")
    Path("kept.txt").write_text(campaign("checkpoint --ledger other.db").out, "utf-8")
    campaign("roll d20 --for foe")
    seq = rolls_in(draw())[0]["seq"]
    campaign(f"receipt {seq} --out receipt.json")
    for line in (f"audit {seq}", "check-receipt receipt.json"):
        assert "two different histories" in campaign(line, *witnessed(), code=1).out


@pytest.mark.parametrize("name", forgeries.FORGERIES)
def test_a_program_without_its_guards_is_found_out(name):
    data, why = forgeries.forged(name)
    findings = verify_bytes(data, viewer="public")
    assert [why in str(each.message) for each in findings.problems if each.check == "dice"] == [
        True
    ]
    last = [
        each["entry"]
        for each in map(json.loads, data.splitlines())
        if "slot" in each.get("entry", ())
    ][-1]
    if name != "a_called_move_left_out":
        assert (
            campaign(f"audit {last['seq']} --json --ledger", saved(data), code=1).json["beacon"]
            is None
        )


def test_a_refusal_that_is_made_up_fails(game):
    forgeries.with_a_refusal_made_up(game, after_dice=False)
    assert "which the rules allow" in campaign("verify --as public", code=1).out


def test_a_refusal_that_blames_the_dice_rests_on_the_gms_word(game):
    forgeries.with_a_refusal_made_up(game, after_dice=True)
    assert verified("public")["on_gms_word"]["unchecked_refusals"] == 1
    assert "rests on the GM's word" in campaign("post").out
    assert judged(game.view().entry(game.view().size).move) == ("drawn", "refusal")


def test_no_part_of_a_receipts_draw_can_be_altered(game):
    campaign("roll d6")
    text = campaign(f"receipt {rolls_in(draw())[0]['seq']}").out
    for path in fields_of(json.loads(text)["draw"]):
        receipt = json.loads(text)
        if "path" not in path:
            alter(receipt["draw"], path)
            assert check_receipt(json.dumps(receipt)).verdict == "failed", path
    receipt = json.loads(text)
    del receipt["draw"]["run"][1]
    assert check_receipt(json.dumps(receipt)).verdict == "failed"
