"""Set Campaign Ledger up in `.venv` beside this file, then run it or its tests.

python start.py            the console in a browser, for the campaigns in this folder
python start.py demo       any `campaign` command
python start.py --tests    the test suite; further arguments go to pytest
"""

import hashlib
import os
import signal
import subprocess
import sys
import venv
from pathlib import Path

HERE = Path(__file__).resolve().parent
HOME = HERE / ".venv"
PYTHON = HOME / ("Scripts/python.exe" if os.name == "nt" else "bin/python")


def set_up(extras: str) -> None:
    """Install once, and again whenever the requirements change or the folder moves."""
    wanted = b"".join((HERE / name).read_bytes() for name in ("pyproject.toml", "constraints.txt"))
    stamp = HOME / f"installed-{hashlib.sha256(wanted + f'{HERE}{extras}'.encode()).hexdigest()}"
    if stamp.exists():
        return
    print("Setting up. This takes a minute, and happens only once.", file=sys.stderr)
    venv.create(HOME, with_pip=True, symlinks=os.name != "nt")
    install = ["-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    command = [str(PYTHON), *install, "-c", "constraints.txt", "-e", f".{extras}"]
    # Its output is held back, as pip may answer Ctrl-C with a traceback.
    pip = subprocess.run(command, cwd=HERE, stdout=subprocess.PIPE, stderr=subprocess.STDOUT)
    sys.stderr.buffer.write(pip.stdout)
    if pip.returncode:
        sys.exit("The set-up failed. It needs the internet; the reason is above.")
    stamp.touch()


def main(args: list[str]) -> int:
    if sys.hexversion < 0x030B0000:
        sys.exit("Campaign Ledger needs Python 3.11 or later.")
    tests = args[:1] == ["--tests"]
    try:
        set_up("[test]" if tests else "")
    except KeyboardInterrupt:
        print("The set-up was interrupted. Run this again to finish it.", file=sys.stderr)
        return 130
    except OSError as error:
        print(f"Cannot set up in {HOME}: {error.strerror or error}.", file=sys.stderr)
        return 3
    # Ctrl-C reaches the command too, which must be left to stop and say how things stand.
    signal.signal(signal.SIGINT, lambda *_: None)
    if tests:
        return subprocess.call([str(PYTHON), "-m", "pytest", "-n", "auto", *args[1:]], cwd=HERE)
    args = args or ["serve", "--ledger", os.environ.get("CAMPAIGN_LEDGER") or str(HERE)]
    return subprocess.call([str(PYTHON), "-m", "campaign_ledger.cli", *args])


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
