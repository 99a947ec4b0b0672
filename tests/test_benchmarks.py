import shutil

from benchmarks.campaigns import generated
from benchmarks.commands import MOVES
from benchmarks.table import Row, Target, markdown
from campaign_ledger.cli.main import main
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
