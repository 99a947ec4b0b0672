"""The magic game's forms and card, with no browser."""

import re

import pytest

from campaign_ledger.application.inputs.words import split_words
from campaign_ledger.cli.script_lines import parse_request
from campaign_ledger.domain.magic.moves import MOVES
from campaign_ledger.domain.magic.world.spells import SPELLS
from tests.kit import ROOT, campaign, play
from tests.web.drawn_forms import Controls, drawn, record_by_form, walk_the_example, words

EVERY_SPELL = " ".join(f'--spell "{each}:90"' for each in SPELLS)
CIRCLE = f"""
magic join Zot --int 18 --psy 18 --body 12 {EVERY_SPELL}
magic join "Grum, the Elder" --psy 9 --body 20 --sto 6 --sty 9
magic join Troll --int 7 --psy 13 --body 4321 --spell FROST:77 --npc
"""


def last_cast():
    return campaign("log --type magic.prepare --json").json[-1]


def test_every_move_of_the_example_has_a_form_that_records_it(sit, ledger):
    assert walk_the_example(sit("gm"), ledger, "magic") >= {each.kind for each in MOVES}
    for seat in map(sit, ("gm", "Sigrid", "public")):
        for page in ("", "roster"):
            seat.get(page)
        for who in ledger.view().campaign.roster:
            seat.get("sheet", who=who)


@pytest.mark.parametrize(
    "cast",
    [
        "ILD --grade 4 --sphere 3:Grum,Troll --sphere 1:Zot",
        "LYN --grade 2 --target Troll --distance 7 --double range",
        "FROST --target Troll --target Grum",
        "STENMUR --grade 4 --wall 2x4x4 --object gate",
        '"FORHEKSE VÅBEN" --grade 3 --target Grum --weapon 1:axe --weapon "2:bow: long"',
        "FORØGE --target Grum --choice STY --willing",
        "LØFT --grade 2 --object cart --size 12 --vehicle",
        "LYS --grade 3 --longer 2 --choice cellar",
        "LYN --grade 20 --target Troll --sacrifice",
    ],
)
def test_a_cast_comes_back_whole_from_its_form(sit, ledger, cast):
    play(CIRCLE)
    (move,) = parse_request(split_words(f"magic prepare Zot {cast}"), ROOT).action
    stored, expected = record_by_form(sit("gm"), ledger, move)
    assert stored.move == expected.entries[0].event


def test_a_spell_has_only_its_own_fields_and_no_notation(sit):
    play(CIRCLE)
    zot = sit("Zot")
    always = {"who", "spell", "$spell", "grade", "sacrifice", "double", "said", "source"}
    own = {
        "HELBREDE": {"targets"},
        "ILD": {"targets", "thing", "spheres.count"},
        "STENMUR": {"thing", "wall.thickness", "wall.height"},
        "FORØGE": {"targets", "choice"},
        "FREMMANE GNOM": {"choice"},
    }
    for spell in SPELLS:
        form = drawn(zot, "magic.cast", {"spell": spell, "grade": "2"})
        assert "--" not in form
        if spell in own:
            assert Controls(form).names - always - {"book_of"} == own[spell]


def test_what_was_chosen_for_another_spell_is_dropped(sit):
    play(CIRCLE)
    chosen = {"who": "Zot", "$spell": "FORØGE", "targets": "Troll", "choice": "STY"}
    sit("gm").post("moves/magic.prepare", chosen | {"spell": "STENMUR"})
    assert (last_cast()["targets"], last_cast().get("choice")) == ([], None)


def test_shares_that_are_left_open_take_the_rest(sit):
    play(CIRCLE)
    spheres = {"spheres.count": "3", "spheres.1.dice": "2", "spheres.0.targets": "Troll"}
    sit("gm").post("moves/magic.prepare", {"who": "Zot", "spell": "ILD", "grade": "5"} | spheres)
    assert [each["dice"] for each in last_cast()["spheres"]] == [2, 2, 1]


def test_the_odds_are_those_that_the_seat_can_know(sit):
    play(CIRCLE)
    cast = {"who": "Zot", "spell": "KONTROLLERE", "grade": "2", "targets": "Troll"}
    told, known = (words(drawn(sit(whom), "magic.cast", cast)) for whom in ("gm", "Zot"))
    # 90 less 10 for E2; then 18 power points against 13 pass on 75.
    for each in (told, known):
        assert "perfect 4% success 76% failure 19% fumble 1%" in each
    assert "works: 60%" in told
    assert "works:" not in known


def test_an_npcs_numbers_and_book_reach_only_the_gm(sit):
    play(CIRCLE)
    for whom in ("gm", "Zot"):
        seat = sit(whom)
        pages = [seat.get().text, seat.get("roster").text, seat.get("sheet", who="Troll").text]
        assert ["/4321" in each for each in pages] == [whom == "gm"] * 3
        form = drawn(seat, "magic.cast", {"who": "Troll", "spell": "FROST"})
        assert ("77%" in form) == (whom == "gm")


@pytest.mark.parametrize(
    ("kind", "posted", "field"),
    [
        ("wait", {"duration.amount": "soon", "duration.unit": "m"}, "duration.amount"),
        ("join", {"name": "Y", "spells.spell": "LYN", "spells.skill": ""}, "spells"),
        ("cast", {"who": "Zot", "spell": "STENMUR", "wall.thickness": "x"}, "wall"),
    ],
)
def test_bad_input_is_told_at_its_field(sit, kind, posted, field):
    play(CIRCLE)
    assert sit("gm").post(f"moves/magic.{kind}", posted, 422)["field"] == field


def test_the_gm_edits_a_requested_cast_and_keeps_its_spheres(sit):
    play(CIRCLE)
    spheres = {"spheres.count": "2", "spheres.0.dice": "1", "spheres.1.targets": "Grum, the Elder"}
    sit("Zot").post("moves/magic.prepare", {"who": "Zot", "spell": "ILD", "grade": "3"} | spheres)
    gm = sit("gm")
    path = re.search(r"requests/\d+", gm.get().text)[0]
    form = gm.get(path).text.partition('data-part="fields"')[2].partition("</form>")[0]
    gm.post(path, Controls(form).posted | {"spheres.0.targets": "Troll"})
    assert last_cast()["spheres"] == [
        {"dice": 1, "targets": ["Troll"]},
        {"dice": 2, "targets": ["Grum, the Elder"]},
    ]


def test_the_card_offers_what_is_awaited_to_those_who_may(sit):
    play(CIRCLE + "magic cast Zot VÆRN --target Zot --dice 100")
    assert ["moves/magic.backfire" in sit(each).get().text for each in ("gm", "Zot")] == [1, 0]
    play(
        "magic cast Zot ILD --target Troll --dice 50,1\nmagic end-adventure\n"
        "magic rest Zot --hours 168"
    )
    seats = map(sit, ("gm", "Zot", "public"))
    assert ["moves/magic.grow" in each.get().text for each in seats] == [1, 1, 0]
    play("magic cast Zot KONTROLLERE --target Troll --dice 50,1\nmagic set Troll --fys 9")
    play("magic cast Zot LYS --dice 50\nmagic cast Zot LYS --dice 50")
    assert ["moves/magic.wake" in sit(each).get().text for each in ("gm", "Zot")] == [1, 0]


def test_a_cast_is_amended_with_the_odds_of_its_own_moment(sit):
    play(
        CIRCLE + "magic cast Zot STENMUR --grade 3 --wall 2x4x3 --dice 50\nmagic rest Zot --hours 1"
    )
    number, gm = campaign("log --type magic.cast --json").json[-1]["seq"], sit("gm")
    page = gm.get(f"entries/{number}/amend").text
    assert "it costs 3 of 18" in page
    assert "2 m thick, 4 m high, 3 m long" in words(page)
