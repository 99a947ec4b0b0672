"""The example adventure, and the shared commands on it."""

from campaign_ledger.domain import magic
from tests.kit import ROOT, campaign

EXAMPLE = ROOT / "examples" / "magic.play"


def test_the_example_uses_every_move_and_verifies(ledger):
    campaign("import", EXAMPLE)
    kinds = {entry["type"] for entry in campaign("log --json").json}
    assert {getattr(magic, name).kind for name in magic.__all__} <= kinds
    assert campaign("verify --json").json["verdict"] == "verified"
    assert campaign("status --json").json["waiting"] == []
