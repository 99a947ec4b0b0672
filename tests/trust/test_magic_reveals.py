"""The magic game, for whoever sees only some of its secrets."""

from random import Random

import pytest

from campaign_ledger.domain.campaign.course import Reveal
from campaign_ledger.projections import show
from campaign_ledger.wording.characters import sheet_page
from campaign_ledger.wording.narration import tell
from campaign_ledger.wording.situation import status_page
from tests.domain.magic.random_moves import play_at_random


@pytest.mark.parametrize("seed", range(10, 13))
def test_with_any_moves_revealed_a_viewer_is_never_wrong(ledger, seed):
    random = Random(seed)
    with ledger.batch() as batch:
        list(play_at_random(batch, batch.record, random, 70))
        sealed = sorted({entry.move for entry in batch.view().entries() if entry.sealed})
    random.shuffle(sealed)
    for some in (sealed[0::3], sealed[1::3], sealed[2::3]):
        assert ledger.verify(viewer="public").verdict == "partial"
        with ledger.batch() as batch:
            for move in some:
                batch.record(Reveal(entry=move))
        public, truth = ledger.view("public"), ledger.view("gm")
        for who in public.campaign.roster:
            assert show(public, who)["magic"].items() <= show(truth, who)["magic"].items()
            assert list(sheet_page(public.campaign, who))
        assert list(status_page(public))
        for version in public.standing():
            assert all("magic." not in line.text for line in tell(version, str))
    assert ledger.verify(viewer="public").verdict == "verified"
