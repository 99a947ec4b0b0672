import re

from campaign_ledger.domain import moves
from tests.kit import play
from tests.web.drawn_forms import record_by_form


def test_every_move_of_no_game_has_a_form_that_records_it(ledger, sit):
    play("duel join Anna\nduel join Boris")
    story = [
        (moves.Salt(words="8304 1177 5629", author="Anna"), None),
        (moves.FreeRoll(expression="2d6+1", what_for="Omen", to="Anna"), [2, 5]),
        (moves.Note(text="Rain"), None),
        (moves.Edit(who="Anna", name="Annette", bio="A poet"), None),
        (moves.Rule(ruling="duel.victory", value="death-only"), None),
        (moves.Dispute(entry=3, by="Boris", claim="Too many perks"), None),
        (moves.Settle(entry=3, ruling="They stand"), None),
        (moves.Death(who="Boris", reason="Cholera"), None),
        (moves.Retire(names=("Annette", "Boris")), None),
        (moves.Finish(), None),
        (moves.Reveal(entry=3), None),
    ]
    assert {type(move) for move, _ in story} == set(moves.MOVES)
    gm = sit("gm")
    for move, dice in story:
        stored, expected = record_by_form(gm, ledger, move, dice)
        assert [each.event for each in stored.entries] == [each.event for each in expected.entries]


def test_a_result_names_no_command(sit):
    play("magic join Zot --int 15 --psy 16 --body 12 --spell VÆRN:90")
    gm = sit("gm")
    cast = {"who": "Zot", "spell": "VÆRN", "targets": "Zot"}
    notices = [
        gm.post("moves/dice.roll", {"expression": "d6"}),
        gm.post("moves/magic.prepare", cast),
    ]
    assert "is preparing a spell" in notices[1]["notice"]
    assert [each for each in notices if re.search("`|--", each["notice"])] == []


def test_a_page_has_its_times_in_the_browsers_zone(sit):
    play("note Rain")
    public = sit("public")
    for zone, label in (
        ("Asia/Kolkata", "UTC+5:30"),
        ("Europe/Moscow", "UTC+3"),
        ("../nowhere", "UTC"),
    ):
        public.client.cookies.set("zone", zone)
        assert label in public.get("history").text
