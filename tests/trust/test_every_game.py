"""Corrections serve every game. Each example script is played, then corrected at random."""

import re
from contextlib import suppress
from random import Random

import pytest

from campaign_ledger.domain.errors import Refused
from campaign_ledger.storage import Ledger
from campaign_ledger.wording.errors import error_text
from tests.kit import ROOT, campaign
from tests.trust import stranger
from tests.trust.forging import start, verify_bytes

EXAMPLES = sorted((ROOT / "examples").glob("*.play"))


@pytest.mark.parametrize("script", EXAMPLES, ids=lambda path: path.stem)
def test_an_example_under_correction(script):
    start(table_size=16).close()
    campaign("import", script)
    with Ledger.open("campaign.db") as ledger:
        rng, before = Random(0), ledger.view().state
        moves = [each for each in ledger.view().standing() if each.revisable]
        with ledger.batch() as batch:
            for version in rng.sample(moves, 3):
                batch.amend(version.number, version.move, reason="The same again")
            assert (batch.campaign, batch.ledger_state) == (before.campaign, before.ledger_state)
            for version in (moves[-1], *rng.sample(moves[len(moves) // 2 :], 3)):
                undo_with_what_rests_on_it(batch, version.number)
        assert ledger.verify().verdict == "verified"
        for viewer in ("public", next(iter(before.campaign.roster.values())).name):
            export = b"".join(ledger.export(viewer))
            stranger.verify(export)
            assert verify_bytes(export).problems == []


def undo_with_what_rests_on_it(batch, move):
    try:
        batch.undo(move, reason="Never happened")
    except Refused as refusal:
        drop = map(int, re.findall(r"--drop (\d+)", error_text(refusal)))
        with suppress(Refused):
            batch.undo(move, reason="Never happened", drop=drop)
