import io
import json
import sys

import pytest

from campaign_ledger.cli.main import main
from campaign_ledger.domain.campaign.course import Note
from campaign_ledger.projections.source import REPORT_EVERY
from campaign_ledger.storage import Ledger

CURSOR_BACK = "\x1b[?25h"


class Terminal(io.TextIOWrapper):
    def __init__(self):
        super().__init__(io.BytesIO(), encoding="utf-8", write_through=True)

    def isatty(self):
        return True

    def text(self):
        return self.buffer.getvalue().decode()


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("long")
    with Ledger.create(folder / "campaign.db", "Long", table_size=8) as ledger:
        with ledger.batch() as batch:
            for _ in range(REPORT_EVERY):
                batch.record(Note(text="Rain."))
        (folder / "export.jsonl").write_bytes(b"".join(ledger.export()))
    return folder


@pytest.fixture
def on_terminal(folder, monkeypatch):
    def run(line, streams=("stdout", "stderr")):
        terminal = Terminal()
        with monkeypatch.context() as patch:
            patch.chdir(folder)
            patch.setenv("TERM", "xterm")
            for stream in streams:
                patch.setattr(sys, stream, terminal)
            assert main(line.split()) == 0
        return terminal.text()

    return run


@pytest.mark.parametrize(
    ("line", "title", "answer"),
    [
        ("verify", "Verifying", "verified"),
        ("status --as public", "Reading", "Long"),
        ("log --json", "Reading", '[{"seq": 1'),
        ("export --json", "Exporting", '[{"format"'),
        ("export --out again.jsonl", "Exporting", "Saved as"),
        ("checkpoint --ledger export.jsonl", "Opening", "campaign-ledger/"),
    ],
)
def test_long_work_shows_a_bar_that_is_gone_before_the_answer(on_terminal, line, title, answer):
    during, _, after = on_terminal(line).rpartition(CURSOR_BACK)
    assert title in during
    assert answer not in during
    assert answer in after


@pytest.mark.parametrize("line", ["status", "log --last 20", "log", "export"])
def test_no_bar_is_drawn_for_short_work_or_among_an_answers_lines(on_terminal, line):
    assert CURSOR_BACK not in on_terminal(line)


def test_the_bar_stays_out_of_a_redirected_answer(on_terminal, capsys):
    assert "Reading" in on_terminal("log --json", streams=["stderr"])
    assert len(json.loads(capsys.readouterr().out)) > REPORT_EVERY
