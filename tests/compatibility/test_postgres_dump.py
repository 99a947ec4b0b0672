"""A PostgreSQL database that a release wrote, restored from its `pg_dump`."""

import shutil
from pathlib import Path

import pytest

from tests.compatibility.answers import assert_same_answers, assert_same_export
from tests.kit import campaign, play


@pytest.fixture
def url(server, tmp_path, monkeypatch):
    import psycopg

    shutil.copytree(Path(__file__).parent / "postgres-1", tmp_path, dirs_exist_ok=True)
    database = server.new_database()
    with psycopg.connect(database) as connection:
        connection.execute(Path("dump.sql").read_bytes())
    monkeypatch.setenv("CAMPAIGN_LEDGER", f"{database}#season")
    return f"{database}#season"


def test_it_reads_and_exports_alike(url):
    assert_same_answers("answers.json", url)
    assert_same_answers("viewers.json", url)
    assert_same_export("public.jsonl")


def test_play_goes_on_and_a_used_key_stays_used(url):
    assert campaign("roll d100 --by Lensky --key post-1 --json").json["repeated"]
    play("duel join Newcomer\nroll 2d6 --by Newcomer\nundo --reason x")
    assert campaign("verify --checkpoint checkpoint.txt --json").json["verdict"] == "verified"
