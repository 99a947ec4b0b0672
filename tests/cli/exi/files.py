"""The example sheets, and changed copies of them, as files in the test's folder."""

import shutil
from pathlib import Path

from tests.domain.exi.party import EXAMPLES, example


def copy_examples():
    for name in ("ysolde", "corvin", "raider", "loot", "lessons"):
        shutil.copy(EXAMPLES / f"{name}.toml", ".")


def sheet(name, changes=(), more=""):
    return write(example(name, changes, more))


def write(text):
    """Returns the file's name."""
    Path("made.toml").write_text(text, "utf-8")
    return "made.toml"
