"""Files that a release wrote. They are never regenerated; a new format gets a new folder.

`answers.json` is what that release printed for them, which is what users have seen.
"""

import json
import shutil
from pathlib import Path

import pytest

from tests.kit import campaign, play

RELEASES = sorted((Path(__file__).parent / "golden").iterdir())


@pytest.fixture(params=RELEASES, ids=lambda path: path.name, autouse=True)
def _golden(request, tmp_path):
    shutil.copytree(request.param, tmp_path, dirs_exist_ok=True)


def within(old, new):
    """Later versions may add keys, and nothing else."""
    if isinstance(old, dict):
        return all(key in new and within(value, new[key]) for key, value in old.items())
    if isinstance(old, list):
        return len(old) == len(new) and all(map(within, old, new))
    return old == new


@pytest.mark.parametrize(
    ("file", "verdict"),
    [("campaign.db", "verified"), ("gm.jsonl", "verified"), ("public.jsonl", "partial")],
)
def test_it_verifies_against_its_checkpoint(file, verdict):
    found = campaign(f"verify --ledger {file} --checkpoint checkpoint.txt --json").json
    assert (found["verdict"], found["on_gms_word"]["after_checkpoint"]) == (verdict, 0)


@pytest.mark.parametrize("file", ["campaign.db", "gm.jsonl"])
def test_it_reads_and_scores_alike(file):
    for line, old in json.loads(Path("answers.json").read_text(encoding="utf-8")).items():
        assert within(old, campaign(f"{line} --ledger {file} --json").json), line


def test_it_exports_the_same_bytes():
    assert campaign("export").out == Path("public.jsonl").read_text(encoding="utf-8")


def test_its_receipt_holds():
    assert campaign("check-receipt receipt.txt --json").json["verdict"] == "proved"


def test_play_goes_on():
    play("duel join Newcomer\nroll 2d6 --by Newcomer\nundo --reason x")
    assert campaign("verify --checkpoint checkpoint.txt --json").json["verdict"] == "verified"
