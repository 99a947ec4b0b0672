"""The saved list of points follows the history that stands."""

import sqlite3
import zlib
from contextlib import closing

import pytest

from campaign_ledger.projections import counting
from campaign_ledger.projections.duel.tallies import SCORING
from campaign_ledger.projections.given_points import saved_points_are_true
from tests.kit import campaign, play


@pytest.fixture(autouse=True)
def scored(ledger, monkeypatch):
    monkeypatch.setattr(counting, "SAVE_EVERY", 2)
    play("""
        duel join Anna
        duel adjust Anna --points 3 --reason Poem
        house award Anna 5 --reason Toast
        duel adjust Anna --points 7 --reason Waltz
    """)


def points(*more):
    (row,) = campaign("score --detail --json", *more).json["standings"]
    return [each["points"] for each in row["items"]]


def test_it_follows_corrections(ledger):
    items = campaign("score --detail --json").json["standings"][0]["items"]
    poem, toast, waltz = (each["move"] for each in items)
    prize = "--reason Missed --with 'duel adjust Anna --reason Prize --points"
    for line, expected in [
        ("duel adjust Anna --points 1 --reason Bow", [3, 5, 7, 1]),
        (f"insert --before {waltz} {prize} 2'", [3, 5, 2, 7, 1]),
        (f"amend {waltz} {prize} 9'", [3, 5, 2, 9, 1]),
        (f"undo {poem} --reason Slip", [5, 2, 9, 1]),
    ]:
        campaign(line)
        assert points() == points() == points("--as", "public") == expected
        assert saved_points_are_true(ledger.view())
    assert points("--at", toast) == [3, 5]


def test_a_second_reading_takes_only_what_is_new(monkeypatch):
    points()
    campaign("duel adjust Anna --points 1 --reason Bow")
    read, given = [], SCORING.given
    monkeypatch.setattr(SCORING, "given", lambda event: read.append(event) or given(event))
    assert (points(), len(read)) == ([3, 5, 7, 1], 1)


def test_a_false_list_is_found_out(ledger):
    points()
    mine = "topic LIKE 'points%'"
    with closing(sqlite3.connect("campaign.db", isolation_level=None)) as store:
        ((true,),) = store.execute(f"SELECT state FROM snapshots WHERE {mine}")
        false = zlib.compress(zlib.decompress(true).replace(b"Waltz", b"Polka"))
        store.execute(f"UPDATE snapshots SET state = ? WHERE {mine}", [false])
    assert campaign("verify", code=None).code != 0
