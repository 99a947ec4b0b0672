"""The example sheets, and changed copies of them.

          str agi end int per cha  health  damage                    armour
Ysolde     12  10  10   7  14   7     220  spear 26                      15, shield +3
Corvin      9  15  12   8  10   6     240  knife 22, crossbow 36         10
Raider     14   9  11   6   8   7     220  cutlass 25                     8
"""

import shutil
from pathlib import Path

from tests.kit import ROOT

EXAMPLES = ROOT / "examples"


def copy_examples():
    for name in ("ysolde", "corvin", "raider", "loot", "lessons"):
        shutil.copy(EXAMPLES / f"{name}.toml", ".")


def sheet(name, changes=(), more=""):
    """Write a copy with some text replaced and some added. Returns the file's name."""
    text = (EXAMPLES / f"{name}.toml").read_text("utf-8")
    for old, new in dict(changes).items():
        assert old in text
        text = text.replace(old, new)
    return write(text + "\n" + more)


def write(text):
    Path("made.toml").write_text(text, "utf-8")
    return "made.toml"


def seat(table, first=""):
    copy_examples()
    return table.given(f"{first}\nexi join ysolde.toml\nexi join corvin.toml\nexi join raider.toml")


def exi(table, name):
    return table.show(name)["exi"]


def result(table, line):
    table.when(line)
    return table.last.data()["result"]
