"""3x3's forms and cards, with no browser."""

import re

from campaign_ledger.domain.three_by_three.moves import MOVES
from tests.kit import campaign, play
from tests.web.drawn_forms import drawn, walk_the_example, words

FIGHT = """
3x3 join Anna
3x3 join Boris
3x3 arm Anna bow --class 1 --kind ranged --harm cut
3x3 fight Anna Boris
"""


def test_every_move_of_the_example_has_a_form_that_records_it(sit, ledger):
    assert walk_the_example(sit("gm"), ledger, "3x3") >= {each.kind for each in MOVES}
    for seat in map(sit, ("gm", "Docker", "public")):
        for page in ("", "roster"):
            seat.get(page)
        for who in ledger.view().campaign.roster:
            seat.get("sheet", who=who)


def test_a_declaration_shows_its_odds(sit):
    play(FIGHT)
    form = words(drawn(sit("Anna"), "3x3.declare", {"target": "Boris", "weapon": "bow"}))
    # d6 ≤ 2 hits, and then 1d6 comes through whole: 1/3 × 3.5.
    assert "hits 33.3% misses 66.7%" in form
    assert "Mean damage 1.17; out of the fight: 0%." in form


def test_a_declaration_is_on_its_own_page_and_the_gms_alone(sit):
    play(FIGHT + '3x3 declare Anna --other "Bars the door"')
    for whom, sees in [("gm", True), ("Anna", True), ("Boris", False), ("public", False)]:
        seat = sit(whom)
        for page in (seat.get().text, seat.get("sheet", who="Anna").text):
            assert ("Bars the door" in page, "✓" in page) == (sees, True)


def test_picking_nobody_drops_the_weapon(sit):
    play(FIGHT)
    sit("Anna").post("moves/3x3.declare", {"who": "Anna", "target": "", "weapon": "bow"})
    assert campaign("log --type 3x3.declare --json").json[-1].get("weapon") is None


def test_the_card_has_the_fighters_in_the_order_of_initiative(sit):
    play(FIGHT + "3x3 declare Anna\n3x3 declare Boris\n3x3 round Anna --dice 1,6")
    assert re.search(r"1 B Boris .* 2 A Anna", words(sit("public").get().text))
