"""The report words only what a move touched. Each step must still be as if all were worded anew."""

from pathlib import Path

import pytest

from campaign_ledger.projections.scores import score
from campaign_ledger.projections.timeline import timeline
from campaign_ledger.wording.page import Table
from campaign_ledger.wording.report import touched
from campaign_ledger.wording.scores import score_page
from tests.cli.report.pages import report, story_of
from tests.cli.report.test_story import assert_cards_of_each_moment
from tests.kit import ROOT, campaign, play

NAMED_BY_OTHERS = """
    duel join Anna
    duel join Boris
    duel join Vera
    duel challenge Anna Boris
    duel accept Boris
    duel challenge Vera Boris
    duel accept Boris
    edit Boris --name Gleb
    duel adjust Vera --points 3 --reason Prize
    death Anna --reason Cholera
"""
_TABLES = """() => [...document.querySelectorAll("#standings tbody, #tallies tbody")].map(
    (body) => [...body.rows].map((row) => [...row.cells].map((cell) => cell.textContent)))"""


def record(script):
    if script.endswith(".play"):
        campaign("import", ROOT / "examples" / script)
    else:
        play(script)


@pytest.mark.parametrize(
    "script",
    ["exi-evening.play", "magic_evening.play", "three_by_three_evening.play", NAMED_BY_OTHERS],
    ids=["exi", "magic", "3x3", "duel"],
)
def test_the_gms_cards_are_those_of_each_moment(ledger, script):
    record(script)
    assert_cards_of_each_moment(story_of(report("--as", "gm")), ledger.view())


def test_the_pages_tables_are_the_score_of_each_moment(ledger, visit):
    for script in (NAMED_BY_OTHERS, "three_by_three.play", "house.play"):
        record(script)
    moves = story_of(report())["moves"]
    tab = visit(Path("page.html"))
    for step, move in enumerate(moves):
        page = score_page(score(ledger.view("public", move["number"])), narrow=True)
        assert tab.evaluate(f"showStep({step}), ({_TABLES})()") == [
            [[str(cell).replace("-", "−") for cell in row] for row in each.rows]
            for each in page
            if isinstance(each, Table)
        ], move["number"]


@pytest.mark.parametrize("viewer", ["public", "gm"])
def test_a_join_does_not_search_the_roster(ledger, monkeypatch, viewer):
    play("duel join Anna --perk fortune\nduel join Boris --perk sarcasm")
    monkeypatch.setattr(touched, "changed", None)
    joins = list(timeline(ledger.view(viewer)))[1:]
    assert list(map(touched.touched_by, joins)) == [["Anna"], ["Boris"]]
