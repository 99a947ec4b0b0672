"""`undo`, `amend`, `reveal`, `dispute` and `settle`, as the GM uses them."""

import pytest

from tests.kit import campaign, play
from tests.trust import stranger
from tests.trust.forging import start

# Anna hits and Boris misses. Her Honor is 1 for the limb and 1 for mercy, so she wins 5 + 2.
SEASON = """
duel join Anna
duel join Boris
duel join Vera
duel join Gleb
duel challenge Anna Boris
duel accept Boris
duel aim Anna leg --said "The leg"
duel aim Boris
duel challenge Vera Gleb
duel fire Anna --dice 8,3,9,4,2
duel accept Gleb
duel plan Vera arm --then stop
duel plan Gleb air
duel fire Vera
duel stop Anna
expect Anna duel.points 7
note "Spring comes"
"""


@pytest.fixture
def record():
    with start(table_size=2) as ledger:
        yield ledger
        assert ledger.verify().verdict == "verified"
        assert ledger.verify(viewer="public").problems == []
        stranger.verify(b"".join(ledger.export()))


@pytest.fixture
def season(record):
    play(SEASON)
    return record


def first(kind):
    return campaign("log --json --type", kind).json[0]["seq"]


def duel_sheet(name, *options):
    return campaign("show --json", name, *options).json["duel"]


def amend(seq, command, *more, code=0):
    return campaign("amend --reason Slip", seq, "--with", command, *more, code=code)


def test_an_amendment_far_back_changes_the_score_and_leaves_others_alone(season):
    others, size = [duel_sheet(each) for each in ("Vera", "Gleb")], season.view().size
    aim, fire, stop = map(first, ("duel.aim", "duel.fire", "duel.stop"))
    done = amend(aim, "duel aim Anna body", "--json").json
    changes = done["changes"]
    assert [each["move"] for each in changes["moves"]] == [aim, fire, stop]
    assert [e["target"] for e in done["events"] if e["type"] == "campaign.revised"] == [
        aim,
        fire,
        stop,
    ]
    assert changes["characters"] == [
        {"name": "Anna", "key": "duel.honor", "before": 2, "after": 1},
        {"name": "Anna", "key": "duel.points", "before": 7, "after": 6},
    ]
    rolls = changes["rolls"]
    assert (len(rolls["kept"]), rolls["freed"], rolls["new"]) == (5, [], [])
    assert [duel_sheet(each) for each in ("Vera", "Gleb")] == others
    for viewer in ("gm", "public", "Boris"):
        points = [
            duel_sheet("Anna", "--as", viewer, "--at", at)["points"] for at in (size, size + 1)
        ]
        assert points == [7, 6]
    stance = campaign("log --json --as public --type duel.stance-taken").json[-1]
    assert (stance["aim"], stance["said"]) == ("body", "The leg")


def test_the_page_shows_before_and_after(season):
    page = " ".join(amend(first("duel.aim"), "duel aim Anna air").out.split())
    assert "Before: Aim: at the leg" in page
    assert "After: Aim: in the air" in page
    for roll, fate in (("order d10 8", "kept"), ("shot d10 9", "freed"), ("wound d10 4", "freed")):
        assert f"{roll} (dice typed in by the GM) {fate}" in page
    assert "Anna points 7 0" in page
    assert "Vera" not in page
    assert "Boris, order: d10 3" not in page


def test_a_revision_that_tells_the_same_is_not_shown(season):
    done = amend(3, "duel join Anna --perk medicine")
    assert done.out.count("Move #") == 1
    assert "perks: medicine — 1" in " ".join(done.out.split())
    assert len(campaign("log --json --type campaign.revised").json) > 3


def test_a_miss_that_becomes_a_hit_needs_a_new_roll(season):
    aim = campaign("log --json --type duel.aim").json[1]["seq"]
    amend(first("duel.fire"), "duel fire Anna --dice 8,3,9,4,5")
    for dice, why in (("1,1", "too many"), ("11", "not a possible face")):
        refusal = amend(aim, "duel aim Boris --delay 1", "--dice", dice, code=1).err
        assert why in refusal
        assert "--drop" not in refusal
    asked = campaign(
        f'amend {aim} --with "duel aim Boris --delay 1" --reason x --dice ask --json', stdin="7\n"
    )
    assert "Boris, wound" in asked.err
    assert len(asked.json["changes"]["rolls"]["new"]) == 1
    assert duel_sheet("Anna")["wounds"] == 7 - 4


def test_moves_that_become_illegal_are_all_named_and_can_be_dropped(season):
    size, accept = season.view().size, first("duel.accept")
    aims = [each["seq"] for each in campaign("log --json --type duel.aim").json]
    drops = " ".join(f"--drop {each}" for each in (*aims, first("duel.fire"), first("duel.stop")))
    refusal = campaign(f"undo {accept + 1} --reason x", code=1).err
    assert f"move #{aims[0]} would be refused" in refusal
    assert drops in refusal
    assert season.view().size == size
    changes = campaign(f"undo {accept} --reason x --json {drops}").json["changes"]
    assert [each["after"] for each in changes["moves"]] == [[]] * 5
    assert len(changes["rolls"]["freed"]) == 5
    assert campaign("duels --json").json[0]["outcome"] == "pending"
    play("duel accept Boris\nduel aim Anna leg\nduel aim Boris\nduel fire Anna\nduel stop Anna")
    assert duel_sheet("Anna")["points"] == 7


def test_a_corrections_result_is_corrected_in_turn(season):
    aim, before = first("duel.aim"), campaign("show --json").json
    revision = amend(aim, "duel aim Anna air", "--json").json["changes"]["moves"][0]["after"]
    amend(revision[1]["seq"], "duel aim Anna leg")
    assert campaign("show --json").json == before
    note = first("campaign.note")
    assert f"Move #{note} is void" in campaign("undo --reason x").out
    assert f"Move #{first('duel.stop')} is void" in campaign("undo --reason x").out
    assert "stands again" in amend(first("duel.stop"), "duel stop Anna").out
    assert campaign("show --json").json == before


def test_a_table_rolls_over_inside_a_correction_and_outlasts_it(record):
    play("note Rain\nroll d6\nroll d8")
    events = amend(3, "roll d20", "--json").json["events"]
    assert [each["table"] for each in events if each["type"] == "dice.committed"] == [1]
    play("undo 3 --reason x\ndice salt 1234567890 --from Anna\nroll d10\nroll d12")
    assert [each["table"] for each in campaign("log --json --type dice.committed").json] == [
        0,
        1,
        2,
    ]
    verdicts = stranger.verify(b"".join(record.export()))
    assert list(verdicts.values()) == ["proved-unsalted"] * 3 + ["proved", "proved-unsalted"]


def test_a_correction_that_needs_no_secret_does_not_wait(record):
    play("note Rain\nduel join Anna\nundo 3 --reason x")
    assert record.verify(viewer="public").waiting == [5]


def test_what_cannot_be_corrected(record):
    assert "no move to undo" in campaign("undo --reason x", code=1).err
    play("dice salt 1234567890 --from Anna\nnote Rain\nnote Snow\nundo --reason x")
    for line, code, why in [
        ("undo 2", 1, "cannot be corrected"),
        ("undo 3", 1, "cannot be corrected"),
        ("undo 9", 1, "cannot be corrected"),
        ("undo 7", 1, "already void"),
        ("undo 99", 1, "no entry #99"),
        ("undo 5 --drop 5", 1, "after #5"),
        ("amend 5 --with reveal", 1, "cannot replace"),
        ('amend 5 --with "undo --reason x"', 2, "exactly one move"),
        ('amend 5 --with "note x --key k"', 2, "--key"),
        ("amend 5 --with status", 2, "records no move"),
    ]:
        assert why in campaign(f"{line} --reason x", code=code).err, line
    assert record.view().size == 10


def test_sealed_words_never_pass_to_another_audience(record):
    play("duel join Anna\nduel join Boris\nduel plan Anna head --said Poison")
    play("roll d6 --hidden --said Ambush")
    amend(first("duel.plan"), "duel plan Boris head")
    amend(first("dice.roll"), "roll d6")
    seen = campaign("export --as Boris").out
    assert "Poison" not in seen
    assert "Ambush" not in seen


def test_a_correction_does_not_unseal_a_later_move(record):
    play("note Rain\nduel join Anna --perk fortune")
    assert "sealed move #5 public" in amend(3, "rule duel.perks open", code=1).err
    campaign("reveal 5")
    amend(3, "rule duel.perks open")


def test_undoing_a_ruling_can_seal_a_later_move(record):
    play("rule duel.perks open\nduel join Anna --perk fortune\nundo 3 --reason x")
    assert "perks" not in duel_sheet("Anna", "--as", "public")


def test_after_a_reveal_an_amendments_secrets_wait_for_another(season):
    campaign("reveal")
    assert season.verify(viewer="public").verdict == "verified"
    done = amend(3, "duel join Anna --perk medicine", "--json")
    assert "`reveal` on #3" in done.err
    assert season.verify(viewer="public").waiting == [done.json["move"]]
    campaign("reveal", done.json["move"])
    assert season.verify(viewer="public").verdict == "verified"
    assert "Nothing there is sealed" in campaign("reveal", code=1).err


def test_a_dispute_stays_open_until_it_is_settled_whatever_is_undone(season):
    note = first("campaign.note")
    play(f"dispute {note} --by boris --claim 'Winter'\nundo --reason x\nfinish".replace("'", ""))
    (dispute,) = campaign("status --json --as public").json["disputes"]
    assert (dispute["entry"], dispute["by"], dispute["claim"]) == (note, "Boris", "Winter")
    assert "Winter" in campaign("score").out
    assert f"#{note}" in campaign("settle 3 --ruling x", code=1).err
    campaign(f"settle {dispute['move']} --ruling Undone")
    assert campaign("status --json").json["disputes"] == []
    assert "No dispute is open" in campaign(f"settle {note} --ruling x", code=1).err
