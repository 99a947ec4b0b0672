"""Receipts: their exact form, and that no change to one gets past the check."""

import copy
import json
import textwrap
from base64 import b64decode, b64encode
from hashlib import sha256
from pathlib import Path

import pytest

from campaign_ledger.domain.errors import CampaignError
from campaign_ledger.domain.proofs.receipt_checks import check_receipt
from campaign_ledger.storage import Ledger
from tests.auditing.scenes import (
    DECLARED,
    export_lines,
    leaf,
    leaves_of,
    record,
    roll,
    save,
    seqs,
    signed_again,
    tree_path,
)
from tests.kit import campaign, play


@pytest.fixture
def ledger():
    """Its first table is used up, and its second is salted between two rolls."""
    with Ledger.create("campaign.db", "Метель & [b]snow", table_size=4) as created:
        play("roll d6\n" * 5 + "dice salt '4815162342  два' --from Ёлкин")
        yield created


def receipt(seq, options=""):
    return campaign(f"receipt {seq} {options}").json


def check(given, options="", code=0):
    text = given if isinstance(given, str) else json.dumps(given)
    return campaign(f"check-receipt - --json {options}", stdin=text, code=code)


def test_a_receipt_has_exactly_the_documented_form(ledger):
    seq = roll("4d1000")
    given, lines = receipt(seq), export_lines()

    def proof(seq):
        return {"entry": lines[seq]["entry"], "path": tree_path(leaves_of(lines), seq - 1)}

    low, high = map(b64decode, given.pop("seed_path"))
    assert given == {
        "format": "campaign-ledger-receipt/1",
        "checkpoint": campaign("checkpoint").out,
        "start": proof(1),
        "tables": list(map(proof, seqs("dice.committed"))),
        "salt": proof(*seqs("dice.salted")),
        "roll": proof(seq),
    }
    # Slot 5 is the second of its table of four.
    seed = bytes.fromhex(lines[seq]["entry"]["event"]["seed"])
    pair = sha256(b"\1" + low + leaf(b"ledger/v1/slot\0" + (5).to_bytes(8) + seed)).digest()
    assert sha256(b"\1" + pair + high).hexdigest() == given["tables"][1]["entry"]["event"]["root"]


def test_each_kind_of_roll_gets_its_verdict_with_no_ledger_at_hand(ledger, monkeypatch):
    first, *_, fifth = seqs("dice.rolled")
    wanted = {
        first: "proved-unsalted",
        fifth: "proved-unsalted",
        roll("2d10"): "proved",
        roll("d6 --dice 4"): "entered",
        roll("d6 --hidden"): "sealed",
    }
    receipts = {seq: receipt(seq) for seq in wanted}
    assert [len(each["tables"]) for each in receipts.values()] == [1, 2, 2, 0, 2]
    assert [len(each["seed_path"]) for each in receipts.values()] == [2, 2, 2, 0, 0]
    assert ["salt" in each for each in receipts.values()] == [False, False, True, False, True]
    monkeypatch.setenv("CAMPAIGN_LEDGER", "missing.db")
    assert {seq: check(each).json["verdict"] for seq, each in receipts.items()} == wanted


def test_a_secret_roll_is_opened_only_for_a_viewer_who_sees_it(ledger):
    play(DECLARED)
    seq = roll("d20 --to Anna --for ambush")
    for options in ("", "--as Boris"):
        made = campaign(f"receipt {seq} {options}")
        assert "ambush" not in made.out
        assert "shows no faces" in made.err
    made = campaign(f"receipt {seq} --as Anna")
    assert "Send it privately" in made.err
    assert check(made.out).json["verdict"] == "proved"
    assert "ambush" in check(made.out).json["purpose"]


def test_no_receipt_holds_a_key_or_another_seed(ledger):
    hidden, seq = roll("d6 --hidden"), roll()
    head, text = ledger.store().head, campaign(f"receipt {seq} --as gm").out
    for secret in (
        head.master,
        head.signing_key,
        bytes.fromhex(ledger.view().entry(hidden).event.seed),
    ):
        assert secret.hex() not in text
        assert b64encode(secret).decode() not in text


def test_which_entry_a_receipt_is_for(ledger):
    seq = roll()
    assert receipt(seq - 1)["roll"]["entry"]["seq"] == seq
    campaign("undo --reason early")
    assert receipt(roll())["roll"]["entry"]["seq"] == seq
    play(DECLARED)
    move = record("duel fire Anna")
    assert f"#{seqs('dice.rolled')[-1]}" in campaign(f"receipt {move}", code=1).err
    for other in (1, roll("d6 --hidden --dice 2")):
        assert "No roll is seen" in campaign(f"receipt {other}", code=1).err


def test_an_export_makes_the_same_receipt_and_out_saves_it(ledger):
    seq = roll()
    roll("d6 --hidden")
    campaign(f"receipt {seq} --out roll.json", *save(export_lines("--as gm")).split())
    assert json.loads(Path("roll.json").read_text()) == receipt(seq)
    text = campaign("check-receipt roll.json").out
    assert "That no other roll has this slot." in text
    assert "That the table has no other salt." in text


def _changes(value):
    """Copies of a JSON value, each with one part changed or left out."""
    if isinstance(value, dict | list):
        for key in value if isinstance(value, dict) else range(len(value)):
            without = copy.copy(value)
            del without[key]
            yield without
            for other in _changes(value[key]):
                changed = copy.copy(value)
                changed[key] = other
                yield changed
    elif isinstance(value, str):
        yield ("0" if value[0] != "0" else "1") + value[1:]
    else:
        yield from (value + 1, -1, str(value))


def test_every_change_to_a_receipt_is_caught(ledger):
    given = receipt(roll("4d1000 --hidden"), "--as gm")
    assert check_receipt(json.dumps(given)).verdict == "proved"
    failed = 0
    for changed in _changes(given):
        try:
            verdict = check_receipt(json.dumps(changed)).verdict
        except CampaignError:
            continue
        assert verdict == "failed", changed
        failed += 1
    assert failed > 150


@pytest.mark.parametrize(("field", "why"), [("faces", "not its seed's"), ("seed_path", "not lead")])
def test_a_false_roll_fails_although_the_gm_signs_it(ledger, field, why):
    seq = roll("4d1000")
    given, lines = receipt(seq), export_lines()
    if field == "faces":
        lines[seq]["entry"]["event"]["faces"] = [1000] * 4
    else:
        given["seed_path"].reverse()
    given["checkpoint"] = signed_again(lines, ledger)[-1]["checkpoint"]
    for proof in (given["start"], *given["tables"], given["salt"], given["roll"]):
        place = proof["entry"]["seq"]
        proof.update(entry=lines[place]["entry"], path=tree_path(leaves_of(lines), place - 1))
    result = check(given, code=1).json
    assert (result["verdict"], result["faces"]) == ("failed", [])
    assert why in result["problem"]


def test_true_entries_in_the_wrong_roles_fail(ledger):
    salted, entered = roll(), roll("d6 --dice 1")
    early, late, typed = map(receipt, (seqs("dice.rolled")[0], salted, entered))
    for mixed in (
        early | {"salt": late["salt"]},
        early | {"tables": late["tables"]},
        late | {"tables": late["tables"][::-1]},
        late | {"roll": late["salt"]},
        late | {"salt": late["start"]},
        late | {"start": late["roll"]},
        typed | {"seed_path": late["seed_path"]},
    ):
        assert check(mixed, code=1).json["verdict"] == "failed"


def test_kept_checkpoints_vouch_for_the_key_or_the_whole_history(ledger):
    campaign("checkpoint --out before.txt")
    seq = roll()
    campaign("checkpoint --out after.txt")
    lines = export_lines()
    lines[3]["entry"]["at"] = "2001-01-01T00:00:00Z"
    Path("forked.txt").write_text(signed_again(lines, ledger)[-1]["checkpoint"], "utf-8")
    roll()
    with Ledger.create("other.db", "Other", table_size=1) as other:
        Path("other.txt").write_text(other.checkpoint(), "utf-8")
    given = receipt(seq, f"--at {seq}")
    assert check(given).json["kept"] == "none"
    assert check(given, "--checkpoint before.txt").json["kept"] == "same-key"
    assert check(given, "--checkpoint after.txt").json["kept"] == "same-history"
    assert "two different histories" in check(given, "--checkpoint forked.txt", 1).json["problem"]
    assert "another campaign" in check(given, "--checkpoint other.txt", 1).json["problem"]
    Path("none.txt").write_text("Hello")
    assert "No checkpoint" in check(given, "--checkpoint none.txt", 2).err


def test_a_receipt_is_found_in_what_a_forum_makes_of_it(ledger):
    text = campaign(f"receipt {roll()}").out
    assert text.isascii()
    assert not {" ", "&", "<"} & set(text)
    indented = json.dumps(json.loads(text), indent=2, sort_keys=True, ensure_ascii=False)
    for pasted in (
        f"GM wrote {{sic}}:\n[code]{text}[/code]\nSatisfied? {{}}",
        "".join(f"> > {line}\r\n" for line in textwrap.wrap(text, 60)),
        textwrap.indent(indented, "> "),
        text.replace('"', "”"),
        f"{text}\nYou quoted:\n{text}",
    ):
        assert check(pasted).json["verdict"] == "proved"
    Path("post.txt").write_text(text, "utf-16")
    assert campaign("check-receipt post.txt --json").json["verdict"] == "proved"


def test_what_is_no_receipt_gets_a_clear_error(ledger):
    text = campaign(f"receipt {roll()}").out
    start = '{"format": "campaign-ledger-receipt/1", "roll": '
    for pasted, code, why in (
        ("", 2, "No receipt was found"),
        (campaign("export").out, 2, "campaign verify"),
        (text[:-40], 2, "cut short or garbled"),
        (text.replace('"slot":', '"slot":1,"slot":'), 2, "garbled"),
        (text.replace('"slot":5', '"slot":5.0'), 2, "garbled"),
        (text.replace('"slot":5', '"slot":' + "9" * 5000), 2, "garbled"),
        (text.replace("dice.rolled", "\\ud800"), 2, "garbled"),
        (start + "[" * 40 + "]" * 40 + "}", 2, "nested more than"),
        (start + "[" * 100_000, 2, "nested more than"),
        (text + " " * 2**21, 2, "too large"),
        (text + campaign("receipt 3").out, 2, "several receipts"),
        (text.replace("receipt/1", "receipt/2"), 3, "newer Campaign Ledger"),
    ):
        assert why in check(pasted, code=code).err
    assert "No receipt" in campaign("check-receipt campaign.db", code=2).err
    assert "There is no file" in campaign("check-receipt missing.txt", code=2).err
