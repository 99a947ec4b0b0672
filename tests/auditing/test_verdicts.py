"""An audit's verdict is worked out, never taken on trust."""

import json

import pytest
from sqlalchemy import text

from campaign_ledger.domain.proofs.seeds import faces_of
from tests.auditing.scenes import audit, export_lines, page, roll, save, signed_again
from tests.kit import ROOT, campaign


def test_the_worked_export_gets_its_worked_verdicts():
    worked = json.loads((ROOT / "tests/trust/vectors.json").read_text("utf-8"))["export"]
    copy = save(map(json.loads, worked["lines"]))
    assert {seq: audit(seq, copy)["verdict"] for seq in worked["verdicts"]} == worked["verdicts"]
    assert "Ёлкин then gives the salt" in page(4, copy)
    for seq, verdict in worked["verdicts"].items():
        receipt = campaign(f"receipt {seq} {copy}").out
        assert campaign("check-receipt - --json", stdin=receipt).json["verdict"] == verdict


@pytest.fixture
def seq(ledger):
    campaign("dice salt 12345678901 --from Anna")
    roll("d6 --hidden")
    return roll("4d1000")


def other_faces(lines, seq):
    faces = lines[seq]["entry"]["event"]["faces"]
    faces[0] = faces[0] % 1000 + 1


def other_seed(lines, seq):
    """With the faces that it does give."""
    root, event = bytes.fromhex(lines[2]["entry"]["event"]["root"]), lines[seq]["entry"]["event"]
    event["seed"] = "ab" * 32
    event["faces"] = list(faces_of(b"\xab" * 32, root, "12345678901", 1, event["sides"]))


def other_salt(lines, seq):
    lines[4]["entry"]["event"]["words"] = "1"


def second_salt(lines, seq):
    lines[3]["entry"]["event"] = lines[4]["entry"]["event"]


def no_slot(lines, seq):
    del lines[seq]["entry"]["slot"]


def slot_outside(lines, seq):
    lines[seq]["entry"]["slot"] = 64


def slot_twice(lines, seq):
    lines[seq + 1]["entry"] |= {key: lines[seq]["entry"][key] for key in ("slot", "event")}


def impossible_face(lines, seq):
    lines[seq]["entry"]["event"]["faces"][0] = 1001


def other_node(lines, seq):
    lines[-2]["nodes"][0][2] = "00" * 32


@pytest.mark.parametrize(
    ("forge", "why"),
    [
        (other_faces, "are not its seed's"),
        (other_seed, "does not lead to the table"),
        (other_salt, "are not its seed's"),
        (second_salt, "a salt too many"),
        (no_slot, "has no slot"),
        (slot_outside, "has no slot"),
        (slot_twice, "Two rolls take slot 1"),
        (impossible_face, "not a well-formed entry"),
        (other_node, "does not lead to the table"),
    ],
)
def test_a_forgery_fails_although_the_gm_signs_it(ledger, seq, forge, why):
    lines = export_lines()
    assert audit(seq, save(signed_again(lines, ledger)))["verdict"] == "proved"
    forge(lines, seq)
    copy = save(signed_again(lines, ledger))
    assert audit(seq, copy, code=1)["verdict"] == "failed"
    assert why in page(seq, copy, code=1)
    campaign(f"receipt {seq} {copy}", code=1)


def test_a_reused_roll_with_other_faces_fails(ledger, seq):
    campaign("undo --reason slip")
    again = roll("4d1000")
    lines = export_lines()
    other_faces(lines, again)
    copy = save(signed_again(lines, ledger))
    assert f"does not have the faces of #{seq}" in audit(again, copy, code=1)["problem"]


def test_nothing_in_an_unsigned_or_cut_export_is_vouched_for(seq):
    entered = roll("d1000 --dice 7")
    lines = export_lines()
    for cut in (lines[:-1], lines[:seq], lines[:1]):
        assert "cut short" in audit(seq, save(cut), code=1)["problem"]
    other_faces(lines, entered)
    for each in (1, seq, entered):
        assert "not what the GM signed" in audit(each, save(lines), code=1)["problem"]


def test_a_false_opening_fails(ledger):
    seq = roll("d1000 --hidden --dice 7")
    lines = export_lines("--as gm")
    lines[seq]["opening"]["event"]["faces"] = [8]
    assert "does not match its seal" in audit(seq, save(lines), code=1)["problem"]


def test_a_ledger_whose_dice_are_not_its_tables_fails(ledger):
    with ledger.appending() as appender:
        head = appender.head._replace(master=bytes(32))
        appender.connection.execute(
            text("UPDATE campaigns SET master = :master, checksum = :checksum"),
            {"master": head.master, "checksum": head.checksum()},
        )
    assert "does not lead to the table" in audit(roll(), code=1)["problem"]
