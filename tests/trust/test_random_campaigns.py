"""An honest campaign never fails, whatever is played, corrected and revealed."""

import os
from collections import Counter
from random import Random

import pytest

from campaign_ledger.projections.view import View
from tests.trust import stranger
from tests.trust.forging import playing, start, verify_bytes, verify_in_stretches
from tests.trust.random_play import play_at_random

# Set TRUST_SEEDS for a longer search.
SEEDS = range(int(os.environ.get("TRUST_SEEDS", "3")))


@pytest.mark.parametrize("seed", SEEDS)
def test_a_random_campaign(seed):
    rng = Random(seed)
    with start(table_size=4, seed=seed) as ledger:
        with playing(ledger) as table:
            play_at_random(table, rng, 50)
            live = table.batch.campaign
        view = ledger.view()
        kinds = Counter(entry.event.kind for entry in view.entries())
        assert kinds["campaign.undo"] + kinds["campaign.amend"]
        kept = [ledger.checkpoint(rng.randint(1, view.size))]
        assert_state_is_a_replay(view, rng)
        assert view.campaign == live

        findings = ledger.verify(kept)
        assert (findings.problems, findings.verdict) == ([], "verified")
        assert findings.snapshots
        assert verify_in_stretches(ledger, kept) == findings
        for viewer in ("gm", "public", *rng.sample(list(live.roster), min(2, len(live.roster)))):
            export = b"".join(ledger.export(viewer))
            stranger.verify(export, kept)
            on_export = verify_bytes(export, kept)
            assert on_export.problems == [], viewer
            on_ledger = findings if viewer == "gm" else ledger.verify(kept, viewer=viewer)
            assert (on_ledger.problems, on_ledger.waiting) == ([], on_export.waiting), viewer

        with playing(ledger) as table:
            table.given("roll d4 --hidden\nreveal")
        assert verify_bytes(b"".join(ledger.export("public"))).verdict == "verified"


def assert_state_is_a_replay(view, rng):
    for earlier in (view, *(view.at(rng.randint(1, view.size)) for _ in range(3))):
        replay = View(view.source, "gm", earlier.size, snapshots=lambda _: None)
        assert earlier.state == replay.state
        public = View(view.source, "public", earlier.size)
        assert public.campaign.roster == earlier.campaign.roster
