"""Fortune after the result. Anna has it, and Boris challenges her."""

import pytest

from campaign_ledger.application import Seat
from campaign_ledger.domain.duel import Fortune
from campaign_ledger.domain.duel.state import SEASON
from campaign_ledger.domain.engine.dice_supply import BadFaces
from tests.kit import campaign, play


def barrier(table, dice, anna="--fortune never", boris="", perks=""):
    table.given(f"""
        duel join Anna --perk fortune
        duel join Boris {perks}
        duel join Vera
        duel join Gleb
        duel challenge Boris Anna
        duel accept Anna
        duel aim Anna {anna}
        duel aim Boris {boris}
    """)
    return fired(table, f"duel fire Anna --dice {dice}")


def fired(table, line):
    """The entries of a move's new rolls."""
    table.when(line)
    return [each.seq for each in table.last.entries if each.event.kind == "dice.rolled"]


def reroll(roll, dice=None, who="Anna"):
    return f"duel fortune {who} reroll --roll {roll}" + (f" --dice {dice}" if dice else "")


def state(table, name):
    sheet = table.show(name)
    return sheet["status"], *(sheet["duel"][key] for key in ("wounds", "vice", "points"))


def test_a_shot_that_killed_is_rerolled(table):
    _, _, shot, _ = barrier(table, "8,2,9,9")
    assert state(table, "Anna")[0] == "dead"
    table.when(reroll(shot, "2,7,5"))
    assert (state(table, "Anna"), state(table, "Boris")) == (
        ("active", 0, 0, 0),
        ("active", 5, 0, 0),
    )
    assert table.batch.ledger_state.spares == ()
    table.given("duel continue Boris\nduel aim Anna\nduel aim Boris")
    # His old wound die of 9 is spent, so all five are new.
    assert len(rolls := fired(table, "duel fire Anna --dice 9,1,9,1,1")) == 5
    assert "already used" in str(table.refuses(reroll(rolls[2], 1)))


def test_the_other_dice_keep_their_faces_when_the_order_changes(table):
    _, hers, *_ = barrier(table, "8,2,7,3,6,5")
    table.when(reroll(hers, 10))
    # She now fires first, and her wound of 5 takes 2 off his 7.
    assert (state(table, "Anna")[1], state(table, "Boris")[1]) == (0, 5)


def test_the_others_stop_is_decided_again(table):
    *_, wound = barrier(table, "8,2,7,3,6,2")
    table.when("duel stop Boris")
    # He took 2 and she 3. Each has Honor 1: she for accepting, and he for his mercy.
    assert (state(table, "Anna")[3], state(table, "Boris")[3]) == (0, 6)
    table.when(reroll(wound, 4))
    assert (state(table, "Anna")[3], state(table, "Boris")[3]) == (6, 0)


def test_moves_that_the_new_result_leaves_no_room_for_lapse(table):
    *_, wound = barrier(table, "8,2,1,6,2")
    table.given("duel continue Boris\nduel aim Boris head")
    table.when(reroll(wound, 9))
    assert (state(table, "Boris")[0], state(table, "Anna")[3]) == ("dead", 6)


@pytest.mark.parametrize(
    ("since", "why"),
    [
        ("duel continue Boris\nduel aim Anna", "has since made"),
        ("duel plan Anna", "has since made"),
        ("duel challenge Anna Vera", "has since made"),
        ("duel challenge Vera Anna\nduel refuse Anna", "has since made"),
        ("duel stop Boris\nduel retire Anna", "has since made"),
        (
            "duel stop Boris\nduel challenge Boris Vera\nduel accept Vera\nduel aim Vera air\n"
            "duel aim Boris air\nduel fire Vera",
            "another exchange",
        ),
        ("duel stop Boris\nrule duel.late-fortune refused", "duel.late-fortune"),
        ("duel stop Boris\nfinish", "finished"),
        ("duel continue Boris\nduel aim Boris", None),
        ("duel challenge Vera Anna\nduel adjust Anna --honor 1 --reason x", None),
        (
            "duel challenge Gleb Vera\nduel accept Vera\nduel aim Vera air\nduel aim Gleb air\n"
            "duel fire Vera",
            None,
        ),
    ],
)
def test_what_closes_it(table, since, why):
    *_, hers = barrier(table, "8,2,1,1")
    table.given(since)
    if why:
        assert why in str(table.refuses(reroll(hers, "9,3")))
    else:
        table.when(reroll(hers, "9,3"))
        assert state(table, "Boris")[1] == 3


def test_it_takes_the_perk_and_a_die_of_ones_own_duel(table):
    *_, hers = barrier(table, "8,2,1,1")
    (other,) = fired(table, "roll d10")
    assert "lacks the perk" in str(table.refuses(reroll(hers, 1, "Boris")))
    assert "no duel of Vera" in str(table.refuses(reroll(hers, 1, "Vera")))
    assert "no duel of Anna" in str(table.refuses(reroll(other, 1)))


def test_standing_orders_that_have_used_it_leave_none(table):
    first, *_ = barrier(table, "8,2,1,1,2", anna="--fortune miss")
    assert "already used" in str(table.refuses(reroll(first, 1)))


def test_neither_face_of_a_rerolled_die_is_rerolled(table):
    *_, first, second, hers = barrier(
        table, "8,2,1,2,3", boris="--fortune miss", perks="--perk fortune"
    )
    for roll in (first, second):
        assert "twice" in str(table.refuses(reroll(roll, 1)))
    table.when(reroll(hers, "9,4"))
    assert state(table, "Boris")[1] == 4


def test_the_others_standing_orders_leave_the_new_face_alone(table):
    *_, hers = barrier(table, "8,2,1,1", boris="--fortune hit", perks="--perk fortune")
    (again, _) = fired(table, reroll(hers, "9,4"))
    assert state(table, "Boris")[1] == 4
    assert "twice" in str(table.refuses(reroll(again, 1, "Boris")))


@pytest.mark.parametrize(("which", "dice", "wounds"), [(0, "1", (4, 0)), (2, "1", (0, 0))])
def test_one_who_kept_every_die_can_still_reroll_afterwards(table, which, dice, wounds):
    rolls = barrier(table, "8,2", anna="--fortune ask")
    assert "halted" in str(table.refuses(reroll(rolls[0], 1)))
    for face in (7, 4, 2):
        rolls += fired(table, f"duel fortune Anna keep --dice {face}")
    table.when("duel fortune Anna keep")
    table.when(reroll(rolls[which], dice))
    assert (state(table, "Anna")[1], state(table, "Boris")[1]) == wounds
    assert table.batch.ledger_state.spares == ()
    table.when("duel stop Boris")


def test_a_reroll_that_is_undone_and_repeated_gives_the_same_face(table):
    _, hers = barrier(table, "8,2", anna="air --fortune never", boris="air")
    faces = []
    for _ in range(3):
        table.when(reroll(hers))
        events = [each.event for each in table.last.entries]
        faces += [each.faces for each in events if getattr(each, "rule", "") == "dice.again"]
        table.when("undo --reason x")
    assert faces == faces[:1] * 3


def test_a_player_is_offered_it_and_records_it_and_it_is_not_the_gms_word(ledger):
    play("""
        duel join Anna --perk fortune
        duel join Boris
        duel challenge Boris Anna
        duel accept Anna
        duel aim Anna --fortune never
        duel aim Boris
        duel fire Anna --dice 8,2,9,9
    """)
    assert "duel.fortune" not in [form.type for form in Seat(ledger, "Boris").moves()]
    (form,) = [each for each in Seat(ledger, "Anna").moves() if each.type == "duel.fortune"]
    (rolls,) = [each.choices for each in form.fields if each.name == "roll"]
    assert [each.label.partition(" ")[2] for each in rolls] == [
        *("Boris, order: d10 8", "Anna, order: d10 2", "Boris, shot: d10 9", "Boris, wound: d10 9")
    ]
    before = campaign("verify --json").json
    reply = Seat(ledger, "Anna").submit(Fortune(who="Anna", reroll=True, roll=rolls[3].value))
    assert reply.status == "recorded"
    after = campaign("verify --json").json
    assert after["verdict"] == "verified"
    counts = [each["on_gms_word"] for each in (before, after)]
    for key in ("adjustments", "undos", "amendments"):
        assert counts[0][key] == counts[1][key]


def test_what_one_reroll_spent_is_not_freed_by_the_others(table):
    _, hers, shot, _ = barrier(
        table, "8,2,7,4", anna="air --fortune never", boris="--spare", perks="--perk fortune"
    )
    table.when(reroll(shot, 1, "Boris"))
    # She is now first, so he spares her, and none of his dice is needed.
    table.when(reroll(hers, 10))
    assert table.batch.ledger_state.spares == ()


@pytest.mark.parametrize("anna", ["never", "ask"])
def test_the_dice_keep_their_faces_where_the_other_is_still_asked(table, anna):
    def answer(faces=None):
        """Everyone keeps. The last to be asked brings the next face."""
        while (duel := SEASON.of(table.batch.campaign).duels[0]).exchange:
            keep = Fortune(who=duel.exchange.asking, reroll=False)
            try:
                table.batch.record(keep, dice=None if faces is None else [])
            except BadFaces:
                table.batch.record(keep, dice=[faces.pop(0)])

    his, _ = barrier(table, "8,2", f"--fortune {anna}", "--fortune ask", "--perk fortune")
    answer([7, 3, 6, 2])
    table.when(reroll(his, 1))
    answer()
    assert (state(table, "Anna")[1], state(table, "Boris")[1]) == (3, 2)
    assert table.batch.ledger_state.spares == ()
