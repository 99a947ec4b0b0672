"""A GM who holds the key misuses an insertion or a late reroll."""

from unittest.mock import patch

import pytest

from campaign_ledger.domain.duel.fortune_calls import Fortune
from tests.trust.forging import Draft, playing, start, verify_bytes

# Anna is first, hits and wounds. Boris misses.
FIRED = """
rule duel.perks open
duel join Anna
duel join Boris --perk fortune
duel challenge Anna Boris
duel accept Boris
duel aim Anna
duel aim Boris
duel fire Anna --dice 8,3,9,4,2
"""


def verdict(draft):
    return verify_bytes(draft.as_signed()).verdict


def shot_in(ledger):
    return Draft(ledger).all("dice.rolled", rule="duel.shot")[0]


@pytest.fixture
def inserted():
    script = "note A\nnote B\nnote C\ninsert --before 7 --with 'note D' --reason x"
    with start("inserted.db", script) as ledger:
        return Draft(ledger)


@pytest.fixture
def rerolled():
    with start(script=FIRED) as ledger:
        shot = shot_in(ledger)
        with playing(ledger) as table:
            table.when(f"duel fortune Boris reroll --roll {shot} --dice 1")
        return Draft(ledger)


def test_honest_ones_verify(inserted, rerolled):
    assert (verdict(inserted), verdict(rerolled)) == ("verified", "verified")


@pytest.mark.parametrize(
    ("correction", "marker"),
    [
        ({}, {"before": 5}),
        ({"target": 4}, {"before": 4}),
        ({"target": 1}, {"before": 1}),
        ({"target": 11}, {"before": 11}),
        ({}, {"target": 5}),
        ({"replace": [7]}, {}),
        ({"type": "campaign.amend"}, {"target": 7}),
        ({"type": "campaign.reroll", "reason": ""}, {}),
    ],
)
def test_an_insertion_stands_where_it_says_and_is_counted_as_one(inserted, correction, marker):
    (seq,) = inserted.all("campaign.insert")
    inserted.event(seq).update(correction)
    inserted.event(seq + 1).update(marker)
    assert verdict(inserted) == "failed"


def test_a_reroll_cannot_pass_for_an_insertion(rerolled):
    (seq,) = rerolled.all("campaign.reroll")
    rerolled.event(seq).update(type="campaign.insert", reason="x")
    assert verdict(rerolled) == "failed"


def test_a_spent_die_cannot_be_freed_instead(rerolled):
    (seq,) = rerolled.all("dice.spent")
    rerolled.event(seq)["type"] = "dice.freed"
    assert verdict(rerolled) == "failed"


def test_a_reroll_out_of_time_fails():
    with start(script=FIRED + "duel continue Anna\nduel aim Boris") as ledger:
        shot = shot_in(ledger)
        with patch.object(Fortune, "require_in_time"), playing(ledger) as table:
            table.when(f"duel fortune Boris reroll --roll {shot} --dice 1")
        assert ledger.verify().verdict == ledger.verify(viewer="public").verdict == "failed"
