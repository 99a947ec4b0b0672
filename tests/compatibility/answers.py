"""What a release printed, against what is printed today."""

import json
from pathlib import Path

from tests.kit import campaign


def within(old, new):
    """Later versions may add keys, and nothing else."""
    if isinstance(old, dict):
        return all(key in new and within(value, new[key]) for key, value in old.items())
    if isinstance(old, list):
        return len(old) == len(new) and all(map(within, old, new))
    return old == new


def assert_same_answers(file, ledger):
    for line, old in json.loads(Path(file).read_text(encoding="utf-8")).items():
        new = campaign(f"{line} --json --ledger", ledger).json
        if line == "rule":  # A later version may have more rulings.
            new = [each for each in new if each["name"] in {known["name"] for known in old}]
        assert within(old, new), line


def assert_same_export(file):
    """How the JSON is spelled is free."""
    new, old = campaign("export").out, Path(file).read_text(encoding="utf-8")
    assert new.isascii()
    values = [[json.loads(line) for line in each.split("\n")[:-1]] for each in (new, old)]
    assert values[0] == values[1]
