"""`insert`, and what any correction can do with later moves that would no longer stand."""

import pytest

from tests.kit import campaign, play
from tests.trust import stranger
from tests.trust.forging import start

# Anna wins the order 8 to 3, hits with 9 and wounds for 4. Boris misses with 2.
DUEL = """
duel join Anna
duel join Boris
duel join Vera
duel challenge Anna Boris
duel accept Boris
duel aim Anna
duel aim Boris
duel fire Anna --dice 8,3,9,4,2
duel stop Anna
note "Spring comes"
"""


@pytest.fixture
def record():
    with start(table_size=2) as ledger:
        play(DUEL)
        yield ledger
        assert ledger.verify().verdict == "verified"
        assert ledger.verify(viewer="public").problems == []
        stranger.verify(b"".join(ledger.export()))


def first(kind):
    return campaign("log --json --type", kind).json[0]["seq"]


def insert(before, command, *more, code=0):
    return campaign("insert --reason Missed --before", before, "--with", command, *more, code=code)


def inserted(before, command, *more):
    return insert(before, command, "--json", *more).json["changes"]["moves"][0]["move"]


def wounds(name):
    return campaign("show --json", name).json["duel"]["wounds"]


def notes():
    events = (e for move in campaign("replay --json").json for e in move["events"])
    return [each["text"] for each in events if each.get("type") == "campaign.noted"]


def test_a_forgotten_move_bears_on_later_ones_which_keep_their_dice(record):
    rolls = len(campaign("log --json --type dice.rolled").json)
    # A severe wound takes 2 from Boris's order die, which had lost anyway; 5 + 4 is fatal.
    refused = insert(first("duel.fire"), "duel adjust Boris --wounds 5 --reason Fall", code=1)
    assert f"move #{first('duel.stop')} would be refused" in refused.err
    insert(first("duel.fire"), "duel adjust Boris --wounds 5 --reason Fall", "--drop-illegal")
    assert (wounds("Boris"), campaign("show Boris --json").json["status"]) == (9, "dead")
    assert len(campaign("log --json --type dice.rolled").json) == rolls
    word = campaign("verify --json").json["on_gms_word"]
    assert (word["insertions"], word["adjustments"], word["amendments"]) == (1, 1, 0)


def test_it_is_numbered_by_its_own_first_entry_and_told_in_its_place(record):
    note, size = first("campaign.note"), record.view().size
    move = inserted(note, "note Winter")
    assert move == size + 3
    assert campaign("log --json --since", move - 1).json[0]["type"] == "campaign.note"
    later = inserted(note, "note Thaw")
    inserted(later, "note Frost")
    inserted(move, "note Autumn")
    assert notes() == ["Autumn", "Winter", "Frost", "Thaw", "Spring comes"]
    assert "Winter" not in campaign("replay --at", size).out
    assert "Winter" in campaign("post --since", size).out
    assert "The GM puts in a move before" in campaign("audit", move).out


def test_it_can_be_amended_undone_and_brought_back(record):
    move = inserted(first("duel.fire"), "duel adjust Boris --wounds 1 --reason Fall")
    # The shot's 4 heal when the duel ends.
    assert wounds("Boris") == 1
    campaign("amend --reason Slip", move, "--with", "duel adjust Boris --wounds 2 --reason Fall")
    assert wounds("Boris") == 2
    # The number that `insert` printed first means the move that it put in.
    campaign("undo --reason Slip", move - 2)
    assert wounds("Boris") == 0
    campaign("amend --reason Slip", move, "--with", "duel adjust Boris --wounds 3 --reason Fall")
    assert wounds("Boris") == 3
    assert [each["total"] for each in campaign("why Boris wounds --json").json] == [3, 7, 3]


def test_a_bare_undo_takes_the_move_that_was_last_put_in(record):
    inserted(first("duel.fire"), "note Winter")
    campaign("undo --reason Slip")
    assert notes() == ["Spring comes"]


def test_it_takes_a_freed_roll_first(record):
    thrown = campaign("roll d1000 --for Luck --json").json
    campaign("undo --reason Slip")
    done = insert(first("duel.fire"), "roll d1000 --for Luck", "--json").json
    assert done["changes"]["rolls"] == {"kept": [thrown["move"] + 1], "freed": [], "new": []}


@pytest.mark.parametrize(
    ("before", "command", "says"),
    [
        (1, "note Early", "before the campaign's start"),
        (9999, "note Late", "There is no entry #9999"),
        (3, "duel challenge Anna Vera", "not on the roster"),
        (3, "dice salt 123456789012 --from Anna", "cannot replace a move"),
    ],
)
def test_what_cannot_be_put_in(record, before, command, says):
    size = record.view().size
    assert says in insert(before, command, code=1).err
    assert record.view().size == size


def test_one_answer_names_every_later_move_that_would_not_stand_and_why(record):
    kinds = ("duel.accept", "duel.aim", "duel.fire", "duel.stop")
    lost = sorted(e["seq"] for kind in kinds for e in campaign("log --json --type", kind).json)
    lines = campaign("undo --reason Slip", first("duel.challenge"), code=1).err.splitlines()
    assert len(lost) == 5
    for move, line in zip(lost, lines, strict=False):
        assert f"ove #{move} would be refused" in line
        assert "Anna" in line or "Boris" in line
    assert "--drop-illegal" in lines[5]
    done = campaign("undo --reason Slip --drop-illegal --json", first("duel.challenge")).json
    assert done["events"][0]["drop"] == lost
    assert notes() == ["Spring comes"]


def test_later_moves_are_replaced_in_the_same_correction_and_the_rest_stay(record):
    boris_aims = campaign("log --json --type duel.aim").json[1]["seq"]
    amend = ("amend --reason Slip", first("duel.challenge"), "--with", "duel challenge Anna Vera")
    accept = ("--replace", f"#{first('duel.accept')}", "duel accept Vera")
    assert f"move #{boris_aims} would be refused" in campaign(*amend, *accept, code=1).err
    wrong = campaign(*amend, *accept, "--replace", boris_aims, "duel accept Vera", code=1)
    assert f"The replacement of move #{boris_aims} is refused" in wrong.err
    fire = ("--replace", first("duel.fire"), "duel fire Anna --dice 8,3,9,6,2")
    campaign(*amend, *accept, "--replace", boris_aims, "duel aim Vera", *fire)
    assert (wounds("Vera"), wounds("Boris")) == (6 - 4, 0)
    assert campaign("duels --json").json[0]["outcome"] == "stopped"
    assert campaign("verify --json").json["on_gms_word"]["amendments"] == 4


def test_a_replacement_is_no_way_to_throw_a_committed_die_again(record):
    roll = campaign("roll d1000 --for Luck --json").json["move"]
    undo = ("undo --reason Slip", first("campaign.note"), "--replace", roll)
    assert "keeps its faces" in campaign(*undo, "roll d1000 --for Luck --dice 7", code=1).err
    done = campaign(*undo, "roll d1000+1 --for Luck", "--json").json
    assert done["changes"]["rolls"] == {"kept": [roll + 1], "freed": [], "new": []}


@pytest.mark.parametrize(
    ("more", "code", "says"),
    [
        (["--replace", "3", "note x"], 1, "--replace 3 must name a move after"),
        (["--replace", "note x"], 2, "takes a move's number, then a command"),
        (["--replace", "{n}", "status"], 2, "records no move"),
        (["--replace", "{n}", "note x", "--drop", "{n}"], 1, "only once"),
    ],
)
def test_a_bad_replacement(record, more, code, says):
    more = [each.format(n=first("campaign.note")) for each in more]
    assert says in campaign("undo --reason Slip", first("duel.stop"), *more, code=code).err
