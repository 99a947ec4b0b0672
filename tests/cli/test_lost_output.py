"""A full disk or a closed pipe behind the output never hides that something was recorded."""

import errno
import io
import os
import subprocess
import sys
from contextlib import redirect_stderr, redirect_stdout
from pathlib import Path

import pytest

from campaign_ledger.application.inputs.words import split_words
from campaign_ledger.application.replies import Reply
from campaign_ledger.cli.main import main
from tests.kit import campaign
from tests.storage.stores import sql

CLOSED = [errno.EPIPE, errno.EINVAL]
"""The second is how Windows says it."""


class Failing(io.RawIOBase):
    def __init__(self, number):
        self.number = number

    def writable(self):
        return True

    def write(self, data):
        if self.number:
            raise OSError(self.number, "noget gik galt")
        return len(data)


def with_failing(line, out, err=None, *, buffered=True):
    """The exit code, and what reached standard error."""
    raws = [Failing(out), Failing(err) if err else io.BytesIO()]
    streams = [io.TextIOWrapper(each, "utf-8", write_through=not buffered) for each in raws]
    with redirect_stdout(streams[0]), redirect_stderr(streams[1]):
        code = main(split_words(line))
    for raw, stream in zip(raws, streams, strict=True):
        raw.number = None
        stream.flush()
    return code, "" if err else raws[1].getvalue().decode()


def moves(ledger="campaign.db"):
    return len({each["move"] for each in campaign("log --json --ledger", ledger).json})


@pytest.mark.parametrize("failure", [*CLOSED, errno.ENOSPC])
@pytest.mark.parametrize(("form", "buffered"), [("", True), ("", False), ("--json", False)])
@pytest.mark.parametrize(
    ("line", "shown"),
    [
        ("roll d6", "Roll: d6"),
        ("undo --reason Twice", "Twice"),
        ("amend 3 --with 'note Sun' --reason Misread", "Misread"),
        ("import a.play", "Snow"),
    ],
)
def test_a_recorded_move_is_said_to_be_recorded(ledger, line, shown, form, buffered, failure):
    Path("a.play").write_text("note Snow")
    campaign("note Rain")
    before, number = moves(), ledger.view().size + 1
    code, said = with_failing(f"{line} {form}", failure, buffered=buffered)
    assert (code, moves()) == (0, before + 1)
    assert f"It is recorded: see `campaign replay --from {number}`. Do not repeat" in said
    assert ("the disk is full" in said) == (failure == errno.ENOSPC)
    assert shown in campaign(f"replay --from {number}").out


@pytest.mark.parametrize("failure", [errno.EPIPE, errno.ENOSPC])
@pytest.mark.parametrize(
    ("line", "told"),
    [
        ("init T --table-size 2 --ledger new", "The campaign is started in new;"),
        ("demo --ledger new", "Saved as new."),
        ("copy --to new --json", "Saved as new."),
        ("salvage --to new", "Saved as new."),
        ("export --out new", "Saved as new."),
    ],
)
def test_a_new_file_is_said_to_be_there(ledger, line, told, failure):
    code, said = with_failing(line, failure)
    assert (code, told in said) == (0, True)
    assert moves("new") >= 1


def test_a_rebuild_is_said_to_be_done(ledger):
    code, said = with_failing("rebuild", errno.ENOSPC)
    assert (code, "are redone" in said) == (0, True)


@pytest.mark.parametrize("buffered", [True, False])
@pytest.mark.parametrize(
    "line", ["log", "log --json", "export", "post", "roll d6 --dry-run", "--help", "--version"]
)
def test_a_command_that_changes_nothing(ledger, line, buffered):
    for failure in CLOSED:
        assert with_failing(line, failure, buffered=buffered) == (0, "")
    code, said = with_failing(line, errno.ENOSPC, buffered=buffered)
    assert (code, said.strip()) == (3, "Error: Cannot write the output: the disk is full.")
    assert ledger.view().size == 2


def test_a_closed_pipe_does_not_pass_a_failed_check(ledger):
    campaign("note Rain")
    sql("campaign.db", "UPDATE entries SET state = x'00' WHERE seq = 3")
    assert with_failing("verify", errno.EPIPE, buffered=False) == (1, "")


@pytest.mark.parametrize("failure", [*CLOSED, errno.ENOSPC])
def test_a_failing_standard_error_changes_no_exit_code(ledger, failure):
    before = moves()
    for line, code in [("roll d6", 0), ("undo 1 --reason x", 1), ("roll", 2)]:
        assert with_failing(line, failure, failure, buffered=False)[0] == code
    assert moves() == before + 1


def test_another_invalid_argument_is_no_closed_pipe(ledger, monkeypatch):
    def fail(*_):
        raise OSError(errno.EINVAL, "noget gik galt")

    monkeypatch.setattr("campaign_ledger.application.Seat.checkpoint", fail)
    assert "noget gik galt" in campaign("checkpoint", code=3).err


def test_ctrl_c_after_the_commit(ledger, monkeypatch):
    def interrupt(_):
        raise KeyboardInterrupt

    monkeypatch.setattr(Reply, "page", interrupt)
    assert "It is recorded" in campaign("roll d6", code=130).err


@pytest.mark.skipif(not os.path.exists("/dev/full"), reason="needs /dev/full and a POSIX shell")
@pytest.mark.parametrize(
    ("redirection", "told"),
    [("", True), ("2>&1", False), (">/dev/full", True), (">/dev/full 2>&1", False), (">&-", False)],
)
def test_a_real_process(ledger, redirection, told):
    before, (reading, writing) = moves(), os.pipe()
    os.close(reading)
    command = ["sh", "-c", f'"$0" -m campaign_ledger.cli roll d6 {redirection}', sys.executable]
    with open(writing, "wb") as closed_pipe:
        done = subprocess.run(command, stdout=closed_pipe, stderr=subprocess.PIPE, text=True)
    assert (done.returncode, moves()) == (0, before + 1)
    assert "It is recorded" in done.stderr if told else done.stderr == ""
