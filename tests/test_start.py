"""`start.py` and Ctrl-C, with a stand-in for the Python that it sets up."""

import os
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from tests.kit import ROOT

pytestmark = pytest.mark.skipif(os.name != "posix", reason="signals a process group")

START = """\
import pathlib, sys, start
start.HOME = pathlib.Path({home!r})
start.PYTHON = pathlib.Path("python").resolve()
start.venv.create = lambda home, **_: home.mkdir(exist_ok=True)
sys.exit(start.main(["status"]))
"""
STAND_IN = """\
import sys, time
if sys.argv[2] == {slow!r}:
    try:
        open({ready!r}, "w").close()
        time.sleep(20)
    except KeyboardInterrupt:
        if sys.argv[2] == "pip":
            raise
        time.sleep(0.6)
        print("Tidied up.", file=sys.stderr)
        sys.exit(130)
"""


def started(command):
    return subprocess.Popen(
        [sys.executable, "-c", command],
        env=os.environ | {"PYTHONPATH": os.pathsep.join([str(ROOT), *sys.path])},
        stderr=subprocess.PIPE,
        text=True,
        start_new_session=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    )


@pytest.mark.parametrize(
    ("slow", "said"),
    [
        ("pip", "The set-up was interrupted. Run this again to finish it."),
        ("campaign_ledger.cli", "Tidied up."),
    ],
)
def test_ctrl_c_shows_no_traceback(tmp_path, slow, said):
    os.mkfifo(ready := tmp_path / "ready")
    Path("python").write_text(f"#!{sys.executable}\n{STAND_IN.format(slow=slow, ready=str(ready))}")
    Path("python").chmod(0o755)
    process = started(START.format(home="home"))
    reader = [sys.executable, "-c", "open('ready').read()"]
    subprocess.run(reader, timeout=30, check=True)
    os.killpg(process.pid, signal.SIGINT)
    assert process.communicate(timeout=30)[1].splitlines()[1:] == [said]
    assert process.returncode == 130
    assert len(os.listdir("home")) == (slow != "pip")


def test_ctrl_c_while_the_libraries_load():
    process = started(
        "import signal, sys\n"
        "from campaign_ledger.cli.__main__ import start\n"
        "sys.addaudithook(lambda event, about: event == 'import' and about[0] == 'typer'"
        " and signal.raise_signal(signal.SIGINT))\n"
        "start()"
    )
    assert (process.communicate(timeout=30)[1], process.returncode) == ("", 130)


def test_a_folder_that_cannot_be_written():
    process = started(START.format(home="no/such"))
    assert process.communicate(timeout=30)[1].splitlines()[-1].startswith("Cannot set up in no/")
    assert process.returncode == 3
