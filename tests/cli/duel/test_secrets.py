from campaign_ledger.projections import log, show
from tests.kit import ROOT, campaign, play

DUEL = """
    duel join A --perk socialite --perk fortune
    duel join B --perk accuracy:2
    duel join C --perk sarcasm
    duel challenge A B
    duel accept B
    duel aim A leg --fortune never --said "the leg"
    duel aim B head
"""


def known_perks(ledger, viewer, at=None):
    view = ledger.view(viewer, at)
    return [who for who in view.campaign.roster if "perks" in show(view, who)["duel"]]


def aims(ledger, viewer):
    return [each["aim"] for each in log(ledger.view(viewer), kind="duel.stance-taken")]


def test_perks_are_known_to_the_owner_the_gm_and_a_socialite(ledger):
    play(DUEL)
    known = {viewer: known_perks(ledger, viewer) for viewer in ("gm", "public", "A", "B", "C")}
    assert known == {"gm": ["A", "B", "C"], "public": [], "A": ["A", "B"], "B": ["B"], "C": ["C"]}
    challenge = log(ledger.view(), kind="duel.challenged")[0]["move"]
    assert known_perks(ledger, "A", at=challenge - 1) == ["A"]


def test_firing_reveals_declarations_but_not_fortune_orders(ledger):
    play(DUEL)
    assert (aims(ledger, "A"), aims(ledger, "B"), aims(ledger, "public")) == (["leg"], ["head"], [])
    play("duel fire A --dice 9,1,1,1")
    assert aims(ledger, "public") == ["leg", "head"]
    told = campaign("replay --as public").out
    assert "the leg”" in told
    assert "never" not in told
    assert "accuracy" not in told


def test_opening_the_perks_opens_earlier_and_later_ones(ledger):
    play(DUEL + "rule duel.perks open\nduel join D --perk medicine\nduel fire A --dice 9,1,1,1")
    assert known_perks(ledger, "public") == ["A", "B", "C", "D"]
    assert "+ 2 accuracy" in campaign("replay --as public").out


def test_the_example_imports_and_verifies(ledger):
    assert campaign("import --json", ROOT / "examples/duel.play").json["expectations"] == 14
    assert ledger.verify().verdict == "verified"
