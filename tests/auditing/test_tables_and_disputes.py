"""A table's salt and its rollover, and where open disputes show."""

import pytest

from campaign_ledger.storage import Ledger
from tests.auditing.scenes import DECLARED, audit, export_lines, record, roll, save, seqs
from tests.kit import campaign, play

REMINDER = "no salt yet"
SALT = "dice salt 83041177562904 --from Anna"


@pytest.fixture(autouse=True)
def _tables_of_two():
    Ledger.create("campaign.db", "Test", table_size=2).close()


def test_the_next_table_is_committed_only_by_the_move_that_needs_it():
    play("roll d6\nroll d6 --hidden\nroll d6 --dice 3\nnote Rain")
    campaign("roll d6 --dry-run")
    campaign("roll d6 --by Nobody", code=None)
    assert seqs("dice.committed") == [2]
    _, table, rolled, *_ = campaign("roll d6 --json").json["events"]
    assert (table["type"], table["table"], rolled["slot"]) == ("dice.committed", 1, 2)


def test_a_move_can_cross_tables_and_an_undo_gives_none_back():
    play(DECLARED + "roll d6")
    move = record("duel fire Anna")
    proofs = [each["proof"] for each in audit(move, save(export_lines()))["rolls"]]
    assert [(each["slot"], each["table"]["table"]) for each in proofs[:3]] == [
        (1, 0),
        (2, 1),
        (3, 1),
    ]
    campaign("undo --reason early")
    assert audit(roll())["rolls"][0]["proof"]["slot"] == len(proofs) + 1
    assert campaign("verify --json").json["verdict"] == "verified"
    assert campaign(f"verify --json {save(export_lines())}").json["problems"] == []


def test_a_salt_serves_the_later_rolls_of_its_own_table():
    before = roll()
    campaign(SALT)
    after, next_table = roll(), roll()
    campaign(SALT)
    verdicts = [audit(seq)["verdict"] for seq in (before, after, next_table, roll())]
    assert verdicts == ["proved-unsalted", "proved", "proved-unsalted", "proved"]


def test_the_reminder_shows_until_the_newest_table_has_its_salt():
    assert REMINDER in campaign("status").out
    assert REMINDER not in campaign("roll d6 --dice 1").out
    assert REMINDER in campaign("roll d6").out
    campaign(SALT)
    assert REMINDER not in campaign("roll d6").out + campaign("status").out
    assert REMINDER in campaign("roll d6").out
    assert campaign("status --json").json["dice"] == {"table": 1, "salted": False}


def test_a_table_takes_one_salt_which_cannot_be_taken_back():
    assert "look-alikes" in campaign("dice salt метель --from Anna").err
    assert "only one" in campaign(SALT, code=1).err
    campaign("undo 3 --reason again", code=1)
    campaign("dice salt ' ' --from Anna", code=2)
    play("roll d6\n" * 3)
    assert campaign(SALT).err == ""


@pytest.mark.parametrize("command", ["status", "score", "score --as public"])
def test_a_dispute_shows_until_it_is_settled(command):
    play(DECLARED + "duel fire Anna --dice 9,2,1,1\nduel stop Anna\nfinish")
    shot = seqs("dice.rolled")[2]
    disputed = record(f"dispute {shot} --by Anna --claim 'It was a 7'")
    line = f"Open dispute by Anna about #{shot}: It was a 7"
    assert line in campaign(command).out
    assert [each["entry"] for each in campaign("status --json").json["disputes"]] == [shot]
    campaign(f"settle {shot} --ruling 'It stands'")
    assert "dispute" not in campaign(command).out
    assert line in campaign(f"{command} --at {disputed}").out


def test_a_dispute_needs_an_entry_and_a_settlement_an_open_dispute():
    play(DECLARED)
    assert "no entry #999" in campaign("dispute 999 --by Anna --claim x", code=1).err
    assert "No dispute is open" in campaign("settle 2 --ruling x", code=1).err
    disputed = record("dispute 2 --by Anna --claim x")
    assert "#2" in campaign("settle 1 --ruling x", code=1).err
    campaign(f"settle {disputed} --ruling x")
    assert campaign("status --json").json["disputes"] == []
