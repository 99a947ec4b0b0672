"""Two ways to drive the product: whole commands, and a table for given-when-then."""

import io
import json
import os
import subprocess
import sys
from contextlib import redirect_stderr, redirect_stdout
from pathlib import Path
from typing import NamedTuple
from unittest.mock import patch

import pytest

from campaign_ledger.application.inputs.words import split_words
from campaign_ledger.application.scripts import Script
from campaign_ledger.cli.main import main
from campaign_ledger.cli.script_lines import parse_request
from campaign_ledger.domain.errors import Refused
from campaign_ledger.projections import show

ROOT = Path(__file__).resolve().parent.parent


class Result(NamedTuple):
    code: int
    out: str
    err: str

    @property
    def json(self):
        return json.loads(self.out)


def campaign(line, *more, stdin="", code=0):
    """Run a command in this process, in the current folder, and check its exit code.

    `more` are further arguments, taken as they are. `code=None` accepts any.
    """
    out, err = (io.TextIOWrapper(io.BytesIO(), "utf-8", write_through=True) for _ in range(2))
    typed = io.TextIOWrapper(io.BytesIO(stdin.encode()), "utf-8")
    with redirect_stdout(out), redirect_stderr(err), patch.object(sys, "stdin", typed):
        exit_code = main([*split_words(line), *map(str, more)])
    texts = (each.buffer.getvalue().decode().replace("\r\n", "\n") for each in (out, err))
    result = Result(exit_code, *texts)
    assert code in (None, result.code), result
    return result


def process(*args, **environment):
    """Run a command as a process of its own."""
    command = [sys.executable, "-m", "campaign_ledger.cli", *args]
    return subprocess.run(command, capture_output=True, env=os.environ | environment, check=False)


def play(script, *more, code=0):
    """Import a script into the ledger of the current folder."""
    return campaign("import - --again", *more, stdin=script, code=code)


class Table:
    """Moves in the users' own language, through the real parser, rules and store."""

    def __init__(self, batch, folder):
        self.batch = batch
        self.folder = folder

    def given(self, script):
        """Play lines, `expect` and `refused` among them."""
        Script("given", script, self.folder, parse_request).play(self.batch)
        return self

    def when(self, line):
        """Record one move. Returns its events, without the move itself."""
        (self.last,) = parse_request(split_words(line), self.folder).carry_out(self.batch)
        return [entry.event for entry in self.last.entries[1:]]

    def refuses(self, line):
        """Returns the refusal, which has changed nothing."""
        before = self.batch.view().state
        with pytest.raises(Refused) as caught:
            self.when(line)
        assert self.batch.view().state == before
        return caught.value

    def show(self, name):
        return show(self.batch.view(), name)


def of_kind(events, kind):
    return [event for event in events if event.kind == kind]
