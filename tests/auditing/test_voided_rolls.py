"""A second chance that no rule can bar is named beside the roll that it bears on."""

import pytest

from tests.kit import campaign, play

pytestmark = pytest.mark.usefixtures("ledger")


def roll(line):
    """Its move, its entry and its first face."""
    done = campaign(f"roll {line} --json").json
    return done["move"], done["events"][1]["seq"], done["events"][1]["faces"][0]


def voided(seq, viewer="public"):
    return campaign(f"audit {seq} --as {viewer} --json").json["voided"]


def size():
    return campaign("status --json").json["entries"]


def post(more="--since 0"):
    return campaign(f"post --format text {more}").out.partition("Keep a copy")[0]


def test_rolling_twice_and_undoing_one():
    move, first, face = roll("d20 --for lock")
    _, second, _ = roll("d20 --for door")
    campaign(f"undo {move} --reason x")
    (found,) = voided(second)
    assert (found["seq"], found["move"], found["faces"]) == (first, move, [face])
    line = f"Voided roll of move #{move}: Roll (lock): d20 {face}"
    assert line in campaign(f"audit {second}").out
    lines = post().splitlines()
    (place,) = (n for n, each in enumerate(lines) if line in each)
    assert "Roll (door)" in lines[place - 1]


@pytest.mark.parametrize(
    ("old", "new", "named"),
    [
        ("d6 --by Anna", "d8 --by Anna", True),
        ("d6 --by Anna", "d6 --by Boris", True),
        ("d6+d8 --for a", "d8+d6 --for b", True),
        ("d6 --by Anna", "d8 --by Boris", False),
        ("d6", "2d6", False),
    ],
)
def test_it_takes_the_same_character_or_the_same_dice(old, new, named):
    play(f"duel join Anna\nduel join Boris\nroll {old}\nundo --reason x")
    since = size()
    assert bool(voided(roll(new)[1])) == named
    assert ("Voided roll" in post(f"--since {since}")) == named


@pytest.mark.parametrize(("between", "named"), [(9, True), (10, False)])
@pytest.mark.parametrize("undone", [0, 1])
def test_it_reaches_ten_moves_either_way(between, named, undone):
    play("note x\n" * 55)  # so that the two rolls lie on different pages of the index
    first = roll("d20 --for a")
    play("note x\n" * between)
    rolls = [first, roll("d20 --for b")]
    campaign(f"undo {rolls.pop(undone)[0]} --reason x")
    assert bool(voided(rolls[0][1])) == named


def test_a_roll_made_by_a_late_correction_is_near_that_correction():
    play("note x\n" * 15)
    campaign('amend 3 --with "roll d20 --for a --dice 2" --reason x')
    _, kept, _ = roll("d20 --for b")
    campaign("undo 3 --reason x")
    assert [each["faces"] for each in voided(kept)] == [[2]]


def test_using_it_up_later_does_not_hide_it():
    move, first, _ = roll("d20")
    _, second, _ = roll("d20")
    campaign(f"undo {move} --reason x")
    _, reused, _ = roll("d20")
    assert [(each["seq"], each["used_again"]) for each in voided(second)] == [(first, reused)]
    assert voided(reused) == []
    assert f"as rolled at #{first}" in post()


def test_a_roll_that_its_move_keeps_is_not_voided():
    move, _, _ = roll("d20")
    _, other, _ = roll("d20")
    campaign(f'amend {move} --with "roll d20+1" --reason x')
    assert voided(move) == voided(other) == []
    assert "Voided" not in post()


def test_a_public_roll_amended_to_a_hidden_one():
    move, first, face = roll("d20 --for lock")
    campaign(f'amend {move} --with "roll d20 --for lock --hidden" --reason x')
    assert [each["seq"] for each in voided(move)] == [first]
    assert f"Voided roll of move #{move}: Roll (lock): d20 {face}" in post()


@pytest.mark.parametrize("dice", ["d20", "d12"])
def test_a_revealed_move_shows_both_throws(dice):
    move, _, face = roll("d20 --hidden --for trap")
    campaign(f'amend {move} --with "roll {dice} --hidden --for door" --reason x')
    assert f"In an earlier version of move #{move}: a hidden roll." in post()
    assert "trap" not in post() + campaign(f"audit {move} --as public --json").out
    since = size()
    campaign(f"reveal {move}")
    for text in (post(), post(f"--since {since}")):
        assert text.count(f"Roll (trap): d20 {face}") == text.count(f"Roll (door): {dice}") == 1


def test_a_throw_that_stays_sealed_is_still_named():
    move, _, _ = roll("d20 --hidden --for trap")
    for purpose in ("pit", "door"):
        campaign(f'amend {move} --with "roll d20 --hidden --for {purpose}" --reason x')
    campaign(f"reveal {move}")
    assert f"Voided hidden roll of move #{move}." in post()
    assert "pit" not in post()


def test_an_undone_roll_is_told_when_it_is_revealed():
    move, _, face = roll("d20 --hidden --for trap")
    campaign("undo --reason x")
    since = size()
    campaign(f"reveal {move}")
    assert f"Roll (trap): d20 {face}" in post(f"--since {since}")


def test_each_viewer_is_told_only_what_they_may_see():
    play("duel join Anna\nduel join Boris")
    move, _, face = roll("d20 --to Anna --for rumour")
    campaign("undo --reason x")
    since = size()
    _, other, _ = roll("d20")
    assert [each["faces"] for each in voided(other, "Anna")] == [[face]]
    assert [(each["faces"], each["purpose"]) for each in voided(other, "Boris")] == [([], None)]
    text = campaign(f"post --format dm --private --since {since}").out
    public, _, private = text.partition('[private="Anna"]')
    assert f"Voided hidden roll of move #{move}." in public
    assert "rumour" not in public
    assert "rumour" in private.partition("[/private]")[0]
    assert "This page holds secrets" in campaign(f"audit {other}").out
