import shutil
from contextlib import closing

from benchmarks.campaigns import generated
from benchmarks.commands import MOVES
from benchmarks.table import Row, Target, markdown
from benchmarks.web.crowd import not_recorded_once
from benchmarks.web.one_seat import file_rows
from campaign_ledger.application.club import Club
from campaign_ledger.cli.main import main
from campaign_ledger.domain.dice.moves import FreeRoll
from campaign_ledger.domain.engine.registry import GAMES
from campaign_ledger.storage import Ledger


def test_a_generated_campaign_plays_every_game_and_its_script_repeats_it(tmp_path):
    made = generated(tmp_path, 1500)
    again = shutil.copy(made.empty_ledger, tmp_path / "again.db")
    assert main(["import", str(made.script), "--ledger", str(again)]) == 0
    with Ledger.open(made.ledger) as ledger, Ledger.open(again) as imported:
        view, findings = ledger.view(), ledger.verify()
        assert view.size >= 1500
        assert view.campaign.games.keys() == GAMES.keys()
        assert imported.view().state == view.state
        assert any(entry.sealed for entry in view.entries())
    assert findings.verdict == "verified"
    assert findings.proved_rolls > 100
    assert findings.on_gms_word.entered_rolls == 0
    for line in MOVES * 2:
        assert main([*line.split(), "--ledger", str(again)]) == 0


def test_a_row_is_missed_if_any_size_misses():
    target = Target("at most", 1.2, "×")
    rows = [Row("good", {10: 1.2}, target), Row("bad", {1: 1.0, 10: 1.21}, target)]
    assert list(markdown(rows, [1, 10]))[2:] == [
        "| good | at most 1.2× |  | 1.20 | met |",
        "| bad | at most 1.2× | 1.00 | 1.21 | **missed** |",
    ]


def test_the_web_is_measured_against_a_bare_route(tmp_path):
    rows = file_rows({100: generated(tmp_path, 100)}, tmp_path, rounds=1, streams=2)
    status, move, watched, deaf, page = (row.figures[100] for row in rows)
    assert min(status, move, watched) > 0
    assert deaf == 0
    assert 10 < page < 150


def test_the_crowds_check_counts_a_lost_a_doubled_and_a_misplaced_move(tmp_path):
    with closing(Club(str(tmp_path))) as club:
        desk = club.create("Crowd", "en", {})
        moves = {
            key: desk.ledger.record(FreeRoll(expression="d6", what_for=key)).move
            for key in ("once", "twice", "twice", "elsewhere")
        }
        for key, move, wrong in [
            ("once", moves["once"], 0),
            ("twice", moves["twice"], 1),
            ("elsewhere", moves["once"], 1),
            ("lost", moves["once"], 1),
        ]:
            assert not_recorded_once(club, [desk.id], 0, [(desk.id, key, move)]) == wrong
