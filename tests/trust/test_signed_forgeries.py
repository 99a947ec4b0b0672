"""A GM who holds the key changes the record, and numbers, seals and signs everything again."""

from hashlib import sha256

import pytest

from campaign_ledger.domain.engine.entries import PendingEvent
from campaign_ledger.domain.engine.events import KINDS
from campaign_ledger.domain.engine.moves import Move
from campaign_ledger.domain.errors import NewerVersion
from campaign_ledger.storage import Ledger
from campaign_ledger.storage.writer import Writer
from tests.trust import stranger
from tests.trust.forging import Draft, alter, fields_of, playing, saved, start, verify_bytes

DUEL = """
duel join Anna --perk accuracy
duel join Boris
duel challenge Anna Boris
duel accept Boris
duel aim Anna leg
duel aim Boris
duel fire Anna --dice 8,3,9,4,2
"""
OPEN_DUEL = "rule duel.perks open" + DUEL


def drafted(script, viewer="gm", **options):
    with start(script=script, **options) as ledger:
        return Draft(ledger, viewer)


def caught(draft):
    """Which checks reject the forgery, with the entry that each names."""
    return {each.check: each.seq for each in verify_bytes(draft.as_signed()).problems}


def caught_in_public(draft):
    with Ledger.open(saved(draft.as_signed())) as export:
        public = b"".join(export.export("public"))
    return {each.check: each.seq for each in verify_bytes(public).problems}


def test_signing_again_alone_is_no_fault():
    draft = drafted(DUEL + "roll d6\nundo --reason x")
    assert verify_bytes(draft.as_signed()).verdict == "verified"
    assert caught_in_public(draft) == {}


def test_each_field_of_each_consequence_fails_the_rules_alone():
    draft = drafted(DUEL + "duel stop Anna")
    tried = 0
    for seq in range(draft.all("duel.accept")[0], len(draft.lines) + 1):
        kind = draft.event(seq)["type"]
        if issubclass(KINDS[kind], Move) or kind in ("dice.rolled", "campaign.revealed"):
            continue
        for path in fields_of(draft.event(seq)):
            if path[0] not in ("type", "v"):
                alter((forged := draft.copy()).event(seq), path)
                # A value that its field cannot hold is already no well-formed entry.
                assert caught(forged) in ({"rules": seq}, {"history": seq}), (seq, path)
                tried += 1
    assert tried > 100


def test_a_changed_outcome_in_the_gms_own_ledger():
    with start(script=DUEL) as ledger, start("forged.db") as forged:
        (seq,) = Draft(ledger).all("duel.shot-landed", hit=False)
        with forged.appending() as appender:
            writer = Writer(appender)
            for version in ledger.view().written(2):
                records = [
                    PendingEvent(
                        each.event.model_copy(update={"hit": True} if each.seq == seq else {}),
                        each.opening and each.opening.seen_by,
                    )
                    for each in version.entries
                ]
                writer.append(records, writer.campaign)
            appender.flush()
        findings = forged.verify()
    assert [problem[:2] for problem in findings.problems] == [("rules", seq)]


@pytest.mark.parametrize(
    ("script", "kind", "change"),
    [
        (DUEL, "duel.honor-changed", {"change": 3, "total": 3}),
        (OPEN_DUEL, "duel.wounded", {"amount": 1}),
        (OPEN_DUEL, "duel.order-won", {"who": "Boris"}),
        (DUEL + "reveal", "duel.wounded", {"amount": 1}),
        ("roll 2d6+1", "dice.totalled", {"total": 14}),
    ],
)
def test_the_public_catches_what_needs_no_secret(script, kind, change):
    # With open perks the orders are still sealed, but only a holder of Fortune's are read.
    draft = drafted(script)
    seq = draft.all(kind)[0]
    draft.event(seq).update(change)
    assert caught(draft) == caught_in_public(draft) == {"rules": seq}


def test_what_needs_a_secret_waits_and_is_never_called_verified():
    draft = drafted(DUEL, "public")
    draft.event(draft.all("duel.wounded")[0])["amount"] = 1
    findings = verify_bytes(draft.as_signed())
    assert findings.verdict == "partial"
    assert draft.all("duel.fire")[0] in findings.waiting


def test_an_event_too_many_or_too_few():
    draft = drafted("duel join Anna\nduel join Boris\nduel challenge Anna Boris\nduel accept Boris")
    size = len(draft.lines)
    (more := draft.copy()).insert(size + 1, draft.event(size))
    (alone := draft.copy()).insert(size + 1, draft.event(size), move=size + 1)
    (fewer := draft.copy()).lines.pop()
    assert caught_in_public(more) == caught_in_public(alone) == {"rules": size + 1}
    assert caught_in_public(fewer) == {"rules": draft.entry(size)["move"]}


def test_a_move_that_the_rules_refuse():
    draft = drafted("duel join Anna\nduel join Boris\nduel challenge Anna Boris\nduel accept Boris")
    (seq,) = draft.all("duel.accept")
    draft.event(seq)["who"] = "Anna"
    assert caught_in_public(draft) == {"rules": seq}


def test_rules_that_never_were_or_are_yet_to_come():
    draft = drafted("note Rain")
    draft.event(3)["rules"] = 0
    assert caught(draft) == {"rules": 3}
    draft.event(3)["rules"] = 99
    with pytest.raises(NewerVersion):
        caught(draft)


def test_declarations_that_firing_does_not_reveal():
    draft = drafted(DUEL)
    draft.event(len(draft.lines))["entries"].pop()
    assert caught(draft) == caught_in_public(draft) == {"rules": draft.all("duel.fire")[0]}


def test_a_reveal_that_holds_something_back_or_that_nobody_asked_for():
    draft = drafted("roll d6 --hidden\nnote Rain\nreveal")
    (held := draft.copy()).event(10)["entries"].pop()
    assert caught_in_public(held) == {"rules": 9}
    del draft.lines[8]
    draft.entry(9)["move"] = 7
    assert caught_in_public(draft) == {"rules": 7}


class TestDice:
    SCRIPT = "roll d1000\ndice salt 1234567890 --from Anna\nroll d1000\nroll d1000"

    @pytest.fixture
    def draft(self):
        return drafted(self.SCRIPT, "public", table_size=2)

    def rejected(self, draft):
        """Where the dice check fails. A stranger's verifier must reject the file too."""
        found = caught(draft)
        with pytest.raises(stranger.Rejected):
            stranger.verify(draft.as_signed())
        assert "history" not in found
        return found["dice"]

    def test_a_chosen_face(self, draft):
        alter(draft.event(10), ("faces", 0))
        assert self.rejected(draft) == 10

    @pytest.mark.parametrize(("seq", "slot", "between"), [(4, 0, (4, 10)), (15, 2, None)])
    def test_a_forged_seed_with_its_own_faces(self, draft, seq, slot, between):
        seed = sha256(b"lucky").digest()
        root = bytes.fromhex(draft.event(draft.all("dice.committed")[slot // 2])["root"])
        faces = stranger.faces(seed, root, bytes(32), slot, [1000])
        draft.event(seq).update(seed=seed.hex(), faces=faces)
        assert self.rejected(draft) == (None if between else seq)
        problems = verify_bytes(draft.as_signed()).problems
        assert [each.between for each in problems if each.check == "dice"] == [between]

    def test_a_skipped_slot(self, draft):
        del draft.lines[2:6]
        assert self.rejected(draft) == 6

    def test_a_slot_used_twice(self, draft):
        draft.entry(10)["slot"] = 0
        assert self.rejected(draft) == 10

    def test_a_committed_roll_with_no_slot(self, draft):
        del draft.entry(15)["slot"]
        assert self.rejected(draft) == 14

    def test_a_second_salt(self, draft):
        draft.insert(9, draft.event(8))
        assert self.rejected(draft) == 9

    def test_a_new_table_before_the_old_is_used_up(self, draft):
        del draft.lines[8:12]
        assert self.rejected(draft) == 10

    def test_a_new_table_that_no_roll_needs(self, draft):
        del draft.lines[14:]
        assert self.rejected(draft) == 14


def test_a_revealed_opening_that_is_left_out():
    draft = drafted("duel join Anna\nreveal", "public")
    del draft.lines[5]["opening"]
    assert caught(draft) == {"history": 6}


class TestCorrections:
    HONOR = """
    duel join Anna
    duel adjust Anna --honor 2 --reason Brave
    duel adjust Anna --honor 1 --reason Kind
    undo 7 --reason Wrong
    """

    def both(self, draft):
        found = caught(draft)
        assert caught_in_public(draft) == found
        return found

    def test_a_revision_with_another_outcome(self):
        draft = drafted(self.HONOR)
        seq = draft.all("duel.honor-changed")[-1]
        draft.event(seq)["total"] = 3
        assert self.both(draft) == {"rules": seq}

    def test_a_later_move_left_as_it_was(self):
        draft = drafted(self.HONOR)
        del draft.lines[-3:]
        assert self.both(draft) == {"rules": 11}

    def test_a_later_move_swapped_for_another(self):
        draft = drafted(self.HONOR)
        draft.event(14)["honor"] = 5
        draft.event(15).update(change=5, total=5)
        assert self.both(draft) == {"rules": 14}

    def test_a_later_move_voided_on_the_quiet(self):
        draft = drafted(self.HONOR)
        del draft.lines[-2:]
        draft.event(13)["entries"] = 0
        assert self.both(draft) == {"rules": 11}

    def test_a_revision_with_no_correction(self):
        draft = drafted("note Rain\nnote Snow")
        draft.insert(7, {"type": "campaign.revised", "target": 3, "entries": 0})
        assert self.both(draft) == {"rules": 7}

    def test_a_later_move_hidden_behind_a_seal_to_change_it(self):
        draft = drafted(self.HONOR)
        draft.lines[13]["opening"] = {"salt": "00" * 32, "event": draft.entry(14).pop("event")}
        draft.event(15)["total"] = 3
        assert self.both(draft) == {"rules": 14}

    def test_a_roll_that_is_not_freed(self):
        draft = drafted("roll d6\nundo --reason x")
        del draft.lines[7]
        assert self.both(draft) == {"rules": 7}

    def test_a_roll_freed_with_better_faces(self):
        draft = drafted("roll d6\nundo --reason x")
        alter(draft.event(8), ("dice", "faces", 0))
        assert self.both(draft) == {"rules": 7}

    def test_the_younger_of_two_freed_rolls(self):
        draft = drafted(
            "roll d6 --dice 1\nroll d6 --dice 6\n" + "undo --reason x\n" * 2 + "roll d6"
        )
        (seq,) = draft.all("dice.reused")
        draft.event(seq).update(roll=8, faces=[6])
        draft.event(seq + 1).update(faces=[6], total=6)
        draft.event(seq + 2).update(total=6)
        assert self.both(draft) == {"rules": seq}

    @pytest.mark.parametrize("forgery", ["faces", "thrown again", "never freed"])
    def test_a_reused_roll_in_a_move_that_waits_for_perks(self, forgery):
        draft = drafted(DUEL + "undo --reason x\nduel fire Anna")
        seq = draft.all("dice.reused")[-1]
        event = draft.event(seq)
        if forgery == "faces":
            event["faces"] = [10]
        elif forgery == "thrown again":
            event["type"] = "dice.rolled"
            del event["roll"]
        else:
            event["roll"] = 3
        assert self.both(draft) == {"rules": seq}

    @pytest.mark.parametrize("bare", [False, True], ids=["in its move", "with no move"])
    def test_a_second_committed_throw_after_an_undo(self, bare):
        with start(script="roll d1000\nundo --reason x") as ledger:
            with playing(ledger) as table:
                table.given("roll d1000 --for other")
            draft = Draft(ledger)
        del draft.event(10)["what_for"], draft.event(11)["detail"]
        draft.event(11)["purpose"] = draft.event(4)["purpose"]
        if bare:
            draft.lines[9:] = [draft.lines[10]]
        assert self.both(draft) == {"rules": 10 if bare else 11}
