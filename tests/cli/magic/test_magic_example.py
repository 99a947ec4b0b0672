"""The example adventure, and the shared commands on it."""

import pytest

from campaign_ledger.domain import magic
from campaign_ledger.domain.engine.events import KINDS, Changed
from campaign_ledger.domain.engine.moves import Move
from campaign_ledger.wording.magic import WORDING
from tests.kit import ROOT, campaign

EXAMPLE = ROOT / "examples" / "magic.play"


@pytest.fixture
def played(ledger):
    campaign("import", EXAMPLE)


def test_the_example_uses_every_move_and_verifies(played):
    kinds = {entry["type"] for entry in campaign("log --json").json}
    public = [getattr(magic, name) for name in magic.__all__]
    assert {each.kind for each in public if issubclass(each, Move)} <= kinds
    assert campaign("verify --json").json["verdict"] == "verified"
    assert campaign("status --json").json["waiting"] == []


def test_a_public_export_holds_no_number_of_the_npc_until_it_is_revealed(played):
    campaign("export --out players.jsonl")
    sheet = campaign("show Højbo --json --ledger players.jsonl").json["magic"]
    assert sheet["down"]
    assert not [key for key, value in sheet.items() if type(value) is int]
    about = campaign("log --about Højbo --json --ledger players.jsonl").json
    with_numbers = [each for each in about if {"total", "traits", "skills"} & each.keys()]
    # A contest of grades and its attackers' own rolls hold no number of the NPC.
    rules = [each.get("rule").removeprefix("magic.") for each in with_numbers]
    assert rules == ["overcome", "attack", "weapon-damage", "strike"]
    assert campaign("verify --json --ledger players.jsonl").json["verdict"] == "partial"
    campaign("reveal")
    campaign("export --out open.jsonl")
    assert campaign("why Højbo body --json --ledger open.jsonl").json[-1]["total"] == -3
    assert campaign("verify --json --ledger open.jsonl").json["verdict"] == "verified"


@pytest.mark.parametrize(
    ("lang", "phrase"),
    [
        ("en", "Sigrid prepares ILD E2"),
        ("ru", "Sigrid готовит ILD E2"),
        ("da", "Sigrid forbereder"),
    ],
)
def test_the_replay_is_told_in_words(played, lang, phrase):
    told = campaign("replay --lang", lang).out
    assert phrase in told
    assert "magic." not in told


def test_every_event_is_told():
    own = [cls for kind, cls in KINDS.items() if kind.startswith("magic.")]
    assert not [c for c in own if not issubclass(c, Move | Changed) and c not in WORDING.narrators]
