"""The baseline: a campaign's own events, in the stock adapter's database."""

import shutil
import subprocess
import venv
from importlib.metadata import version
from pathlib import Path

from benchmarks.campaigns import Generated
from benchmarks.timing import Command
from campaign_ledger.domain.engine.canonical import canonical
from campaign_ledger.storage import Ledger

_PROGRAM = Path(__file__).with_name("stock_program.py")
_ADAPTER = "eventsourcing-sqlalchemy==1.0.1"


def stock_python(cache: Path) -> Path:
    """The adapter needs an older SQLAlchemy than Campaign Ledger is tested with."""
    home = cache / "stock-environment"
    python, stamp = home / "bin" / "python", home / "installed"
    if not stamp.exists():
        venv.create(home, with_pip=True, clear=True)
        wanted = [_ADAPTER, f"eventsourcing=={version('eventsourcing')}"]
        subprocess.run([python, "-m", "pip", "install", "--quiet", *wanted], check=True)
        stamp.touch()
    return python


def loading(python: Path, campaign: Generated) -> Command:
    return (python, _PROGRAM, "load", campaign.folder / "stock" / "stock.db")


def save_stock(python: Path, campaign: Generated) -> None:
    whole, draft = campaign.folder / "stock", campaign.folder / "stock-draft"
    if whole.exists():
        return
    shutil.rmtree(draft, ignore_errors=True)
    draft.mkdir()
    command: Command = (python, _PROGRAM, "save", draft / "stock.db")
    with (
        Ledger.open(campaign.ledger) as ledger,
        subprocess.Popen(command, stdin=subprocess.PIPE) as child,
    ):
        assert child.stdin
        events = (entry.event for entry in ledger.view().entries() if entry.event)
        child.stdin.writelines(canonical(each.stored()) + b"\n" for each in events)
    if child.returncode:
        raise subprocess.CalledProcessError(child.returncode, command)
    draft.rename(whole)
