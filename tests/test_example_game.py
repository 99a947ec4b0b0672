"""A game that the core has never heard of gets every shared command from its one listing."""

import re

import pytest

from campaign_ledger.application import Seat
from tests.example_game import FOLDER, darts_registered
from tests.kit import ROOT, campaign, play

GUIDE = ROOT / "docs" / "adding-a-game.md"


@pytest.fixture
def darts(ledger):
    with darts_registered():
        yield


def score(*more):
    return campaign("show Robin --json", *more).json["darts"]["score"]


def rolls():
    return campaign("log --json --type dice.rolled").json


def test_a_dart_hits_on_eleven(darts, rules):
    from darts.domain import Join, Throw

    rules.given(Join(name="Robin", skill=2))
    assert not rules.when(Throw(who="Robin"), dice=[8])[-1].hit
    assert rules.when(Throw(who="Robin"), dice=[9])[-1].total == 1
    assert rules.refuses(Join(name="Robin")).rule == "darts.join"


def test_audit_gives_the_sum_the_rule_the_odds_and_the_proof(darts):
    play("darts join Robin --skill 2\ndarts throw Robin")
    (roll,) = rolls()
    trail = campaign("audit --json", roll["seq"]).json
    assert (trail["faces"], trail["verdict"]) == (roll["faces"], "proved-unsalted")
    page = campaign("audit", roll["seq"]).out
    assert "A dart hits when d20 + skill reaches the target." in page
    assert "darts.target" in page
    assert "3/5" in page  # Faces 9 to 20.


def test_undo_takes_the_point_back_and_gives_no_fresh_roll(darts):
    play("darts join Robin --skill 10\ndarts throw Robin")
    assert score() == 1
    campaign("undo --reason Slip")
    assert score() == 0
    play("darts throw Robin")
    assert (score(), len(rolls())) == (1, 1)
    assert campaign("verify --json").json["verdict"] == "verified"


def test_amend_decides_later_throws_again(darts):
    joined = campaign("darts join Robin --json").json["move"]
    missed = campaign("darts throw Robin --dice 9 --json").json["move"]
    campaign("amend --reason Slip --with 'darts join Robin --skill 2'", joined)
    assert (score("--at", missed), score()) == (0, 1)
    assert [each["reason"] for each in campaign("why Robin score --json").json] == ["hit"]


def test_a_player_can_replay_and_verify_an_export(darts):
    campaign("import", FOLDER / "darts.play")
    campaign("export --out darts.jsonl")
    assert campaign("verify --json --ledger darts.jsonl").json["verdict"] == "verified"
    told = " ".join(campaign("replay --ledger darts.jsonl").out.split())
    (sample,) = re.findall(r"```text\n(#.*?)```", GUIDE.read_text("utf-8"), re.DOTALL)
    assert " ".join(sample.split()) in told


def test_a_players_throw_is_offered_and_goes_to_the_gm(darts, ledger):
    play("darts join Robin\n3x3 join Marian")
    assert "Marian must `darts join` first." in campaign("darts throw Marian", code=1).err
    offered = {
        who: {form.type: form.request for form in Seat(ledger, who).moves()}
        for who in ("Robin", "Marian")
    }
    assert offered["Robin"]["darts.throw"] is True
    assert "darts.throw" not in offered["Marian"]


def test_without_the_game_its_ledger_asks_for_a_newer_version(ledger):
    with darts_registered():
        assert "Darts" in campaign("--help").out
        play("darts join Robin")
    assert "Darts" not in campaign("--help").out
    assert "darts.join" in campaign("replay", code=3).err


def test_the_guide_quotes_the_example_as_it_is():
    def bare(text):
        return "\n".join(map(str.strip, text.splitlines()))

    files = [*FOLDER.rglob("*.py"), ROOT / "tests" / "test_example_game.py"]
    source = bare("".join(path.read_text("utf-8") for path in files))
    excerpts = re.findall(r"```py\n(.*?)```", GUIDE.read_text("utf-8"), re.DOTALL)
    assert excerpts
    assert [each for each in excerpts if bare(each) not in source] == []
