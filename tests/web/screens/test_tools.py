import json
import re
import tempfile
from contextlib import closing
from pathlib import Path
from urllib.parse import unquote

import pytest

from campaign_ledger.application.club import Club
from campaign_ledger.domain.engine.game import all_rulings
from campaign_ledger.storage import Ledger
from campaign_ledger.web.ruling_labels import value_label
from campaign_ledger.web.screens.verify import LEASE
from tests.kit import campaign, play
from tests.web.kit import ORIGIN, Guest, client_of

DUEL = """
    duel join Anna
    duel join Boris
    duel challenge Anna Boris
    duel accept Boris
    duel aim Anna --said whisper
    duel aim Boris
"""


def verified(gm, **fields):
    headers = {"Origin": ORIGIN, "X-CSRF-Token": gm.csrf}
    answer = gm.client.post(f"{gm.base}/tools/verify", data=fields, headers=headers)
    return list(map(json.loads, answer.text.splitlines()))


@pytest.mark.parametrize("store", ["sqlite", "postgres"])
def test_a_backup_is_the_whole_ledger_and_leaves_nothing_behind(store, request, monkeypatch):
    place = "campaign.db" if store == "sqlite" else request.getfixturevalue("server").new_database()
    campaign("init --table-size 64 --ledger", place, '../Зима "1830"; a/b')
    play(DUEL, "--ledger", place)
    (spare := Path("spare").absolute()).mkdir()
    monkeypatch.setattr(tempfile, "tempdir", str(spare))
    with client_of(place) as client:
        gm = Guest(client, "gm", place)
        answer = gm.get("tools/backup")
        assert "Every check holds." in verified(gm)[-1]["html"]
    name = unquote(answer.headers["content-disposition"].partition("''")[2])
    assert re.fullmatch(r"Зима-1830-a-b-backup-[\d-]{10}\.db", name)
    assert list(spare.iterdir()) == []
    Path(name).write_bytes(answer.content)
    with Ledger.open(name) as backup, Ledger.open(place) as own:
        assert backup.checkpoint() == own.checkpoint()
        assert backup.verify().verdict == "verified"


def test_every_rulings_value_has_words():
    values = {value for ruling in all_rulings() for value in ruling.values if not value.isdecimal()}
    assert [value for value in values if value_label(value) == value] == []


def test_verify_tells_its_progress_and_runs_once_at_a_time(sit):
    play("note Snow\n" * 1100)
    gm = sit("gm")
    with closing(Club("campaign.db")) as club:
        desk = club.desk(gm.campaign)
        assert desk.lease(LEASE, "another-worker", 60)
        assert verified(gm)[0]["status"] == 409
        desk.lease(LEASE, "another-worker", 0)
        *steps, last = verified(gm, checkpoints=campaign("post").out)
        assert desk.lease(LEASE, "another-worker", 60)
    assert steps
    assert all(0 < each["done"] <= 1 for each in steps)
    assert "1 kept checkpoint shows no change" in last["html"]
    assert verified(gm, checkpoints="no such thing")[0]["field"] == "checkpoints"


def test_verify_finds_a_checkpoint_of_another_history(sit):
    campaign("copy --to fork.db")
    play("note Rain", "--ledger", "fork.db")
    play("note Snow")
    html = verified(sit("gm"), checkpoints=campaign("checkpoint --ledger fork.db").out)[-1]["html"]
    assert "The record is not as it should be." in html


def test_a_file_holds_only_its_readers_secrets(sit):
    play(DUEL)
    gm = sit("gm")
    for reader, knows in (("public", False), ("Boris", False), ("Anna", True), ("gm", True)):
        for file in ("export", "page"):
            assert ("whisper" in gm.get(f"tools/{file}", reader=reader).text) == knows
    gm.get("tools/export", 404, reader="Nobody")


def test_every_value_of_a_ruling_has_words_of_its_own():
    for ruling in all_rulings():
        labels = {value_label(each) for each in ruling.values}
        assert len(labels) == len(ruling.values)
        assert all(each.isdecimal() or each not in labels for each in ruling.values)


def test_what_if_and_odds_record_nothing(sit):
    play(DUEL + "duel fire Anna --dice 5,5,9,1,2,3")
    gm, before = sit("gm"), campaign("checkpoint").out
    page = gm.get("tools/what-if", ruling="duel.tie", value="challenger-first").text
    assert "goes otherwise" in page
    assert "%" in gm.get("tools/odds", who="Anna", opponent="Boris").text
    assert "Too few rolls to tell: 6 rolls." in gm.get("tools/dice").text
    assert campaign("checkpoint").out == before
