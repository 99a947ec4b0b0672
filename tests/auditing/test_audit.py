"""What an audit shows of a roll, to whom, and after which corrections."""

import gc
import json
import weakref

import pytest

from campaign_ledger.domain.dice.moves import FreeRoll
from campaign_ledger.projections.auditing import audit as audit_of
from campaign_ledger.projections.auditing import audit_trail
from campaign_ledger.projections.auditing.index import index_of
from campaign_ledger.storage.exports.receipts import receipt_of
from campaign_ledger.storage.store.mapper import EntryMapper
from campaign_ledger.wording.audit.trail import audit_page
from tests.auditing.scenes import DECLARED, audit, export_lines, page, record, roll, save, seqs
from tests.kit import campaign, play

pytestmark = pytest.mark.usefixtures("ledger")


@pytest.fixture
def fired():
    """Anna is first, hits and wounds; Boris misses."""
    play(DECLARED)
    return record("duel fire Anna --dice 9,2,7,4,1")


def test_a_shot_shows_words_modifiers_rule_and_odds(fired):
    shot, (joined, _), (aimed, other) = seqs("dice.rolled")[2], seqs("duel.join"), seqs("duel.aim")
    data = audit(shot)
    assert (data["faces"], data["source"], data["verdict"]) == ([7], "entered", "entered")
    assert data["move"] == fired
    assert [(each["move"], each["words"][0]["said"]) for each in data["declarations"]] == [
        (aimed, "I wait, then his leg."),
        (other, "I fire at once."),
    ]
    (only,) = data["rolls"]
    assert [(m["reason"], m["amount"], m["entry"]) for m in only["sum"]["modifiers"]] == [
        ("duel.accuracy", 2, joined),
        ("duel.delay", 1, aimed),
        ("duel.aimed", -1, aimed),
    ]
    # d10 + 2 reaches 6 on a 4 or more.
    assert only["odds"]["success"] == "7/10"
    text = page(shot)
    for part in (
        "“I wait, then his leg.” · https://forum.example/p/7",
        "“I have shot since I was six.”",
        f"+2 accuracy, from #{joined}",
        "A shot hits when d10 + accuracy is 6 or more.",
        "Odds of meeting the target: 7/10 (70%).",
        "Boris takes a wound of",
    ):
        assert part in text


def test_a_move_lists_its_rolls_and_any_other_entry_means_its_move(fired):
    data = audit(fired)
    assert data["faces"] == [9, 2, 7, 4, 1]
    assert [each["seq"] for each in data["rolls"]] == seqs("dice.rolled")
    assert audit(seqs("duel.wounded")[0])["rolls"] == data["rolls"]


def test_every_entry_can_be_audited_by_every_viewer(fired, ledger):
    hidden = roll("d6 --to Anna")
    play(f"undo {hidden} --reason x\nroll d6 --hidden\ndispute 1 --by Anna --claim y\nreveal")
    for viewer in ("gm", "public", "Anna"):
        view = ledger.view(viewer)
        for seq in range(1, view.size + 1):
            assert json.loads(json.dumps(audit_of(view, seq)))["verdict"] != "failed"
            assert next(audit_page(audit_trail(view, seq))).text.startswith("Audit of")


def test_opposed_rolls_are_paired_round_by_round():
    play(DECLARED)
    # Quickness and delay cancel out, so 5 and 5 tie, and the two roll again.
    move = record("duel fire Anna --dice 5,5,9,2,1,1")
    a, b, c, d, *_ = seqs("dice.rolled")
    rolls = audit(move)["rolls"][:4]
    assert [each["sum"]["opposed_to"] for each in rolls] == [b, a, d, c]
    assert [rolls[0]["odds"][key] for key in ("win", "tie", "lose")] == ["9/20", "1/10", "9/20"]


def test_a_reroll_faces_the_other_sides_die():
    play(DECLARED.replace("--perk medicine", "--perk fortune") + "duel aim Boris --fortune order")
    move = record("duel fire Anna --dice 6,2,9,1,1")
    anna, boris, *_ = seqs("dice.rolled")
    assert [each["sum"]["opposed_to"] for each in audit(move)["rolls"][:3]] == [boris, anna, anna]


def test_a_viewer_without_the_sum_gets_the_public_modifiers_and_only_the_bare_odds(fired):
    order, _, shot, *_ = seqs("dice.rolled")
    (public,) = audit(shot, "--as public")["rolls"]
    assert public["sum"] is None
    assert public["odds"] == {
        **dict.fromkeys(("success", "win", "tie", "lose")),
        **{"total": 7, "exactly": "1/10", "or_more": "2/5", "or_less": "7/10"},
    }
    text = page(shot, "--as public")
    assert "d10 7 + 1 delay − 1 aimed = 7 ± sealed perks, needs 6" in text
    assert "Any others are sealed." in text
    assert "+2 accuracy" not in text
    assert "since I was six" not in text
    assert "holds secrets" not in text
    assert "holds secrets" in page(shot)
    (own,) = audit(order, "--as Anna")["rolls"]
    assert own["sum"]["total"] == 9
    assert (own["sum"]["opposed_to"], own["odds"]["win"]) == (None, None)


def test_a_sum_whose_every_part_is_public_is_not_called_sealed(fired):
    for joined in seqs("duel.join"):
        campaign(f"reveal {joined}")
    text = page(seqs("dice.rolled")[2], "--as public")
    # In the roll's own section, and in the telling of the move.
    assert text.count("d10 7 + 2 accuracy + 1 delay − 1 aimed = 9, needs 6") == 2
    assert "sealed" not in text


def test_a_sum_worked_out_from_ones_own_perks_is_marked_secret(fired):
    text = page(seqs("dice.rolled")[2], "--as Anna")
    assert "+2 accuracy, from" in text
    assert "holds secrets" in text


def test_a_sum_that_nobody_can_work_out_is_called_sealed():
    play("house counter Luck --start 3 --secret\nhouse join Anna")
    assert "its sum are sealed." in page(roll("d6+@Luck --by Anna"), "--as public")


def test_an_audit_declines_a_name_as_the_gm_has_given_it(fired):
    campaign("edit Boris --name Жмых --forms Жмыхова,Жмыхову,Жмыхова,Жмыховым,Жмыхове")
    assert "Жмыхова" in campaign("replay --lang ru").out
    (accepted,) = seqs("duel.challenge")
    assert "Жмыхова" in page(accepted, "--lang ru")


def test_a_hidden_roll_is_sealed_until_it_is_revealed():
    play(DECLARED)
    seq = roll("d20+3 --to Anna --for ambush")
    sealed = audit(seq, "--as Boris")
    assert (sealed["verdict"], sealed["faces"]) == ("sealed", [])
    assert "ambush" not in json.dumps(sealed) + page(seq, "--as Boris")
    assert audit(seq, "--as Anna")["verdict"] == "proved-unsalted"
    campaign(f"reveal {seq}")
    assert audit(seq, "--as Boris")["faces"] == audit(seq)["faces"]
    assert audit(seq, f"--as Boris --at {seq}")["verdict"] == "sealed"


def test_an_export_gives_the_same_audit_as_the_ledger():
    play(DECLARED)
    move = record("duel fire Anna")
    for viewer in ("public", "Anna", "gm"):
        copy = save(export_lines(f"--as {viewer}"))
        assert audit(move, copy) == audit(move, f"--as {viewer}")
        assert audit(move, f"{copy} --as public") == audit(move, "--as public")


def test_rulings_are_those_that_held_then():
    play(DECLARED.replace("duel challenge", "rule duel.tie challenger-first\nduel challenge"))
    (ruled,) = seqs("campaign.rule")[:1]
    move = record("duel fire Anna --dice 9,2,1,1")
    play("duel stop Anna\nrule duel.tie reroll")
    then = {"name": "duel.tie", "value": "challenger-first", "move": ruled}
    assert audit(move)["rulings"] == audit(move, "--as public")["rulings"] == [then]
    campaign(f"undo {ruled} --reason mistake")
    assert audit(move)["rulings"] == [{"name": "duel.tie", "value": "reroll", "move": None}]


def test_names_follow_a_renaming_that_stands(fired):
    shot = seqs("dice.rolled")[2]
    campaign("edit Anna --name Annette")
    assert audit(shot, "--as public")["rolls"][0]["name"] == "Annette"
    campaign("undo --reason slip")
    assert audit(shot, "--as public")["rolls"][0]["name"] == "Anna"


def test_disputes_show_with_the_settlement_that_answered_them(fired):
    shot, elsewhere = seqs("dice.rolled")[2], roll()
    campaign(f"dispute {elsewhere} --by Anna --claim unrelated")
    campaign(f"dispute {shot} --by Boris --claim fudged")
    settled = record(f"settle {shot} --ruling stands")
    campaign(f"dispute {fired} --by Boris --claim again")
    assert [(d["claim"], d["settled_at"], d["ruling"]) for d in audit(shot)["disputes"]] == [
        ("fudged", settled, "stands"),
        ("again", None, None),
    ]
    assert f"settles #{shot}: stands" in page(shot)
    assert "again The dispute is open." in page(shot)


def test_an_amended_declaration_leaves_both_versions_in_view(fired):
    shot, aimed = seqs("dice.rolled")[2], seqs("duel.aim")[0]
    fix = record(f'amend {aimed} --with "duel aim Anna leg --delay 2 --said Slowly" --reason typo')
    old = audit(shot)
    assert (old["stands"], old["rolls"][0]["sum"]["total"]) == (False, 9)
    assert old["declarations"][0]["words"][0]["said"] == "I wait, then his leg."
    assert [(c["move"], c["target"], c["reason"]) for c in old["corrections"]] == [
        (fix, aimed, "typo")
    ]
    (later,) = old["rolls"][0]["later"]
    new = audit(later["seq"])
    assert (later["what"], new["stands"], new["move"]) == ("reused", True, fired)
    assert (new["rolls"][0]["sum"]["total"], new["rolls"][0]["proof"]["rolled_at"]) == (10, shot)
    assert new["declarations"][0]["words"][0]["said"] == "Slowly"
    assert audit(fired)["stands"]
    for seq in (shot, later["seq"]):
        assert "= 9, needs 6" in page(seq)
        assert "= 10, needs 6" in page(seq)
    assert audit(shot, f"--at {fired}")["corrections"] == []
    assert audit(fix)["revises"] == [aimed, fired]


def test_a_voided_roll_keeps_its_proof_for_the_move_that_takes_it_up():
    first = roll("3d6")
    undone = record("undo --reason early")
    second = roll("3d6")
    assert [each["what"] for each in audit(first)["rolls"][0]["later"]] == ["freed", "reused"]
    assert f"#{undone} voids it" in page(first)
    assert audit(second)["rolls"][0]["proof"] == audit(first)["rolls"][0]["proof"]
    assert audit(second)["verdict"] == "proved-unsalted"


@pytest.mark.parametrize(
    "fix",
    ['amend 3 --with "roll d6 --dice 5" --reason slip', "undo --reason slip\nroll d6 --dice 5"],
)
def test_replaced_faces_point_at_each_other(fix):
    first = roll("d6 --dice 2")
    play(fix)
    second = seqs("dice.rolled")[-1]
    assert audit(first)["rolls"][0]["later"][-1] == {"what": "replaced", "seq": second}
    assert audit(second)["rolls"][0]["replaces"]["faces"] == [2]
    assert "other faces in its place: Roll: d6 5" in page(first)
    assert "replaces these entered faces: Roll: d6 2" in page(second)


def test_a_move_with_mixed_dice_gets_the_weakest_verdict():
    play(DECLARED)
    move = record("duel fire Anna --dice 9,2,3,1")
    # With more delay the 3 hits, and the wound is a new, committed roll.
    campaign(f'amend {seqs("duel.aim")[0]} --with "duel aim Anna leg --delay 2" --reason typo')
    data = audit(move)
    assert {each["verdict"] for each in data["rolls"]} == {"entered", "proved-unsalted"}
    assert (data["verdict"], data["source"]) == ("entered", "mixed")


def test_a_move_without_dice_has_no_verdict_and_a_missing_entry_is_refused():
    assert audit(record("note Rain"))["verdict"] is None
    for seq in (0, 99):
        assert "There is no entry" in campaign(f"audit {seq}", code=1).err


def test_huge_dice_are_proved_without_odds():
    seq = roll("1000d1000000")
    assert audit(seq)["rolls"][0]["odds"] is None
    assert audit(seq)["verdict"] == "proved-unsalted"
    assert "Exact odds are not worked out" in page(seq)


@pytest.mark.parametrize("reader", [audit_of, receipt_of])
def test_a_longer_campaign_costs_no_more_reading(ledger, monkeypatch, reader):
    def grow(moves):
        with ledger.batch() as batch:
            for _ in range(moves):
                batch.record(FreeRoll(expression="d6"), dice=[3])

    def entries_read():
        read, original = [], EntryMapper.to_domain_event
        with monkeypatch.context() as patch:
            patch.setattr(EntryMapper, "to_domain_event", lambda *a: read.append(1) or original(*a))
            reader(ledger.view("public"), seq)
        return len(read)

    grow(100)
    play(DECLARED + "duel fire Anna")
    seq = seqs("dice.rolled")[-1]
    grow(100)
    before = entries_read()
    grow(300)
    assert 0 < entries_read() == before < 200


def test_the_shared_index_goes_with_its_view(ledger):
    view = ledger.view()
    index = weakref.ref(index_of(view))
    assert index() is index_of(view)
    del view
    gc.collect()
    assert index() is None
