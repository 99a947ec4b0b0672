"""Files that a release wrote. They are never regenerated; a new format gets a new folder.

`answers.json` and `viewers.json` are what that release printed, which is what users have seen.
"""

import shutil
from pathlib import Path

import pytest

from tests.compatibility.answers import assert_same_answers, assert_same_export
from tests.kit import campaign, play

RELEASES = sorted((Path(__file__).parent / "golden").iterdir())


@pytest.fixture(params=RELEASES, ids=lambda path: path.name, autouse=True)
def _golden(request, tmp_path):
    shutil.copytree(request.param, tmp_path, dirs_exist_ok=True)


@pytest.mark.parametrize(
    ("file", "verdict"),
    [("campaign.db", "verified"), ("gm.jsonl", "verified"), ("public.jsonl", "partial")],
)
def test_it_verifies_against_its_checkpoint(file, verdict):
    found = campaign(f"verify --ledger {file} --checkpoint checkpoint.txt --json").json
    assert (found["verdict"], found["on_gms_word"]["after_checkpoint"]) == (verdict, 0)


@pytest.mark.parametrize("file", ["campaign.db", "gm.jsonl"])
def test_it_reads_and_scores_alike(file):
    assert_same_answers("answers.json", file)


def test_each_viewer_reads_alike_also_from_a_cache():
    for _ in range(2):
        assert_same_answers("viewers.json", "campaign.db")


def test_it_exports_the_same_values_in_ascii():
    assert_same_export("public.jsonl")


def test_its_receipt_holds():
    assert campaign("check-receipt receipt.txt --json").json["verdict"] == "proved"


def test_play_goes_on():
    play("duel join Newcomer\nroll 2d6 --by Newcomer\nundo --reason x")
    assert campaign("verify --checkpoint checkpoint.txt --json").json["verdict"] == "verified"
